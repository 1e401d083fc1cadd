//! Hexes and sets of them. Hexes have flat tops, and odd columns sit half a hex lower.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The widest map.
pub const COLUMNS: usize = 24;
/// The tallest map. A column of a set is one word of this many bits.
pub const ROWS: usize = u16::BITS as usize;

/// Ordered by column and then by row, which is the fixed order that settles a last tie.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Hex {
    column: u8,
    row: u8,
}

impl Hex {
    /// `None` outside the largest map.
    pub fn at(column: i32, row: i32) -> Option<Hex> {
        let fits = (0..COLUMNS as i32).contains(&column) && (0..ROWS as i32).contains(&row);
        fits.then_some(Hex { column: column as u8, row: row as u8 })
    }

    /// From axial coordinates, in which the six neighbours are the same offsets everywhere.
    pub fn axial([q, r]: [i32; 2]) -> Option<Hex> {
        Hex::at(q, r.checked_add(q.div_euclid(2))?)
    }

    pub fn to_axial(self) -> [i32; 2] {
        let q = i32::from(self.column);
        [q, i32::from(self.row) - q / 2]
    }

    pub fn column(self) -> u8 {
        self.column
    }

    pub fn row(self) -> u8 {
        self.row
    }

    pub fn neighbours(self) -> HexSet {
        HexSet::only(self).grown() - HexSet::only(self)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.column) * ROWS + usize::from(self.row)
    }
}

/// As a player names it: `C4` is the fourth hex down in the third column.
impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Hex> for String {
    fn from(hex: Hex) -> String {
        hex.to_string()
    }
}

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(name: String) -> Result<Hex, String> {
        let read = || {
            let row: u8 = name.get(1..)?.parse().ok()?;
            Hex::at(i32::from(name.bytes().next()?) - i32::from(b'A'), i32::from(row) - 1)
        };
        read().ok_or_else(|| format!("`{name}` is not a hex"))
    }
}

/// A set of hexes, one bit each, so that a whole front of a search moves in a few instructions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct HexSet([u16; COLUMNS]);

impl HexSet {
    pub fn only(hex: Hex) -> HexSet {
        let mut set = HexSet::default();
        set.add(hex);
        set
    }

    pub fn add(&mut self, hex: Hex) {
        self.0[usize::from(hex.column)] |= 1 << hex.row;
    }

    pub fn remove(&mut self, hex: Hex) {
        self.0[usize::from(hex.column)] &= !(1 << hex.row);
    }

    pub fn has(&self, hex: Hex) -> bool {
        self.0[usize::from(hex.column)] >> hex.row & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|column| column.count_ones() as usize).sum()
    }

    /// In the fixed order.
    pub fn iter(self) -> impl Iterator<Item = Hex> {
        (0..).zip(self.0).flat_map(|(column, mut rows)| {
            std::iter::from_fn(move || {
                let lowest = (rows != 0).then(|| Hex { column, row: rows.trailing_zeros() as u8 });
                rows &= rows.wrapping_sub(1);
                lowest
            })
        })
    }

    pub fn first(self) -> Option<Hex> {
        self.iter().next()
    }

    /// These hexes and all their neighbours.
    pub fn grown(self) -> HexSet {
        // What each column touches in the columns to its left and right, with a blank at each end.
        let mut beside = [0; COLUMNS + 2];
        for (column, rows) in self.0.into_iter().enumerate() {
            beside[column + 1] = rows | if column % 2 == 0 { rows >> 1 } else { rows << 1 };
        }
        HexSet(std::array::from_fn(|column| {
            let rows = self.0[column];
            rows | rows << 1 | rows >> 1 | beside[column] | beside[column + 2]
        }))
    }

    /// These hexes, then those first reached in one step over `open` hexes, in two, and so on.
    pub fn rings(self, open: HexSet) -> impl Iterator<Item = HexSet> + Clone {
        let (mut ring, mut unseen) = (self, open - self);
        std::iter::from_fn(move || {
            let next = ring.grown() & unseen;
            unseen = unseen - next;
            Some(std::mem::replace(&mut ring, next)).filter(|ring| !ring.is_empty())
        })
    }

    /// All that up to `steps` steps over `open` hexes can reach, these included.
    pub fn spread(self, open: HexSet, steps: usize) -> HexSet {
        self.rings(open).take(steps.saturating_add(1)).fold(self, |all, ring| all | ring)
    }

    /// A shortest way over these hexes, from `from` to `to` inclusive.
    pub fn path(self, from: Hex, to: Hex) -> Vec<Hex> {
        let rings: Vec<HexSet> =
            HexSet::only(from).rings(self).take_while(|it| !it.has(to)).collect();
        let mut path = vec![to];
        for ring in rings.into_iter().rev() {
            path.extend((ring & path[path.len() - 1].neighbours()).first());
        }
        path.reverse();
        path
    }

    fn combine(self, other: HexSet, columns: impl Fn(u16, u16) -> u16) -> HexSet {
        HexSet(std::array::from_fn(|column| columns(self.0[column], other.0[column])))
    }
}

impl FromIterator<Hex> for HexSet {
    fn from_iter<I: IntoIterator<Item = Hex>>(hexes: I) -> HexSet {
        let mut set = HexSet::default();
        hexes.into_iter().for_each(|hex| set.add(hex));
        set
    }
}

impl fmt::Debug for HexSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl BitOr for HexSet {
    type Output = HexSet;

    fn bitor(self, other: HexSet) -> HexSet {
        self.combine(other, |one, other| one | other)
    }
}

impl BitAnd for HexSet {
    type Output = HexSet;

    fn bitand(self, other: HexSet) -> HexSet {
        self.combine(other, |one, other| one & other)
    }
}

impl Sub for HexSet {
    type Output = HexSet;

    fn sub(self, other: HexSet) -> HexSet {
        self.combine(other, |one, other| one & !other)
    }
}
