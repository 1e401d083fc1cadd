//! Naming values, and changing what can be set: counters, attributes, named values and `amount`.

use super::Play;
use crate::events::EngineEvent;
use crate::formula::{Evaluation, Expr};
use crate::program::{Attribute, AttributeId};
use crate::program::{Bearer, Cost, Gate, LocalId, Purse};
use crate::prose::is_or_are;
use crate::state::{Changed, HeldValue};
use crate::{
    AttributeView, Cause, Event, Figure, Formula, Narration, Ruleset, Scene, SeatSet, StepResult,
    Type, Value, capitalised, limits,
};

impl<R: Ruleset> Play<'_, R> {
    /// Adds a value to those that a local has.
    pub(super) fn hold(&mut self, local: LocalId, value: i32, is_open: bool) -> StepResult {
        let is_card = self.program()[local].holds == Type::Card;
        let (frame, depth, seat) = (self.frame as u8, self.roles().depth, self.private);
        let locals = &mut self.state.flow.locals;
        locals.push(HeldValue { local, value, frame, depth, seat, is_open, is_card });
        if locals.len() > limits::LOCALS { Err(Cause::Full(&"named values")) } else { Ok(()) }
    }

    /// Takes the last of them away.
    pub(super) fn release(&mut self, local: LocalId) -> Option<i32> {
        let roles = *self.roles();
        let locals = &mut self.state.flow.locals;
        let last = locals.iter().rposition(|held| held.is(local, roles.depth, roles.seat))?;
        Some(locals.remove(last).value)
    }

    /// Drops those of a local's values that are not `kept`.
    pub(super) fn clear_local(&mut self, local: LocalId, kept: impl Fn(&mut HeldValue) -> bool) {
        let roles = *self.roles();
        self.state
            .flow
            .locals
            .retain_mut(|held| !held.is(local, roles.depth, roles.seat) || kept(held));
    }

    pub(super) fn set_local(&mut self, local: LocalId, value: i32) -> StepResult {
        self.clear_local(local, |_| false);
        self.hold(local, value, false)
    }

    /// Gives a local the value of an expression, or all the things of a collection.
    #[inline(never)]
    pub(super) fn name(&mut self, local: LocalId, formula: &Formula) -> StepResult {
        if formula.collection().is_none() {
            let value = self.value(formula)?;
            return self.set_local(local, value.0);
        }
        let items = self.scene().items(formula)?;
        self.clear_local(local, |_| false);
        items.into_iter().try_for_each(|item| self.hold(local, item, false))
    }

    /// Drops those of frames that have ended. Inside `together`, other seats' frames only seem to have.
    #[inline]
    pub(super) fn forget_locals(&mut self) {
        let (flow, private) = (&mut self.state.flow, self.private);
        if !flow.locals.is_empty() {
            let frames = flow.frames.len();
            flow.locals.retain(|it| {
                usize::from(it.frame) < frames || (private.is_some() && it.seat != private)
            });
        }
    }

    /// Sets what an argument of the type [`Type::Store`] names.
    #[inline]
    pub fn store(&mut self, store: &Formula, value: i32) -> StepResult {
        match store.root {
            Expr::Counter(counter) if self.private.is_none() => self.set_counter(counter, value),
            _ => return self.store_elsewhere(&store.root, value),
        }
        Ok(())
    }

    #[inline(never)]
    fn store_elsewhere(&mut self, store: &Expr, value: i32) -> StepResult {
        match *store {
            Expr::Local(local) => {
                let (roles, private) = (*self.roles(), self.private);
                let mut locals = self.state.flow.locals.iter_mut();
                match locals.rfind(|held| held.is(local, roles.depth, roles.seat)) {
                    Some(held) if held.seat != private => return Err(Cause::NotPrivate),
                    Some(held) => held.value = value,
                    None => return self.set_local(local, value),
                }
            }
            _ if self.private.is_some() => return Err(Cause::NotPrivate),
            Expr::Amount => self.forestall(Some(value)),
            Expr::Attribute(attribute, bearer, ref holder) => {
                let holder = Value(Evaluation::new(&self.scene(), &[]).value(holder)?);
                return self.set_attribute(Changed { attribute, bearer, holder, value });
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn set_attribute(&mut self, new: Changed) -> StepResult {
        let (program, scene) = (self.program(), self.scene());
        let attribute = &program[new.attribute];
        let holds = match new.bearer {
            Bearer::Figures if scene.in_play(new.holder.figure()).is_some() => Some(Type::Figure),
            Bearer::Players if new.holder.seat().is_some() => Some(Type::Player),
            Bearer::Places if new.holder.place().is_some() => Some(Type::PLACE),
            Bearer::Game => None,
            _ => return self.idle(|_| format!("there is nobody to have that {}", attribute.noun)),
        };
        if scene.attribute(new.attribute, new.bearer, new.holder) == new.value {
            return Ok(());
        }
        self.state.set_attribute(program, new);
        let working = self.take_working();
        self.announce(
            |scene| EngineEvent::Attribute(AttributeView::of(scene, new)),
            |scene| {
                let holder = holds.map(|it| scene.value_words(it, new.holder, SeatSet::NONE));
                let words = Narration::new(capitalised(&scene.change_words(new, holder)));
                if working.contains(' ') && attribute.holds == Type::Number {
                    words.because(format!("That is by {working}."))
                } else {
                    words
                }
            },
        );
        Ok(())
    }

    /// Pays for an option, for whoever is acting.
    pub(super) fn pay(&mut self, gate: &Gate) -> StepResult {
        for Cost { purse, amount, .. } in &gate.costs {
            let amount = self.value(amount)?.number().max(0);
            match (purse, self.scene().actor()) {
                (Purse::Store(store), _) => {
                    let held = self.value(store)?.number();
                    self.store(store, held.saturating_sub(amount))?;
                    // A player's own points are spent at nearly every choice.
                    let paid = self.log.as_mut().and_then(|log| log.entries.last_mut());
                    if let Some(paid) = paid
                        .filter(|it| matches!(it.event, Event::Engine(EngineEvent::Attribute(_))))
                    {
                        paid.narration.minor = true;
                    }
                }
                (Purse::Status(_), _) if self.private.is_some() => return Err(Cause::NotPrivate),
                (Purse::Status(status), Some(actor)) => self.take_status(actor, *status, amount),
                (Purse::Status(_), None) => {}
            }
        }
        Ok(())
    }

    /// Pays for an ability of a figure's.
    #[inline]
    pub fn pay_for(&mut self, gate: &Gate, actor: Figure, target: Option<Figure>) -> StepResult {
        if gate.costs.is_empty() {
            return Ok(());
        }
        let own = self.scene().roles_for(actor, target);
        let outer = std::mem::replace(&mut self.running().roles, own);
        let paid = self.pay(gate);
        self.running().roles = outer;
        paid
    }
}

impl<R: Ruleset> Scene<'_, R> {
    fn change_words(&self, new: Changed, holder: Option<String>) -> String {
        let Attribute { holds, noun, .. } = &self.program()[new.attribute];
        let value = self.value_words(*holds, Value(new.value), SeatSet::NONE);
        let (is, is_place) = (
            is_or_are(noun),
            new.attribute == AttributeId::PLACE && !self.program().places.is_empty(),
        );
        match holder {
            None => format!("{noun} {is} now {value}."),
            Some(holder) if is_place && new.value == 0 => format!("{holder} leaves the map."),
            Some(holder) if is_place => format!("{holder} goes to {value}."),
            Some(holder) if new.bearer == Bearer::Places && *holds == Type::Truth => {
                format!(
                    "{holder} is {} marked {noun}.",
                    if new.value == 0 { "no longer" } else { "now" }
                )
            }
            Some(holder) if new.bearer == Bearer::Places => {
                format!("{noun} at {holder} {is} now {value}.")
            }
            Some(holder) => format!("{holder}'s {noun} {is} now {value}."),
        }
    }
}
