//! Seeded ways to spoil JSON, text and expressions.

use serde_json::{Value, json};
use undercroft_engine::Rng;

const NUMBERS: [i64; 16] =
    [0, 1, 2, 3, -1, 7, 63, 64, 99, 255, 256, 999, 65_536, -999, i32::MAX as i64, i32::MIN as i64];
const SCRAPS: [&str; 16] = [
    "",
    "\0",
    "\n",
    "\t",
    "é🎲",
    "{",
    "}",
    "[",
    "]",
    ": ",
    "- ",
    "\"",
    "&a ",
    "*a",
    "{self}",
    "99999999999",
];

pub struct Spoiler {
    rng: Rng,
    /// In words, for the report of a failure.
    pub done: Vec<String>,
}

/// The JSON pointer of every value in a tree but its root.
pub fn pointers(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        Value::Object(entries) => entries
            .iter()
            .map(|(key, it)| (key.replace('~', "~0").replace('/', "~1"), it))
            .collect(),
        _ => Vec::new(),
    };
    let below = |(key, child): (String, &Value)| {
        let inner = [String::new()].into_iter().chain(pointers(child));
        inner.map(move |rest| format!("/{key}{rest}"))
    };
    children.into_iter().flat_map(below).collect()
}

/// The last key of a pointer, with all positions in a list counted as one.
pub fn key_of(pointer: &str) -> &str {
    pointer.rsplit('/').find(|part| part.parse::<usize>().is_err()).unwrap_or_default()
}

impl Spoiler {
    pub fn new(case: u64) -> Spoiler {
        Spoiler { rng: Rng::new(case, "spoiling"), done: Vec::new() }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.rng.below(bound)
    }

    pub fn pick<'a, T>(&mut self, list: &'a [T]) -> &'a T {
        &list[self.below(list.len())]
    }

    pub fn put(&mut self, json: &mut Value, at: &str, value: Value) {
        self.done.push(format!("{at} = {:.200}", value.to_string()));
        *json.pointer_mut(at).unwrap() = value;
    }

    /// Most changes keep the shape, so that they get past the first checks.
    pub fn json(&mut self, json: &mut Value) {
        let all = pointers(json);
        if all.is_empty() {
            return;
        }
        let at = self.pick(&all);
        let value = match (self.below(10), json.pointer(at).unwrap().clone()) {
            (0, _) => {
                self.pick(&[json!(null), json!([]), json!({}), json!(1.5), json!("é")]).clone()
            }
            (1..=2, _) => return self.remove(json, at),
            (3..=8, Value::Number(_)) => json!(self.pick(&NUMBERS)),
            (3..=8, Value::Bool(truth)) => json!(!truth),
            (3, Value::String(text)) => {
                json!(String::from_utf8_lossy(&self.bytes(text.into_bytes())))
            }
            (3..=6, Value::Array(mut items)) if !items.is_empty() => {
                let copies = *self.pick(&[0, 1, 1, 8, 70]);
                items.extend(vec![self.pick(&items).clone(); copies]);
                self.rng.shuffle(&mut items);
                json!(items)
            }
            _ => {
                let alike: Vec<_> = all.iter().filter(|it| key_of(it) == key_of(at)).collect();
                json.pointer(self.pick(&alike).as_str()).unwrap().clone()
            }
        };
        self.put(json, at, value);
    }

    fn remove(&mut self, json: &mut Value, at: &str) {
        let (parent, key) = at.rsplit_once('/').unwrap();
        self.done.push(format!("{at} removed"));
        match json.pointer_mut(parent).unwrap() {
            Value::Array(items) => _ = items.remove(key.parse().unwrap()),
            parent => _ = parent.as_object_mut().unwrap().shift_remove(key),
        }
    }

    pub fn bytes(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        let start = self.below(bytes.len() + 1);
        let end = bytes.len().min(start + self.pick(&[0, 0, 1, 5, 80, 1 << 20]));
        let scrap = match self.below(6) {
            0 => vec![self.below(256) as u8],
            1 => bytes[start..end].repeat(2),
            _ => self.pick(&SCRAPS).as_bytes().to_vec(),
        };
        self.done.push(format!("bytes {start}..{end} = {:.40?}", String::from_utf8_lossy(&scrap)));
        bytes.splice(start..end, scrap);
        bytes
    }

    /// An expression whose value is a number, if `names` are numbers.
    pub fn number(&mut self, names: &[&str], depth: usize) -> String {
        if depth == 0 {
            return match self.below(5) {
                0 => self.pick(&["1d6", "20d1000", "1d1"]).to_string(),
                1 | 2 => self.pick(names).to_string(),
                _ => self.pick(&NUMBERS).to_string(),
            };
        }
        let [left, right] = [depth - 1, self.below(depth)].map(|depth| self.number(names, depth));
        match *self.pick(&["+", "-", "*", "*", "/", "min", "max"]) {
            name @ ("min" | "max") => format!("{name}({left}, {right})"),
            operator => format!("({left} {operator} {right})"),
        }
    }
}
