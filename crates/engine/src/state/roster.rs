//! The figures in play, and their identities.

use std::num::{NonZeroU8, NonZeroU32};

use arrayvec::ArrayVec;

use crate::program::KindId;
use crate::{Cause, Seat, limits};

/// One figure's identity. A figure that later takes its slot, or even its number, is another.
/// It is one word, so that comparing two is one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure(NonZeroU32);

/// Figures in an order.
pub type Lineup = ArrayVec<Figure, { limits::FIGURES }>;

impl Figure {
    pub(crate) fn new(slot: u8, kind: KindId, number: NonZeroU8, serial: u8) -> Figure {
        Figure(NonZeroU32::from(number) | u32::from_le_bytes([0, slot, kind.0, serial]))
    }

    #[inline]
    fn byte(self, index: usize) -> u8 {
        self.0.get().to_le_bytes()[index]
    }

    /// Its number among the figures of its kind, from 1.
    #[inline]
    pub fn number(self) -> u8 {
        self.byte(0)
    }

    /// Below [`limits::FIGURES`], and unique among the figures in play: an index for a ruleset's
    /// arrays.
    #[inline]
    pub fn slot(self) -> usize {
        usize::from(self.byte(1)) % limits::FIGURES
    }

    #[inline]
    pub fn kind(self) -> KindId {
        KindId(self.byte(2))
    }

    /// How many figures entered play before it, wrapping.
    pub(crate) fn serial(self) -> u8 {
        self.byte(3)
    }

    /// As an expression's value. Nobody is 0.
    #[inline]
    pub(crate) fn pack(figure: Option<Figure>) -> i32 {
        figure.map_or(0, |figure| figure.0.get() as i32)
    }

    #[inline]
    pub(crate) fn unpack(value: i32) -> Option<Figure> {
        NonZeroU32::new(value as u32).map(Figure)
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

    /// No figure is in this slot or a higher one.
    pub fn slots_used(&self) -> usize {
        self.used
    }

    #[inline]
    pub fn at(&self, slot: usize) -> Option<Figure> {
        *self.figures.get(slot)?
    }

    #[inline]
    pub fn has(&self, figure: Figure) -> bool {
        self.figures[figure.slot()] == Some(figure)
    }

    #[inline]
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
        while self.iter().any(|other| other.kind() == kind && other.number() == number.get()) {
            number = number.saturating_add(1);
        }
        let figure = Figure::new(slot as u8, kind, number, self.entered);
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
