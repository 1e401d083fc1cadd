//! The answers to the delve's questions.

use undercroft_engine::{CardId, Figure};

use crate::data::events::HalfSide;
use crate::data::hex::Hex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Lead(CardId),
    Rest,
    Second(CardId),
    Lose(CardId),
    TopCard {
        swapped: bool,
    },
    Half {
        side: HalfSide,
        basic: bool,
    },
    /// `steps` is the most that it could have taken.
    Move {
        to: Hex,
        steps: u8,
    },
    Attack {
        target: Figure,
        range: u8,
    },
    Triangle {
        hexes: [Hex; 3],
        range: u8,
    },
    Heal {
        target: Figure,
        range: u8,
    },
    /// An index into the game's items, or nothing.
    Buy(Option<u8>),
}
