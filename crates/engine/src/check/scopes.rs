//! Checking `scope`, `repeat` and `each`, and their endings.

use super::header::components;
use super::steps::refuse_in_private;
use super::{Checker, Fields, Item, StepContext};
use crate::model::Problem;
use crate::program::{Ending, EndingId, GroupStep, Op, Passes, Scope, ScopeId, StepId, Verdict};
use crate::{Id, Type, limits};

impl<'m> Checker<'m> {
    pub(super) fn group(
        &mut self,
        head: &str,
        value: &Item<'m>,
        fields: &mut Fields<'m>,
        step: StepId,
        id: Option<Id>,
        outside: StepContext,
    ) -> Op {
        let mut name = value.text().unwrap_or_default();
        let mut inside = outside;
        let mut rounds = false;
        let passes = match head {
            "scope" => Passes::Once,
            "repeat" => {
                rounds = fields.flag("rounds");
                let condition = fields.get("while");
                Passes::While(
                    condition.and_then(|it| self.formula(&it, Type::Truth, outside, false)),
                )
            }
            _ => {
                (inside.acting, inside.own_target, inside.aimed) = (true, true, false);
                name = self.prose(fields.get("name")).unwrap_or_else(|| format!("{name} turn"));
                Passes::Each(self.term(value, "group", &self.program.glossary.groups).unwrap_or(0))
            }
        };
        let endings = components(fields, "endings", limits::KINDS);
        if outside.private && (rounds || !endings.is_empty()) {
            refuse_in_private(&fields.item, if rounds { "rounds" } else { "endings" });
        }
        inside.enclosed |= !endings.is_empty();
        let endings = endings.iter().filter_map(|(id, item)| self.ending(*id, item, outside));
        let endings: Vec<EndingId> = endings.collect();
        let after = StepContext { enclosed: inside.enclosed, ..outside };
        let [steps, closing] = [(fields.require("steps"), inside), (fields.get("closing"), after)]
            .map(|(steps, at)| steps.map(|steps| self.block(&steps, at, None)).unwrap_or_default());
        let scope = id.and_then(|id| self.declare_scope(id, &name, step, value));
        if let Some(scope) = scope {
            self.program.scopes[scope.index()].has_actor = inside.acting;
        }
        Op::Group(Box::new(GroupStep {
            scope,
            name,
            passes,
            steps,
            closing,
            eventful: rounds || !endings.is_empty(),
            endings,
            rounds,
            phase: fields.flag("phase"),
        }))
    }

    fn declare_scope(&mut self, id: Id, name: &str, step: StepId, at: &Item) -> Option<ScopeId> {
        let index = self.scopes.declare(id.as_str())?;
        if index >= limits::SCOPES {
            let message = format!("at most {} scopes may have an id", limits::SCOPES);
            at.refuse(message, "leave out the ids that nothing refers to");
            return None;
        }
        let scope = Scope { id, name: name.to_owned(), step, ..Scope::default() };
        *slot(&mut self.program.scopes, index) = scope;
        Some(ScopeId(index as u8))
    }

    fn ending(&mut self, id: Id, item: &Item<'m>, at: StepContext) -> Option<EndingId> {
        let mut fields = item.fields();
        let (verdict, condition) = match (fields.get("win"), fields.get("lose")) {
            (Some(win), None) => (Verdict::Win, Some(win)),
            (None, Some(lose)) => (Verdict::Loss, Some(lose)),
            _ => {
                item.refuse("an ending has either `win` or `lose`", "write `win: CONDITION`");
                (Verdict::Loss, None)
            }
        };
        let condition = condition.and_then(|item| self.formula(&item, Type::Truth, at, false));
        if let Some(says) = fields.get("says") {
            self.watch_condition(&says, item, &["win", "lose"]);
        }
        let ending = Ending {
            id,
            verdict,
            says: self.prose(fields.get("says")).unwrap_or_else(|| id.as_str().replace('_', " ")),
            about: self.prose(fields.get("about")).unwrap_or_default(),
            ours: fields.flag("ours"),
            condition: condition.unwrap_or_default(),
            waits: fields.flag("waits"),
            decisive: !at.enclosed,
        };
        let Some(index) = self.endings.declare(id.as_str()) else {
            let problem = Problem::new(item.heading, format!("another ending has the id `{id}`"));
            self.report(problem.hint("give each ending its own id"));
            return None;
        };
        if ending.waits {
            self.waiting_endings.push((id, item.heading));
        }
        *slot(&mut self.program.endings, index) = ending;
        Some(EndingId(index as u16))
    }

    /// An ending that waits for a `check` that never comes is surely a mistake.
    pub(super) fn check_waiting_endings(&self) {
        for (id, place) in &self.waiting_endings {
            if !self.endings.is_used(id.as_str()) {
                let problem = Problem::new(*place, format!("`{id}` waits, but is never checked"));
                self.report(problem.hint(format!("add the step `check: {id}`")));
            }
        }
    }
}

/// Indices are handed out at a name's first use, which may be before its declaration.
fn slot<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    list.resize_with(list.len().max(index + 1), T::default);
    &mut list[index]
}
