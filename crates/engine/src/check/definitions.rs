//! Checking procedures and the model's own facts, and the steps that use a procedure or name a value.

use super::formulas::{Checked, Definition, Wanted};
use super::header::components;
use super::sight::{Access, Binding, Sight, Typed};
use super::steps::HEADS;
use super::{Checker, Fields, Item, StepContext};
use crate::formula::{Expr, Fold};
use crate::model::Problem;
use crate::program::{Op, ProcedureCall, StepId};
use crate::{Id, Type, limits};

impl<'m> Checker<'m> {
    pub(super) fn read_definitions(&mut self, root: &mut Fields<'m>) {
        for (id, item) in components(root, "facts", limits::DEFINITIONS) {
            if Fold::named(id.as_str()).is_some() {
                self.report(Problem::new(
                    item.heading,
                    format!("`{id}` already means something in expressions"),
                ));
            } else if self.is_free(id, item.heading) {
                let fact = self.definition(id, &item, "is");
                self.facts.extend(fact);
            }
        }
        for (id, item) in components(root, "procedures", limits::DEFINITIONS) {
            if HEADS.contains(&id.as_str()) {
                self.report(
                    Problem::new(item.heading, format!("`{id}` is a kind of step"))
                        .hint("choose another id"),
                );
            }
            let procedure = self.definition(id, &item, "do");
            procedure.iter().for_each(|it| self.warn_of_untold_numbers(it));
            let takes = |it: &Definition| it.takes.iter().map(|(name, _)| *name).collect();
            self.program.procedures.extend(procedure.as_ref().map(|it| (id, takes(it))));
            self.procedures.extend(procedure);
        }
    }

    fn warn_of_untold_numbers(&mut self, procedure: &Definition<'m>) {
        let Some((says, text)) =
            procedure.says.as_ref().and_then(|it| Some((it, it.node.scalar()?)))
        else {
            return;
        };
        let is_untold = |(name, holds): &&(Id, Type)| {
            *holds == Type::Number && !text.is_empty() && !text.contains(&format!("{{{name}"))
        };
        for (name, _) in procedure.takes.iter().filter(is_untold) {
            let problem = Problem::new(
                says.place(),
                format!("this wording is the same whatever `{name}` is"),
            );
            self.program.warnings.push(problem.hint(format!("put `{{{name}}}` in it")));
        }
    }

