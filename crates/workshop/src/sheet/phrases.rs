//! Steps and other small maps in a cell's plain words, such as "Move 2, Attack 3 range 2, lost".

use serde_json::{Map, Value, json};
use undercroft_game::{ModelEdit, capitalised};

use super::cells::{as_id, number};

/// A ruleset's verbs and questions, and the model whose ids their arguments name.
pub struct Phrasebook<'c> {
    pub words: &'c Value,
    pub model: &'c ModelEdit,
}

/// The parts between commas, semicolons, full stops and line ends, but for those in brackets.
pub fn clauses(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        depth == 0 && [',', ';', '\n'].contains(&it)
    });
    let parts = parts.flat_map(|it| it.split(". ")).map(|it| it.trim().trim_end_matches('.'));
    parts.filter(|it| !it.is_empty()).collect()
}

/// What follows `name`, if the words begin with it.
fn after<'w>(words: &'w [&'w str], name: &str) -> Option<&'w [&'w str]> {
    let plain =
        words.iter().take_while(|it| !it.contains(['(', ')', '+', '*', '/', '<', '>', '=']));
    let length = (1..=plain.count()).find(|it| as_id(&words[..*it].join(" ")) == as_id(name))?;
    Some(&words[length..])
}

/// A key with nothing after it is a flag.
fn plain_value(words: &[&str]) -> Value {
    let text = words.join(" ");
    number(&text)
        .map_or_else(|| if text.is_empty() { true.into() } else { text.into() }, Value::from)
}

/// One of `keys` with its value, as in "xp 2" or "lost".
pub fn pair(clause: &str, keys: &[String]) -> Option<(String, Value)> {
    let words: Vec<&str> = clause.split_whitespace().collect();
    let found = keys.iter().filter_map(|key| Some((key, after(&words, key)?)));
    found.min_by_key(|(_, rest)| rest.len()).map(|(key, rest)| (key.clone(), plain_value(rest)))
}

/// The other way round, for a value that holds no others.
pub fn said(key: &str, value: &Value) -> Option<String> {
    let key = key.replace('_', " ");
    match value {
        Value::Bool(true) => Some(key),
        Value::Number(number) => Some(format!("{key} {number}")),
        Value::String(text) => Some(format!("{key} {text}")),
        _ => None,
    }
}

fn name(word: &Value) -> &str {
    word["name"].as_str().unwrap_or_default()
}

fn args(word: &Value) -> &[Value] {
    word["args"].as_array().map_or(&[], Vec::as_slice)
}

impl Phrasebook<'_> {
    fn all(&self) -> impl Iterator<Item = &Value> {
        ["verbs", "questions"].into_iter().filter_map(|it| self.words[it].as_array()).flatten()
    }

    /// A list of steps, or with any of the keys that may stand `beside` them, a map with those under `do`.
    pub fn read(&self, text: &str, beside: &[String]) -> Result<Value, String> {
        let (mut steps, mut extras) = (Vec::<(&Value, Map<String, Value>)>::new(), Map::new());
        for clause in clauses(text) {
            let words: Vec<&str> = clause.split_whitespace().collect();
            let verbs = self.all().filter_map(|it| Some((it, after(&words, name(it))?)));
            let is_read = if let Some((word, rest)) = verbs.min_by_key(|(_, rest)| rest.len()) {
                let mut step = Map::new();
                let is_read = self.fill(word, rest, &mut step);
                steps.push((word, step));
                is_read
            } else if let Some((key, value)) = pair(clause, beside) {
                extras.insert(key, value).is_none()
            } else {
                steps.last_mut().is_some_and(|(word, step)| self.fill(word, &words, step))
            };
            if !is_read {
                return Err(format!(
                    "“{clause}” is no step of this game; write steps as the other rows have them, or YAML in brackets"
                ));
            }
        }
        let steps: Value = steps.into_iter().map(|(word, step)| self.step(word, step)).collect();
        let whole = [("do".to_owned(), steps.clone())].into_iter().chain(extras.clone());
        Ok(if extras.is_empty() { steps } else { whole.collect() })
    }

    /// The first argument goes by the word itself.
    fn step(&self, word: &Value, given: Map<String, Value>) -> Value {
        let is_asked = self.words["questions"].as_array().is_some_and(|it| it.contains(word));
        let first = args(word).first().map(name).filter(|it| given.contains_key(*it));
        let head = match first {
            Some(first) => (name(word).to_owned(), given[first].clone()),
            None if given.is_empty() && !is_asked => return name(word).into(),
            None => (if is_asked { "ask" } else { "do" }.to_owned(), name(word).into()),
        };
        let others = given.into_iter().filter(|(key, _)| Some(key.as_str()) != first);
        [head].into_iter().chain(others).collect()
    }

    /// Reads some arguments into a step. One with no name before it is the next that it could be.
    fn fill(&self, word: &Value, mut words: &[&str], step: &mut Map<String, Value>) -> bool {
        while !words.is_empty() {
            let free = || args(word).iter().filter(|it| !step.contains_key(name(it)));
            let named = free().find_map(|arg| Some((arg, after(words, name(arg))?)));
            let found = match named.filter(|_| !step.is_empty()) {
                Some((arg, rest)) => self.value(word, arg, rest).map(|it| (arg, it)),
                None => free()
                    .filter(|arg| step.is_empty() || self.may_go_unnamed(word, arg, step, words))
                    .find_map(|arg| Some((arg, self.value(word, arg, words)?))),
            };
            let Some((arg, (value, length))) = found else { return false };
            step.insert(name(arg).to_owned(), value);
            words = &words[words.len() - length..];
        }
        true
    }

    /// An id may, and so may the step's first number: "Attack 3, Stun", "Gain shield 2".
    fn may_go_unnamed(
        &self,
        word: &Value,
        arg: &Value,
        step: &Map<String, Value>,
        words: &[&str],
    ) -> bool {
        let is_a_number = |it: &&Value| it["holds"] == "number";
        let is_its_first = args(word).iter().find(is_a_number) == Some(arg) && step.len() == 1;
        self.id_at(arg, words).is_some() || (is_its_first && number(words[0]).is_some())
    }

    /// The id that the words begin with, by itself or by its name, and how many words are left.
    fn id_at(&self, arg: &Value, words: &[&str]) -> Option<(Value, usize)> {
        let entries = self.model.entries(arg["holds"].as_str()?, |_| true);
        let own = entries
            .iter()
            .flat_map(|it| [(&*it.id, it.id.clone()), (&it.id, self.model.name_of(it))]);
        let listed = arg["words"].as_array()?.iter().filter_map(Value::as_str);
        let all = own.chain(listed.map(|it| (it, it.to_owned())));
        all.filter_map(|(id, name)| Some((json!(id), after(words, &name)?.len())))
            .min_by_key(|it| it.1)
    }

    /// An argument's value, and how many words are left. Any but an id runs up to another argument's name.
    fn value(&self, word: &Value, arg: &Value, words: &[&str]) -> Option<(Value, usize)> {
        let is_a_name =
            |at: &usize| args(word).iter().any(|it| after(&words[*at..], name(it)).is_some());
        let least = usize::from(arg["holds"] != "truth");
        let end = (least..words.len()).find(is_a_name).unwrap_or(words.len());
        let typed = || (end >= least).then(|| (plain_value(&words[..end]), words.len() - end));
        self.id_at(arg, words).or_else(typed)
    }

    /// `None` for steps that hold others.
    pub fn write(&self, value: &Value) -> Option<String> {
        let steps = value.get("do").unwrap_or(value).as_array()?;
        let extras = value.as_object().into_iter().flatten().filter(|(key, _)| *key != "do");
        let steps = steps.iter().map(|it| self.write_step(it).map(|it| capitalised(&it)));
        let all = steps.chain(extras.map(|(key, value)| said(key, value)));
        Some(all.collect::<Option<Vec<_>>>()?.join(", "))
    }

    fn write_step(&self, step: &Value) -> Option<String> {
        if let Some(bare) = step.as_str().or(step["ask"].as_str()) {
            return Some(bare.replace('_', " "));
        }
        let keys = step.as_object()?;
        let word = self.all().find(|it| keys.keys().next().is_some_and(|key| key == name(it)))?;
        let amount = args(word).iter().find(|it| it["holds"] == "number").map(name);
        let part = |(nth, (key, value)): (usize, (&String, &Value))| {
            let is_amount = nth == 1 && Some(key.as_str()) == amount && value.is_number();
            if is_amount { Some(value.to_string()) } else { said(key, value) }
        };
        Some(keys.iter().enumerate().map(part).collect::<Option<Vec<_>>>()?.join(" "))
    }
}
