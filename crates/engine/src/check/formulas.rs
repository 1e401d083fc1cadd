//! Checking expressions: their names, their types, and where they may roll dice.

use std::ops::Range;

use super::{Checker, Item, Shape, StepContext};
use crate::formula::syntax::{self, Syntax, SyntaxKind};
use crate::formula::{Code, Expr, Operator};
use crate::model::{Problem, SourcePlace};
use crate::program::CounterId;
use crate::state::Role;
use crate::{Arg, Dice, Formula, Term, Type, limits};

const ROLES: [(&str, Role); 5] = [
    ("self", Role::Actor),
    ("target", Role::Target),
    ("subject", Role::Subject),
    ("source", Role::Source),
    ("user", Role::User),
];
const KEYWORDS: [&str; 8] = ["and", "or", "not", "true", "false", "min", "max", "amount"];

pub(super) fn is_reserved(name: &str) -> bool {
    let is_role = ROLES.iter().any(|(role, _)| *role == name);
    is_role || KEYWORDS.contains(&name) || syntax::dice_shape(name).is_some()
}

impl<'m> Checker<'m> {
    pub(super) fn formula(
        &mut self,
        item: &Item<'m>,
        wanted: Type,
        at: StepContext,
        may_roll: bool,
    ) -> Option<Formula> {
        item.note(Shape::Expression);
        let text = item.node.scalar().or_else(|| match wanted {
            Type::Truth => item.expected(described(wanted), "`round > 3`"),
            Type::Number => item.expected(described(wanted), "`3`"),
            _ => item.expected(described(wanted), "one word"),
        })?;
        let place = item.place();
        FormulaChecker { checker: self, text: &text, place, at, may_roll, dice: Vec::new() }
            .formula(wanted)
    }

    /// The value of an argument that the step at `place` left out.
    pub(super) fn default_for(
        &mut self,
        arg: &Arg,
        place: SourcePlace,
        at: StepContext,
    ) -> Option<Formula> {
        let text = arg.default.filter(|text| !text.is_empty())?;
        FormulaChecker { checker: self, text, place, at, may_roll: false, dice: Vec::new() }
            .formula(arg.holds)
    }

    pub(super) fn check_acting(&self, term: &Term, place: SourcePlace, at: StepContext) {
        if term.needs_self && !at.acting {
            self.report(nobody_acts(place));
        }
    }
}

fn nobody_acts(place: SourcePlace) -> Problem {
    Problem::new(place, "this needs a figure, but none is acting here")
        .hint("use it inside `each`, an ability or a trigger")
}

fn described(of: Type) -> &'static str {
    match of {
        Type::Number => "a number",
        Type::Truth => "a condition",
        Type::Figure => "a figure (self, target, user, subject or source)",
        Type::Name(_) => "an id",
        Type::Word(what, _) => what,
    }
}

/// The checking of one expression.
struct FormulaChecker<'c, 'm> {
    checker: &'c mut Checker<'m>,
    text: &'c str,
    place: SourcePlace,
    at: StepContext,
    may_roll: bool,
    dice: Vec<Dice>,
}

impl FormulaChecker<'_, '_> {
    fn formula(mut self, wanted: Type) -> Option<Formula> {
        let root = match wanted {
            // An id or a tile is taken as written, even if it looks like a roll: `d4`.
            Type::Name(_) | Type::Word(..) => self.word(&(0..self.text.len()), wanted)?,
            _ => match syntax::parse(self.text) {
                Ok(syntax) => self.expect(&syntax, wanted)?,
                Err(error) => {
                    let hint = error.hint.unwrap_or("an expression looks like `max(0, 2d6 - 1)`");
                    return self.refuse(&error.span, error.message, hint);
                }
            },
        };
        Some(Formula { code: Code::of(&root), root, dice: self.dice, source: self.text.into() })
    }

    fn place(&self, span: &Range<usize>) -> SourcePlace {
        self.checker.sources.within(self.place, self.text, span.start, span.end)
    }

    fn refuse<T>(&self, span: &Range<usize>, message: String, hint: &str) -> Option<T> {
        self.checker.report(Problem::new(self.place(span), message).hint(hint));
        None
    }

