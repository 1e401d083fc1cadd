//! A replay's chance of being won, from start to end.

use std::sync::Arc;

use undercroft_game::{Game, MOST_REVIEWED, Refusal, Review, budget};

use super::{Replay, ReplayError};

const MOST_STEPS: u64 = 2_000_000_000;

impl From<Refusal> for ReplayError {
    fn from(refusal: Refusal) -> ReplayError {
        ReplayError::Unreviewable(refusal.to_string())
    }
}

impl Replay {
    /// Its game, and how many played it.
    pub fn game(&self) -> Result<(&Arc<dyn Game>, u8), ReplayError> {
        Ok((&self.game, self.game.restore(self.records[0].snapshot()?)?.players()))
    }

    pub fn review(&self) -> Result<Review, ReplayError> {
        if self.records.len() > MOST_REVIEWED + 1 {
            return Err(ReplayError::Unreviewable(format!("it has over {MOST_REVIEWED} choices")));
        }
        let played = self.records.iter().map(|record| {
            Ok((record.choice.clone(), record.events()?, self.game.restore(record.snapshot()?)?))
        });
        budget::within(MOST_STEPS, || Review::of(&*self.game, played))
    }
}
