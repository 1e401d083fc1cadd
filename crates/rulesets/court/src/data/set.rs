//! Sets of up to 64 things, one bit each: tiles, or pieces by slot.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

/// Something that is numbered from 0 to 63.
pub trait Numbered: Copy {
    fn number(self) -> usize;
    fn numbered(number: usize) -> Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T> Default for Set<T> {
    fn default() -> Set<T> {
        Set::of_bits(0)
    }
}

impl<T> Set<T> {
    pub const ALL: Set<T> = Set::of_bits(u64::MAX);

    pub const fn of_bits(bits: u64) -> Set<T> {
        Set(bits, PhantomData)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }
}

impl<T: Numbered> Set<T> {
    pub fn only(item: T) -> Set<T> {
        Set::of_bits(1 << item.number())
    }

    pub fn has(self, item: T) -> bool {
        self.0 >> item.number() & 1 == 1
    }

    pub fn add(&mut self, item: T) {
        self.0 |= 1 << item.number();
    }

    pub fn remove(&mut self, item: T) {
        self.0 &= !(1 << item.number());
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has more than one, which is quicker to tell than how many.
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Those that `keep` holds for. It has no branch for a processor to guess wrong.
    pub fn filter(self, keep: impl Fn(T) -> bool) -> Set<T> {
        Set::of_bits(
            self.iter().fold(0, |bits, item| bits | u64::from(keep(item)) << item.number()),
        )
    }

    /// Lowest number first.
    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| T::numbered(self.0.trailing_zeros() as usize));
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }
}

impl<T: Numbered> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Set<T> {
        items.into_iter().fold(Set::default(), |set, item| set | Set::only(item))
    }
}

impl<T> BitOr for Set<T> {
    type Output = Set<T>;

    fn bitor(self, other: Set<T>) -> Set<T> {
        Set::of_bits(self.0 | other.0)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Set<T>;

    fn bitand(self, other: Set<T>) -> Set<T> {
        Set::of_bits(self.0 & other.0)
    }
}

impl<T> Sub for Set<T> {
    type Output = Set<T>;

    fn sub(self, other: Set<T>) -> Set<T> {
        Set::of_bits(self.0 & !other.0)
    }
}
