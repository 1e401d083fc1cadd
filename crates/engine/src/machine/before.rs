//! Triggers that come `before` a hook. They run at once, inside the verb, and may change its amount or
//! stop it. The checker lets them ask nothing and fell nobody, so the verb finds its figures as it left them.

use super::{Play, TriggerContext};
use crate::events::EngineEvent;
use crate::program::TriggerId;
use crate::state::Task;
use crate::{Cause, Horizon, Narration, Ruleset, Term, addend};

#[derive(Clone, Copy)]
pub(super) struct Pending {
    /// The frames beneath the triggers'.
    floor: usize,
    /// `None` once it has been prevented.
    amount: Option<i32>,
}

impl<R: Ruleset> Play<'_, R> {
    /// What the `amount` of something that is about to happen has become, unless it is prevented.
    #[inline]
    pub fn before(&mut self, hook: &Term, context: TriggerContext) -> Result<Option<i32>, Cause> {
        match self.program().forestallers.iter().find(|(name, _)| *name == hook.name) {
            Some((_, triggers)) => self.run_before(triggers, context),
            None => Ok(Some(context.amount)),
        }
    }

    #[inline(never)]
    fn run_before(
        &mut self,
        triggers: &[TriggerId],
        context: TriggerContext,
    ) -> Result<Option<i32>, Cause> {
        let (verb, left, mut working) =
            ((self.frame, self.step, self.stream), self.left.take(), self.take_working());
        let floor = self.state.flow.frames.len();
        self.frame = floor - 1;
        self.pending = Some(Pending { floor, amount: Some(context.amount) });
        self.set_off(triggers, context)?;
        self.run_steps(floor, Horizon::NONE)?;
        let amount = self.pending.take().and_then(|pending| pending.amount);
        ((self.frame, self.step, self.stream), self.left) = (verb, left);

        if let Some((log, amount)) = self.log.as_mut().filter(|log| log.worded).zip(amount) {
            if amount != context.amount {
                let first = if working.is_empty() {
                    context.amount.to_string()
                } else {
                    format!("({working})")
                };
                let first = if first == format!("({})", context.amount) {
                    context.amount.to_string()
                } else {
                    first
                };
                working = format!(
                    "{first}{} from triggers",
                    addend(amount.saturating_sub(context.amount))
                );
            }
            log.working = working;
        }
        Ok(amount)
    }

    /// With no amount, it is prevented, and no more of the triggers run.
    pub(crate) fn forestall(&mut self, amount: Option<i32>) {
        let Some(pending) = self.pending.as_mut().filter(|it| it.amount.is_some()) else { return };
        let amount = amount.map(|amount| amount.max(0));
        pending.amount = amount;
        for (index, frame) in self.state.flow.frames.iter_mut().enumerate().skip(pending.floor) {
            match (amount, frame.task) {
                (Some(amount), _) => frame.roles.amount = amount,
                (None, Task::Trigger(_)) if index != self.frame => frame.task = Task::Steps,
                (None, _) => {}
            }
        }
        let words = || {
            amount.map_or("It is prevented.".to_owned(), |it| format!("The amount is now {it}."))
        };
        self.announce(|_| EngineEvent::Forestalled { amount }, |_| Narration::new(words()));
    }
}
