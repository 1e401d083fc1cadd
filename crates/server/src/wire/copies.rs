//! Users' copies, and editing them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use undercroft_game::{Book, Difference, Entry};
use undercroft_workshop::NewPart;

#[derive(Debug, Serialize, TS)]
pub struct CopyEntry {
    pub id: String,
    pub name: String,
    /// Some version of it has no errors.
    pub playable: bool,
    /// That version's.
    pub ruleset: Option<String>,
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
    pub problems: Vec<EditorProblem>,
    /// It with all that it extends applied, if it can be read that far.
    #[ts(type = "unknown")]
    pub model: Option<Value>,
    /// All that it extends, in the same way.
    #[ts(type = "unknown")]
    pub base: Option<Value>,
    /// Of the latest version that has no errors.
    pub book: Option<Book>,
    /// In that version, the keys that would suit each component, by a path such as `cards.cleave`.
    pub open_keys: BTreeMap<String, Vec<String>>,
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
pub struct EditorProblem {
    pub message: String,
    pub hint: Option<String>,
    /// Line and column from 1, and a length, all in characters. Missing if it is in another file.
    pub at: Option<[usize; 3]>,
    /// It does not stop play: a worked example that fails, or a wording that is out of date.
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
    pub change: DraftChange,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DraftChange {
    /// Saves that follow each other within a minute make one version.
    Text(String),
    /// As `text`, but it and the version before it are both kept.
    KeepText(String),
    /// An earlier version becomes the latest.
    Restore(u32),
    /// What it extends is replaced by today's.
    Upgrade,
}

/// A change for the server to work out. It makes none.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EditRequest {
    Add(NewPart),
    Duplicate(Entry),
    Delete(Entry),
    /// Rows of a spreadsheet, the first with its headings.
    Cells(Vec<Vec<String>>),
}
