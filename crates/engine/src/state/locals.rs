//! The values that steps have named. Each lasts as long as the frame that it was named in.

use crate::program::LocalId;
use crate::{Ruleset, Scene, Seat};

/// A list of things has one of these for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeldValue {
    pub local: LocalId,
    pub value: i32,
    pub frame: u8,
    /// That of its frame's triggers, so that a trigger which sets itself off has values of its own.
    pub depth: u8,
    /// The seat whose secret it is, inside `together`.
    pub seat: Option<Seat>,
    /// It has been picked, by a `choose` that is not yet over.
    pub is_open: bool,
    /// It has to follow its card from pile to pile.
    pub is_card: bool,
}

impl HeldValue {
    /// Whether it is `local` to steps of this depth and seat.
    pub fn is(&self, local: LocalId, depth: u8, seat: Option<Seat>) -> bool {
        self.local == local && self.depth == depth && (self.seat.is_none() || self.seat == seat)
    }
}

impl<'a, R: Ruleset> Scene<'a, R> {
    pub(crate) fn held(
        &self,
        local: LocalId,
    ) -> impl DoubleEndedIterator<Item = &'a HeldValue> + use<'a, R> {
        let (depth, seat) = (self.roles.depth, self.roles.seat);
        self.state.flow.locals.iter().filter(move |it| it.is(local, depth, seat))
    }

    pub(crate) fn locals(
        &self,
        local: LocalId,
    ) -> impl DoubleEndedIterator<Item = i32> + use<'a, R> {
        self.held(local).map(|held| held.value)
    }
}
