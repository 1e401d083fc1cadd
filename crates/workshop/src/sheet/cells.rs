//! One value as a cell's text, and back.

use serde_json::{Value, json};
use undercroft_game::Model;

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
        cell.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(it));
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

/// A whole number, perhaps with the one or two decimal zeros that a format adds. With three, they may be thousands.
fn number(text: &str) -> Option<i64> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    whole.unwrap_or(text).replace(['−', '–'], "-").parse().ok()
}

fn truth(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" | "✓" => Some(true),
        "false" | "no" | "n" | "0" => Some(false),
        _ => None,
    }
}

/// Verbs that each have one number, as in "Move 2, Attack 3".
fn plain_steps(text: &str) -> Option<Value> {
    let step = |step: &str| {
        let (verb, amount) = step.trim().rsplit_once(' ')?;
        Some(json!({ as_id(verb): number(amount)? }))
    };
    text.trim_end_matches('.').split([',', ';', '.', '\n']).map(step).collect()
}

/// What a key may hold, as far as that changes how its cell is read.
#[derive(Default)]
pub struct Holds {
    pub is_flag: bool,
    pub is_text: bool,
    pub is_steps: bool,
    /// Each id that it may be, with its name.
    pub words: Vec<(String, String)>,
}

impl Holds {
    /// Null for an empty cell.
    pub fn read(&self, cell: &str) -> Result<Value, String> {
        let is_meant =
            |(id, name): &&(String, String)| [id, name].iter().any(|it| as_id(it) == as_id(cell));
        Ok(match cell {
            "" => Value::Null,
            _ if self.is_text => cell.into(),
            _ if self.is_flag => {
                truth(cell).ok_or(format!("`{cell}` is neither yes nor no"))?.into()
            }
            _ if cell.starts_with(['[', '{']) => Model::value_of(cell)?,
            _ if self.is_steps
                && let Some(steps) = plain_steps(cell) =>
            {
                steps
            }
            _ if let Some(number) = number(cell) => number.into(),
            _ if let Some((id, _)) =
                self.words.iter().find(|it| it.0 == cell).or(self.words.iter().find(is_meant)) =>
            {
                id.clone().into()
            }
            _ if let Ok(truth) = cell.to_lowercase().parse::<bool>() => truth.into(),
            _ => cell.into(),
        })
    }
}
