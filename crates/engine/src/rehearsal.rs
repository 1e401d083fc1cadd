//! Running steps ahead on a copy, for a rule that depends on what they would do.
//!
//! A rehearsal starts from the true state, so it is only for steps that read no secret. Every die
//! shows 1 in it, and there is none inside another.

use crate::{Block, Figure, Lowest, Play, Ruleset, Scene, ScopeId, limits};

impl<R: Ruleset> Scene<'_, R> {
    /// What `read` finds once a scope has run, up to its first question. `None` if it cannot run.
    pub fn rehearse<T>(&self, scope: ScopeId, read: impl FnOnce(&Scene<R>) -> T) -> Option<T> {
        let floor = self.floor()?;
        let (mut state, mut chance) = (self.state.clone(), Lowest);
        state.flow.rehearsing = true;
        let mut play = Play::new(self.game, &mut state, &mut chance, None);
        play.steps_left = limits::STEPS_PER_TRIAL;
        play.enter_scope(scope).and_then(|()| play.run(floor)).ok()?;
        Some(read(&Scene { state: &state, ..*self }))
    }

    /// Whether some effects would ask, roll or change nothing, on the board as `prepare` leaves it.
    pub fn would_do_nothing(
        &self,
        (effects, actor): (Block, Figure),
        prepare: impl FnOnce(&mut R::Board),
    ) -> bool {
        let Some(floor) = self.floor() else { return false };
        let (mut state, mut chance) = (self.state.clone(), Lowest);
        state.flow.rehearsing = true;
        prepare(&mut state.board);
        let board = state.board;
        let mut play = Play::new(self.game, &mut state, &mut chance, None);
        play.steps_left = limits::STEPS_PER_TRIAL;
        let ran = play.then(effects, actor, Some(actor)).and_then(|()| play.run(floor));
        ran.is_ok()
            && !play.sealed
            && state.flow.frames.len() <= floor
            && state.board == board
            && state.marks == self.state.marks
            && state.counters == self.state.counters
            && state.piles == self.state.piles
    }

    fn floor(&self) -> Option<usize> {
        Some(self.state.flow.frames.len()).filter(|len| *len > 0 && !self.state.flow.rehearsing)
    }
}
