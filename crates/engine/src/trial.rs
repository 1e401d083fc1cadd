//! Trying some steps on a copy of the game. Previews, bots and rules that look ahead all do it here.
//!
//! A [`Trial`] says what to try. [`Determinization::run`] runs it once, with whatever chance it is
//! given, and [`Determinization::odds`] runs it for every way that chance can fall. Unlike a choice
//! that is played, a trial never goes on to the flow's next steps.

use crate::state::Task;
use crate::{
    Answer, Block, Chance, Determinization, EventLog, Fault, Figure, Horizon, Odds, Pick, Play,
    Ruleset, Scene, ScopeId, SeatSet, StepResult, limits,
};

/// What to try. Each stops early at an ending or a question.
#[derive(Clone, Copy, Debug)]
pub enum Trial<A> {
    /// An answer to the open question, and the rest of the effects that asked it.
    Action(A),
    /// An answer to the open `choose`, and the rest of the effects or of the turn that it is part of.
    Pick(Pick),
    /// Some steps for a figure, out of turn.
    Steps { steps: Block, actor: Figure },
    /// A scope of the flow out of turn, for the figure that is acting.
    Scope(ScopeId),
}

#[derive(Clone, Copy, Debug)]
pub struct TrialResult {
    /// False if it stopped at a question.
    pub finished: bool,
    /// It rolled, drew or revealed something.
    pub sealed: bool,
}

impl<R: Ruleset> Determinization<'_, R> {
    /// Runs a trial on this copy. After a fault, the copy stands where the model failed.
    pub fn run(
        &mut self,
        trial: Trial<R::Action>,
        chance: &mut dyn Chance,
        log: Option<&mut EventLog<R>>,
    ) -> Result<TrialResult, Fault> {
        if self.state.flow.frames.is_empty() {
            return Ok(TrialResult { finished: true, sealed: false });
        }
        let floor = match trial {
            Trial::Action(_) => self.frames_beneath_effects(),
            Trial::Pick(_) => self.frames_beneath_effects().min(self.state.flow.frames.len() - 1),
            _ => self.state.flow.frames.len(),
        };
        let horizon = if matches!(trial, Trial::Pick(_)) { self.horizon() } else { Horizon::NONE };
        let mut play = Play::new(self.game, &mut self.state, chance, log);
        play.look_afresh();
        play.steps_left = limits::STEPS_PER_TRIAL;
        play.begin_trial(trial)
            .and_then(|()| play.run_to(floor, horizon))
            .map_err(|cause| play.fault(cause))?;
        Ok(TrialResult { finished: play.state.flow.frames.len() <= floor, sealed: play.sealed })
    }

    /// What `read` makes of a trial's events, for every way that chance can fall.
    pub fn odds<T>(
        &self,
        trial: Trial<R::Action>,
        read: impl Fn(&EventLog<R>) -> T,
    ) -> Result<Odds<T>, Fault> {
        let (mut copy, mut log) = (self.clone(), EventLog::bare());
        Odds::of(|chance| {
            copy.clone_from(self);
            log.entries.clear();
            copy.run(trial, chance, Some(&mut log))?;
            Ok(read(&log))
        })
    }

    pub(crate) fn frames_beneath_effects(&self) -> usize {
        let frames = &self.state.flow.frames;
        let effects = frames.iter().skip(1).position(|frame| frame.task == Task::Steps);
        effects.map_or(frames.len(), |index| index + 1)
    }
}

impl<R: Ruleset> Play<'_, R> {
    fn begin_trial(&mut self, trial: Trial<R::Action>) -> StepResult {
        match trial {
            Trial::Action(action) => self.answer(Answer::Action(action)),
            Trial::Pick(pick) => self.answer(Answer::Pick(pick)),
            Trial::Steps { steps, actor } => self.then(steps, actor, Some(actor)),
            Trial::Scope(scope) => self.enter_scope(scope),
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    /// Lends a copy to a rule that depends on what some steps would do. The copy keeps the true
    /// secrets, so those steps must read none.
    ///
    /// It gives `None` once the game is over, and inside another such copy, where rules that look
    /// ahead could otherwise call each other for ever.
    pub fn on_copy<T>(&self, look: impl FnOnce(&mut Determinization<R>) -> T) -> Option<T> {
        if self.state.flow.frames.is_empty() || self.state.flow.is_rule_copy {
            return None;
        }
        let mut copy = Determinization::new(self.game, self.state.clone(), SeatSet::ALL);
        copy.state.flow.is_rule_copy = true;
        Some(look(&mut copy))
    }
}
