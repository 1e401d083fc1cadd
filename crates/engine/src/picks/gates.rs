//! Testing the condition and the cost of an option or an ability.

use super::Objection;
use crate::formula::{Evaluation, Expr, Operator};
use crate::program::{Cost, Gate, Purse};
use crate::{Cause, Figure, Formula, Ruleset, Scene};

impl<R: Ruleset> Scene<'_, R> {
    pub(super) fn objection_at<'p>(&self, gate: &'p Gate) -> Result<Option<Objection<'p>>, Cause> {
        if let Some(condition) = &gate.condition
            && !self.value(condition)?.truth()
        {
            return Ok(Some(Objection::Unless(self.failing_part(&condition.root))));
        }
        for cost in &gate.costs {
            let held = self.held_for(cost)?;
            if held < self.value(&cost.amount)?.number() {
                return Ok(Some(Objection::Cost(cost, held)));
            }
        }
        Ok(None)
    }

    /// Of a condition that does not hold, the first side of an `and` that does not.
    fn failing_part<'p>(&self, condition: &'p Expr) -> &'p Expr {
        let Expr::Binary(Operator::And, sides) = condition else { return condition };
        let holds = Evaluation::new(self, &[]).value(&sides[0]).is_ok_and(|it| it != 0);
        self.failing_part(&sides[usize::from(holds)])
    }

    /// Whether a figure may use an ability, and can pay for it.
    #[inline]
    pub fn allows(&self, gate: &Gate, actor: Figure, target: Option<Figure>) -> bool {
        gate.is_open() || {
            let scene = Scene { roles: &self.roles_for(actor, target), ..*self };
            matches!(scene.objection_at(gate), Ok(None))
        }
    }

    /// Why it could not pay for an ability once it had paid for some `earlier` ones, as a clause.
    pub fn why_too_dear<'g>(
        &self,
        gate: &Gate,
        earlier: impl Iterator<Item = &'g Gate> + Clone,
        actor: Figure,
    ) -> Option<String> {
        let scene = Scene { roles: &self.roles_for(actor, Some(actor)), ..*self };
        let amount = |cost: &Cost| scene.value(&cost.amount).map_or(0, |it| it.number().max(0));
        gate.costs.iter().find_map(|cost| {
            let alike = earlier.clone().flat_map(|it| &it.costs).filter(|it| it.name == cost.name);
            let left =
                alike.map(amount).fold(scene.held_for(cost).unwrap_or(0), i32::saturating_sub);
            (left < amount(cost))
                .then(|| scene.objection_words(&Objection::Cost(cost, left.max(0))))
        })
    }

    fn held_for(&self, cost: &Cost) -> Result<i32, Cause> {
        Ok(match &cost.purse {
            Purse::Store(store) => self.value(store)?.number(),
            Purse::Status(status) => self.actor().map_or(0, |it| self.status(it, *status)),
        })
    }

    /// Why not, as a clause.
    pub fn why_barred(&self, gate: &Gate, actor: Figure, target: Option<Figure>) -> Option<String> {
        let scene = Scene { roles: &self.roles_for(actor, target), ..*self };
        match scene.objection_at(gate) {
            Ok(objection) => Some(scene.objection_words(&objection?)),
            Err(cause) => Some(cause.to_string()),
        }
    }

    pub(super) fn objection_words(&self, objection: &Objection) -> String {
        match *objection {
            Objection::Unless(condition) => {
                format!(
                    "that can be chosen only if {}",
                    self.program().words(&Formula::of(condition.clone()))
                )
            }
            Objection::Cost(cost, held) => {
                let amount = self.value(&cost.amount).unwrap_or_default().number();
                format!("that costs {amount} {}, with {held} to pay from", cost.name)
            }
            Objection::PickedAlready => "that has been chosen already".to_owned(),
            Objection::Count => "that would make the wrong number chosen".to_owned(),
            Objection::Unfinishable => {
                "that would leave nothing to choose in what follows".to_owned()
            }
        }
    }
}
