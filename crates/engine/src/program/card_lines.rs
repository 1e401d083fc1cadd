//! A card's text line by line, for a table that sets an icon beside each.

use super::searching::status_of;
use super::{Block, Call, Program, StatusId};
use crate::{Term, addend, capitalised};

pub struct CardLine {
    pub text: String,
    /// The verb or the question that it is, unless it is a branch or a group, or has its own wording.
    pub word: Option<&'static str>,
    pub status: Option<StatusId>,
}

impl Program {
    /// `bonus` gives what is to be added to a number. It is told the word, the argument's name, and
    /// which arguments the step gives.
    pub fn lines_of(
        &self,
        steps: Block,
        bonus: &dyn Fn(&str, &str, &[&str]) -> i32,
    ) -> Vec<CardLine> {
        if let Some(text) = self.wording_of(steps) {
            return vec![CardLine { text: text.to_owned(), word: None, status: None }];
        }
        let with_bonus = |term: &Term, call: &Call, index: usize| {
            let given = term.args.iter().zip(&call.args).filter(|(_, it)| it.is_given());
            let given: Vec<&str> = given.map(|(arg, _)| arg.name).collect();
            let (number, bonus) =
                (&call.args[index], bonus(term.name, term.args[index].name, &given));
            (bonus != 0).then(|| match number.root.constant() {
                Some(printed) => printed.saturating_add(bonus).max(0).to_string(),
                None => self.words(number) + &addend(bonus),
            })
        };
        let said = steps.ids().map(|step| &self[step]).filter(|step| !self.is_unsaid(step));
        let lines = said.map(|step| {
            let call = self.call_of(&step.op);
            CardLine {
                text: capitalised(&self.step_clause(step, Some(&with_bonus))),
                word: call.filter(|_| step.notes.says.is_none()).map(|(term, _)| term.name),
                status: call.and_then(|(term, call)| status_of(term, call)),
            }
        });
        lines.collect()
    }
}
