//! Checking `says`: a designer's own words for a card, a trigger or a step, in place of those that
//! would be written from it. Words that do not fit their rule are dropped with a warning, so an edit to
//! a rule never fails for the sake of its wording.

mod blanks;

use std::cell::RefCell;

pub(crate) use blanks::Written;

use super::{Checker, Fields, Item};
use crate::formula::{THE_TARGET, fill};
use crate::model::{Node, NodeValue, Problem, SourcePlace};
use crate::program::{Block, StepId};
use crate::{Formula, LOOKS};

/// A component or a trigger, which may have a `says` for the steps that are its own.
pub(super) struct Speaker<'m> {
    holder: Item<'m>,
    says: Option<Item<'m>>,
}

/// One wording, with what it must be true to.
#[derive(Debug)]
pub(crate) struct Claim {
    pub path: String,
    pub place: SourcePlace,
    pub text: String,
    pub rule: Written,
}

/// What a wording is for.
#[derive(Clone, Copy)]
enum Subject {
    Effects(Block),
    Trigger(usize),
    /// A component with no steps, such as an item that only adds to a stat.
    Keys,
}

struct Part {
    /// As a `says` with several entries names it.
    key: String,
    /// From its holder.
    paths: Vec<String>,
    subject: Subject,
}

pub(crate) fn outdated(place: SourcePlace, is_dropped: bool) -> Problem {
    let outcome = if is_dropped { ", so it is not used" } else { "" };
    Problem::new(place, format!("the rule has changed since this wording was written{outcome}"))
        .hint("write it again beside the change, or take it out")
}

impl<'m> Checker<'m> {
    /// Lets something that has steps word them. It is filled in once all steps have been read.
    pub fn read_says(&mut self, fields: &mut Fields<'m>) {
        self.speakers.push(Speaker { says: fields.get("says"), holder: fields.item.clone() });
    }

    /// A step's own `says`, once the step and all inside it have been read.
    pub(super) fn step_says(&mut self, says: &Item<'m>, step: &Item<'m>, id: StepId) {
        let keys = step.node.keys().filter(|key| *key != "id" && !LOOKS.contains(key));
        let paths: Vec<String> = keys.map(str::to_owned).collect();
        let own = Block { start: id.0, len: 1 };
        if self.still_holds(says, step, &paths, true) {
            self.program.steps[id.index()].notes.says = self.filled(says, step, &paths, own);
        }
    }

    /// The `says` of a procedure or an option, for its `do`. `blanks` has the words for any arguments.
    pub(super) fn list_says(
        &mut self,
        says: &Item<'m>,
        holder: &Item<'m>,
        steps: Block,
        blanks: Vec<(String, String)>,
    ) -> Option<String> {
        let paths = ["do".to_owned()];
        self.blanks = blanks;
        let text = self
            .still_holds(says, holder, &paths, true)
            .then(|| self.filled(says, holder, &paths, steps));
        self.blanks.clear();
        text.flatten().filter(|text| !text.trim().is_empty())
    }

    /// Warns if the condition under one of `keys` is no longer the one that `text` was written for.
    pub(super) fn watch_condition(&mut self, text: &Item<'m>, holder: &Item<'m>, keys: &[&str]) {
        let paths: Vec<String> = keys.iter().map(|key| key.to_string()).collect();
        self.still_holds(text, holder, &paths, false);
    }

    pub(super) fn write_wordings(&mut self) {
        let speakers = std::mem::take(&mut self.speakers);
        for Speaker { holder, says } in &speakers {
            let Some(says) = says else { continue };
            let parts = self.parts_of(holder, &speakers);
            if !says.is_map() {
                let is_alike = |it: &&Part| (it.key == "when") == (parts[0].key == "when");
                self.word(says, holder, &parts.iter().filter(is_alike).collect::<Vec<_>>());
            }
            for (key, text) in if says.is_map() { says.entries() } else { Vec::new() } {
                match parts.iter().find(|part| part.key == key) {
                    Some(part) => self.word(&text, holder, &[part]),
                    None if self.is_inherited(&text, holder, key) => self.drop_wording(&text),
                    None => {
                        let known = parts.iter().map(|part| part.key.as_str());
                        let problem = Problem::unknown(text.heading, "list of steps", key, known);
                        self.program.warnings.push(problem);
                    }
                }
            }
        }
    }

    /// Its lists of effects, and then its trigger. There is always at least one part.
    fn parts_of(&self, holder: &Item<'m>, speakers: &[Speaker]) -> Vec<Part> {
        let effects = self.effects_read.iter().filter_map(|(path, block)| {
            let own = path.strip_prefix(&holder.path)?.strip_prefix('.')?;
            let key = own.strip_suffix(".do").unwrap_or(own);
            let inner = format!("{}.{key}", holder.path);
            let is_own = !key.contains('.') && speakers.iter().all(|it| it.holder.path != inner);
            let paths = vec![own.to_owned(), "target".to_owned()];
            is_own.then(|| Part { key: key.to_owned(), paths, subject: Subject::Effects(*block) })
        });
        let trigger = self.program.triggers.iter().position(|it| it.path == holder.path);
        let trigger = trigger.map(|index| Part {
            key: "when".to_owned(),
            paths: ["when", "before", "if", "do"].map(str::to_owned).to_vec(),
            subject: Subject::Trigger(index),
        });
        let mut parts: Vec<Part> = effects.chain(trigger).collect();
        if parts.is_empty() {
            let is_rule =
                |node: &Node| matches!(node.value, NodeValue::Map(_) | NodeValue::Bool(_));
            let rules = holder.node.entries().iter().filter(|it| is_rule(&it.node));
            let keys = rules.filter(|it| it.key != "triggers" && !LOOKS.contains(&&*it.key));
            let paths = keys.map(|it| it.key.clone()).collect();
            parts.push(Part { key: "adds".to_owned(), paths, subject: Subject::Keys });
        }
        parts
    }

