//! What the ruleset's own verbs tell of.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Id, PileName, Tag};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "TabletopEvent")]
pub enum Event {
    /// Where each die lies, its position there from 1, and the side that is now up.
    DiceRolled {
        dice: Vec<(PileName, usize, Id)>,
        by_hand: bool,
    },
    /// It had no room for more of an attribute, which goes to its neighbours.
    Overflowed {
        place: Id,
        attribute: Id,
    },
    Entered {
        figure: Tag,
    },
    Left {
        figure: Tag,
    },
}
