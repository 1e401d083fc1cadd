//! What a verb works with: the board, its arguments, and the steps that follow it.

use super::Play;
use crate::formula::Shortcut;
use crate::program::Block;
use crate::state::{CardRef, Frame, Role, Task};
use crate::{Cause, Figure, Formula, Program, Ruleset, StepResult, Value, limits};

impl<'a, R: Ruleset> Play<'a, R> {
    pub fn program(&self) -> &'a Program {
        &self.game.program
    }

    pub fn rules(&self) -> &'a R {
        &self.game.rules
    }

    pub fn board(&self) -> &R::Board {
        &self.state.board
    }

    pub fn board_mut(&mut self) -> &mut R::Board {
        &mut self.state.board
    }

    /// An argument, worked out with no working kept.
    #[inline]
    pub fn value(&mut self, formula: &Formula) -> Result<Value, Cause> {
        match formula.code.at_once(&self.scene()) {
            Some(value) => Ok(Value(value)),
            None => self.work_out(formula, false).map(Value),
        }
    }

    /// A figure argument, if that figure is still in play.
    #[inline]
    pub fn figure(&mut self, formula: &Formula) -> Result<Option<Figure>, Cause> {
        let figure = self.value(formula)?.figure();
        Ok(self.scene().in_play(figure))
    }

    /// A number argument. Its dice are rolled anew at each call, and the log keeps the working.
    #[inline]
    pub fn number(&mut self, formula: &Formula) -> Result<i32, Cause> {
        match formula.code.1 {
            Shortcut::Constant(number) if self.log.is_none() => Ok(number),
            Shortcut::Roll if self.log.is_none() => self.roll(formula.dice[0]),
            _ => self.work_out(formula, true),
        }
    }

    #[inline(never)]
    fn work_out(&mut self, formula: &Formula, keep_working: bool) -> Result<i32, Cause> {
        let mut rolls = [0; limits::ROLLS];
        for (total, dice) in rolls.iter_mut().zip(&formula.dice) {
            *total = self.roll(*dice)?;
        }
        let number = formula.code.run(&self.scene(), &rolls)?;
        if self.log.as_ref().is_some_and(|log| log.worded) && keep_working {
            let working = self.scene().working(formula, &rolls);
            if let Some(log) = &mut self.log {
                log.working = working;
            }
        }
        Ok(number)
    }

    /// The working belongs to the first event that is told after it, and to no later one.
    pub fn take_working(&mut self) -> String {
        self.log.as_mut().map(|log| std::mem::take(&mut log.working)).unwrap_or_default()
    }

    /// Puts back what [`Play::take_working`] took.
    pub fn keep_working(&mut self, working: String) {
        if let Some(log) = &mut self.log {
            log.working = working;
        }
    }

    /// Sets `target` for the steps that follow.
    pub fn aim(&mut self, target: Option<Figure>) {
        self.running().roles.set(Role::Target, target);
    }

    /// Queues effects, to run when this verb or answer is done.
    pub fn then(&mut self, effects: Block, actor: Figure, target: Option<Figure>) -> StepResult {
        let roles = self.scene().roles_for(actor, target);
        self.queue(Frame { task: Task::Steps, next: effects.first(), roles })
    }

    /// Queues a card's `effect`, for whoever is acting.
    pub(crate) fn resolve(&mut self, card: &Formula) -> StepResult {
        let card = CardRef::of(self.value(card)?.0);
        let Some(card) = self.scene().kind_of(card).map(|kind| &self.program()[kind]) else {
            return self.idle(|_| "there is no card".into());
        };
        let Some(effect) = card.effect else {
            return self.idle(|_| format!("{} has no effect", card.label.name));
        };
        let mut roles = *self.roles();
        roles.set(Role::User, roles.get(Role::User).or(roles.get(Role::Actor)));
        self.queue(Frame { task: Task::Steps, next: effect.first(), roles })
    }
}
