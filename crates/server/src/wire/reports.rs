//! Asking the lab, and its reports.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use undercroft_game::BotKind;
use undercroft_lab::{Landmark, Page};

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewReport {
    pub game: String,
    pub kind: ReportKind,
    pub games: u64,
    pub seed: Option<u64>,
    /// The games that each bot practises first. If it is missing, as many as the game needs.
    pub practice: Option<u64>,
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
    /// Each as `--vary` takes it.
    pub vary: Option<Vec<String>>,
    /// A sweep's win rate to look for, such as `40%`.
    pub target: Option<String>,
    /// What to tune for: each as `tune --target` takes it, and the mean number of rounds.
    pub targets: Option<Vec<String>>,
    pub rounds: Option<f64>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReportKind {
    Sim,
    Compare,
    Sweep,
    Worth,
    Tune,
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
pub struct ReportView {
    pub entry: ReportEntry,
    pub page: Page,
    /// Missing once it has ended.
    pub progress: Option<Progress>,
}

/// One seed of a comparison, as each version played it.
#[derive(Debug, Serialize, TS)]
pub struct GamePair {
    pub sides: [String; 2],
    /// The ids of the tables that hold the two games.
    pub tables: [String; 2],
    /// The one to open at is first. There is none if the games never part.
    pub landmarks: Vec<Landmark>,
}

#[derive(Debug, Serialize, TS)]
pub struct Progress {
    /// In games.
    pub done: u64,
    pub all: u64,
    pub seconds_left: Option<f64>,
    /// These are games of practice, and the run's own are still to come.
    pub practising: bool,
    /// Another run goes first.
    pub waiting: bool,
}
