//! Setting off triggers. They wait until the verb is done, then run in model order.

use arrayvec::ArrayVec;

use super::Play;
use crate::program::{Group, Holder, Moment, ScopeId, TriggerId};
use crate::state::{Frame, Role, Roles, Task};
use crate::story::Happening;
use crate::{Done, Figure, Ruleset, Seat, Term, Words, limits};

/// What a trigger knows of the moment that set it off.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    /// The figure that it happened to.
    pub subject: Option<Figure>,
    /// The figure that made it happen.
    pub source: Option<Figure>,
    pub amount: i32,
}

/// Who runs a trigger. More than the frames can hold would be a fault anyway.
type Runners = ArrayVec<(Option<Figure>, Option<Seat>), { limits::FRAMES }>;

impl<R: Ruleset> Play<'_, R> {
    /// Sets off the triggers that wait for a hook. Call it before a figure leaves, so that its own
    /// run too.
    #[inline]
    pub fn fire(&mut self, hook: &Term, occasion: Occasion) -> Done {
        if self.program().triggers.is_empty() {
            return Ok(());
        }
        self.set_off(Moment::Hook(hook.name), occasion)
    }

    /// Sets off the triggers that wait for the start or end of this group's pass.
    #[inline]
    pub(super) fn watch(&mut self, group: &Group, moment: fn(ScopeId) -> Moment) -> Done {
        let watched = group.scope.filter(|scope| self.program()[*scope].watched);
        let Some(scope) = watched else { return Ok(()) };
        let subject = self.roles().get(Role::Actor);
        self.set_off(moment(scope), Occasion { subject, ..Occasion::default() })
    }

    fn set_off(&mut self, moment: Moment, occasion: Occasion) -> Done {
        // A trigger would make a secret step public.
        if self.private.is_some() {
            return Ok(());
        }
        let depth = self.roles().depth.saturating_add(1);
        let mut roles = Roles { amount: occasion.amount, depth, ..Roles::NONE };
        roles.set(Role::Subject, occasion.subject);
        roles.set(Role::Source, occasion.source);
        let triggers = self.program().triggers.iter().enumerate();
        for (index, trigger) in triggers.filter(|(_, trigger)| trigger.when == moment) {
            for (actor, seat) in self.runners(trigger.holder, occasion.subject) {
                // Testing this much now keeps a crowd of holders from filling the stack.
                if trigger.is_about_holder && actor != occasion.subject {
                    continue;
                }
                roles.set(Role::User, actor);
                let task = Task::Trigger(TriggerId(index as u16));
                self.queue(Frame { task, next: None, roles: roles.acted_by(actor, seat) })?;
            }
        }
        Ok(())
    }

    /// `self` is the figure that has the trigger or its status, the figure of the player who has
    /// the card, or else the subject.
    fn runners(&self, holder: Holder, subject: Option<Figure>) -> Runners {
        let (program, state) = (self.program(), &*self.state);
        let with_owner =
            |figure: Option<Figure>| (figure, figure.and_then(|it| state.roster.owner(it)));
        let figures = state.roster.iter();
        match holder {
            Holder::Game => [with_owner(subject)].into_iter().collect(),
            Holder::Figure(kind) => {
                figures.filter(|it| it.kind() == kind).map(Some).map(with_owner).collect()
            }
            Holder::Status(status) => {
                let holders = figures.filter(|it| state.marks.amount(*it, status) > 0);
                holders.map(Some).map(with_owner).collect()
            }
            Holder::Card(card) => {
                let piles = program.piles(state.players).filter(|it| program.zone_of(*it).in_play);
                let copies = piles.flat_map(|pile| {
                    let copies = state.piles.cards(pile).iter().filter(move |it| **it == card);
                    copies.map(move |_| program.owner(pile))
                });
                let runner = |owner| match owner {
                    Some(seat) => (state.roster.figure_of(seat), owner),
                    None => with_owner(subject),
                };
                copies.map(runner).take(limits::FRAMES).collect()
            }
        }
    }

    /// Tests a waiting trigger's `if`, and starts its steps or drops it.
    #[inline(never)]
    pub(super) fn begin_trigger(&mut self, id: TriggerId) -> Done {
        let trigger = &self.program()[id];
        self.step = trigger.steps.first().unwrap_or(self.step);
        let scene = self.scene();
        let holder = scene.roles.get(Role::Actor);
        // A figure that has left does nothing more, except about its own leaving.
        let able = holder == scene.actor() || holder == scene.roles.get(Role::Subject);
        let holds = match &trigger.condition {
            Some(condition) => able && scene.value(condition)?.truth(),
            None => able,
        };
        if holds && scene.roles.depth > limits::TRIGGER_DEPTH {
            let depth = limits::TRIGGER_DEPTH;
            let words = || Words::new(format!("The chain of triggers stops, {depth} deep."));
            self.announce(|_| Happening::ChainCut, |_| words());
        } else if holds {
            self.announce(
                |scene| Happening::Triggered { holder: holder.map(|it| scene.tag(it)) },
                |scene| {
                    let text = match holder.map(|it| scene.name(it)) {
                        Some(who) if who.starts_with(&trigger.name) => format!("{who} responds."),
                        Some(who) => format!("{who}: {}.", trigger.name),
                        None => format!("{} responds.", trigger.name),
                    };
                    Words::new(text).because(scene.program().text_of_trigger(trigger))
                },
            );
            let frame = self.running();
            (frame.task, frame.next) = (Task::Steps, trigger.steps.first());
            return Ok(());
        }
        self.pop();
        Ok(())
    }
}
