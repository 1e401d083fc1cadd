//! A stand-in for chance, for trials that want one outcome and no odds.

use super::Chance;
use crate::program::Stream;

/// Every die shows 1, so every test that can fail does.
pub struct LowestRolls;

impl Chance for LowestRolls {
    fn roll(&mut self, _: Stream, _: u16) -> u16 {
        1
    }
}
