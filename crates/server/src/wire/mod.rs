//! The bodies of requests and responses. The client's types are generated from these.

mod copies;
mod guests;
mod reports;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use undercroft_game::{Ask, BotKind, GameInfo, Json, Outcome, Seat, Verdict};

pub use copies::*;
pub use guests::*;
pub use reports::*;

/// A game that can be started.
#[derive(Debug, Serialize, TS)]
pub struct GameEntry {
    /// What to start it by: its id, with a number if another game has the same.
    pub key: String,
    /// The file that it was read from, if it was given to `serve`.
    pub path: Option<String>,
    /// It is a copy, which can be edited under its key.
    pub is_copy: bool,
    /// Why what was last saved cannot be played. `game` is then the last version that can.
    pub problem: Option<String>,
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
    /// By seat: a bot's name, or null for a person.
    #[ts(optional, type = "Array<string | null>")]
    pub bots: Option<Vec<Option<BotKind>>>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SeatBots {
    /// By seat: a bot's name, or null for a person.
    #[ts(type = "Array<string | null>")]
    pub bots: Vec<Option<BotKind>>,
    /// By seat. If they are left out, each seat keeps its holder.
    #[ts(optional)]
    pub chairs: Option<Vec<SeatHolder>>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct LendSeat {
    /// A bot's name, or null to play it oneself.
    #[ts(type = "string | null")]
    pub bot: Option<BotKind>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SetPause {
    pub is_paused: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct BotTurn {
    pub version: u32,
    /// A person has told the bots to go on, after they had paused.
    #[ts(optional)]
    pub go_on: Option<bool>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    pub moment: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct TableEntry {
    pub id: String,
    /// The game's.
    pub name: String,
    /// The table's own, if it has been given one.
    pub title: Option<String>,
    pub emblem: Option<String>,
    pub players: u8,
    pub round: u32,
    pub result: Option<Verdict>,
    /// In seconds since 1970.
    pub updated: i64,
    /// The names of the other people who hold seats.
    pub company: Vec<String>,
    /// Those of them who have something to decide.
    pub waits_for: Vec<String>,
    pub is_your_turn: bool,
    /// The next game and the latest fork, to which a guest may `follow`.
    pub later: Vec<String>,
}

/// A whole table, as on opening it.
#[derive(Debug, Serialize, TS)]
pub struct Table {
    pub id: String,
    pub game: GameInfo,
    pub position: Position,
    #[serde(flatten)]
    pub page: LogPage,
}

/// The events of some moments in a row. Each has the number of its `moment`.
#[derive(Debug, Serialize, TS)]
pub struct LogPage {
    /// It is 0 if nothing comes before these.
    pub first_moment: u32,
    #[ts(type = "unknown[]")]
    pub log: Vec<Json>,
}

#[derive(Debug, Serialize, TS)]
pub struct Position {
    /// How many choices led here.
    pub moment: u32,
    /// Goes up with every choice, undo and change of seats.
    pub version: u32,
    /// The version at which the caller's own question last changed.
    pub question: u32,
    /// Those that the caller plays.
    pub seats: Vec<Seat>,
    #[ts(type = "unknown")]
    pub view: Json,
    /// Missing at the end, or if the model fails when it is tried ahead.
    #[ts(type = "unknown")]
    pub outlook: Option<Json>,
    /// The outlook is slow to work out, and the caller has offered to fetch such a one by itself.
    pub outlook_is_apart: bool,
    /// It has only the caller's choices.
    pub ask: Option<Ask>,
    /// The seats whose players have something to decide.
    pub waits_for: Vec<Seat>,
    /// By seat: a bot's name, or null for a person.
    #[ts(type = "Array<string | null>")]
    pub bots: Vec<Option<BotKind>>,
    /// The first seat of a bot that has something to decide.
    pub bot_to_move: Option<u8>,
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
    /// It was the only answer, and was made with no press. Undo then goes back past it.
    #[ts(optional)]
    pub is_automatic: Option<bool>,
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
    pub events: Vec<Json>,
}

/// What has happened since an earlier position.
#[derive(Debug, Serialize, TS)]
pub struct Update {
    #[serde(flatten)]
    pub advance: Advance,
    /// Its events take the place of the caller's whole log, as after a change of seats.
    pub is_whole: bool,
    /// The moment at which its events begin. Any that the caller has from there on have been undone.
    pub first_moment: u32,
}

/// One past position, with the events that led to it from the one before.
#[derive(Debug, Serialize, TS)]
pub struct Moment {
    #[ts(type = "unknown")]
    pub view: Json,
    #[ts(type = "unknown[]")]
    pub events: Vec<Json>,
    /// It came from a fork or an export, so its secrets and its luck are not those of the real game.
    pub is_dealt_afresh: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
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
    /// The table or the copy has moved on since the request's version.
    Stale,
    /// The rules do not allow it.
    Refused,
    /// The model fails at this choice.
    Fault,
    /// One of the server's stated limits has been reached.
    Limit,
    Damaged,
    Storage,
}
