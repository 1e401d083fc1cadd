//! Checked expressions, and their values.

mod code;
mod collection;
mod evaluation;
mod expr;
mod operator;
pub(crate) mod syntax;
mod wording;

use std::fmt;

pub(crate) use code::{Code, Shortcut};
pub(crate) use collection::{Aggregate, Collection, Source};
pub use collection::{Fold, Items};
pub(crate) use evaluation::Evaluation;
pub(crate) use expr::Expr;
pub(crate) use operator::{Failure, Operator};
pub(crate) use wording::{ITSELF, THE_SOURCE, THE_TARGET, Wording, fill};

use crate::program::{CardId, KindId, ScopeId, StatusId, ZoneId};
use crate::state::Role;
use crate::{Figure, Seat, limits};

/// The words of expressions that are neither facts nor made of a collection, with their meanings.
pub const ENGINE_WORDS: [(&str, &str); 4] = [
    ("announced", "Reads hidden cards, and tells everyone what that comes to."),
    ("next_player", "The player in the seat after this one."),
    ("previous_player", "The player in the seat before this one."),
    ("owner", "The player whose figure this is, or `none`."),
];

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

    pub fn of_number(number: i32) -> Value {
        Value(number)
    }

    /// A player, as its seat's number, or else 0.
    pub fn seat(self) -> Option<Seat> {
        let number = u8::try_from(self.0).ok().filter(|number| *number > 0)?;
        Seat::try_from(number).ok()
    }

    pub(crate) fn of_seat(seat: Option<Seat>) -> Value {
        Value(seat.map_or(0, |seat| seat.number().into()))
    }

    /// One player's copy of a zone. With no seat it means the acting one's.
    pub(crate) fn of_zone(zone: ZoneId, seat: Value) -> Value {
        Value(i32::from(zone.0) | seat.0 << 8)
    }

    /// Whose copy of [`Value::zone`] it is, if it says.
    pub(crate) fn zone_owner(self) -> Option<Value> {
        Some(Value(self.0 >> 8)).filter(|owner| owner.0 != 0)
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
    /// Everyone knows which cards it names.
    pub(crate) is_open: bool,
}

impl Formula {
    pub(crate) fn of(root: Expr) -> Formula {
        Formula { code: Code::of(&root), root, ..Formula::default() }
    }

    /// The collection that it is, for an argument that takes one.
    pub(crate) fn collection(&self) -> Option<&Collection> {
        match &self.root {
            Expr::Over(all) if all.fold == Fold::Items => Some(&all.over),
            _ => None,
        }
    }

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

impl From<Figure> for Value {
    fn from(figure: Figure) -> Value {
        Value(Figure::pack(Some(figure)))
    }
}
