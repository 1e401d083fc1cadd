//! Holding a replay against this release's rules.

use undercroft_game::{DamagedSave, Event, SeatSet};

use super::{Replay, ReplayError};

impl From<DamagedSave> for ReplayError {
    fn from(DamagedSave(problem): DamagedSave) -> ReplayError {
        ReplayError::Damaged(problem)
    }
}

impl Replay {
    /// Each moment's events, as they were recorded.
    pub fn events(&self) -> impl Iterator<Item = Result<Vec<Event>, ReplayError>> {
        self.records.iter().map(|record| Ok(record.events()?))
    }

    /// Takes each recorded choice in the state before it, to see that the recorded state comes of it.
    /// Gives how many were checked, and how many there are. Those before a fork, and all in a game
    /// that was still on, have had their luck taken out and cannot be.
    pub fn check(&self) -> Result<[usize; 2], ReplayError> {
        let mut checked = 0;
        for (number, pair) in (1..).zip(self.records.windows(2)) {
            let Some(choice) = &pair[1].choice else { continue };
            let differs = |how: String| {
                ReplayError::OtherRules(self.release.clone(), format!("choice {number} {how}"))
            };
            let mut state = self.game.restore(pair[0].snapshot()?)?;
            state
                .choose(SeatSet::ALL, choice)
                .map_err(|refusal| differs(format!("is now refused: {refusal}")))?;
            if state.snapshot() != self.game.restore(pair[1].snapshot()?)?.snapshot() {
                return Err(differs("now has another result".into()));
            }
            checked += 1;
        }
        Ok([checked, self.records.len() - 1])
    }
}
