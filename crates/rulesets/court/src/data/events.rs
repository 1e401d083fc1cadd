//! What happens on the board. Numbers such as `hp` are as they stand afterwards.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Figure, Id, Tag};

use crate::data::board::SlotSet;
use crate::data::tile::{Direction, Tile};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PlainEvent")]
pub enum Event {
    Wall {
        tile: Tile,
    },
    /// Its view has the whole of the new piece.
    #[serde(skip)]
    Placed {
        figure: Figure,
    },
    /// A summons found no free tile.
    NoRoom {
        piece: Id,
    },
    Held {
        figure: Tag,
    },
    Used {
        by: Tag,
        ability: Id,
        target: Tag,
    },
    Targeted {
        by: Tag,
        target: Option<Tag>,
        #[serde(skip)]
        pick: TargetReason,
    },
    /// `path` starts on the tile that it left.
    Moved {
        figure: Tag,
        path: Vec<Tile>,
        #[serde(skip)]
        reason: MoveReason,
    },
    Stuck {
        figure: Tag,
    },
    /// `damage` includes what was `absorbed`.
    Attacked {
        by: Option<Tag>,
        target: Tag,
        damage: i32,
        absorbed: i32,
        hp: i32,
    },
    /// `amount` is as much of `power` as there was room for.
    Healed {
        by: Option<Tag>,
        target: Tag,
        power: i32,
        amount: i32,
        hp: i32,
        revived: bool,
    },
    /// It leaves the board, and another is placed on its tile.
    Became {
        figure: Tag,
        piece: Id,
    },
    /// An enemy `leaves` the board; a member stays, down.
    Fell {
        figure: Tag,
        leaves: bool,
    },
}

/// What settled a target.
#[derive(Clone, Copy, Debug)]
pub enum TargetReason {
    Nearest,
    Taunt,
    Die { among: SlotSet },
}

/// Why a piece moved where it did.
#[derive(Clone, Copy, Debug)]
pub enum MoveReason {
    Chosen,
    Leap,
    Forced { by: Figure, is_push: bool },
    Advance { toward: Figure },
    Sidestep { toward: Figure, wanted: Direction },
    Wander { hour: i32, wanted: Direction },
}
