//! Checked expressions, and their values.

mod code;
mod operator;
pub(crate) mod syntax;
mod wording;

use std::fmt;

pub(crate) use code::Code;
pub(crate) use operator::{DivisionByZero, Operator};
pub(crate) use wording::{ITSELF, THE_SOURCE, THE_TARGET, Wording, fill};

use crate::program::{CardId, CounterId, KindId, ScopeId, StatusId, ZoneId};
use crate::state::Role;
use crate::{Figure, limits};

/// Some dice of one size, rolled together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub(crate) count: u8,
    pub(crate) sides: u16,
}

impl Dice {
    /// `None` past the limits on dice and sides.
    pub fn new(count: u8, sides: u16) -> Option<Dice> {
        let allowed =
            (1..=limits::DICE).contains(&count.into()) && (1..=limits::SIDES).contains(&sides);
        allowed.then_some(Dice { count, sides })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => write!(f, "d{}", self.sides),
            count => write!(f, "{count}d{}", self.sides),
        }
    }
}

/// What an expression came to. The checker has seen to it that it is of the declared type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value(pub(crate) i32);

impl Value {
    pub fn number(self) -> i32 {
        self.0
    }

    pub fn truth(self) -> bool {
        self.0 != 0
    }

    /// The figure meant, which may have left play since.
    pub fn figure(self) -> Option<Figure> {
        Figure::unpack(self.0)
    }

    pub fn kind(self) -> KindId {
        KindId(self.0 as u8)
    }

    pub fn status(self) -> StatusId {
        StatusId(self.0 as u8)
    }

    pub fn zone(self) -> ZoneId {
        ZoneId(self.0 as u8)
    }

    pub fn card(self) -> CardId {
        CardId(self.0 as u16)
    }

    pub(crate) fn counter(self) -> CounterId {
        CounterId(self.0 as u8)
    }

    pub fn scope(self) -> ScopeId {
        ScopeId(self.0 as u8)
    }
}

/// A checked expression. Its dice are rolled first, so that working it out changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    /// For putting into words.
    pub(crate) root: Expr,
    /// As typed.
    pub(crate) source: Box<str>,
    pub(crate) code: Code,
    pub(crate) dice: Vec<Dice>,
}

impl Formula {
    /// Whether it speaks of `target`, and so may come to something else for each of several.
    pub fn reads_target(&self) -> bool {
        self.root.has(&|it| matches!(it, Expr::Role(Role::Target)))
    }

    /// Its value, if that is known on load.
    pub fn constant(&self) -> Option<Value> {
        self.root.constant().map(Value)
    }

    /// False for an optional argument that the step left out.
    pub fn is_given(&self) -> bool {
        !matches!(self.root, Expr::Absent)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Expr {
    /// An argument left out, or what remains of an expression with an error.
    #[default]
    Absent,
    Number(i32),
    /// A constant that reads as words: `true`, a status, a tile.
    Named(i32, Box<str>),
    /// The total of the formula's roll with this index.
    Roll(usize),
    Role(Role),
    /// `target` where nothing has been aimed at yet, so that it is `self`.
    OwnTarget,
    Amount,
    Counter(CounterId),
    Fact(usize, Vec<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
}

impl Expr {
    /// Whether `wanted` holds for it, or for any part of it.
    pub fn has(&self, wanted: &dyn Fn(&Expr) -> bool) -> bool {
        wanted(self)
            || match self {
                Expr::Fact(_, args) => args.iter().any(|it| it.has(wanted)),
                Expr::Not(inner) => inner.has(wanted),
                Expr::Binary(_, sides) => sides.iter().any(|it| it.has(wanted)),
                _ => false,
            }
    }

    /// Whether it is `subject == self`, or that `and` something.
    pub fn is_about_self(&self) -> bool {
        use {Role::Actor, Role::Subject};
        match self {
            Expr::Binary(Operator::And, sides) => sides.iter().any(Expr::is_about_self),
            Expr::Binary(Operator::Equal, sides) => matches!(
                **sides,
                [Expr::Role(Subject), Expr::Role(Actor)] | [Expr::Role(Actor), Expr::Role(Subject)]
            ),
            _ => false,
        }
    }

    /// What else it asks than `subject == self`.
    pub fn besides_about_self(&self) -> Option<Expr> {
        match self {
            Expr::Binary(Operator::And, sides) => {
                match sides.each_ref().map(Expr::besides_about_self) {
                    [Some(left), Some(right)] => {
                        Some(Expr::Binary(Operator::And, Box::new([left, right])))
                    }
                    [left, right] => left.or(right),
                }
            }
            _ => Some(self.clone()).filter(|it| !it.is_about_self()),
        }
    }

    /// The value of an expression that depends on nothing in a game.
    pub fn constant(&self) -> Option<i32> {
        self.given(&|_| None)
    }

    /// Its value if it depends only on facts that `fact` can answer, by their index.
    pub fn given(&self, fact: &dyn Fn(usize) -> Option<i32>) -> Option<i32> {
        match self {
            Expr::Number(value) | Expr::Named(value, _) => Some(*value),
            Expr::Fact(index, _) => fact(*index),
            Expr::Not(inner) => Some(inner.given(fact)? ^ 1),
            Expr::Binary(operator, sides) => {
                operator.apply(sides[0].given(fact)?, sides[1].given(fact)?).ok()
            }
            _ => None,
        }
    }
}
