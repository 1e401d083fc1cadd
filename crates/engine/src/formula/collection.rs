//! Collections of cards, figures, players, numbers or words, and what can be made of one.

use smallvec::SmallVec;

use super::Expr;
use crate::Type;
use crate::program::{AttributeId, LocalId};

/// The values of a collection. It is moved often, so it has room in itself only for a pack of cards.
pub type Items = SmallVec<[i32; 64]>;

#[derive(Clone, Debug)]
pub(crate) struct Collection {
    pub source: Source,
    pub holds: Type,
    pub filter: Option<Expr>,
    /// The depth of the [`Expr::Item`] that stands for each thing in turn.
    pub depth: usize,
}

impl Collection {
    /// As [`Expr::has`].
    pub fn has(&self, wanted: &dyn Fn(&Expr) -> bool) -> bool {
        let any = |parts: &[Expr]| parts.iter().any(|it| it.has(wanted));
        any(self.filter.as_slice())
            || match &self.source {
                Source::Zone(zone) => zone.has(wanted),
                Source::Range(ends) => any(ends),
                Source::Listed(items) => any(items),
                Source::Within(inner) => inner.has(wanted),
                _ => false,
            }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// From the bottom up.
    Zone(Expr),
    /// By their indices in the glossary.
    Group(usize),
    Listing(usize),
    Players,
    /// From the one after the acting player.
    OtherPlayers,
    Range([Expr; 2]),
    Words(AttributeId),
    /// What a `choose` of several came to.
    Chosen(LocalId),
    /// The same while its `so_that` is being tested.
    Candidates(LocalId),
    Listed(Vec<Expr>),
    /// One with a `where` of its own, which was given as an argument.
    Within(Box<Collection>),
}

#[derive(Clone, Debug)]
pub(crate) struct Aggregate {
    pub fold: Fold,
    /// What is worked out for each thing.
    pub of: Option<Expr>,
    pub over: Collection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// The collection itself, as an argument.
    Items,
    Count,
    Sum,
    Min,
    Max,
    Any,
    All,
    Different,
    Highest,
    Lowest,
    First,
    Top,
    Bottom,
}

impl Fold {
    /// Each with its name, and its meaning for the reference.
    pub const ALL: [(Fold, &str, &str); 12] = [
        (Fold::Count, "count", "How many things a collection has."),
        (Fold::Sum, "sum", "The total, as in `sum(rank of hand)`."),
        (Fold::Min, "min", "The least of some numbers, or as in `min(rank of hand)`."),
        (Fold::Max, "max", "The greatest of some numbers, or as in `max(rank of hand)`."),
        (Fold::Any, "any", "Whether a collection has anything in it."),
        (Fold::All, "all", "Whether everything in a collection meets its `where`."),
        (
            Fold::Different,
            "different",
            "How many values there are, as in `different(suit of hand)`.",
        ),
        (Fold::Highest, "highest", "The first thing with the most, as in `highest(rank of hand)`."),
        (Fold::Lowest, "lowest", "The first thing with the least."),
        (Fold::First, "first", "The first thing in a collection, or `none`."),
        (Fold::Top, "top", "The top card of a zone, or `none`."),
        (Fold::Bottom, "bottom", "The bottom card of a zone, or `none`."),
    ];

    pub fn named(name: &str) -> Option<Fold> {
        Fold::ALL.iter().find(|it| it.1 == name).map(|it| it.0)
    }
}
