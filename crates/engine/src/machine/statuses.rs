//! Statuses and counters: gaining, losing, and running out.

use super::Play;
use crate::program::{CounterId, Group, ScopeId, StatusId};
use crate::state::{Mark, Role};
use crate::story::Happening;
use crate::{Cause, Count, Done, Figure, Piece, Ruleset, Words};

impl<R: Ruleset> Play<'_, R> {
    /// Gives a figure a status, and starts its duration again. An amount below 1 does nothing.
    pub fn give_status(&mut self, holder: Figure, status: StatusId, given: i32) -> Done {
        if given < 1 {
            return Ok(());
        }
        let declared = &self.program()[status];
        let marks = &mut self.state.marks;
        let before = marks.amount(holder, status);
        let amount = if declared.stacks { before.saturating_add(given) } else { before.max(given) };
        let passes = declared.duration.map_or(0, |duration| duration.passes);
        let mark = Mark { holder, status, amount, passes, begun: false };
        match marks.position(holder, status) {
            Some(index) => marks.0[index] = mark,
            None => marks.0.try_push(mark).map_err(|_| Cause::Full(&"statuses"))?,
        }
        self.count_piece(Piece::Status(status), Count::Entered, i32::from(before == 0));
        self.credit(None, Count::Granted, amount - before);
        let working = self.take_working();
        self.tell_status(holder, status, amount - before, |who, what| {
            let text = match (amount, declared.stacks) {
                (1, false) => format!("{who} gains {what}."),
                _ => format!("{who} has {what} {amount}."),
            };
            Words::new(text).worked(given, &working)
        });
        Ok(())
    }

    /// As [`Play::give_status`], for something that a figure enters play with. Nothing is told.
    pub fn equip(&mut self, holder: Figure, status: StatusId) -> Done {
        let story = self.story.take();
        let done = self.give_status(holder, status, 1);
        self.story = story;
        done
    }

    /// Takes up to `most` of a status from a figure.
    pub fn take_status(&mut self, holder: Figure, status: StatusId, most: i32) {
        let stacks = self.program()[status].stacks;
        self.remove_status(holder, status, most, |who, what, taken| {
            Words::new(match (taken, stacks) {
                (1, false) => format!("{who} loses {what}."),
                _ => format!("{who} loses {what} {taken}."),
            })
        });
    }

    /// Uses up to `most` of a status on the way to something else, and gives how much that was.
    pub fn spend_status(&mut self, holder: Figure, status: StatusId, most: i32) -> i32 {
        self.remove_status(holder, status, most, |who, what, taken| {
            Words::new(format!("{who} uses up {what} {taken}.")).minor()
        })
    }

    fn remove_status(
        &mut self,
        holder: Figure,
        status: StatusId,
        most: i32,
        words: impl FnOnce(String, &str, i32) -> Words,
    ) -> i32 {
        let marks = &mut self.state.marks;
        let Some(index) = marks.position(holder, status).filter(|_| most > 0) else { return 0 };
        let taken = most.min(marks.0[index].amount);
        marks.0[index].amount -= taken;
        if marks.0[index].amount == 0 {
            marks.0.remove(index);
        }
        self.tell_status(holder, status, -taken, |who, what| words(who, what, taken));
        taken
    }

    fn tell_status(
        &mut self,
        holder: Figure,
        status: StatusId,
        change: i32,
        words: impl FnOnce(String, &str) -> Words,
    ) {
        let label = &self.program()[status].label;
        self.announce(
            |scene| {
                let (figure, amount) = (scene.tag(holder), scene.status(holder, status));
                Happening::Status { figure, status: label.id, amount, change }
            },
            |scene| words(scene.name(holder), &label.name),
        );
    }

    pub(crate) fn set_counter(&mut self, counter: CounterId, value: i32) {
        if std::mem::replace(&mut self.state.counters[counter.index()], value) != value {
            let label = &self.program()[counter].label;
            self.announce(
                |_| Happening::Counter { counter: label.id, value },
                |_| Words::new(format!("{} is now {value}.", label.name)),
            );
        }
    }

    /// The group's scope, if anything lasts until its end. Secret steps time nothing.
    fn timing_scope(&self, group: &Group) -> Option<ScopeId> {
        group.scope.filter(|scope| self.program()[*scope].times_something && self.private.is_none())
    }

    /// Notes that the acting figure's own pass has begun, for the statuses that wait for its end.
    #[inline]
    pub(super) fn begin_own_pass(&mut self, group: &Group) {
        let Some(scope) = self.timing_scope(group) else { return };
        let (program, actor) = (self.program(), self.roles().get(Role::Actor));
        for mark in self.state.marks.0.iter_mut().filter(|mark| Some(mark.holder) == actor) {
            mark.begun |= program[mark.status].duration.is_some_and(|it| it.scope == scope);
        }
    }

    /// Ends what lasts until the end of this pass.
    #[inline]
    pub(super) fn lapse(&mut self, group: &Group) {
        if let Some(scope) = self.timing_scope(group) {
            self.lapse_at(scope);
        }
    }

    fn lapse_at(&mut self, scope: ScopeId) {
        let (program, actor) = (self.program(), self.roles().get(Role::Actor));
        let mut index = 0;
        while let Some(mark) = self.state.marks.0.get_mut(index) {
            let duration = program[mark.status].duration.filter(|it| it.scope == scope);
            let duration = duration.filter(|_| self.state.roster.has(mark.holder));
            if duration.is_some_and(|it| !it.own || (mark.begun && Some(mark.holder) == actor)) {
                mark.begun = false;
                mark.passes = mark.passes.saturating_sub(1);
                if mark.passes == 0 {
                    let Mark { holder, status, .. } = *mark;
                    self.remove_status(holder, status, i32::MAX, |who, what, _| {
                        let rule = program[status].label.rules.last().cloned();
                        Words::new(format!("{what} runs out on {who}."))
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
