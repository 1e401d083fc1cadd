//! Setting up a position in a few words, and reading the board back.

use serde_json::Value;
use undercroft_court::Court;
use undercroft_engine::{Game, SeatSet};
use undercroft_harness::TestTable;

pub const MODEL: &str = include_str!("../../../../../games/black-court/game.yaml");

/// For tests of the party alone. The forecast goes with the steps that it would try.
pub const NO_ENEMY_PHASE: &str = "  enemy_turn: { steps: [] }\n";

pub fn load(changes: &str) -> Game<Court> {
    undercroft_harness::load(MODEL, changes)
}

/// The model's changes for a set-up such as `"king A1, rook B2 5, wall C3"`, where a number is hit
/// points. They end inside `steps`, so more changes to steps can follow.
pub fn set_up(pieces: &str) -> String {
    let step = |piece: &str| match piece.split_whitespace().collect::<Vec<_>>()[..] {
        ["wall", tile] => format!("{{ wall: {tile} }}"),
        [kind, tile] => format!("{{ place: {kind}, at: {tile} }}"),
        [kind, tile, hp] => format!("{{ place: {kind}, at: {tile}, hp: {hp} }}"),
        _ => panic!("cannot set up {piece:?}"),
    };
    let steps: Vec<String> = pieces.split(',').map(step).collect();
    format!("steps:\n  set_up: {{ steps: [{}] }}\n", steps.join(", "))
}

/// The real game, from this position.
#[track_caller]
pub fn position(pieces: &str) -> TestTable<Court> {
    changed(pieces, "")
}

#[track_caller]
pub fn changed(pieces: &str, changes: &str) -> TestTable<Court> {
    TestTable::start(load(&(set_up(pieces) + changes)), 1, "")
}

/// A position in which the enemies do nothing.
#[track_caller]
pub fn quiet(pieces: &str) -> TestTable<Court> {
    changed(pieces, NO_ENEMY_PHASE)
}

pub trait Board {
    fn piece(&self, id: &str) -> Value;

    /// Every member holds, and the enemy phase gets these rolls.
    fn enemy_phase(&mut self, script: &str);

    /// What follows `prefix` in the ids of the legal choices, sorted.
    fn options(&self, prefix: &str) -> Vec<String>;

    fn hp(&self, id: &str) -> i64 {
        self.piece(id)["hp"].as_i64().expect("the piece is on the board")
    }

    fn tile(&self, id: &str) -> String {
        self.piece(id)["tile"].as_str().expect("the piece is on the board").to_owned()
    }
}

impl Board for TestTable<Court> {
    fn piece(&self, id: &str) -> Value {
        let view = self.view(SeatSet::ALL);
        let mut pieces = view["board"]["pieces"].as_array().unwrap().iter();
        pieces.find(|piece| piece["id"] == id).cloned().unwrap_or_default()
    }

    #[track_caller]
    fn enemy_phase(&mut self, script: &str) {
        let holds: Vec<String> =
            self.ids().into_iter().filter(|id| id.ends_with(":hold")).collect();
        for (nth, hold) in holds.iter().enumerate() {
            self.choose(hold, if nth + 1 == holds.len() { script } else { "" });
        }
    }

    fn options(&self, prefix: &str) -> Vec<String> {
        let ids = self.ids();
        let mut rests: Vec<String> =
            ids.iter().filter_map(|id| id.strip_prefix(prefix)).map(Into::into).collect();
        rests.sort();
        rests
    }
}
