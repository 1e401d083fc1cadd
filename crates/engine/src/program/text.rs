//! Writing a card's text from its steps, so that the two cannot disagree.

use super::{Block, Call, Duration, Moment, Op, Passes, Program, Trigger};
use crate::formula::Wording;
use crate::id::capitalised;
use crate::{Formula, Term};

impl Program {
    /// What these steps do, as a sentence.
    pub fn text_of(&self, steps: Block) -> String {
        capitalised(&format!("{}.", self.clauses(steps)))
    }

    pub(crate) fn text_of_trigger(&self, trigger: &Trigger) -> String {
        let (subject, whose) =
            if trigger.is_about_holder { ("it", "its ") } else { ("a figure", "") };
        let moment = match trigger.when {
            Moment::StartOf(scope) => format!("At the start of {whose}{}", self[scope].name),
            Moment::EndOf(scope) => format!("At the end of {whose}{}", self[scope].name),
            Moment::Hook(name) => {
                let hook = self.glossary.hooks.iter().find(|hook| hook.name == name);
                format!(
                    "When {}",
                    hook.map_or(name, |hook| hook.phrase).replace("{subject}", subject)
                )
            }
        };
        let rest = trigger.condition.as_ref().and_then(|it| it.root.besides_about_self());
        let condition = rest.map(|root| self.words(&Formula { root, ..Formula::default() }));
        let condition = condition.map_or(String::new(), |words| format!(", if {words}"));
        format!("{moment}{condition}: {}.", self.clauses(trigger.steps))
    }

    pub(crate) fn text_of_duration(&self, Duration { scope, own, passes }: Duration) -> String {
        let whose = if own { "its holder's next " } else { "" };
        let scope = &self[scope].name;
        match passes {
            1 => format!("Lasts until the end of {whose}{scope}."),
            _ => format!("Lasts until {whose}{scope} has ended {passes} times."),
        }
    }

    fn words(&self, formula: &Formula) -> String {
        Wording { program: self, formula, values: None }.text()
    }

    fn clauses(&self, steps: Block) -> String {
        let clauses: Vec<String> = steps.ids().map(|step| self.clause(&self[step].op)).collect();
        if clauses.is_empty() { "do nothing".to_owned() } else { clauses.join(", then ") }
    }

    fn clause(&self, op: &Op) -> String {
        match op {
            Op::Broken => String::new(),
            Op::Do(call) => self.phrase(&self.glossary.verbs[call.term], call),
            Op::Ask(ask) => self.phrase(&self.glossary.questions[ask.call.term], &ask.call),
            Op::If { condition, then, otherwise } => {
                let then = format!("if {}, {}", self.words(condition), self.clauses(*then));
                match otherwise.first() {
                    Some(_) => format!("{then}; otherwise {}", self.clauses(*otherwise)),
                    None => then,
                }
            }
            Op::Group(group) => {
                let lead = match &group.passes {
                    Passes::Once => String::new(),
                    Passes::While(None) => "again and again, ".to_owned(),
                    Passes::While(Some(condition)) => format!("while {}, ", self.words(condition)),
                    Passes::Each(index) => {
                        format!("for each {}, ", self.glossary.groups[*index].phrase)
                    }
                };
                lead + &self.clauses(group.steps)
            }
            Op::Together(steps) => format!("all at once, {}", self.clauses(*steps)),
            Op::Check(ending) => format!("see whether {}", self[*ending].says),
        }
    }

    pub(crate) fn phrase(&self, term: &Term, call: &Call) -> String {
        term.phrased(|index| {
            let words = self.words(&call.args[index]);
            if words.contains(' ') && matches!(term.args[index].holds, crate::Type::Number) {
                format!("({words})")
            } else {
                words
            }
        })
    }
}
