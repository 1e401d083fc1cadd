//! Expressions in words: for a card's text, and with their values as the answer to "Why?".

use super::{Expr, Formula, Operator};
use crate::Program;
use crate::state::Role;

pub(crate) const ITSELF: &str = "itself";
pub(crate) const THE_SOURCE: &str = "the figure that caused it";
pub(crate) const THE_TARGET: &str = "the target";

/// Replaces each `{name}` for which `word` has an answer. Other braces stay as they are.
pub(crate) fn fill(template: &str, word: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((word(name)?, rest))) {
            Some((word, rest)) => filled.extend([word.as_str(), rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

pub(crate) struct Wording<'a> {
    pub program: &'a Program,
    pub formula: &'a Formula,
    /// The value of each part, when the words are to show a sum that was worked out.
    pub values: Option<&'a dyn Fn(&Expr) -> i32>,
}

impl Wording<'_> {
    pub fn text(&self) -> String {
        self.words(&self.formula.root, 0)
    }

    /// Brackets are added if the expression binds looser than `binding`.
    fn words(&self, expr: &Expr, binding: u8) -> String {
        match expr {
            Expr::Absent => String::new(),
            Expr::Number(number) => number.to_string(),
            Expr::Named(_, name) => name.to_string(),
            Expr::Role(Role::Actor) | Expr::OwnTarget => ITSELF.to_owned(),
            Expr::Role(Role::Target) => THE_TARGET.to_owned(),
            Expr::Role(Role::Subject) => "that figure".to_owned(),
            Expr::Role(Role::User) => "its user".to_owned(),
            Expr::Role(Role::Source) => THE_SOURCE.to_owned(),
            Expr::Roll(index) => match self.values {
                Some(value) => format!("{} on {}", value(expr), self.formula.dice[*index]),
                None => self.formula.dice[*index].to_string(),
            },
            Expr::Amount => self.labelled(expr, "that amount".to_owned()),
            Expr::Counter(counter) => {
                self.labelled(expr, self.program[*counter].label.name.clone())
            }
            Expr::Fact(fact, args) => {
                let term = &self.program.glossary.facts[*fact].0;
                let plain = Wording { values: None, ..*self };
                let label = term.phrased(|index| plain.words(&args[index], u8::MAX));
                let subject = label.strip_prefix(ITSELF).map(|rest| format!("it{rest}"));
                self.labelled(expr, subject.unwrap_or(label))
            }
            Expr::Not(inner) => self.denial(inner),
            Expr::Binary(operator, sides) => self.binary(*operator, sides, binding),
        }
    }

    fn denial(&self, inner: &Expr) -> String {
        let verbs = [
            (" is ", " is not "),
            (" was ", " was not "),
            (" can ", " cannot "),
            (" has ", " does not have "),
        ];
        let words = self.words(inner, 3);
        match verbs.iter().find(|(verb, _)| words.contains(verb)) {
            Some((verb, denied)) if matches!(inner, Expr::Fact(..)) => {
                words.replacen(verb, denied, 1)
            }
            _ => format!("it is not so that {words}"),
        }
    }

    fn labelled(&self, expr: &Expr, label: String) -> String {
        match self.values {
            Some(value) => format!("{} {label}", value(expr)),
            None => label,
        }
    }

    fn binary(&self, operator: Operator, [left, right]: &[Expr; 2], binding: u8) -> String {
        match (operator, left, right) {
            (Operator::Equal, Expr::Role(Role::Source), Expr::Role(Role::Actor)) => {
                return "it was the one to do so".to_owned();
            }
            (Operator::Unequal, Expr::Role(Role::Subject), Expr::Role(Role::Actor)) => {
                return "it is another figure".to_owned();
            }
            _ => {}
        }
        if let Some(words) = self.reported(operator, left, right) {
            return words;
        }
        let bounds = matches!(operator, Operator::Min | Operator::Max);
        let (left, right) = match left {
            Expr::Number(_) if bounds => (right, left),
            _ => (left, right),
        };
        if let Some(rest) = self.without_idle_part(operator, left, right) {
            return self.words(rest, binding);
        }
        let own = operator.binding();
        let words = [self.words(left, own), self.words(right, own + 1)].join(operator.reads());
        if own < binding { format!("({words})") } else { words }
    }

    /// A comparison of how many there are of something.
    fn reported(&self, operator: Operator, left: &Expr, right: &Expr) -> Option<String> {
        let is_count =
            matches!(left, Expr::Fact(it, _) if self.program.glossary.facts[*it].0.is_count);
        if !is_count || self.values.is_some() {
            return None;
        }
        let [things, bound] = [left, right].map(|side| self.words(side, u8::MAX));
        Some(match (operator, right.constant()) {
            (Operator::Equal, Some(0)) => format!("there are no {things}"),
            (Operator::More | Operator::Unequal, Some(0)) => format!("there are {things}"),
            (Operator::Less, _) => format!("there are fewer {things} than {bound}"),
            (Operator::More, _) => format!("there are more {things} than {bound}"),
            _ => return None,
        })
    }

    /// A sum that was worked out leaves out what made no difference: `− 0`, `1 ×`, a bound not met.
    fn without_idle_part<'e>(
        &self,
        operator: Operator,
        left: &'e Expr,
        right: &'e Expr,
    ) -> Option<&'e Expr> {
        let value = self.values?;
        match (operator, value(left), value(right)) {
            (Operator::Plus | Operator::Minus, _, 0) => Some(left),
            (Operator::Times, 1, _) => Some(right),
            (Operator::Times, _, 1) => Some(left),
            (Operator::Min, number, bound) if number <= bound => Some(left),
            (Operator::Max, number, bound) if number >= bound => Some(left),
            _ => None,
        }
    }
}
