//! Playing a choice only as far as the end of the turn that it belongs to. That is where a bot
//! rates it, before the luck of what follows can blur the difference that it made.

use crate::program::StepId;
use crate::state::{GroupStage, Task};
use crate::{
    Chance, Choice, Determinization, Fault, Game, Play, Refusal, Ruleset, SeatSet, StepResult,
    limits,
};

const USUAL_STEPS: u32 = 1000;
const STEPS_A_RATING: u32 = 16;

/// The end of a pass of one group that is under way.
#[derive(Clone, Copy, Debug)]
pub struct Horizon {
    frame: usize,
    group: StepId,
}

/// Where a game has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Question,
    /// At the horizon, or at the end of one seat's secret steps.
    Horizon,
    End,
}

impl Horizon {
    pub(crate) const NONE: Horizon = Horizon { frame: usize::MAX, group: StepId(0) };

    pub(crate) fn of(frame: usize, group: StepId) -> Horizon {
        Horizon { frame, group }
    }

    /// Whether a frame that has run out of steps is at it. A pass that an ending cuts short is not,
    /// so the game then runs on to show what came of that.
    #[inline]
    pub(crate) fn is_at(self, frame: usize, task: Task) -> bool {
        use GroupStage::{Lapsing, Running};
        frame == self.frame
            && matches!(task, Task::Group { step, stage: Running | Lapsing, .. } if step == self.group)
    }
}

impl<R: Ruleset> Game<R> {
    /// A new game for a bot to practise, which can stop at horizons.
    pub fn start_practice(
        &self,
        players: u8,
        chance: &mut dyn Chance,
    ) -> Result<Determinization<'_, R>, Refusal> {
        Ok(Determinization::new(self, self.start(players, chance, None)?, SeatSet::ALL))
    }
}

impl<R: Ruleset> Determinization<'_, R> {
    /// That of the open question: the innermost `each` of the flow, or else its innermost group. An
    /// open-ended game's turn may hold any amount of luck, so there it is always the innermost group.
    pub fn horizon(&self) -> Horizon {
        let frames = self.state.flow.frames[..self.frames_beneath_effects()].iter().enumerate();
        let mut groups = frames.rev().filter_map(|(frame, it)| match it.task {
            Task::Group { step, .. } => Some(Horizon { frame, group: step }),
            _ => None,
        });
        let is_each = |it: &Horizon| {
            let group = self.game.program.group_at(it.group);
            group.is_some_and(|group| group.passes.are_turns())
        };
        groups
            .clone()
            .find(|it| R::IS_OPEN_ENDED || is_each(it))
            .or(groups.next())
            .unwrap_or(Horizon::NONE)
    }

    /// Takes a choice, and runs to the next question or to the horizon.
    pub fn advance(
        &mut self,
        choice: Choice<R::Action>,
        horizon: Horizon,
        chance: &mut dyn Chance,
    ) -> Result<Pause, Fault> {
        if self.state.is_together() {
            self.run_with(chance, |play| play.run_strand(choice.seat, choice.answer()))?;
            let is_ready = self.state.flow.strands[choice.seat.index()].ready;
            return Ok(if is_ready { Pause::Horizon } else { Pause::Question });
        }
        self.run_with(chance, |play| {
            choice.answer().map_or(Ok(()), |answer| play.answer(answer))?;
            play.run_to(0, horizon)
        })?;
        Ok(self.pause())
    }

    /// Runs on from a horizon, to the next question or the end.
    pub fn resume(&mut self, chance: &mut dyn Chance) -> Result<Pause, Fault> {
        self.run_with(chance, |play| play.run(0))?;
        Ok(self.pause())
    }

    #[inline]
    fn run_with(
        &mut self,
        chance: &mut dyn Chance,
        steps: impl FnOnce(&mut Play<R>) -> StepResult,
    ) -> Result<(), Fault> {
        let mut play = Play::new(self.game, &mut self.state, chance, None);
        play.look_afresh();
        let ran = steps(&mut play).map_err(|cause| play.fault(cause));
        let taken = limits::STEPS_PER_DECISION - play.steps_left;
        self.extra_work += u64::from(taken.saturating_sub(USUAL_STEPS) / STEPS_A_RATING);
        ran
    }

    /// What its runs since the last call took beyond the usual, in ratings. Only a model that loops a
    /// great deal has any.
    pub fn take_extra_work(&mut self) -> u64 {
        std::mem::take(&mut self.extra_work)
    }

    fn pause(&self) -> Pause {
        match self.state.flow.frames.last() {
            None => Pause::End,
            Some(frame) if frame.next.is_some() || self.state.is_together() => Pause::Question,
            Some(_) => Pause::Horizon,
        }
    }
}
