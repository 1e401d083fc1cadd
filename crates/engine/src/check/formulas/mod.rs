//! Checking expressions: their types, where they may roll dice, and what they may give away.

mod calls;
mod collections;
mod names;

use std::ops::Range;

pub(super) use calls::Definition;

use super::sight::{Access, Sight, Typed, Who};
use super::{Checker, Item, Shape, StepContext};
use crate::formula::syntax::{self, Syntax, SyntaxKind};
use crate::formula::{Code, Expr, Operator};
use crate::model::{Problem, SourcePlace};
use crate::program::CardId;
use crate::state::Role;
use crate::{Arg, Dice, Formula, Namespace, Term, Type, limits};

const ROLES: [(&str, Role); 5] = Role::NAMED;
const KEYWORDS: [&str; 8] = ["and", "or", "not", "true", "false", "min", "max", "amount"];

pub(super) fn is_reserved(name: &str) -> bool {
    let is_role = ROLES.iter().any(|(role, _)| *role == name);
    is_role || KEYWORDS.contains(&name) || syntax::dice_shape(name).is_some()
}

/// A checked expression, with what it holds.
pub(super) struct Checked {
    pub formula: Formula,
    pub holds: Type,
    pub access: Access,
}

/// What an expression has to be.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Of(Type),
    /// One value, of any type.
    One,
    /// That, or a collection.
    Anything,
    Collection,
}

impl<'m> Checker<'m> {
    pub(super) fn formula(
        &mut self,
        item: &Item<'m>,
        wanted: Type,
        at: StepContext,
        may_roll: bool,
    ) -> Option<Formula> {
        Some(self.checked(item, Wanted::Of(wanted), at, may_roll)?.formula)
    }

    pub(super) fn checked(
        &mut self,
        item: &Item<'m>,
        wanted: Wanted,
        at: StepContext,
        may_roll: bool,
    ) -> Option<Checked> {
        item.note(Shape::Expression);
        let text = item.node.scalar().or_else(|| match wanted {
            Wanted::Of(Type::Truth) => item.expected("a condition", "`round > 3`"),
            Wanted::Of(Type::Number) | Wanted::One | Wanted::Anything => {
                item.expected("a number", "`3`")
            }
            Wanted::Of(wanted) => item.expected(&self.described(wanted), "one word"),
            Wanted::Collection => item.expected("a collection", "`hand where rank > 3`"),
        })?;
        FormulaChecker::new(self, &text, item.place(), at)
            .on_card(item.card)
            .rolling(may_roll)
            .checked(wanted)
    }

    /// The value of an argument that the step at `place` left out.
    pub(super) fn default_for(
        &mut self,
        arg: &Arg,
        place: SourcePlace,
        at: StepContext,
    ) -> Option<Formula> {
        let text = arg.default.filter(|text| !text.is_empty())?;
        Some(FormulaChecker::new(self, text, place, at).checked(Wanted::Of(arg.holds))?.formula)
    }

    /// A key that is itself an expression, as those of a `cost` are.
    pub(super) fn key_formula(
        &mut self,
        key: &str,
        item: &Item<'m>,
        wanted: Type,
        at: StepContext,
    ) -> Option<Formula> {
        Some(FormulaChecker::new(self, key, item.heading, at).checked(Wanted::Of(wanted))?.formula)
    }

    pub(super) fn check_acting(&self, term: &Term, place: SourcePlace, at: StepContext) {
        if term.needs_self && !at.acting {
            self.report(nobody_acts(place));
        }
    }

    pub(super) fn described(&self, of: Type) -> String {
        let described = match of {
            Type::Number => "a number",
            Type::Truth => "a condition",
            Type::Figure => "a figure (self, target, user, subject or source)",
            Type::Name(Namespace::Zone) => "a zone",
            Type::Name(_) => "an id",
            Type::Word(what, _) => what,
            Type::Card | Type::Cards => "a card",
            Type::Player => "a player",
            Type::Words(of) => return format!("a value of `{}`", self.program[of].label.id),
            Type::Store | Type::NumberStore => "a counter",
            Type::Attribute => "an attribute of cards",
            Type::Held => "a value",
        };
        described.to_owned()
    }
}

