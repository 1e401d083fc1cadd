//! Stand-ins for chance, for trials that want one outcome and no odds.

use super::Chance;
use crate::program::{CardId, Stream};

/// Every die shows 1, so every test that can fail does.
pub struct LowestRolls;

impl Chance for LowestRolls {
    fn roll(&mut self, _: Stream, _: u16) -> u16 {
        1
    }
}

/// Dice land in the middle, and a draw gives the commonest card, or else the middle one.
#[derive(Default)]
pub struct TypicalRolls {
    rolls_high: bool,
}

impl Chance for TypicalRolls {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        self.rolls_high = !self.rolls_high;
        (sides + 1 + u16::from(self.rolls_high)) / 2
    }

    fn test(&mut self, _: Stream, sides: u16, _: u16) -> u16 {
        sides.div_ceil(2)
    }

    fn draw(&mut self, _: Stream, pile: &[CardId]) -> usize {
        let (mut typical, mut most, mut start) = (pile.len() / 2, 1, 0);
        for alike in pile.chunk_by(|one, other| one == other) {
            if alike.len() > most {
                (typical, most) = (start, alike.len());
            }
            start += alike.len();
        }
        typical
    }
}
