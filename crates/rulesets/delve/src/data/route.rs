//! What a monster has settled on: whom it goes for, and by which way.

use crate::data::hex::Hex;

/// What settled the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FocusReason {
    FewestSteps,
    SmallerRange,
    TurnOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FocusRoute {
    /// An index into the heroes.
    pub focus: usize,
    pub reason: FocusReason,
    /// How many steps it is from its goal.
    pub steps: usize,
    /// The hex from which it means to attack.
    pub goal: Hex,
    pub end: Hex,
}

impl FocusRoute {
    pub fn attacks(&self) -> bool {
        self.end == self.goal
    }
}
