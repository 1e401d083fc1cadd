//! Chance that is written down beforehand.

use std::collections::VecDeque;

use super::Chance;
use crate::Program;
use crate::program::{CardId, Stream};

/// Die faces and card ids in the order they come up, such as `"3 4 queen"`. After a last
/// word of `...`, every die shows its highest face and every draw takes the first card.
pub struct ScriptedChance<'p> {
    program: &'p Program,
    left: VecDeque<String>,
    mistake: Option<String>,
}

impl<'p> ScriptedChance<'p> {
    pub fn new(program: &'p Program, script: &str) -> ScriptedChance<'p> {
        let words = script.split([' ', ',', '\n']).filter(|word| !word.is_empty());
        ScriptedChance { program, left: words.map(str::to_owned).collect(), mistake: None }
    }

    /// An error if the game asked for something else than the script had, or left some of it over.
    pub fn finish(mut self) -> Result<(), String> {
        match self.mistake {
            Some(mistake) => Err(mistake),
            None if self.left.is_empty() || self.is_open() => Ok(()),
            None => Err(format!("left over: {}", self.left.make_contiguous().join(" "))),
        }
    }

    fn is_open(&self) -> bool {
        self.left == ["..."]
    }

    fn next<T>(&mut self, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        if self.is_open() {
            return None;
        }
        let word = self.left.pop_front();
        let value = word.as_deref().and_then(read);
        if value.is_none() && self.mistake.is_none() {
            let found = word.unwrap_or_else(|| "nothing more".to_owned());
            self.mistake = Some(format!("the game wanted {wanted}, but the script has {found}"));
        }
        value
    }
}

impl Chance for ScriptedChance<'_> {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        let face = |word: &str| word.parse().ok().filter(|face| (1..=sides).contains(face));
        self.next(&format!("a d{sides}"), face).unwrap_or(sides)
    }

    fn draw(&mut self, _: Stream, pile: &[CardId]) -> usize {
        let program = self.program;
        let find =
            |word: &str| pile.iter().position(|card| Some(*card) == program.card_named(word));
        self.next("a card that is in the pile", find).unwrap_or(0)
    }
}
