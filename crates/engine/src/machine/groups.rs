//! Running `scope`, `repeat` and `each`: passes, rounds, and what happens at their edges.

use super::Play;
use crate::program::{Group, Moment, Op, Passes, StepId};
use crate::state::{Frame, Role, Stage, Task};
use crate::story::Happening;
use crate::{Cause, Done, Lineup, Program, Ruleset, Words};

impl Program {
    pub(crate) fn group_at(&self, step: StepId) -> Option<&Group> {
        match &self[step].op {
            Op::Group(group) => Some(group),
            _ => None,
        }
    }
}

impl<R: Ruleset> Play<'_, R> {
    pub(super) fn enter_group(&mut self, group: &Group) -> Done {
        let in_public_only = group.rounds || !group.endings.is_empty();
        if self.private.is_some() && (in_public_only || matches!(group.passes, Passes::Each(_))) {
            return Err(Cause::NotPrivate);
        }
        let mark = self.state.flow.waiting.len() as u8;
        if let Passes::Each(index) = group.passes {
            let mut lineup = Lineup::new();
            (self.game.vocabulary.groups[index])(&self.scene(), &mut lineup);
            lineup.reverse();
            let waiting = self.state.flow.waiting.try_extend_from_slice(&lineup);
            waiting.map_err(|_| Cause::Full(&"figures waiting in nested `each` steps"))?;
        }
        if group.rounds {
            self.state.flow.round = 0;
        }
        if let Some(scope) = group.scope {
            self.state.flow.outcomes[scope.index()] = None;
        }
        if group.phase {
            let name = &group.name;
            self.announce(|_| Happening::Phase { name: name.clone() }, |_| Words::new(name));
        }
        let task = Task::Group { step: self.step, stage: Stage::Between, mark };
        self.queue(Frame { task, next: None, roles: *self.roles() })
    }

    /// Goes on with a group whose frame has run out of steps.
    pub(super) fn advance_group(&mut self, step: StepId, mut stage: Stage, mark: u8) -> Done {
        let group = self.program().group_at(step).ok_or(Cause::NoEnding)?;
        self.step = step;
        let height = self.state.flow.frames.len();
        if stage == Stage::Running {
            stage = Stage::Lapsing;
            self.watch(group, Moment::EndOf)?;
            if self.state.flow.frames.len() > height {
                self.set_stage(stage);
                return Ok(());
            }
        }
        if stage == Stage::Lapsing {
            self.lapse(group);
            self.set_stage(Stage::Between);
            if self.end_if_met(self.frame, None)? {
                return Ok(());
            }
            if matches!(group.passes, Passes::Once) {
                self.close(group, mark);
                return Ok(());
            }
        }
        if stage == Stage::Closing {
            self.leave_group(group);
            Ok(())
        } else if self.has_another_pass(group, mark)? {
            self.begin_pass(group)
        } else {
            self.close(group, mark);
            Ok(())
        }
    }

    fn set_stage(&mut self, new: Stage) {
        if let Task::Group { stage, .. } = &mut self.running().task {
            *stage = new;
        }
    }

    /// For `each`, this also hands the frame to the next figure that is still in play.
    fn has_another_pass(&mut self, group: &Group, mark: u8) -> Result<bool, Cause> {
        match &group.passes {
            Passes::Once | Passes::While(None) => Ok(true),
            Passes::While(Some(condition)) => Ok(self.scene().value(condition)?.truth()),
            Passes::Each(_) => {
                while self.state.flow.waiting.len() > mark.into() {
                    let next = self.state.flow.waiting.pop();
                    if let Some(figure) = self.scene().in_play(next) {
                        let roles = self.roles().acted_by(next, self.state.roster.owner(figure));
                        self.running().roles = roles;
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }
    }

    fn begin_pass(&mut self, group: &Group) -> Done {
        self.set_stage(Stage::Running);
        self.running().next = group.steps.first();
        if group.rounds {
            let flow = &mut self.state.flow;
            (flow.round, flow.rounds) =
                (flow.round.saturating_add(1), flow.rounds.saturating_add(1));
            let round = flow.round;
            let words = || Words::new(format!("{} {round}", group.name));
            self.announce(|_| Happening::Round { round }, |_| words());
        }
        self.begin_own_pass(group);
        self.watch(group, Moment::StartOf)
    }

    /// Turns to the running group's closing steps.
    pub(super) fn close(&mut self, group: &Group, mark: u8) {
        self.state.flow.waiting.truncate(mark.into());
        self.set_stage(Stage::Closing);
        self.running().next = group.closing.first();
        if let Passes::Each(_) = group.passes {
            self.running().roles = self.state.flow.frames[self.frame.saturating_sub(1)].roles;
        }
    }

    fn leave_group(&mut self, group: &Group) {
        if self.state.flow.ending.is_some_and(|ending| group.endings.contains(&ending)) {
            self.state.flow.frames.clear();
            return;
        }
        // A target that was picked inside a scope outlives it.
        let target = self.roles().get(Role::Target);
        self.pop();
        if let Some(outer) = self.state.flow.frames.last_mut() {
            outer.roles.set(Role::Target, target);
        }
    }
}