    /// With no arguments and no wording, it may be only its body.
    fn definition(
        &mut self,
        id: Id,
        item: &Item<'m>,
        body: &'static str,
    ) -> Option<Definition<'m>> {
        let mut fields = if item.is_map() { item.fields() } else { item.no_fields() };
        let takes = components(&mut fields, "takes", limits::ARGUMENTS).into_iter();
        let takes = takes
            .filter(|(name, item)| name.as_str() == "amount" || self.is_free(*name, item.heading));
        Some(Definition {
            id,
            takes: takes
                .filter_map(|(name, item)| Some((name, self.type_named(&item, true)?)))
                .collect(),
            name: self.label(id, &mut fields).name,
            says: fields.get("says"),
            body: if item.is_map() { fields.require(body)? } else { item.clone() },
            whole: item.clone(),
        })
    }

    /// One that nothing uses is checked as it would be in a trigger, so that its mistakes show at once.
    pub(super) fn check_unused_definitions(&mut self) {
        let at = StepContext { triggered: true, ..StepContext::EFFECT };
        let procedures = self.procedures.clone().into_iter().map(|it| (it, true));
        for (definition, is_procedure) in
            procedures.chain(self.facts.clone().into_iter().map(|it| (it, false)))
        {
            if self.used_definitions.contains(&definition.whole.path) {
                continue;
            }
            let unused =
                Problem::new(definition.whole.heading, format!("nothing uses `{}`", definition.id));
            self.program.warnings.push(unused.hint("take it out, or name it in a step"));
            let tracks_cards = self.program.tracks_cards;
            let argument = |(name, holds): &(Id, Type)| {
                let (is_list, holds) =
                    if *holds == Type::Cards { (true, Type::Card) } else { (false, *holds) };
                let local =
                    self.new_local(&definition.whole.path, name.as_str(), holds, Access::default());
                let expr = if is_list { Expr::chosen(local, holds) } else { Expr::Local(local) };
                Binding { name: name.to_string(), value: Typed::open(expr, holds), is_list }
            };
            let arguments = definition.takes.iter().map(argument).collect();
            self.inside(&definition, arguments, definition.whole.heading, |checker| {
                match is_procedure {
                    true => {
                        _ = checker.block(
                            &definition.body,
                            StepContext { may_be_before: true, ..at },
                            None,
                        )
                    }
                    false => _ = checker.checked(&definition.body, Wanted::One, at, false),
                }
            });
            self.program.tracks_cards = tracks_cards;
        }
    }

    /// A procedure's id hides a verb of the same name, so that a verb added in a later release breaks no model.
    pub(super) fn procedure_named(&self, name: &str) -> Option<Definition<'m>> {
        self.procedures.iter().find(|it| it.id.as_str() == name).cloned()
    }

    /// `first` is the value under the procedure's own name.
    pub(super) fn procedure_call(
        &mut self,
        procedure: &Definition<'m>,
        fields: &mut Fields<'m>,
        mut first: Option<Item<'m>>,
        next: Option<StepId>,
        at: StepContext,
    ) -> Option<Op> {
        let (step, id) = (fields.item.clone(), procedure.id);
        if let (Some(first), []) = (&first, procedure.takes.as_slice()) {
            first.refuse(format!("`{id}` takes no argument"), format!("write just `{id}`"));
        }
        let given: Vec<_> = procedure
            .takes
            .iter()
            .map(|(name, _)| first.take().or_else(|| fields.get_own(*name)))
            .collect();
        let (mut args, mut arguments, mut blanks) = (Vec::new(), Vec::new(), Vec::new());
        for ((name, wanted), item) in procedure.takes.iter().zip(given) {
            let Some(item) = item else {
                step.refuse(format!("this `{id}` has no `{name}`"), format!("add `{name}: …`"));
                return None;
            };
            let Checked { formula, holds, access } =
                self.checked(&item, Wanted::Of(*wanted), at, !at.private)?;
            blanks.push((name.to_string(), self.program.words(&formula)));
            let is_list = *wanted == Type::Cards;
            // What the procedure shows of a card stays shown after it, so a named card keeps its name.
            let is_kept = formula.constant().is_some()
                || (holds == Type::Card && formula.root.local().is_some());
            let mut expr = formula.root.clone();
            if !is_kept {
                let local = self.new_local(&step.path, name.as_str(), holds, access);
                expr = if is_list { Expr::chosen(local, holds) } else { Expr::Local(local) };
                args.push((local, formula));
            }
            arguments.push(Binding {
                name: name.to_string(),
                value: Typed { expr, holds, access },
                is_list,
            });
        }
        let body = Item {
            path: format!("{}.{id}", step.path),
            card: step.card,
            ..procedure.body.as_step()
        };
        let steps = self
            .inside(procedure, arguments, step.place(), |checker| checker.block(&body, at, next))?;
        let says = procedure
            .says
            .as_ref()
            .and_then(|says| self.list_says(says, &procedure.whole, steps, blanks));
        let says = says.map(|says| says.trim_end_matches('.').to_owned());
        Some(Op::Procedure(Box::new(ProcedureCall {
            name: procedure.name.clone(),
            args,
            steps,
            says,
        })))
    }

    /// `{ let: total, be: 2d6 }`
    pub(super) fn naming(
        &mut self,
        name: &Item<'m>,
        fields: &mut Fields<'m>,
        at: StepContext,
    ) -> Option<Op> {
        let (name, value) = (self.new_name(name), fields.require("be")?);
        let Some((name, Checked { formula, holds, access })) =
            name.zip(self.checked(&value, Wanted::Anything, at, !at.private))
        else {
            name.into_iter().for_each(|name| self.bind_broken(name));
            return None;
        };
        if holds == Type::Card && access.is_shuffled && access.sight != Sight::All {
            value.refuse(
                "single cards cannot be picked out of a hidden, shuffled zone",
                "`draw` from it instead",
            );
        }
        let local = self.new_local(&fields.item.path, name.as_str(), holds, access);
        self.bind(name.as_str(), local, formula.collection().is_some());
        Some(Op::Let(local, formula))
    }
}
