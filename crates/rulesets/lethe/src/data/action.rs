//! The answers to the climb's questions.

use undercroft_engine::{CardId, Figure, KindId};

use crate::data::turn::EntrySource;

/// A `u8` is the position of a die in the tray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Hero(KindId),
    Trick(u8),
    Reroll(u8),
    NoReroll,
    RerollIntention(Figure),
    Keep,
    Buy(CardId),
    /// Arms a source that needs a target, and plans any other.
    Use(EntrySource),
    Aim(Figure),
    Cancel,
    Remove(EntrySource),
    Empower(EntrySource),
    Unempower(EntrySource),
    Fight,
    Attack,
    Pick(Figure),
    Block(Figure),
    Take(Option<CardId>),
    /// A bit for each die.
    LetGo(u8),
}
