//! A position as numbers.
//!
//! The positions that one decision may lead to are much alike. So the first is the *anchor*, and each
//! later one is given as the anchor's features and then the few that differ. A network sums the
//! anchor's only once.

use std::ops::Range;

use super::{Columns, Table, Urgency};

/// The most features that are listed for one position. Any more are dropped.
const MOST_ACTIVE: usize = 2048;

/// 0 at `from`, 1 at `to`, and level beyond both.
#[inline]
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The middle one of some printed amounts, as a unit for others. It is at least 1.
pub fn median(amounts: impl Iterator<Item = i32>) -> f32 {
    let mut amounts: Vec<i32> = amounts.collect();
    amounts.sort_unstable();
    amounts.get(amounts.len().saturating_sub(1) / 2).map_or(1, |it| *it.max(&1)) as f32
}

/// One position's features, less those that are 0. One that is listed twice counts as the sum.
pub struct Features {
    pub urgency: Urgency,
    /// An index into the ruleset's networks.
    pub network: usize,
    /// How near the game is to being won, from 0 to 1. It is something to climb while every game is
    /// still lost.
    pub progress: f32,
    /// What has gone wrong on the way, such as a lost try, in the units of progress. Even a win does
    /// not make it good.
    pub setback: f32,
    active: [(u32, f32); MOST_ACTIVE],
    len: usize,
    anchor: Anchor,
}

struct Anchor {
    /// How many of the listed features are its own.
    len: usize,
    /// By feature.
    values: Vec<f32>,
    /// The rows of tables that it has. With no anchor, those of the position in hand.
    rows: Vec<Range<usize>>,
    /// By a row's first feature, the latest position that had it.
    met_in: Vec<u64>,
    position: u64,
}

impl Features {
    /// `count` is how many the game has.
    pub(super) fn new(count: usize, urgency: Urgency) -> Features {
        let (values, met_in, rows) = (vec![0.0; count], vec![0; count], Vec::with_capacity(count));
        Features {
            urgency,
            network: 0,
            progress: 0.0,
            setback: 0.0,
            active: [(0, 0.0); MOST_ACTIVE],
            len: 0,
            anchor: Anchor { len: 0, values, rows, met_in, position: 0 },
        }
    }

    /// Each with its position in the layout.
    pub fn active(&self) -> &[(u32, f32)] {
        &self.active[..self.len]
    }

    /// How many of the first of those are the anchor's.
    pub fn anchored(&self) -> usize {
        self.anchor.len
    }

    /// Makes the position in hand the anchor, if there is none.
    #[inline]
    pub(super) fn drop_anchor(&mut self) {
        if self.anchor.len == 0 {
            self.anchor.len = self.len;
            for &(feature, value) in &self.active[..self.len] {
                self.anchor.values[feature as usize] += value;
            }
        }
    }

    pub(super) fn lift_anchor(&mut self) {
        for (feature, _) in &self.active[..std::mem::take(&mut self.anchor.len)] {
            self.anchor.values[*feature as usize] = 0.0;
        }
    }

    #[inline]
    pub(super) fn begin(&mut self) {
        (self.network, self.progress, self.setback, self.len) = (0, 0.0, 0.0, self.anchor.len);
        self.anchor.position += 1;
        if self.anchor.len == 0 {
            self.anchor.rows.clear();
        }
    }

    #[inline(always)]
    pub fn add<C: Columns>(&mut self, table: &Table<C>, row: usize, columns: C) {
        let (count, anchor) = (C::NAMES.len(), &mut self.anchor);
        let first = table.0 as usize + row * count;
        let mut values = columns.values();
        if std::mem::replace(&mut anchor.met_in[first], anchor.position) != anchor.position {
            let mut differs = false;
            for (value, anchored) in
                values.as_mut().iter_mut().zip(&anchor.values[first..first + count])
            {
                *value -= anchored;
                differs |= *value != 0.0;
            }
            if anchor.len == 0 {
                anchor.rows.push(first..first + count);
            }
            if !differs {
                return;
            }
        }
        let Some(room) = self.active.get_mut(self.len..self.len + count) else { return };
        let mut kept = 0;
        // Each is written, and kept only if it is not 0: a branch would often be guessed wrong.
        for (feature, value) in (first as u32..).zip(values.as_mut()) {
            room[kept] = (feature, *value);
            kept += usize::from(*value != 0.0);
        }
        self.len += kept;
    }

    /// Takes away the rows that only the anchor has.
    #[inline]
    pub(super) fn finish(&mut self) {
        let Anchor { values, rows, met_in, position, .. } = &self.anchor;
        for row in rows.iter().filter(|row| met_in[row.start] != *position) {
            for feature in row.clone().filter(|it| values[*it] != 0.0) {
                let Some(room) = self.active.get_mut(self.len) else { return };
                *room = (feature as u32, -values[feature]);
                self.len += 1;
            }
        }
    }
}