fn nobody_acts(place: SourcePlace) -> Problem {
    Problem::new(place, "this needs a figure, but none is acting here")
        .hint("use it inside `each`, an ability or a trigger")
}

/// The checking of one expression.
struct FormulaChecker<'c, 'm> {
    checker: &'c mut Checker<'m>,
    text: &'c str,
    place: SourcePlace,
    at: StepContext,
    /// The card in whose text it stands.
    card: Option<CardId>,
    may_roll: bool,
    dice: Vec<Dice>,
    /// It is inside `announced`.
    is_announced: bool,
}

impl<'c, 'm> FormulaChecker<'c, 'm> {
    fn new(
        checker: &'c mut Checker<'m>,
        text: &'c str,
        place: SourcePlace,
        at: StepContext,
    ) -> Self {
        FormulaChecker {
            checker,
            text,
            place,
            at,
            card: None,
            may_roll: false,
            dice: Vec::new(),
            is_announced: false,
        }
    }

    fn on_card(self, card: Option<CardId>) -> Self {
        FormulaChecker { card, ..self }
    }

    fn rolling(self, may_roll: bool) -> Self {
        FormulaChecker { may_roll, ..self }
    }

    fn checked(mut self, wanted: Wanted) -> Option<Checked> {
        self.checker.parts = 0;
        let Typed { expr: root, holds, access } = self.whole(wanted)?;
        let formula = Formula {
            code: Code::of(&root),
            root,
            dice: self.dice,
            source: self.text.into(),
            is_open: access.sight == Sight::All,
        };
        Some(Checked { formula, holds, access })
    }

    fn whole(&mut self, wanted: Wanted) -> Option<Typed> {
        let (text, span) = (self.text, 0..self.text.len());
        let is_one_word = !text.contains(['.', '(']) && self.checker.binding(text).is_none();
        // An id or a tile is taken as written, even if it looks like a roll: `d4`.
        if let (Wanted::Of(wanted @ (Type::Name(_) | Type::Word(..))), true) = (wanted, is_one_word)
        {
            return self.word(&span, wanted);
        }
        let syntax = match syntax::parse(text) {
            Ok(syntax) => syntax,
            Err(error) => {
                let hint = error.hint.unwrap_or("an expression looks like `max(0, 2d6 - 1)`");
                return self.refuse(&error.span, error.message, hint);
            }
        };
        match wanted {
            Wanted::Of(wanted) => self.expect(&syntax, wanted),
            Wanted::One => self.infer(&syntax),
            // A bare `suit` or `heroes` is a value.
            Wanted::Anything
                if !self.is_collection(&syntax)
                    || syntax.bare_name().is_some_and(|it| self.is_value(it)) =>
            {
                self.infer(&syntax)
            }
            Wanted::Anything | Wanted::Collection => self.items(&syntax),
        }
    }

    fn place(&self, span: &Range<usize>) -> SourcePlace {
        self.checker.sources.within(self.place, self.text, span.start, span.end)
    }

    fn refuse<T>(&self, span: &Range<usize>, message: String, hint: &str) -> Option<T> {
        self.checker.report(Problem::new(self.place(span), message).hint(hint));
        None
    }

    fn word(&mut self, span: &Range<usize>, wanted: Type) -> Option<Typed> {
        let word = &self.text[span.clone()];
        match wanted {
            Type::Name(Namespace::Zone) if let Some(zone) = self.implied_zone(span) => zone,
            Type::Name(namespace) => {
                let (index, name) = self.checker.look_up(namespace, word, self.place(span))?;
                let zone =
                    self.checker.program.zones.get(index).filter(|_| namespace == Namespace::Zone);
                let access = zone.map(|zone| Access::of_zone(zone, Who::You)).unwrap_or_default();
                Some(Typed { expr: Expr::Named(index as i32, name.into()), holds: wanted, access })
            }
            Type::Word(_, read) if read(word).is_some() => {
                Some(Typed::open(Expr::Named(read(word)?, word.replace('_', " ").into()), wanted))
            }
            _ => {
                let message =
                    format!("expected {}, found `{word}`", self.checker.described(wanted));
                self.refuse(span, message, "check its spelling")
            }
        }
    }

