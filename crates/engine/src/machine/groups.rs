//! Running `scope`, `repeat` and `each`: passes, rounds, and what happens at their edges.

use super::Play;
use crate::events::EngineEvent;
use crate::program::{Binds, GroupStep, Op, Over, PassEdge, Passes, ScopeId, StepId};
use crate::state::{Frame, GroupStage, Role, Task};
use crate::{Cause, Lineup, Narration, Program, Ruleset, StepResult, Type, Value};

impl Program {
    #[inline]
    pub(crate) fn group_at(&self, step: StepId) -> Option<&GroupStep> {
        match &self[step].op {
            Op::Group(group) => Some(group),
            _ => None,
        }
    }
}

impl<R: Ruleset> Play<'_, R> {
    #[inline(never)]
    pub(super) fn enter_group(&mut self, group: &GroupStep) -> StepResult {
        let in_public_only = group.rounds || !group.endings.is_empty();
        if self.private.is_some() && (in_public_only || group.passes.are_turns()) {
            return Err(Cause::NotPrivate);
        }
        let waiting_base = self.state.flow.waiting.len() as u8;
        if let Passes::Each(index) = group.passes {
            let mut lineup = Lineup::new();
            (self.game.vocabulary.groups[index])(&self.scene(), &mut lineup);
            let mut backward = lineup.iter().rev();
            let waiting = backward.try_for_each(|it| self.state.flow.waiting.try_push(*it));
            waiting.map_err(|_| Cause::Full(&"figures waiting in nested `each` steps"))?;
        }
        if !group.endings.is_empty() {
            self.recount();
        }
        if group.rounds {
            self.state.flow.round = 0;
        }
        if let Some(scope) = group.scope {
            self.state.flow.outcomes[scope.index()] = None;
        }
        if group.phase {
            let name = &group.name;
            self.announce(|_| EngineEvent::Phase { name: name.clone() }, |_| Narration::new(name));
        }
        let task = Task::Group {
            step: self.step,
            stage: GroupStage::Between,
            waiting_base,
            has_endings: !group.endings.is_empty(),
        };
        self.queue(Frame { task, next: None, roles: *self.roles() })?;
        match &group.passes {
            Passes::Over(over) => self.line_up(over),
            _ => Ok(()),
        }
    }

    /// Holds a collection for the group that has just been queued, with the next thing last.
    #[inline(never)]
    fn line_up(&mut self, over: &Over) -> StepResult {
        let mut items = self.scene().items(&over.items)?;
        if let Some(first) = &over.first {
            let first = self.scene().value(first)?.number();
            let earlier = items.iter().take_while(|seat| **seat < first).count();
            items.rotate_left(earlier);
        }
        self.frame += 1;
        let held = items.iter().rev().try_for_each(|item| self.hold(over.waiting, *item, false));
        self.frame -= 1;
        held
    }

    /// Takes the next thing that is still there in hand, if there is one.
    #[inline(never)]
    fn take_next(&mut self, over: &Over) -> Result<bool, Cause> {
        let holds = self.program()[over.waiting].holds;
        while let Some(item) = self.release(over.waiting) {
            let (value, roster) = (Value(item), &self.state.roster);
            let figure = value.figure().filter(|it| holds == Type::Figure && roster.has(*it));
            let (figure, seat) = match over.binds {
                _ if holds == Type::Figure && figure.is_none() => continue,
                _ if holds == Type::Card && item == 0 => continue,
                Binds::Local(local) => return self.set_local(local, item).map(|()| true),
                Binds::Player => (value.seat().and_then(|it| roster.figure_of(it)), value.seat()),
                Binds::Figure => (figure, figure.and_then(|it| roster.owner(it))),
            };
            let roles = &mut self.running().roles;
            *roles = roles.acted_by(figure, seat);
            return Ok(true);
        }
        Ok(false)
    }

    /// Starts a scope out of turn, as if it stood at the running step.
    pub(crate) fn enter_scope(&mut self, scope: ScopeId) -> StepResult {
        self.step = self.program()[scope].step;
        self.enter_group(self.program().group_at(self.step).ok_or(Cause::NoEnding)?)
    }

    /// Goes on with a group whose frame has run out of steps.
    #[inline]
    pub(super) fn advance_group(
        &mut self,
        step: StepId,
        stage: GroupStage,
        waiting_base: u8,
    ) -> StepResult {
        let group = self.program().group_at(step).ok_or(Cause::NoEnding)?;
        self.step = step;
        if stage == GroupStage::Closing {
            self.leave_group(group);
            return Ok(());
        }
        let has_passed = stage != GroupStage::Between;
        if has_passed && group.eventful && !self.end_pass(group, stage)? {
            return Ok(());
        }
        if self.has_another_pass(group, has_passed, waiting_base)? {
            return self.begin_pass(group);
        }
        self.close(group, waiting_base);
        Ok(())
    }

    /// Runs what hangs on the end of a pass. False if triggers or an ending have taken over.
    #[inline(never)]
    fn end_pass(&mut self, group: &GroupStep, stage: GroupStage) -> Result<bool, Cause> {
        if self.queue_end_triggers(self.step, stage)? {
            return Ok(false);
        }
        self.lapse(group);
        self.set_stage(GroupStage::Between);
        Ok(self.is_settled() || !self.end_if_met(self.frame, None)?)
    }

    /// Whether the end of a pass has just set any triggers off.
    pub(super) fn queue_end_triggers(
        &mut self,
        step: StepId,
        stage: GroupStage,
    ) -> Result<bool, Cause> {
        let group = self.program().group_at(step).ok_or(Cause::NoEnding)?;
        if stage != GroupStage::Running || !group.eventful {
            return Ok(false);
        }
        self.step = step;
        self.set_stage(GroupStage::Lapsing);
        self.watch(group, PassEdge::End)?;
        Ok(self.state.flow.frames.len() > self.frame + 1)
    }

    fn set_stage(&mut self, new: GroupStage) {
        if let Task::Group { stage, .. } = &mut self.running().task {
            *stage = new;
        }
    }

    /// For `each`, this also hands the frame to the next figure that is still in play.
    #[inline]
    fn has_another_pass(
        &mut self,
        group: &GroupStep,
        has_passed: bool,
        waiting_base: u8,
    ) -> Result<bool, Cause> {
        match &group.passes {
            Passes::Once => Ok(!has_passed),
            Passes::While(None) => Ok(true),
            Passes::While(Some(condition)) => {
                self.sealed |= self.program()[self.step].announces;
                Ok(self.scene().value(condition)?.truth())
            }
            Passes::Over(over) => self.take_next(over),
            Passes::Each(_) => {
                while self.state.flow.waiting.len() > waiting_base.into() {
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
    fn begin_pass(&mut self, group: &GroupStep) -> StepResult {
        self.set_stage(GroupStage::Running);
        self.running().next = group.steps.first();
        if group.eventful { self.open_pass(group) } else { Ok(()) }
    }

    /// Runs what hangs on the start of a pass.
    #[inline(never)]
    fn open_pass(&mut self, group: &GroupStep) -> StepResult {
        if group.rounds {
            let flow = &mut self.state.flow;
            (flow.round, flow.rounds) =
                (flow.round.saturating_add(1), flow.rounds.saturating_add(1));
            let round = flow.round;
            let words = || Narration::new(format!("{} {round}", group.name));
            self.announce(|_| EngineEvent::Round { round }, |_| words());
        }
        self.begin_own_pass(group);
        self.watch(group, PassEdge::Start)
    }

    /// Turns to the running group's closing steps.
    pub(super) fn close(&mut self, group: &GroupStep, waiting_base: u8) {
        self.state.flow.waiting.truncate(waiting_base.into());
        self.set_stage(GroupStage::Closing);
        self.running().next = group.closing.first();
        if group.passes.are_turns() {
            self.running().roles = self.state.flow.frames[self.frame.saturating_sub(1)].roles;
        }
    }

    fn leave_group(&mut self, group: &GroupStep) {
        if self.state.flow.ending.is_some_and(|ending| group.endings.contains(&ending)) {
            self.state.flow.frames.clear();
            self.forget_locals();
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
