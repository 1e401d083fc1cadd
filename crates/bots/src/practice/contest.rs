//! Making practice earn its place: what a bot has learnt is kept only if it plays no worse by it.

use crate::Score;

/// A lead of so many standard errors needs no more games.
const DECISIVE: f64 = 2.0;

/// Pairs of games on the same seeds, by the new weights and by the old.
#[derive(Default)]
pub struct Contest {
    lead: f64,
    squares: f64,
}

impl Contest {
    /// Progress counts too, so that two bots which always lose can be told apart.
    pub fn add(&mut self, new: Score, old: Score) {
        let worth = |score: Score| score.wins as f64 + score.progress as f64 / 1000.0;
        let lead = worth(new) - worth(old);
        self.lead += lead;
        self.squares += lead * lead;
    }

    pub fn is_decided(&self) -> bool {
        self.lead * self.lead > DECISIVE * DECISIVE * self.squares
    }

    pub fn new_is_worse(&self) -> bool {
        self.lead < 0.0
    }
}