    fn expect(&mut self, syntax: &Syntax, wanted: Type) -> Option<Typed> {
        let is_word = match syntax.form {
            SyntaxKind::Member(..) => false,
            SyntaxKind::Name(name, ref args) => {
                args.is_empty() && self.checker.binding(name).is_none()
            }
            _ => true,
        };
        let found = match wanted {
            Type::Name(_) | Type::Word(..) if is_word => return self.word(&syntax.span, wanted),
            Type::Store | Type::NumberStore => return self.store(syntax, wanted),
            Type::Cards => return self.cards(syntax),
            Type::Attribute => return self.card_attribute(syntax),
            _ if let SyntaxKind::If(parts) = &syntax.form => {
                self.conditional(parts, Some(wanted))?
            }
            _ => match self.constant(syntax, wanted) {
                Some(constant) => constant?,
                None => self.infer(syntax)?,
            },
        };
        self.convert(found, wanted, &syntax.span)
    }

    fn expr(&mut self, syntax: &Syntax, wanted: Type) -> Option<Expr> {
        Some(self.expect(syntax, wanted)?.expr)
    }

    /// A figure may stand for its player, and a player for its figure.
    fn convert(&mut self, found: Typed, wanted: Type, span: &Range<usize>) -> Option<Typed> {
        let hint = match (wanted, found.holds) {
            _ if wanted == found.holds => return Some(found),
            (Type::Player, Type::Figure) => {
                return Some(Typed {
                    expr: Expr::Owner(Box::new(found.expr)),
                    holds: wanted,
                    ..found
                });
            }
            (Type::Figure, Type::Player) => {
                return Some(Typed {
                    expr: Expr::FigureOf(Box::new(found.expr)),
                    holds: wanted,
                    ..found
                });
            }
            (Type::Truth, Type::Number) => "compare it with something, as in `… > 0`",
            (Type::Truth, _) if found.holds.may_be_none() && found.holds != Type::Figure => {
                "write `… != none`"
            }
            (Type::Number, Type::Truth) => {
                "to choose between two numbers, write `if … then 2 else 1`"
            }
            (_, Type::Card) => "read one of its attributes, as in `card.rank`",
            (_, Type::Name(Namespace::Zone)) => "write `count(ZONE)`, `any(ZONE)` or `top(ZONE)`",
            (Type::Figure, _) | (_, Type::Figure) => {
                "facts about a figure take it in brackets, as in `has(STATUS, target)`"
            }
            _ => "see the model reference for what each word gives",
        };
        let text = &self.text[span.clone()];
        let [wanted, found] = [wanted, found.holds].map(|it| self.checker.described(it));
        self.refuse(span, format!("expected {wanted}, but `{text}` is {found}"), hint)
    }

    fn infer(&mut self, syntax: &Syntax) -> Option<Typed> {
        self.checker.parts += 1;
        if self.checker.parts > limits::FORMULA_PARTS {
            let message = format!(
                "with its facts written out, this has over {} parts",
                limits::FORMULA_PARTS
            );
            let is_news = self.checker.parts == limits::FORMULA_PARTS + 1;
            return is_news
                .then(|| self.refuse(&syntax.span, message, "name a part of it with `let`"))?;
        }
        let number = |expr| Typed::open(expr, Type::Number);
        Some(match &syntax.form {
            SyntaxKind::Number(value) => number(Expr::Number(*value)),
            SyntaxKind::Dice(dice) => number(self.roll(*dice, &syntax.span)?),
            SyntaxKind::Name(name, args) => self.name(name, args, syntax.span.start)?,
            SyntaxKind::Member(holder, name) => self.member(holder, name, &syntax.span)?,
            SyntaxKind::Not(inner) => {
                Typed::open(Expr::Not(Box::new(self.expr(inner, Type::Truth)?)), Type::Truth)
            }
            SyntaxKind::Negative(inner) => match self.expr(inner, Type::Number)? {
                Expr::Number(value) => number(Expr::Number(value.saturating_neg())),
                inner => number(Expr::binary(Operator::Minus, Expr::Number(0), inner)),
            },
            SyntaxKind::Binary(operator, sides) => self.operation(*operator, sides)?,
            SyntaxKind::If(parts) => self.conditional(parts, None)?,
            SyntaxKind::Range(_) | SyntaxKind::Filtered { .. } | SyntaxKind::Of(_) => {
                return self.not_one_value(&syntax.span);
            }
        })
    }

