//! Where a program keeps a designer's own words, and telling when a copy has outgrown them.

use super::{Block, Label, Program};
use crate::check::{Claim, outdated};
use crate::{Diagnostic, Model};

impl Program {
    pub(crate) fn word_list(&mut self, steps: Block, text: Option<String>) {
        if let Some(first) = steps.first() {
            self.steps[first.index()].notes.list_says = text;
        }
    }

    pub(crate) fn wording_of(&self, steps: Block) -> Option<&str> {
        self[steps.first()?].notes.list_says.as_deref()
    }

    /// For the card, figure or status at a path, which has no steps.
    pub(crate) fn word_component(&mut self, path: &str, text: Option<String>) {
        let cards = self.cards.iter_mut().map(|it| ("cards", &mut it.label));
        let figures = self.kinds.iter_mut().map(|it| ("figures", &mut it.label));
        let statuses = self.statuses.iter_mut().map(|it| ("statuses", &mut it.label));
        let is_it =
            |it: &(&str, &mut Label)| path.split_once('.') == Some((it.0, it.1.id.as_str()));
        if let Some((_, label)) = cards.chain(figures).chain(statuses).find(is_it) {
            label.is_worded = text.is_some();
            label.rules.extend(text.filter(|text| !text.is_empty()));
        }
    }

    /// What is doubtful in `model`, which this was checked from. A whole copy keeps no trace of what it
    /// has changed, so its wordings are held to those of the `original`.
    pub fn warnings(&self, model: &Model, original: Option<&Program>) -> Vec<Diagnostic> {
        let earlier = original.map_or(&[][..], |it| &it.claims);
        let is_outgrown = |now: &&Claim| {
            let is_same = |then: &&Claim| then.path == now.path && then.text == now.text;
            earlier.iter().find(is_same).is_some_and(|then| then.rule != now.rule)
        };
        let is_copy = !model.extends_another();
        let outgrown = self.claims.iter().filter(|_| is_copy).filter(is_outgrown);
        let mut problems = [self.warnings.clone(), model.pictures.missing.clone()].concat();
        problems.extend(
            outgrown.map(|claim| outdated(claim.place, false).hint("reword it, or take it out")),
        );
        problems.sort();
        problems.dedup_by_key(|problem| problem.place);
        problems.into_iter().map(|problem| Diagnostic::new(problem, &model.sources)).collect()
    }
}
