//! An expression as a tree.

use super::{Aggregate, Collection, Fold, Operator, Source};
use crate::Type;
use crate::program::{AttributeId, Bearer, CounterId, LocalId, ZoneId};
use crate::state::Role;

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
    /// A condition, the value if it holds, and the value if not.
    If(Box<[Expr; 3]>),
    Local(LocalId),
    /// The thing in hand of the collection that is nested this deep, and what it is called.
    Item(usize, Box<str>),
    /// The acting player.
    You,
    /// The game's own has no holder.
    Attribute(AttributeId, Bearer, Box<Expr>),
    /// The player whose figure it is.
    Owner(Box<Expr>),
    FigureOf(Box<Expr>),
    /// The player so many seats on.
    Neighbour(Box<Expr>, i32),
    /// One player's copy of a zone.
    ZoneOf(ZoneId, Box<Expr>),
    /// Whether two are the same card or, if either is only a kind, of the same kind.
    SameCard(Box<[Expr; 2]>),
    Over(Box<Aggregate>),
    /// A fact of the model's own, with its words.
    Worded(Box<Expr>, Box<str>),
    /// It reads hidden cards, and tells everyone what it comes to.
    Announced(Box<Expr>),
}

impl Expr {
    /// Whether `wanted` holds for it, or for any part of it.
    pub fn has(&self, wanted: &dyn Fn(&Expr) -> bool) -> bool {
        let any = |parts: &[Expr]| parts.iter().any(|it| it.has(wanted));
        wanted(self)
            || match self {
                Expr::Fact(_, args) => any(args),
                Expr::If(parts) => any(&**parts),
                Expr::Binary(_, sides) | Expr::SameCard(sides) => any(&**sides),
                Expr::Not(inner)
                | Expr::Attribute(_, _, inner)
                | Expr::Owner(inner)
                | Expr::FigureOf(inner)
                | Expr::Neighbour(inner, _)
                | Expr::ZoneOf(_, inner)
                | Expr::Worded(inner, _)
                | Expr::Announced(inner) => inner.has(wanted),
                Expr::Over(all) => any(all.of.as_slice()) || all.over.has(wanted),
                _ => false,
            }
    }

    /// Whether its words need no brackets round them.
    pub fn is_one_thing(&self) -> bool {
        matches!(
            self,
            Expr::Local(_)
                | Expr::Attribute(..)
                | Expr::Worded(..)
                | Expr::Neighbour(..)
                | Expr::If(_)
        )
    }

    pub fn announces(&self) -> bool {
        self.has(&|it| matches!(it, Expr::Announced(_)))
    }

    /// Whether it has a value only while its steps are running.
    pub fn is_of_the_moment(&self) -> bool {
        self.has(&|it| match it {
            Expr::Over(all) => matches!(all.over.source, Source::Chosen(_)),
            _ => matches!(it, Expr::Local(_) | Expr::Announced(_)),
        })
    }

    /// A collection, as an argument.
    pub fn items(over: Collection) -> Expr {
        Expr::Over(Box::new(Aggregate { fold: Fold::Items, of: None, over }))
    }

    /// All the values of a local.
    pub fn chosen(local: LocalId, holds: Type) -> Expr {
        Expr::items(Collection { source: Source::Chosen(local), holds, filter: None, depth: 0 })
    }

    /// The local that it is, or all of whose values it is.
    pub fn local(&self) -> Option<LocalId> {
        match self {
            Expr::Local(local) => Some(*local),
            Expr::Over(all) if all.fold == Fold::Items && all.over.filter.is_none() => {
                match &all.over.source {
                    Source::Chosen(local) => Some(*local),
                    Source::Listed(items) if items.len() == 1 => items[0].local(),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        Expr::Binary(operator, Box::new([left, right]))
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
                    [Some(left), Some(right)] => Some(Expr::binary(Operator::And, left, right)),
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
            Expr::Worded(inner, _) => inner.given(fact),
            Expr::If(parts) => parts[if parts[0].given(fact)? == 0 { 2 } else { 1 }].given(fact),
            Expr::Binary(operator, sides) => {
                operator.apply(sides[0].given(fact)?, sides[1].given(fact)?).ok()
            }
            _ => None,
        }
    }
}
