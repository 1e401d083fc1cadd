//! The figures in play, and their identities.

use std::num::NonZeroU8;

use arrayvec::ArrayVec;

use crate::program::KindId;
use crate::{Cause, Seat, limits};

/// One figure's identity. A figure that later takes its slot, or even its number, is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub(crate) slot: u8,
    pub(crate) kind: KindId,
    pub(crate) number: NonZeroU8,
    /// How many figures entered play before it, wrapping.
    pub(crate) serial: u8,
}

/// Figures in an order.
pub type Lineup = ArrayVec<Figure, { limits::FIGURES }>;

impl Figure {
    /// Below [`limits::FIGURES`], and unique among the figures in play: an index for a ruleset's arrays.
    pub fn slot(self) -> usize {
        usize::from(self.slot) % limits::FIGURES
    }

    pub fn kind(self) -> KindId {
        self.kind
    }

    /// Its number among the figures of its kind, from 1.
    pub fn number(self) -> u8 {
        self.number.get()
    }

    /// As an expression's value. Nobody is 0.
    pub(crate) fn pack(figure: Option<Figure>) -> i32 {
        let bytes = |it: Figure| [it.slot, it.kind.0, it.number.get(), it.serial];
        i32::from_le_bytes(figure.map_or([0; 4], bytes))
    }

    pub(crate) fn unpack(value: i32) -> Option<Figure> {
        let [slot, kind, number, serial] = value.to_le_bytes();
        Some(Figure { slot, kind: KindId(kind), number: NonZeroU8::new(number)?, serial })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Roster {
    figures: [Option<Figure>; limits::FIGURES],
    owners: [Option<Seat>; limits::FIGURES],
    /// One more than the highest slot in use.
    used: usize,
    pub entered: u8,
}

impl Default for Roster {
    fn default() -> Roster {
        let (figures, owners) = ([None; limits::FIGURES], [None; limits::FIGURES]);
        Roster { figures, owners, used: 0, entered: 0 }
    }
}

impl Roster {
    pub fn iter(&self) -> impl Iterator<Item = Figure> + Clone {
        self.figures[..self.used].iter().flatten().copied()
    }

    pub fn at(&self, slot: usize) -> Option<Figure> {
        *self.figures.get(slot)?
    }

    pub fn has(&self, figure: Figure) -> bool {
        self.figures[figure.slot()] == Some(figure)
    }

    pub fn owner(&self, figure: Figure) -> Option<Seat> {
        self.owners[figure.slot()].filter(|_| self.has(figure))
    }

    /// The first figure that a seat holds.
    pub fn figure_of(&self, seat: Seat) -> Option<Figure> {
        self.iter().find(|figure| self.owner(*figure) == Some(seat))
    }

    /// A new figure gets the lowest free slot, and the lowest number free in its kind.
    pub fn enter(&mut self, kind: KindId, owner: Option<Seat>) -> Result<Figure, Cause> {
        let slot = self.figures.iter().position(Option::is_none).ok_or(Cause::Full(&"figures"))?;
        let mut number = NonZeroU8::MIN;
        while self.iter().any(|other| other.kind == kind && other.number == number) {
            number = number.saturating_add(1);
        }
        let figure = Figure { slot: slot as u8, kind, number, serial: self.entered };
        self.entered = self.entered.wrapping_add(1);
        self.put(figure, owner);
        Ok(figure)
    }

    pub fn put(&mut self, figure: Figure, owner: Option<Seat>) {
        self.figures[figure.slot()] = Some(figure);
        self.owners[figure.slot()] = owner;
        self.used = self.used.max(figure.slot() + 1);
    }

    pub fn leave(&mut self, figure: Figure) {
        self.figures[figure.slot()] = None;
        self.owners[figure.slot()] = None;
        self.used = self.figures.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    }
}