    fn word(&mut self, span: &Range<usize>, wanted: Type) -> Option<Expr> {
        let word = &self.text[span.clone()];
        match wanted {
            Type::Name(namespace) => {
                let (index, name) = self.checker.look_up(namespace, word, self.place(span))?;
                Some(Expr::Named(index as i32, name.into()))
            }
            Type::Word(_, read) if read(word).is_some() => {
                Some(Expr::Named(read(word)?, word.replace('_', " ").into()))
            }
            _ => {
                let message = format!("expected {}, found `{word}`", described(wanted));
                self.refuse(span, message, "check its spelling")
            }
        }
    }

    fn expect(&mut self, syntax: &Syntax, wanted: Type) -> Option<Expr> {
        if let Type::Name(_) | Type::Word(..) = wanted {
            return self.word(&syntax.span, wanted);
        }
        let (expr, found) = self.infer(syntax)?;
        let hint = match (wanted, found) {
            (Type::Number, Type::Number)
            | (Type::Truth, Type::Truth)
            | (Type::Figure, Type::Figure) => return Some(expr),
            (Type::Truth, Type::Number) => "compare it with something, as in `… > 0`",
            (Type::Number, Type::Truth) => "to choose between two numbers, use an `if` step",
            _ => "facts about a figure take it in brackets, as in `has(STATUS, target)`",
        };
        let text = &self.text[syntax.span.clone()];
        let (wanted, found) = (described(wanted), described(found));
        self.refuse(&syntax.span, format!("expected {wanted}, but `{text}` is {found}"), hint)
    }

    fn infer(&mut self, syntax: &Syntax) -> Option<(Expr, Type)> {
        Some(match &syntax.form {
            SyntaxKind::Number(number) => (Expr::Number(*number), Type::Number),
            SyntaxKind::Dice(dice) => (self.roll(*dice, &syntax.span)?, Type::Number),
            SyntaxKind::Name(name, args) => self.name(name, args, syntax.span.start)?,
            SyntaxKind::Not(inner) => {
                (Expr::Not(Box::new(self.expect(inner, Type::Truth)?)), Type::Truth)
            }
            SyntaxKind::Negative(inner) => match self.expect(inner, Type::Number)? {
                Expr::Number(number) => (Expr::Number(number.saturating_neg()), Type::Number),
                inner => (binary(Operator::Minus, Expr::Number(0), inner), Type::Number),
            },
            SyntaxKind::Binary(operator, sides) => self.operation(*operator, sides)?,
        })
    }

    fn roll(&mut self, dice: Dice, span: &Range<usize>) -> Option<Expr> {
        if !self.may_roll {
            let hint = "only a verb's arguments may roll, and not inside `together`";
            return self.refuse(span, "dice cannot be rolled here".to_owned(), hint);
        }
        if self.dice.len() == limits::ROLLS {
            let message = format!("an expression may have at most {} rolls", limits::ROLLS);
            return self.refuse(span, message, "roll several dice at once, as in `3d6`");
        }
        self.dice.push(dice);
        Some(Expr::Roll(self.dice.len() - 1))
    }

    fn operation(
        &mut self,
        operator: Operator,
        [left, right]: &[Syntax; 2],
    ) -> Option<(Expr, Type)> {
        use Operator::*;
        let (takes, gives) = match operator {
            Equal | Unequal => {
                let (left, takes) = self.infer(left)?;
                return Some((binary(operator, left, self.expect(right, takes)?), Type::Truth));
            }
            And | Or => (Type::Truth, Type::Truth),
            Less | AtMost | More | AtLeast => (Type::Number, Type::Truth),
            Plus | Minus | Times | Divided | Remainder | Min | Max => (Type::Number, Type::Number),
        };
        let (left, right) = (self.expect(left, takes), self.expect(right, takes));
        Some((binary(operator, left?, right?), gives))
    }

