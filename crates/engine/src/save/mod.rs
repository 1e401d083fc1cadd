//! A state as it is stored: by ids and step paths, never by compiled offsets, so that a later
//! release can read it.

mod read;
mod values;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::events::PileName;
use crate::state::GroupStage;
use crate::{Id, Seat, SeatSet, Verdict};

/// Why a saved state cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this save is damaged: {0}")]
pub struct DamagedSave(pub String);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedState<Board> {
    players: u8,
    round: u32,
    rounds: u32,
    ending: Option<Id>,
    outcomes: BTreeMap<Id, Verdict>,
    counters: BTreeMap<Id, i32>,
    entered: u8,
    figures: Vec<(SavedFigure, Option<Seat>)>,
    statuses: Vec<SavedStatus>,
    zones: Vec<SavedPile>,
    frames: Vec<SavedFrame>,
    waiting: Vec<SavedFigure>,
    strands: Vec<SavedStrand>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locals: Vec<values::SavedLocal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attributes: Vec<values::SavedAttribute>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<values::SavedClue>,
    board: Board,
}

/// Its kind, its number, its slot and its serial.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SavedFigure(Id, u8, u8, u8);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedStatus {
    holder: SavedFigure,
    status: Id,
    amount: i32,
    passes: u8,
    begun: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedPile {
    #[serde(flatten)]
    name: PileName,
    cards: Vec<Id>,
    pool: u8,
    /// For each card, if the game tracks them: the seats that have seen it, its pool and its layer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<(SeatSet, u8, u16)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedTask {
    Steps,
    Group { step: String, stage: GroupStage, mark: u8 },
    Together(String),
    Trigger(String),
    Fallen,
    Endings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedFrame {
    task: SavedTask,
    next: Option<String>,
    /// `self`, `target`, `subject`, `source` and `user`.
    figures: [Option<SavedFigure>; 5],
    amount: i32,
    seat: Option<Seat>,
    depth: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedStrand {
    frames: Vec<SavedFrame>,
    /// Each from a pile and position, to a pile and position.
    moves: Vec<[(PileName, u16); 2]>,
    has_chosen: bool,
}
