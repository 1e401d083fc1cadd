//! Chance, which is always passed in: seeded for play, scripted for tests, counted out for odds.

mod fixed;
mod odds;
mod script;
mod seeded;
mod spread;
mod strata;

pub use fixed::{HighestRolls, LowestRolls};
pub use odds::Odds;
pub use script::ScriptedChance;
pub use seeded::{Luck, Rng, SavedLuck, derive_seed};
pub(crate) use spread::Spread;

use crate::program::{CardId, Stream};

pub trait Chance {
    /// One die, from 1 to `sides`.
    fn roll(&mut self, stream: Stream, sides: u16) -> u16;

    /// One die of which it matters only whether it shows at least `needed`.
    fn test(&mut self, stream: Stream, sides: u16, _needed: u16) -> u16 {
        self.roll(stream, sides)
    }

    /// The index of one card of a shuffled pile, which is never empty.
    fn draw(&mut self, stream: Stream, pile: &[CardId]) -> usize {
        usize::from(self.roll(stream, pile.len() as u16)) - 1
    }
}
