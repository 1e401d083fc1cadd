//! How practice went: its learning curve, and what came of forcing each component.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Some practice games. All are integers, so they add up the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub games: u64,
    pub wins: u64,
    /// The sum of their progress at the end, in thousandths.
    pub progress: u64,
}

impl Score {
    pub fn add(&mut self, other: Score) {
        self.games += other.games;
        self.wins += other.wins;
        self.progress += other.progress;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    /// The games that each bot had practised by the end of this stretch.
    pub after: u64,
    /// Those in it that were of the game itself, with nothing forced.
    pub score: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeLog {
    pub bots: u32,
    pub curve: Vec<CurvePoint>,
    /// By a component's path, the games of the second half in which it could be forced, and was.
    pub forced: BTreeMap<String, Score>,
    /// The games of that half with nothing forced.
    pub free: Score,
    /// It stopped early, since its games took too long.
    pub is_cut_short: bool,
    /// The bots that played worse for it, and so keep the weights that they began with.
    #[serde(default, skip_serializing_if = "is_none")]
    pub set_aside: u32,
}

fn is_none(count: &u32) -> bool {
    *count == 0
}

impl PracticeLog {
    /// The games that each bot practised.
    pub fn games(&self) -> u64 {
        self.curve.last().map_or(0, |point| point.after)
    }

    /// Whether several bots practised for a run. Weights that ship are one bot's.
    pub fn is_of_a_run(&self) -> bool {
        self.bots > 1
    }

    /// Adds another bot's.
    pub(super) fn add(&mut self, other: &PracticeLog) {
        self.bots += other.bots;
        self.curve.resize(self.curve.len().max(other.curve.len()), CurvePoint::default());
        for (sum, point) in self.curve.iter_mut().zip(&other.curve) {
            sum.after = sum.after.max(point.after);
            sum.score.add(point.score);
        }
        for (path, score) in &other.forced {
            self.forced.entry(path.clone()).or_default().add(*score);
        }
        self.free.add(other.free);
        self.set_aside += other.set_aside;
        self.is_cut_short |= other.is_cut_short;
    }
}
