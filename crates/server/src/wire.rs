//! The bodies of requests and responses. The client's types are generated from these.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use undercroft_game::{Ask, GameInfo, Outcome, Verdict};

/// A game that can be started.
#[derive(Debug, Serialize, TS)]
pub struct GameEntry {
    /// What to start it by: its id, with a number if another game has the same.
    pub key: String,
    /// The file that it was read from, unless it is built in.
    pub path: Option<String>,
    pub game: GameInfo,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    pub game: String,
    #[ts(optional)]
    pub players: Option<u8>,
    #[ts(optional)]
    pub preset: Option<String>,
    /// Values for the parameters that the game offers. A switch is 0 or 1.
    #[ts(optional)]
    pub params: Option<BTreeMap<String, i32>>,
}

#[derive(Debug, Serialize, TS)]
pub struct TableEntry {
    pub id: String,
    pub name: String,
    pub emblem: Option<String>,
    pub players: u8,
    pub round: u32,
    pub result: Option<Verdict>,
    /// In seconds since 1970.
    pub updated: i64,
}

/// A whole table, as on opening it.
#[derive(Debug, Serialize, TS)]
pub struct Table {
    pub id: String,
    pub game: GameInfo,
    pub position: Position,
    #[ts(type = "unknown[]")]
    pub log: Vec<Value>,
}

#[derive(Debug, Serialize, TS)]
pub struct Position {
    /// How many choices led here.
    pub moment: u32,
    /// Goes up with every choice and every undo.
    pub version: u32,
    #[ts(type = "unknown")]
    pub view: Value,
    /// Missing at the end, or if the model fails when it is tried ahead.
    #[ts(type = "unknown")]
    pub outlook: Option<Value>,
    pub ask: Option<Ask>,
    pub outcome: Option<Outcome>,
    pub can_undo: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Choose {
    pub choice: String,
    /// The `version` of the position in which it was offered. It is stale only if its own seat's
    /// question has changed since.
    pub version: u32,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    pub version: u32,
}

/// What a choice led to.
#[derive(Debug, Serialize, TS)]
pub struct Advance {
    pub position: Position,
    #[ts(type = "unknown[]")]
    pub events: Vec<Value>,
}

/// One past position, with the events that led to it from the one before.
#[derive(Debug, Serialize, TS)]
pub struct Moment {
    #[ts(type = "unknown")]
    pub view: Value,
    #[ts(type = "unknown[]")]
    pub events: Vec<Value>,
}

#[derive(Debug, Serialize, TS)]
pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    BadRequest,
    Forbidden,
    NotFound,
    /// The table has moved on since the request's version.
    Stale,
    /// The rules do not allow it.
    Refused,
    /// The model fails at this choice.
    Fault,
    Damaged,
    Storage,
}