    fn conditional(
        &mut self,
        [test, then, otherwise]: &[Syntax; 3],
        wanted: Option<Type>,
    ) -> Option<Typed> {
        let test = self.expr(test, Type::Truth);
        let one = match wanted {
            Some(wanted) => self.expect(then, wanted)?,
            None => self.infer(then)?,
        };
        if matches!(one.holds, Type::Name(_)) {
            return self.refuse(
                &then.span,
                "this cannot depend on a condition".into(),
                "use an `if` step",
            );
        }
        let other = self.expect(otherwise, one.holds)?;
        let (holds, access) = (one.holds, one.access.either(other.access));
        Some(Typed { expr: Expr::If(Box::new([test?, one.expr, other.expr])), holds, access })
    }

    fn not_one_value<T>(&self, span: &Range<usize>) -> Option<T> {
        let message =
            format!("`{}` is a collection, where one value is needed", &self.text[span.clone()]);
        self.refuse(span, message, "put it inside `count`, `sum`, `any` or `first`")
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

    fn operation(&mut self, operator: Operator, [left, right]: &[Syntax; 2]) -> Option<Typed> {
        use Operator::*;
        let (takes, gives) = match operator {
            Equal | Unequal => {
                return Some(Typed::open(self.equality(operator, left, right)?, Type::Truth));
            }
            And | Or => (Type::Truth, Type::Truth),
            Less | AtMost | More | AtLeast => (Type::Number, Type::Truth),
            Plus | Minus | Times | Divided | Remainder | Min | Max => (Type::Number, Type::Number),
        };
        let (left, right) = (self.expr(left, takes), self.expr(right, takes));
        Some(Typed::open(Expr::binary(operator, left?, right?), gives))
    }

    fn equality(&mut self, operator: Operator, left: &Syntax, right: &Syntax) -> Option<Expr> {
        let one = self.infer(left)?;
        let other = self.expect(right, one.holds)?;
        if one.holds != Type::Card || [&one, &other].iter().any(|it| it.expr.constant() == Some(0))
        {
            return Some(Expr::binary(operator, one.expr, other.expr));
        }
        self.read_face(one.access, &left.span).zip(self.read_face(other.access, &right.span))?;
        let same = Expr::SameCard(Box::new([one.expr, other.expr]));
        Some(if operator == Operator::Equal { same } else { Expr::Not(Box::new(same)) })
    }

    /// Refuses to read a card that whoever learns the result may not see.
    fn read_face(&self, Access { sight, .. }: Access, span: &Range<usize>) -> Option<()> {
        let text = &self.text[span.clone()];
        if sight == Sight::Unsettled {
            let message =
                format!("`{text}` lies in a shuffled zone, so it is no particular card yet");
            return self.refuse(span, message, "name it with `let`, and `reveal` or move it first");
        }
        if self.is_announced || sight.includes(self.at.reader) {
            self.checker
                .reads_secret
                .update(|it| it || (!self.is_announced && sight != Sight::All));
            return Some(());
        }
        let whom = if self.at.reader.is_some() { "the player who chooses" } else { "everyone" };
        let hint = "name the card with `let` or `choose`, and `reveal` it or move it into the open first; or, if that is meant, write `announced(…)` round this";
        self.refuse(
            span,
            format!("`{text}` reads a hidden card, and would show {whom} something of it"),
            hint,
        )
    }
}
