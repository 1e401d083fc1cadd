//! The scenarios of a campaign.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{KindId, Label};

use crate::data::hex::{Hex, HexSet};
use crate::data::map::Map;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Slay,
    Escape,
    Boss,
}

pub const GOALS: [(&str, Goal); 3] =
    [("slay", Goal::Slay), ("escape", Goal::Escape), ("boss", Goal::Boss)];

/// What the table draws a scenario's map as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Scenery {
    #[default]
    Hall,
    Library,
    ThroneRoom,
}

pub const SCENERIES: [(&str, Scenery); 3] =
    [("hall", Scenery::Hall), ("library", Scenery::Library), ("throne_room", Scenery::ThroneRoom)];

/// The symbols for wall, floor, obstacle, trap, coin, key, exit, door and nothing.
pub const TERRAIN: &str = "#.o^$*>+_";

pub struct Scenario {
    pub label: Label,
    pub goal: Goal,
    pub scenery: Scenery,
    pub last_round: i32,
    pub trap_damage: i32,
    pub map: Map,
    pub floor: HexSet,
    pub walls: HexSet,
    pub obstacles: HexSet,
    pub traps: HexSet,
    pub coins: HexSet,
    pub exits: HexSet,
    pub doors: HexSet,
    pub key: Option<Hex>,
    /// By seat.
    pub starts: Vec<Hex>,
    /// In reading order, which gives their numbers.
    pub monsters: Vec<(KindId, Hex)>,
}

impl Scenario {
    /// The floor that can be seen from some hexes without passing a `shut` door, those doors included.
    pub fn room(&self, from: HexSet, shut: HexSet) -> HexSet {
        let room = from.spread(self.floor - shut, usize::MAX);
        room | (room.grown() & shut)
    }
}
