//! A half's text line by line, as it is printed or with what a hero's items and conditions add.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, Id, Program};

use crate::data::content::Stat;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HalfLine {
    text: String,
    /// The verb or the question that it is, if it is just one.
    word: Option<String>,
    /// The status that it gives.
    status: Option<Id>,
}

/// `stat` gives the hero's bonus to each.
pub fn lines(program: &Program, steps: Block, stat: impl Fn(Stat) -> i32) -> Vec<HalfLine> {
    let bonus = |word: &str, argument: &str, given: &[&str]| {
        let is_attack = matches!(word, "attack" | "attack_triangle" | "attack_all");
        match (word, argument) {
            (_, "damage") if is_attack && given.contains(&"range") => stat(Stat::Ranged),
            (_, "damage") if is_attack => stat(Stat::Melee),
            (_, "range") if is_attack || word == "heal" => stat(Stat::Range),
            ("heal" | "heal_self", "amount") => stat(Stat::Healing),
            ("move", "steps") => stat(Stat::Move),
            _ => 0,
        }
    };
    let lines = program.lines_of(steps, &bonus).into_iter().map(|line| HalfLine {
        text: line.text,
        word: line.word.map(str::to_owned),
        status: line.status.map(|status| program[status].label.id),
    });
    lines.collect()
}
