//! Statuses and counters: gaining, losing, and running out.

use super::Play;
use crate::events::EngineEvent;
use crate::program::{CounterId, GroupStep, ScopeId, StatusId};
use crate::prose::is_or_are;
use crate::state::{HeldStatus, Role};
use crate::{Cause, ComponentRef, Figure, Metric, Narration, Ruleset, StepResult};

impl<R: Ruleset> Play<'_, R> {
    /// Gives a figure a status, and starts its duration again. An amount below 1 does nothing.
    pub fn give_status(&mut self, holder: Figure, status: StatusId, given: i32) -> StepResult {
        if given < 1 {
            return Ok(());
        }
        let declared = &self.program()[status];
        let statuses = &mut self.state.statuses;
        let before = statuses.amount(holder, status);
        let amount = if declared.stacks { before.saturating_add(given) } else { before.max(given) };
        let passes = declared.duration.map_or(0, |duration| duration.passes);
        let held = HeldStatus { holder, status, amount, passes, begun: false };
        match statuses.position(holder, status) {
            Some(index) => statuses.0[index] = held,
            None => statuses.0.try_push(held).map_err(|_| Cause::Full(&"statuses"))?,
        }
        self.count_component(ComponentRef::Status(status), Metric::Entered, i32::from(before == 0));
        self.credit(None, Metric::Granted, amount - before);
        let working = self.take_working();
        self.tell_status(holder, status, amount - before, |who, what| {
            let text = match (amount, declared.stacks) {
                (1, false) => format!("{who} gains {what}."),
                _ => format!("{who} has {what} {amount}."),
            };
            Narration::new(text).worked(given, &working)
        });
        R::status_changed(self, holder, status);
        Ok(())
    }

    /// As [`Play::give_status`], for something that a figure enters play with. Nothing is told.
    pub fn equip(&mut self, holder: Figure, status: StatusId) -> StepResult {
        let log = self.log.take();
        let done = self.give_status(holder, status, 1);
        self.log = log;
        done
    }

    /// Takes up to `most` of a status from a figure.
    pub fn take_status(&mut self, holder: Figure, status: StatusId, most: i32) {
        let stacks = self.program()[status].stacks;
        self.remove_status(holder, status, most, |who, what, taken| {
            Narration::new(match (taken, stacks) {
                (1, false) => format!("{who} loses {what}."),
                _ => format!("{who} loses {what} {taken}."),
            })
        });
    }

    /// Uses up to `most` of a status on the way to something else, and gives how much that was.
    pub fn spend_status(&mut self, holder: Figure, status: StatusId, most: i32) -> i32 {
        self.remove_status(holder, status, most, |who, what, taken| {
            Narration::new(format!("{who} uses up {what} {taken}.")).minor()
        })
    }

    fn remove_status(
        &mut self,
        holder: Figure,
        status: StatusId,
        most: i32,
        words: impl FnOnce(String, &str, i32) -> Narration,
    ) -> i32 {
        let statuses = &mut self.state.statuses;
        let Some(index) = statuses.position(holder, status).filter(|_| most > 0) else { return 0 };
        let taken = most.min(statuses.0[index].amount);
        statuses.0[index].amount -= taken;
        if statuses.0[index].amount == 0 {
            statuses.0.remove(index);
        }
        self.tell_status(holder, status, -taken, |who, what| words(who, what, taken));
        R::status_changed(self, holder, status);
        taken
    }

    fn tell_status(
        &mut self,
        holder: Figure,
        status: StatusId,
        change: i32,
        words: impl FnOnce(String, &str) -> Narration,
    ) {
        let label = &self.program()[status].label;
        self.announce(
            |scene| {
                let (figure, amount) = (scene.tag(holder), scene.status(holder, status));
                EngineEvent::Status { figure, status: label.id, amount, change }
            },
            |scene| words(scene.name(holder), &label.name),
        );
    }

    pub(crate) fn set_counter(&mut self, counter: CounterId, value: i32) {
        if std::mem::replace(&mut self.state.counters[counter.index()], value) != value {
            self.recount();
            let label = &self.program()[counter].label;
            self.announce(
                |_| EngineEvent::Counter { counter: label.id, value },
                |_| {
                    Narration::new(format!(
                        "{} {} now {value}.",
                        label.name,
                        is_or_are(&label.name)
                    ))
                },
            );
        }
    }

    /// The group's scope, if anything lasts until its end. Secret steps time nothing.
    fn timing_scope(&self, group: &GroupStep) -> Option<ScopeId> {
        group.scope.filter(|scope| self.program()[*scope].times_something && self.private.is_none())
    }

    /// Notes that the acting figure's own pass has begun, for the statuses that wait for its end.
    #[inline]
    pub(super) fn begin_own_pass(&mut self, group: &GroupStep) {
        let Some(scope) = self.timing_scope(group) else { return };
        let (program, actor) = (self.program(), self.roles().get(Role::Actor));
        for held in self.state.statuses.0.iter_mut().filter(|held| Some(held.holder) == actor) {
            held.begun |= program[held.status].duration.is_some_and(|it| it.scope == scope);
        }
    }

    /// Ends what lasts until the end of this pass.
    #[inline]
    pub(super) fn lapse(&mut self, group: &GroupStep) {
        if let Some(scope) = self.timing_scope(group) {
            self.lapse_at(scope);
        }
    }

    fn lapse_at(&mut self, scope: ScopeId) {
        let (program, actor) = (self.program(), self.roles().get(Role::Actor));
        let mut index = 0;
        while let Some(held) = self.state.statuses.0.get_mut(index) {
            let duration = program[held.status].duration.filter(|it| it.scope == scope);
            let duration = duration.filter(|_| self.state.roster.has(held.holder));
            if duration.is_some_and(|it| !it.own || (held.begun && Some(held.holder) == actor)) {
                held.begun = false;
                held.passes = held.passes.saturating_sub(1);
                if held.passes == 0 {
                    let HeldStatus { holder, status, .. } = *held;
                    self.remove_status(holder, status, i32::MAX, |who, what, _| {
                        let rule = program[status].label.rules.last().cloned();
                        Narration::new(format!("{what} runs out on {who}."))
                            .because(rule.unwrap_or_default())
                    });
                    continue;
                }
            }
            index += 1;
        }
        for (index, counter) in program.counters.iter().enumerate() {
            if counter.until == Some(scope) {
                self.set_counter(CounterId(index as u8), counter.start);
            }
        }
    }
}
