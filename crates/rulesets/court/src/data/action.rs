//! A member's whole action.

use undercroft_engine::Figure;

use crate::data::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action {
    pub(crate) member: Figure,
    pub(crate) kind: ActionKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionKind {
    Hold,
    Move(Tile),
    /// `ability` is an index into the member's own.
    Use {
        ability: u8,
        step: Option<Tile>,
        target: Figure,
    },
}
