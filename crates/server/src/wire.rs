//! The bodies of requests and responses. The client's types are generated from these.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use undercroft_game::{Ask, Book, BotKind, Difference, GameInfo, Outcome, Verdict};
use undercroft_lab::Page;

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
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct BotTurn {
    pub version: u32,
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
    /// It has the choices of the seats that people hold.
    pub ask: Option<Ask>,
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
pub struct CopyEntry {
    pub id: String,
    pub name: String,
    /// Some version of it has no errors.
    pub playable: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewCopy {
    pub game: String,
    /// It begins as `extends` and nothing more, and not as the game's whole text.
    #[ts(optional)]
    pub expansion: Option<bool>,
}

/// A copy as it was last saved, with all that an editor shows of it.
#[derive(Debug, Serialize, TS)]
pub struct Draft {
    pub id: String,
    /// Goes up with every save.
    pub revision: u32,
    pub text: String,
    pub problems: Vec<Problem>,
    /// It with all that it extends applied, if it can be read that far.
    #[ts(type = "unknown")]
    pub model: Option<Value>,
    /// Of the latest version that has no errors.
    pub book: Option<Book>,
    /// The latest first.
    pub versions: Vec<VersionEntry>,
    /// Given if what it extends has changed since it was kept.
    pub upgrade: Option<Upgrade>,
}

#[derive(Debug, Serialize, TS)]
pub struct Upgrade {
    pub differences: Vec<Difference>,
    /// The errors that the copy would then have.
    pub errors: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct Problem {
    pub message: String,
    pub hint: Option<String>,
    /// Line and column from 1, and a length, all in characters. Missing if it is in another file.
    pub at: Option<[usize; 3]>,
    /// It is a worked example that fails, which does not stop play.
    pub warning: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct VersionEntry {
    pub number: u32,
    /// In seconds since 1970.
    pub saved: i64,
    pub playable: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Revise {
    /// That of the draft which was changed. Any other is stale.
    pub revision: u32,
    pub change: Change,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "DraftChange")]
pub enum Change {
    /// Saves that follow each other within a minute make one version.
    Text(String),
    /// As `text`, but it and the version before it are both kept.
    KeepText(String),
    /// An earlier version becomes the latest.
    Restore(u32),
    /// What it extends is replaced by today's.
    Upgrade,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewReport {
    pub game: String,
    pub kind: ReportKind,
    pub games: u64,
    pub seed: Option<u64>,
    /// If it is missing, the games go round every number.
    pub players: Option<u8>,
    #[ts(optional, type = "string")]
    pub bot: Option<BotKind>,
    pub preset: Option<String>,
    /// Each is `NAME=VALUE`. A comparison changes only version B, which is `game`.
    pub set: Option<Vec<String>>,
    /// The key of a comparison's version A. With neither this nor the next, it is `game` too.
    pub against: Option<String>,
    pub against_original: Option<bool>,
    #[ts(optional, type = "string")]
    pub other_bot: Option<BotKind>,
    /// A sweep's `NAME=FROM..TO[:STEP]`, once or twice.
    pub vary: Option<Vec<String>>,
    /// A sweep's win rate to look for, such as `40%`.
    pub target: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReportKind {
    Sim,
    Compare,
    Sweep,
    Worth,
}

#[derive(Debug, Serialize, TS)]
pub struct ReportEntry {
    pub id: i64,
    pub game: String,
    pub title: String,
    /// The fingerprint that the game's model had.
    pub model: String,
    /// In seconds since 1970.
    pub created: i64,
    pub partial: bool,
    /// Why it failed, if it did.
    pub problem: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ReportList {
    /// The fingerprint that the game's model has now.
    pub model: String,
    /// The latest first.
    pub reports: Vec<ReportEntry>,
    /// The reports of any game that are being run, or wait to be.
    pub running: Vec<i64>,
}

#[derive(Debug, Serialize, TS)]
pub struct Report {
    pub entry: ReportEntry,
    pub page: Page,
    /// Missing once it has ended.
    pub progress: Option<Progress>,
}

#[derive(Debug, Serialize, TS)]
pub struct Progress {
    /// In games.
    pub done: u64,
    pub all: u64,
    pub seconds_left: Option<f64>,
    /// Another run goes first.
    pub waiting: bool,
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
    /// The table or the copy has moved on since the request's version.
    Stale,
    /// The rules do not allow it.
    Refused,
    /// The model fails at this choice.
    Fault,
    Damaged,
    Storage,
}