    fn word(&mut self, says: &Item<'m>, holder: &Item<'m>, parts: &[&Part]) {
        if !parts.iter().all(|part| self.still_holds(says, holder, &part.paths, true)) {
            return;
        }
        for Part { paths, subject, .. } in parts {
            let steps = match *subject {
                Subject::Effects(block) => block,
                Subject::Trigger(index) => self.program.triggers[index].steps,
                Subject::Keys => Block::default(),
            };
            let text = self.filled(says, holder, paths, steps);
            match *subject {
                Subject::Effects(_) if text.as_ref().is_some_and(|it| it.trim().is_empty()) => {
                    let empty =
                        Problem::new(says.place(), "only a step or a trigger may say nothing");
                    self.program.warnings.push(empty.so("this wording is not used"));
                }
                Subject::Effects(block) => self.program.word_list(block, text),
                Subject::Trigger(index) => self.program.triggers[index].says = text,
                Subject::Keys => self.program.word_component(&holder.path, text),
            }
        }
    }

    /// Whether a wording was written for steps under `key` that a later file has taken out.
    fn is_inherited(&self, text: &Item<'m>, holder: &Item<'m>, key: &str) -> bool {
        let mut then = self.model.holders_as_written(text.node.place);
        holder.node.get(key).is_none() && then.any(|it| it.get(key).is_some())
    }

    fn drop_wording(&mut self, text: &Item<'m>) {
        self.program.warnings.push(outdated(text.place(), true));
        self.program.dropped_wordings.push(text.path.clone());
    }

    /// Whether the rule at `paths` is as it was when `text` was written, but for what its blanks tell.
    fn still_holds(
        &mut self,
        text: &Item<'m>,
        holder: &Item<'m>,
        paths: &[String],
        may_drop: bool,
    ) -> bool {
        let words = text.node.scalar().unwrap_or_default();
        let is_param = |name: &str| self.param(name).is_some();
        let untold = |holder: &Node| Written::of(holder, paths).untold_by(&words, &is_param);
        let rule = untold(holder.node);
        let then: Vec<Written> =
            self.model.holders_as_written(text.node.place).map(untold).collect();
        let holds = then.is_empty() || then.contains(&rule);
        if holds {
            let path = format!("{} {}", text.path, paths.join(" "));
            self.program.claims.push(Claim { path, place: text.place(), text: words, rule });
        } else if may_drop {
            self.drop_wording(text);
        } else {
            self.program.warnings.push(outdated(text.place(), false));
        }
        holds
    }

    /// A blank is looked for in the rule, then among its holder's other keys, then among the parameters.
    fn filled(
        &mut self,
        says: &Item<'m>,
        holder: &Item<'m>,
        paths: &[String],
        steps: Block,
    ) -> Option<String> {
        let text = says.text()?;
        let rule = Written::of(holder.node, paths);
        let plain = holder.node.entries().iter().filter(|it| it.node.scalar().is_some());
        let others = plain.map(|it| it.key.clone()).filter(|key| !LOOKS.contains(&key.as_str()));
        let others = Written::of(holder.node, &others.collect::<Vec<_>>());
        let is_param = |name: &str| self.param(name).is_some();
        let gaps = RefCell::new(Vec::new());
        let filled = fill(&text, |blank| {
            let given = self.blanks.iter().find(|it| it.0 == blank).map(|it| it.1.clone());
            let printed = self
                .blank(blank, says)
                .filter(|_| !is_param(blank) && rule.get(blank, &is_param).is_none());
            if let Some(words) = given.or(printed) {
                return Some(words);
            }
            let value = rule.get(blank, &is_param).or_else(|| others.get(blank, &is_param));
            let value = value.or(is_param(blank).then_some(blank));
            if value.is_none() {
                let known = rule.keys().chain(others.keys());
                let gap = Problem::unknown(says.place(), "value to fill in for", blank, known);
                gaps.borrow_mut().push(gap);
            }
            value.map(|value| self.in_words(value, steps))
        });
        if let Some(gap) = gaps.into_inner().into_iter().next() {
            self.program.warnings.push(gap.so("this wording is not used"));
            return None;
        }
        if filled.contains(['{', '}']) {
            let open = Problem::new(says.place(), "a brace here is not part of a blank");
            let hint = "a blank is a key between two braces, as in `{damage}`";
            self.program.warnings.push(open.so("this wording is not used").hint(hint));
            return None;
        }
        if let Some(number) = rule.stray_number(&text) {
            let message = format!("this wording says {number}, but its rule has no such number");
            let hint = "to have a number filled in, write its key in braces, as in `{damage}`";
            self.program.warnings.push(Problem::new(says.place(), message).hint(hint));
        }
        Some(filled)
    }

    /// A value of the model as a player reads it.
    fn in_words(&self, value: &str, steps: Block) -> String {
        let words = |it: &Formula| self.program.words(it).replace(THE_TARGET, "it");
        let formula = self.program.formula_in(steps, value).map(words);
        let param = self.param(value).map(|param| param.value.to_string());
        param.or(formula).unwrap_or_else(|| value.replace('_', " "))
    }
}
