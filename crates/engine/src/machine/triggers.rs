//! Setting off triggers. They wait until the verb is done, then run in the order of their events, and
//! then in model order.

use super::Play;
use crate::events::EngineEvent;
use crate::program::{
    CardId, GroupStep, PassEdge, Program, Trigger, TriggerHolder, TriggerId, TriggerTime,
};
use crate::state::{Frame, Role, RoleMap, Task};
use crate::{Figure, Metric, Narration, Ruleset, Seat, StepResult, Term, limits};

/// What a trigger knows of the moment that set it off.
#[derive(Clone, Copy, Debug, Default)]
pub struct TriggerContext {
    /// The figure that it happened to.
    pub subject: Option<Figure>,
    /// The figure that made it happen.
    pub source: Option<Figure>,
    pub amount: i32,
}

impl<R: Ruleset> Play<'_, R> {
    /// Sets off the triggers that wait for a hook.
    #[inline]
    pub fn fire(&mut self, hook: &Term, context: TriggerContext) -> StepResult {
        match self.program().listeners.iter().find(|(name, _)| *name == hook.name) {
            Some((_, triggers)) => self.set_off(triggers, context),
            None => Ok(()),
        }
    }

    /// Sets off the triggers that wait for the start or end of this group's pass.
    #[inline]
    pub(super) fn watch(&mut self, group: &GroupStep, edge: PassEdge) -> StepResult {
        let Some(scope) = group.scope else { return Ok(()) };
        let triggers = &self.program()[scope].watchers[edge as usize];
        if triggers.is_empty() {
            return Ok(());
        }
        let subject = self.roles().get(Role::Actor);
        self.set_off(triggers, TriggerContext { subject, ..TriggerContext::default() })
    }

    /// Sets off the triggers of one card of a player's, wherever it lies.
    pub fn fire_on(
        &mut self,
        hook: &Term,
        card: CardId,
        seat: Seat,
        context: TriggerContext,
    ) -> StepResult {
        let program = self.program();
        let listeners = program.listeners.iter().filter(|(name, _)| *name == hook.name);
        let mut own = listeners
            .flat_map(|it| &it.1)
            .filter(|id| program[**id].holder == TriggerHolder::Card(card));
        own.try_for_each(|id| {
            self.queue_trigger(*id, self.state.roster.figure_of(seat), Some(seat), context)
        })
    }

    pub(super) fn set_off(
        &mut self,
        triggers: &[TriggerId],
        context: TriggerContext,
    ) -> StepResult {
        // A trigger would make a secret step public.
        if self.private.is_some() {
            return Ok(());
        }
        triggers.iter().try_for_each(|trigger| self.set_off_one(*trigger, context))
    }

    /// `self` is the figure that has the trigger or its status, the figure of the player who has
    /// the card, or else the subject.
    #[inline]
    fn set_off_one(&mut self, id: TriggerId, context: TriggerContext) -> StepResult {
        let program = self.program();
        match program[id].holder {
            TriggerHolder::Game => return self.queue_trigger(id, context.subject, None, context),
            TriggerHolder::Card(card) => {
                for &pile in &program.piles_in_play {
                    for _ in
                        0..self.state.piles.cards(pile).iter().filter(|it| **it == card).count()
                    {
                        let seat = program.owner(pile);
                        let fallen = self.left.iter().find(|it| it.1 == seat).map(|it| it.0);
                        let own = |seat| self.state.roster.figure_of(seat).or(fallen);
                        let actor = seat.map_or(context.subject, own);
                        self.queue_trigger(id, actor, seat, context)?;
                    }
                }
                return Ok(());
            }
            TriggerHolder::Status(status)
                if self.state.statuses.0.iter().all(|it| it.status != status) =>
            {
                return Ok(());
            }
            TriggerHolder::Status(_) | TriggerHolder::Figure(_) => {}
        }
        for slot in 0..self.state.roster.slots_used() {
            if let Some(figure) = self.state.roster.at(slot).filter(|it| self.holds(*it, id))
                && (context.subject == Some(figure) || !R::is_down(&self.scene(), figure))
            {
                self.queue_trigger(id, Some(figure), None, context)?;
            }
        }
        for nth in 0..self.left.len() {
            let (figure, seat) = self.left[nth];
            if self.holds(figure, id) {
                self.queue_trigger(id, Some(figure), seat, context)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn holds(&self, figure: Figure, trigger: TriggerId) -> bool {
        match self.program()[trigger].holder {
            TriggerHolder::Status(status) => self.state.statuses.amount(figure, status) > 0,
            holder => holder == TriggerHolder::Figure(figure.kind()),
        }
    }

    /// With no seat given, it is the actor's own.
    #[inline(never)]
    fn queue_trigger(
        &mut self,
        id: TriggerId,
        actor: Option<Figure>,
        seat: Option<Seat>,
        context: TriggerContext,
    ) -> StepResult {
        // Testing this much now keeps a crowd of holders from filling the stack.
        if self.program()[id].is_about_holder && actor != context.subject {
            return Ok(());
        }
        let depth = self.roles().depth.saturating_add(1);
        let mut roles = RoleMap { amount: context.amount, depth, ..RoleMap::NONE };
        roles.set(Role::Subject, context.subject);
        roles.set(Role::Source, context.source);
        roles.set(Role::User, actor);
        let seat = seat.or_else(|| self.state.roster.owner(actor?));
        self.queue(Frame {
            task: Task::Trigger(id),
            next: None,
            roles: roles.acted_by(actor, seat),
        })
    }

    /// Tests a waiting trigger's `if`, and starts its steps or drops it.
    #[inline(never)]
    pub(super) fn begin_trigger(&mut self, id: TriggerId) -> StepResult {
        let trigger = &self.program()[id];
        self.step = trigger.steps.first().unwrap_or(self.step);
        let scene = self.scene();
        let holder = scene.roles.get(Role::Actor);
        // One that has fallen since a scope began or ended misses that, though it hears out a verb.
        let able = matches!(trigger.when, TriggerTime::Hook(_) | TriggerTime::Before(_))
            || holder == scene.roles.get(Role::Subject)
            || holder == scene.actor().filter(|it| !R::is_down(&scene, *it));
        let holds = match &trigger.condition {
            Some(condition) => able && scene.value(condition)?.truth(),
            None => able,
        };
        if holds && scene.roles.depth > limits::TRIGGER_DEPTH {
            let depth = limits::TRIGGER_DEPTH;
            let words = || Narration::new(format!("The chain of triggers stops, {depth} deep."));
            self.announce(|_| EngineEvent::ChainCut, |_| words());
        } else if holds {
            self.credit(None, Metric::Triggered, 1);
            self.announce(
                |scene| EngineEvent::Triggered { holder: holder.map(|it| scene.tag(it)) },
                |scene| narration(scene.program(), trigger, holder.map(|it| scene.name(it))),
            );
            let frame = self.running();
            (frame.task, frame.next) = (Task::Steps, trigger.steps.first());
            return Ok(());
        }
        self.pop();
        Ok(())
    }
}

/// A trigger is told by its name if it has one of its own, and otherwise by what it does.
fn narration(program: &Program, trigger: &Trigger, who: Option<String>) -> Narration {
    let (rule, name) = (program.text_of_trigger(trigger), &trigger.name);
    if let Some(who) = who.as_ref().filter(|who| !who.starts_with(name)) {
        return Narration::new(format!("{who}: {name}.")).because(rule);
    }
    let who = who.as_ref().unwrap_or(name);
    match rule.split_once(": ").filter(|_| trigger.says.is_none()) {
        Some((moment, effect)) => {
            Narration::new(format!("{who}: {effect}")).because(format!("{moment}."))
        }
        None => Narration::new(format!("{who}: {rule}")),
    }
}
