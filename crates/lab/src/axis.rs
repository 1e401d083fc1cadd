//! What a sweep varies, and the win rate that it looks for.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The most versions in one sweep. All of them are in memory at once.
pub const MOST_POINTS: usize = 400;

/// A parameter or a path into the model, and the values to give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub name: String,
    /// For a switch, 1 is on and 0 is off.
    pub values: Vec<i32>,
    pub is_switch: bool,
    /// If it takes ids, the values count through these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<String>,
    /// What the designer called it, if that was not its `name`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called: Option<String>,
    /// What follows each value, where that only begins a sum, such as " + vigour".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rest: String,
}

impl Axis {
    fn over(name: &str, values: Vec<i32>) -> Axis {
        Axis {
            name: name.trim().to_owned(),
            values,
            is_switch: false,
            words: Vec::new(),
            called: None,
            rest: String::new(),
        }
    }

    /// For tuning, where a bare name has values round its own.
    pub fn or_around(text: &str) -> Result<Axis, String> {
        if text.contains('=') { text.parse() } else { Ok(Axis::over(text, Vec::new())) }
    }

    pub fn title(&self) -> &str {
        self.called.as_deref().unwrap_or(&self.name)
    }

    /// A value as YAML has it.
    pub fn written(&self, value: i32) -> String {
        match self.words.get(value as usize) {
            Some(word) => word.clone(),
            None if self.is_switch => (value != 0).to_string(),
            None => format!("{value}{}", self.rest),
        }
    }

    pub fn as_json(&self, value: i32) -> serde_json::Value {
        let written = self.written(value);
        written.parse().unwrap_or(written.into())
    }

    fn listing(name: &str, list: &str) -> Result<Axis, String> {
        let words: Vec<String> = list.split(',').map(|it| it.trim().to_owned()).collect();
        let is_plain = |it: &String| {
            !it.is_empty() && it.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
        };
        if let Some((_, bad)) =
            words.iter().enumerate().find(|(nth, it)| !is_plain(it) || words[..*nth].contains(it))
        {
            return Err(format!("`{bad}` is no number or id, or is listed twice"));
        }
        Ok(match words.iter().map(|it| it.parse()).collect::<Result<Vec<i32>, _>>() {
            Ok(mut numbers) => {
                numbers.sort_unstable();
                Axis::over(name, numbers)
            }
            Err(_) => {
                Axis { words: words.clone(), ..Axis::over(name, (0..words.len() as i32).collect()) }
            }
        })
    }
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Axis, String> {
        let form = "write NAME=FROM..TO or NAME=FROM..TO:STEP, or list values as NAME=A,B,C";
        let (name, range) =
            text.split_once('=').filter(|it| !it.0.trim().is_empty()).ok_or(form)?;
        if range.contains(',') && !range.contains("..") {
            return Axis::listing(name, range);
        }
        if range.trim() == "false..true" {
            return Ok(Axis { is_switch: true, ..Axis::over(name, vec![0, 1]) });
        }
        let (range, step) = range.split_once(':').unwrap_or((range, "1"));
        let (from, to) = range.split_once("..").ok_or(form)?;
        let [from, to, step] = [from, to, step].map(|it| {
            it.trim().parse::<i32>().map_err(|_| format!("`{it}` is not a whole number; {form}"))
        });
        let (from, to, step) = (from?, to?, step?);
        if from > to {
            return Err(format!("the range {from}..{to} is empty; put the smaller number first"));
        }
        if step < 1 {
            return Err("a step must be 1 or more".into());
        }
        let values = (from..=to).step_by(step as usize).take(MOST_POINTS + 1).collect();
        Ok(Axis::over(name, values))
    }
}

/// A win rate, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetRate(pub f64);

impl FromStr for TargetRate {
    type Err = String;

    /// A number above 1 can only be a percentage, so it needs no sign.
    fn from_str(text: &str) -> Result<TargetRate, String> {
        let digits = text.trim().trim_end_matches('%');
        match digits.trim().parse::<f64>() {
            Ok(share @ 0.0..=1.0) if !text.contains('%') => Ok(TargetRate(share)),
            Ok(percent @ 0.0..=100.0) => Ok(TargetRate(percent / 100.0)),
            _ => Err("a win rate is from 0% to 100%; write 40% or 0.4".into()),
        }
    }
}
