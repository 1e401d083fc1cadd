//! Stand-ins for chance, for trials that want one outcome and no odds.

use super::Chance;
use crate::program::Stream;

/// Every die shows 1, so every test that can fail does.
pub struct LowestRolls;

impl Chance for LowestRolls {
    fn roll(&mut self, _: Stream, _: u16) -> u16 {
        1
    }
}

/// Every die shows its top face, and a draw takes a pile's last card.
pub struct HighestRolls;

impl Chance for HighestRolls {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        sides
    }
}
