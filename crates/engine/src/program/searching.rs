//! Finding things among a program's steps.

use std::cell::RefCell;

use super::{Among, Block, Call, KindId, Op, Program, StatusId, TriggerHolder};
use crate::formula::Expr;
use crate::{Arg, Formula, Namespace, Term, Type, Value};

impl Program {
    /// The verb or the question that a step uses, with its arguments.
    pub(crate) fn call_of<'p>(&'p self, op: &'p Op) -> Option<(&'p Term, &'p Call)> {
        match op {
            Op::Do(call) => Some((&self.glossary.verbs[call.term], call)),
            Op::Ask(ask) => Some((&self.glossary.questions[ask.call.term], &ask.call)),
            _ => None,
        }
    }

    /// Whether `wanted` holds for this step or for any inside it.
    pub(crate) fn reaches(&self, op: &Op, wanted: &dyn Fn(&Program, &Op) -> bool) -> bool {
        let mut inside = op.inside().into_iter().flat_map(Block::ids);
        wanted(self, op) || inside.any(|step| self.reaches(&self[step].op, wanted))
    }

    /// Whether a step sets `target`.
    pub(crate) fn aims(&self, op: &Op) -> bool {
        let Op::Choose(choose) = op else {
            return self.call_of(op).is_some_and(|(term, _)| term.aims);
        };
        matches!(choose.among, Among::Items { local, several: None, .. } if self[local].holds == Type::Figure)
    }

    /// Whether any of these steps, or any inside them, is a choice that has to be made.
    pub fn must_choose(&self, steps: Block) -> bool {
        let is_it = |_: &Program, op: &Op| matches!(op, Op::Choose(it) if !it.is_optional);
        steps.ids().any(|step| self.reaches(&self[step].op, &is_it))
    }

    /// Whether any of these steps, or any inside them, asks the question with this name.
    pub fn asks(&self, steps: Block, question: &str) -> bool {
        let is_it = |program: &Program, op: &Op| match op {
            Op::Ask(ask) => program.glossary.questions[ask.call.term].name == question,
            _ => false,
        };
        steps.ids().any(|step| self.reaches(&self[step].op, &is_it))
    }

    /// Whether any of these steps, or any inside them, has the fact with this name in an argument.
    pub fn reads(&self, steps: Block, fact: &str) -> bool {
        let is_fact =
            |it: &Expr| matches!(it, Expr::Fact(it, _) if self.glossary.facts[*it].0.name == fact);
        let is_it = |program: &Program, op: &Op| {
            program
                .call_of(op)
                .is_some_and(|(_, call)| call.args.iter().any(|it| it.root.has(&is_fact)))
        };
        steps.ids().any(|step| self.reaches(&self[step].op, &is_it))
    }

    /// Whether any step may bring another figure of a kind. The flow only places one that is unique.
    pub fn may_bring(&self, kind: KindId) -> bool {
        let is_unique = self[kind].count == 1;
        let steps = self.steps.iter().filter(|it| !(is_unique && it.path.starts_with("flow")));
        let calls = steps.filter_map(|step| self.call_of(&step.op));
        calls.flat_map(|(term, call)| term.args.iter().zip(&call.args)).any(|(arg, it)| {
            matches!(arg.holds, Type::Name(Namespace::Figure))
                && it.constant().map(Value::kind) == Some(kind)
        })
    }

    /// The largest value that any step gives a verb's argument, of those known on load.
    pub fn argument(&self, verb: &str, name: &str) -> Option<i32> {
        let calls = self
            .steps
            .iter()
            .filter_map(|step| self.call_of(&step.op))
            .filter(|it| it.0.name == verb);
        let args = calls.flat_map(|(term, call)| term.args.iter().zip(&call.args));
        args.filter(|(arg, _)| arg.name == name).filter_map(|(_, it)| it.root.constant()).max()
    }

    /// The argument or the condition, in these steps or any inside them, that was typed as `source`.
    pub(crate) fn formula_in(&self, steps: Block, source: &str) -> Option<&Formula> {
        steps.ids().find_map(|step| {
            let op = &self[step].op;
            let found = op.formulas().into_iter().find(|it| &*it.source == source);
            found.or_else(|| op.inside().into_iter().find_map(|it| self.formula_in(it, source)))
        })
    }

    /// The statuses that a card must explain: those that these steps or this figure's triggers
    /// give or take, and those that they lead to in turn.
    pub fn statuses_behind(&self, steps: &[Block], figure: Option<KindId>) -> Vec<StatusId> {
        let triggered = |holder: TriggerHolder| {
            self.triggers.iter().filter(move |it| it.holder == holder).map(|it| it.steps)
        };
        let mut waiting = steps.to_vec();
        waiting.extend(figure.into_iter().flat_map(|kind| triggered(TriggerHolder::Figure(kind))));
        let mut found = Vec::new();
        while !waiting.is_empty() {
            for status in self.statuses_in(waiting.remove(0)) {
                if !found.contains(&status) {
                    found.push(status);
                    waiting.extend(triggered(TriggerHolder::Status(status)));
                }
            }
        }
        found
    }

    fn statuses_in(&self, steps: Block) -> Vec<StatusId> {
        let found = RefCell::new(Vec::new());
        let note = |program: &Program, op: &Op| {
            let Op::Do(call) = op else { return false };
            let status = status_of(&program.glossary.verbs[call.term], call);
            let mut found = found.borrow_mut();
            let new = status.filter(|status| !found.contains(status));
            found.extend(new);
            false
        };
        steps.ids().for_each(|step| _ = self.reaches(&self[step].op, &note));
        found.take()
    }
}

/// The status that a step names, if it names one.
pub(super) fn status_of(term: &Term, call: &Call) -> Option<StatusId> {
    let is_status = |arg: &Arg| matches!(arg.holds, Type::Name(Namespace::Status));
    let named = &call.args[term.args.iter().position(is_status)?];
    Some(Value(named.root.constant()?).status())
}