    fn name(&mut self, name: &str, args: &[Syntax], start: usize) -> Option<(Expr, Type)> {
        let start = start + self.text[start..].find(name).unwrap_or(0);
        let span = start..start + name.len();
        if let "min" | "max" = name {
            if args.len() < 2 {
                let hint = "inside { } or [ ], put quotes round an expression with a comma";
                return self.refuse(&span, format!("`{name}` takes two or more numbers"), hint);
            }
            let operator = if name == "min" { Operator::Min } else { Operator::Max };
            let args: Vec<_> = args.iter().map(|arg| self.expect(arg, Type::Number)).collect();
            let bound =
                args.into_iter().reduce(|left, right| Some(binary(operator, left?, right?)));
            return Some((bound??, Type::Number));
        }
        if let Some(found) = self.variable(name, &span) {
            if args.is_empty() {
                return Some(found);
            }
            return self.refuse(&span, format!("`{name}` takes no arguments"), "drop the brackets");
        }
        let program = &self.checker.program;
        if let Some(fact) = program.glossary.facts.iter().position(|(term, _)| term.name == name) {
            return self.fact(fact, args, &span);
        }
        let known = (program.glossary.facts.iter().map(|(term, _)| term.name))
            .chain(program.params.iter().map(|param| param.label.id.as_str()))
            .chain(program.counters.iter().map(|counter| counter.label.id.as_str()))
            .chain(ROLES.map(|(role, _)| role))
            .chain(["min", "max", "amount"]);
        self.checker.report(Problem::unknown(self.place(&span), "fact or parameter", name, known));
        None
    }

    fn variable(&self, name: &str, span: &Range<usize>) -> Option<(Expr, Type)> {
        let truth =
            |truth: bool| (Expr::Named(truth.into(), truth.to_string().into()), Type::Truth);
        let role = ROLES.iter().find(|(role, _)| *role == name).map(|(_, role)| *role);
        if matches!(name, "subject" | "source" | "amount") && !self.at.triggered {
            let message = format!("`{name}` means something only in a trigger");
            self.refuse::<()>(span, message, "elsewhere there are `self` and `target`");
        } else if name == "user" && !self.at.used {
            let message = "`user` means something only in an ability or a trigger".to_owned();
            self.refuse::<()>(span, message, "elsewhere there are `self` and `target`");
        } else if role.is_some() && !self.at.acting && !(name == "target" && self.at.aimed) {
            self.checker.report(nobody_acts(self.place));
        }
        let counters = &self.checker.program.counters;
        let counter = counters.iter().position(|counter| counter.label.id.as_str() == name);
        Some(match (role, self.checker.param(name), counter) {
            // Until something is aimed at, the target here is `self`, and should read so.
            (Some(Role::Target), ..) if self.at.own_target && !self.at.aimed => {
                (Expr::OwnTarget, Type::Figure)
            }
            (Some(role), ..) => (Expr::Role(role), Type::Figure),
            (_, Some(param), _) if param.is_switch => truth(param.value != 0),
            (_, Some(param), _) => (Expr::Number(param.value), Type::Number),
            (.., Some(counter)) => (Expr::Counter(CounterId(counter as u8)), Type::Number),
            _ if name == "amount" => (Expr::Amount, Type::Number),
            _ => truth(name.parse().ok()?),
        })
    }

    fn fact(&mut self, fact: usize, given: &[Syntax], span: &Range<usize>) -> Option<(Expr, Type)> {
        let (term, gives) = self.checker.program.glossary.facts[fact].clone();
        let needed = term.args.iter().filter(|arg| arg.default.is_none()).count();
        if !(needed..=term.args.len()).contains(&given.len()) {
            let names: Vec<String> = term.args.iter().map(|arg| arg.name.to_uppercase()).collect();
            let hint = match names.is_empty() {
                true => format!("write just `{}`", term.name),
                false => format!("write `{}({})`", term.name, names.join(", ")),
            };
            return self.refuse(
                span,
                format!("wrong number of arguments to `{}`", term.name),
                &hint,
            );
        }
        self.checker.check_acting(&term, self.place, self.at);
        let mut args = Vec::new();
        for (index, arg) in term.args.iter().enumerate() {
            args.push(match given.get(index) {
                Some(syntax) => self.expect(syntax, arg.holds),
                None => Some(self.checker.default_for(arg, self.place, self.at)?.root),
            });
        }
        let args: Vec<Expr> = args.into_iter().collect::<Option<_>>()?;
        if let [Expr::OwnTarget, Expr::Role(Role::Actor)] = args[..] {
            let message = format!("`{}` here would be from `self` to itself", term.name);
            let hint =
                format!("name the other end, as in `{}(user)`, or pick a target first", term.name);
            let doubt = Problem::new(self.place(span), message).hint(hint);
            self.checker.program.warnings.push(doubt);
        }
        Some((Expr::Fact(fact, args), gives))
    }
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::Binary(operator, Box::new([left, right]))
}
