//! One value as a cell's text, and back.

use serde_json::Value;
use undercroft_game::Model;

use super::phrases::{self, Phrasebook};
use crate::expansion::inline;

/// The keys whose cells are taken as they stand.
pub const TEXTS: [&str; 6] = ["name", "about", "flavour", "says", "emblem", "picture"];
/// A spreadsheet would run text that begins with one of these, unless an apostrophe comes first.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn written(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => inline(other),
    }
}

pub fn guarded(text: &str) -> String {
    let is_risky = text.trim_start().starts_with(FORMULA_SIGNS)
        && text.parse::<i64>().map(|it| it.to_string()).as_deref() != Ok(text);
    format!("{}{text}", if is_risky { "'" } else { "" })
}

/// Without that apostrophe, the space round it, or Windows' line ends.
pub fn tidied(cell: &str) -> String {
    let cell =
        cell.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\u{200b}\u{1a}\0".contains(it));
    let cell = cell
        .strip_prefix('\'')
        .filter(|it| it.trim_start().starts_with(FORMULA_SIGNS) || number(it).is_some())
        .unwrap_or(cell);
    cell.trim().replace("\r\n", "\n").replace('\r', "\n")
}

/// A heading or a name as an id: "Starts In" is `starts_in`.
pub fn as_id(text: &str) -> String {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

/// A whole number, perhaps with the exponent or the one or two decimal zeros that a format adds. With three, they may be thousands.
pub fn number(text: &str) -> Option<i64> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    let text = whole.unwrap_or(text).replace(['−', '–'], "-");
    let scientific =
        text.replace(',', ".").parse::<f64>().ok().filter(|_| text.contains(['E', 'e']));
    text.parse().ok().or(scientific.filter(|it| it.fract() == 0.0).map(|it| it as i64))
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" | "✓" => Some(true),
        "false" | "no" | "n" | "0" => Some(false),
        _ => None,
    }
}

/// What a key may hold, as far as that changes how its cell is read.
pub struct Holds<'c> {
    pub is_flag: bool,
    pub is_text: bool,
    pub is_list: bool,
    /// Given if it takes steps.
    pub steps: Option<Phrasebook<'c>>,
    /// The keys of the map that it may be.
    pub keys: Vec<String>,
    /// Each value that it, or an item of its list, may be, with its name.
    pub words: Vec<(Value, String)>,
}

impl Holds<'_> {
    /// Null for an empty cell.
    pub fn read(&self, cell: &str) -> Result<Value, String> {
        Ok(match cell {
            "" => Value::Null,
            _ if self.is_text => cell.into(),
            _ if self.is_flag => {
                truth(cell).ok_or(format!("`{cell}` is neither yes nor no"))?.into()
            }
            _ if cell.starts_with(['[', '{']) => Model::value_of(cell)?,
            _ if let Some(steps) = &self.steps => steps.read(cell, &self.keys)?,
            _ => self.read_plain(cell),
        })
    }

    /// A small map, a list, or one value.
    fn read_plain(&self, cell: &str) -> Value {
        let clauses = phrases::clauses(cell);
        let pairs: Option<Value> = clauses.iter().map(|it| phrases::pair(it, &self.keys)).collect();
        if let Some(pairs) = pairs.filter(|_| !clauses.is_empty()) {
            pairs
        } else if self.is_list && clauses.len() > 1 && number(cell).is_none() {
            clauses.into_iter().map(|it| self.read_one(it)).collect()
        } else {
            self.read_one(cell)
        }
    }

    fn read_one(&self, text: &str) -> Value {
        let is_meant = |(value, name): &&(Value, String)| {
            [&written(value), name].iter().any(|it| as_id(it) == as_id(text))
        };
        let word = self.words.iter().find(|it| it.0 == text).or(self.words.iter().find(is_meant));
        let truth = text.to_lowercase().parse::<bool>().ok().map(Value::from);
        let word = word.map(|it| it.0.clone());
        number(text).map(Value::from).or(word).or(truth).unwrap_or(text.into())
    }

    /// In plain words if those read back as the same, and otherwise in YAML.
    pub fn write(&self, value: &Value) -> String {
        let listed = |parts: Option<Vec<String>>| Some(parts?.join(", "));
        let plain = match (value, &self.steps) {
            (_, Some(steps)) => steps.write(value),
            (Value::Array(items), _) => listed(items.iter().map(|it| Some(written(it))).collect()),
            (Value::Object(keys), _) => {
                listed(keys.iter().map(|(key, value)| phrases::said(key, value)).collect())
            }
            (Value::Number(_), _) => {
                self.words.iter().find(|it| it.0 == *value).map(|it| it.1.clone())
            }
            _ => None,
        };
        plain.filter(|it| self.read(it).as_ref() == Ok(value)).unwrap_or_else(|| written(value))
    }
}
