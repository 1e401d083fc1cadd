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
}

impl Axis {
    /// A value as YAML has it.
    pub fn written(&self, value: i32) -> String {
        if self.is_switch { (value != 0).to_string() } else { value.to_string() }
    }
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Axis, String> {
        let form = "write NAME=FROM..TO or NAME=FROM..TO:STEP";
        let (name, range) =
            text.split_once('=').filter(|it| !it.0.trim().is_empty()).ok_or(form)?;
        let name = name.trim().to_owned();
        if range.trim() == "false..true" {
            return Ok(Axis { name, values: vec![0, 1], is_switch: true });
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
        Ok(Axis { name, values, is_switch: false })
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
