//! Warning of steps that can never do anything.

use super::Checker;
use crate::model::Problem;
use crate::program::{Block, Call, KindId, Op, Step, TriggerHolder, ZoneId};
use crate::{Formula, Namespace, Term, Type, Value};

type Warning<'w> = dyn Fn(&Term, &[Formula]) -> Option<String> + 'w;

/// Its value, if it is written as plain numbers. One that rests on a parameter may be tuned away.
fn literal(formula: &Formula) -> Option<i32> {
    let is_plain = !formula.source.replace("false", "").contains(char::is_alphabetic);
    formula.root.constant().filter(|_| is_plain)
}

impl Checker<'_> {
    /// Leaves a zone to the ruleset, whose board would not follow if a model's steps moved its cards.
    pub fn keep_zone(&mut self, zone: ZoneId) {
        if let Some(zone) = self.program.zones.get_mut(zone.index()) {
            zone.is_kept = true;
        }
    }

    /// Whether there is no error so far, and every scope that is named has been declared.
    pub fn is_sound(&self) -> bool {
        self.problems.borrow().is_empty() && self.scopes.undeclared("scope").is_empty()
    }

    /// The steps of a kind of figure's triggers.
    pub fn triggers_of(&self, kind: KindId) -> Vec<Block> {
        let own =
            self.program.triggers.iter().filter(|it| it.holder == TriggerHolder::Figure(kind));
        own.map(|trigger| trigger.steps).collect()
    }

    /// Warns of each of these `words` among some steps, for as long as `self` and `target` are those
    /// that the steps began with.
    pub fn doubt(&mut self, steps: Block, words: &[&str], since: &str, hint: &str) {
        self.doubt_if(steps, &|term, _| words.contains(&term.name), since, hint);
    }

    /// As [`Checker::doubt`], for the steps that `is_idle` picks by their word and their arguments.
    pub fn doubt_if(
        &mut self,
        steps: Block,
        is_idle: &dyn Fn(&Term, &[Formula]) -> bool,
        since: &str,
        hint: &str,
    ) {
        self.warn_of(steps, &|term, args| is_idle(term, args).then(|| never(term, since)), hint);
    }

    /// As [`Checker::doubt`], with whatever `warning` has to say of a step.
    pub fn warn_of(&mut self, steps: Block, warning: &Warning, hint: &str) {
        for step in steps.ids() {
            let (program, step) = (&self.program, &self.program[step]);
            if let Op::If { then, otherwise, .. } = step.op {
                [then, otherwise].into_iter().for_each(|it| self.warn_of(it, warning, hint));
            } else if matches!(step.op, Op::Procedure(_) | Op::Choose(_)) {
                if program.aims(&step.op) {
                    return;
                }
                step.op.inside().into_iter().for_each(|it| self.warn_of(it, warning, hint));
            } else if let Some((term, call)) = program.call_of(&step.op) {
                if let Some(message) = warning(term, &call.args) {
                    let problem = Problem::new(step.place, message).hint(hint);
                    self.program.warnings.push(problem);
                } else if term.aims {
                    return;
                }
            }
        }
    }

    pub(super) fn doubt_steps(&mut self) {
        let doubts: Vec<Problem> =
            self.program.steps.iter().filter_map(|it| self.doubt_of(it)).collect();
        self.program.warnings.extend(doubts);
    }

    /// Only `resolve` runs a card's `effect`.
    pub(super) fn doubt_effects(&mut self) {
        let program = &self.program;
        let mut calls = program.steps.iter().filter_map(|it| program.call_of(&it.op));
        if calls.any(|(term, _)| term.name == "resolve") {
            return;
        }
        let mut firsts = program.cards.iter().filter_map(|it| it.effect?.ids().next());
        let doubt = firsts.next().map(|first| {
            Problem::new(
                program[first].place,
                "no card's `effect` ever runs, since no step has `resolve`",
            )
            .hint("resolve the card where it is played, or give it a trigger instead")
        });
        self.program.warnings.extend(doubt);
    }

    fn doubt_of(&self, step: &Step) -> Option<Problem> {
        if let Op::If { condition, otherwise, .. } = &step.op {
            let never = Problem::new(step.place, "this condition never holds");
            return (literal(condition) == Some(0) && otherwise.is_empty())
                .then(|| never.hint("take the step out, or make the condition a parameter"));
        }
        let (term, call) = self.program.call_of(&step.op)?;
        self.doubt_numbers(step, term, call).or_else(|| self.doubt_zones(step, term, call))
    }

    fn doubt_numbers(&self, step: &Step, term: &Term, call: &Call) -> Option<Problem> {
        let (arg, number) = term.args.iter().zip(&call.args).find_map(|(arg, it)| {
            Some((arg, literal(it).filter(|number| arg.is_positive && *number < 1)?))
        })?;
        let since = format!("its `{}` is {number}", arg.name);
        Some(
            Problem::new(step.place, never(term, &since))
                .hint("give it 1 or more, or take the step out"),
        )
    }

    fn doubt_zones(&self, step: &Step, term: &Term, call: &Call) -> Option<Problem> {
        let args = term.args.iter().zip(&call.args);
        let zones = args.filter(|(arg, _)| matches!(arg.holds, Type::Name(Namespace::Zone)));
        let zones: Vec<ZoneId> =
            zones.filter_map(|(_, it)| Some(Value(it.root.constant()?).zone())).collect();
        if let Some(kept) = zones.iter().find(|zone| self.program[**zone].is_kept) {
            let since = format!("`{}` follows what is on the table", self.program[*kept].label.id);
            return Some(
                Problem::new(step.place, never(term, &since))
                    .hint("only the ruleset's own verbs change it"),
            );
        }
        let is_placed =
            term.args.iter().zip(&call.args).any(|(arg, it)| arg.name == "at" && it.is_given());
        let is_round = !is_placed
            && matches!(zones[..], [from, to] if from == to)
            && call.args.iter().all(|it| it.root.constant().is_some() || !it.is_given());
        is_round.then(|| {
            Problem::new(step.place, never(term, "its two zones are the same"))
                .hint("name another zone")
        })
    }
}

fn never(term: &Term, since: &str) -> String {
    format!("this `{}` can never do anything, since {since}", term.name)
}
