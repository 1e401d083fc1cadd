//! Running `scope`, `repeat` and `each`: passes, rounds, and what happens at their edges.

use super::Play;
use crate::program::{Edge, Group, Op, Passes, ScopeId, StepId};
use crate::state::{Frame, Role, Stage, Task};
use crate::story::Happening;
use crate::{Cause, Done, Lineup, Program, Ruleset, Words};

impl Program {
    #[inline]
    pub(crate) fn group_at(&self, step: StepId) -> Option<&Group> {
        match &self[step].op {
            Op::Group(group) => Some(group),
            _ => None,
        }
    }
}

impl<R: Ruleset> Play<'_, R> {
    #[inline(never)]
    pub(super) fn enter_group(&mut self, group: &Group) -> Done {
        let in_public_only = group.rounds || !group.endings.is_empty();
        if self.private.is_some() && (in_public_only || matches!(group.passes, Passes::Each(_))) {
            return Err(Cause::NotPrivate);
        }
        let mark = self.state.flow.waiting.len() as u8;
        if let Passes::Each(index) = group.passes {
            let mut lineup = Lineup::new();
            (self.game.vocabulary.groups[index])(&self.scene(), &mut lineup);
            let mut backward = lineup.iter().rev();
            let waiting = backward.try_for_each(|it| self.state.flow.waiting.try_push(*it));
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
        let task = Task::Group {
            step: self.step,
            stage: Stage::Between,
            mark,
            has_endings: !group.endings.is_empty(),
        };
        self.queue(Frame { task, next: None, roles: *self.roles() })
    }

    /// Starts a scope out of turn, as if it stood at the running step.
    pub(crate) fn enter_scope(&mut self, scope: ScopeId) -> Done {
        self.step = self.program()[scope].step;
        self.enter_group(self.program().group_at(self.step).ok_or(Cause::NoEnding)?)
    }

    /// Goes on with a group whose frame has run out of steps.
    #[inline]
    pub(super) fn advance_group(&mut self, step: StepId, stage: Stage, mark: u8) -> Done {
        let group = self.program().group_at(step).ok_or(Cause::NoEnding)?;
        self.step = step;
        if stage == Stage::Closing {
            self.leave_group(group);
            return Ok(());
        }
        let has_passed = stage != Stage::Between;
        if has_passed && group.eventful && !self.end_pass(group, stage)? {
            return Ok(());
        }
        if self.has_another_pass(group, has_passed, mark)? {
            return self.begin_pass(group);
        }
        self.close(group, mark);
        Ok(())
    }

    /// Runs what hangs on the end of a pass. False if triggers or an ending have taken over.
    #[inline(never)]
    fn end_pass(&mut self, group: &Group, stage: Stage) -> Result<bool, Cause> {
        if stage == Stage::Running {
            self.set_stage(Stage::Lapsing);
            self.watch(group, Edge::End)?;
            if self.state.flow.frames.len() > self.frame + 1 {
                return Ok(false);
            }
        }
        self.lapse(group);
        self.set_stage(Stage::Between);
        Ok(!self.end_if_met(self.frame, None)?)
    }

    fn set_stage(&mut self, new: Stage) {
        if let Task::Group { stage, .. } = &mut self.running().task {
            *stage = new;
        }
    }

    /// For `each`, this also hands the frame to the next figure that is still in play.
    #[inline]
    fn has_another_pass(
        &mut self,
        group: &Group,
        has_passed: bool,
        mark: u8,
    ) -> Result<bool, Cause> {
        match &group.passes {
            Passes::Once => Ok(!has_passed),
            Passes::While(None) => Ok(true),
            Passes::While(Some(condition)) => Ok(self.scene().value(condition)?.truth()),
            Passes::Each(_) => {
                while self.state.flow.waiting.len() > mark.into() {
                    let next = self.state.flow.waiting.pop();
                    if let Some(figure) = next.filter(|figure| self.state.roster.has(*figure)) {
                        let seat = self.state.roster.owner(figure);
                        let roles = &mut self.running().roles;
                        *roles = roles.acted_by(next, seat);
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }
    }

    #[inline]
    fn begin_pass(&mut self, group: &Group) -> Done {
        self.set_stage(Stage::Running);
        self.running().next = group.steps.first();
        if group.eventful { self.open_pass(group) } else { Ok(()) }
    }

    /// Runs what hangs on the start of a pass.
    #[inline(never)]
    fn open_pass(&mut self, group: &Group) -> Done {
        if group.rounds {
            let flow = &mut self.state.flow;
            (flow.round, flow.rounds) =
                (flow.round.saturating_add(1), flow.rounds.saturating_add(1));
            let round = flow.round;
            let words = || Words::new(format!("{} {round}", group.name));
            self.announce(|_| Happening::Round { round }, |_| words());
        }
        self.begin_own_pass(group);
        self.watch(group, Edge::Start)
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
