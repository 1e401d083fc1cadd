//! A position as numbers. Each has a name, so that what was learnt of one game carries over to an
//! edit of it.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::{Label, Program, StatusId, ZoneId};

/// The most features that are not 0 in one position. Any more are dropped.
const MOST_ACTIVE: usize = 1024;

/// The columns of a table of features. [`columns!`](crate::columns) declares them.
pub trait Columns {
    const NAMES: &'static [&'static str];

    fn values(self) -> impl IntoIterator<Item = f32>;
}

/// Declares structs whose fields are features, and are named as they are.
#[macro_export]
macro_rules! columns {
    ($($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $field:ident),+ $(,)? })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Default)]
        struct $name {
            $($(#[$about])* $field: f32),+
        }

        impl $crate::Columns for $name {
            const NAMES: &'static [&'static str] = &[$(stringify!($field)),+];

            #[inline(always)]
            fn values(self) -> impl IntoIterator<Item = f32> {
                [$(self.$field),+]
            }
        }
    )+};
}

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

/// What a table has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    /// There is one row.
    Game,
    Cards,
    Counters,
    Figures,
    Statuses,
    Zones,
}

impl Section {
    /// The components that are its rows, in order.
    pub fn labels(self, program: &Program) -> Vec<&Label> {
        match self {
            Section::Game => Vec::new(),
            Section::Cards => program.cards.iter().map(|it| &it.label).collect(),
            Section::Counters => program.counters.iter().map(|it| &it.label).collect(),
            Section::Figures => program.kinds.iter().map(|it| &it.label).collect(),
            Section::Statuses => program.statuses.iter().map(|it| &it.label).collect(),
            Section::Zones => program.zones.iter().map(|it| &it.label).collect(),
        }
    }
}

/// Where a table lies among a game's features.
pub struct Table<C>(u32, PhantomData<fn(C)>);

#[derive(Clone, Debug, PartialEq)]
pub struct TableShape {
    pub name: String,
    pub section: Section,
    pub rows: usize,
    pub columns: &'static [&'static str],
}

/// All of a game's features, as they are declared: table after table, and row after row.
pub struct Layout<'p> {
    program: &'p Program,
    pub(super) tables: Vec<TableShape>,
    pub(super) described_zones: Vec<ZoneId>,
    pub(super) described_amounts: Vec<bool>,
}

impl<'p> Layout<'p> {
    pub(super) fn new(program: &'p Program) -> Layout<'p> {
        let described_amounts = vec![false; program.statuses.len()];
        Layout { program, tables: Vec::new(), described_zones: Vec::new(), described_amounts }
    }

    pub fn table<C: Columns>(&mut self, name: &str, section: Section) -> Table<C> {
        let start: usize = self.tables.iter().map(|it| it.rows * it.columns.len()).sum();
        let rows = if section == Section::Game { 1 } else { section.labels(self.program).len() };
        self.tables.push(TableShape { name: name.to_owned(), section, rows, columns: C::NAMES });
        Table(start as u32, PhantomData)
    }

    /// The ruleset's own features say all that matters of these zones, so they get no others.
    pub fn describes_zones(&mut self, zones: impl IntoIterator<Item = ZoneId>) {
        self.described_zones.extend(zones);
    }

    /// The same for the amounts of statuses that add to a stat, which it has as shares.
    pub fn describes_amounts(&mut self, is_described: impl Fn(StatusId) -> bool) {
        self.described_amounts = self.program.status_ids().map(is_described).collect();
    }
}

/// One position's features, less those that are 0. One that is added twice counts as the sum.
pub struct Features {
    /// An index into the ruleset's networks.
    pub network: usize,
    /// How near the game is to being won, from 0 to 1. It is something to climb while every game is
    /// still lost.
    pub progress: f32,
    active: [(u32, f32); MOST_ACTIVE],
    len: usize,
}

impl Default for Features {
    fn default() -> Features {
        Features { network: 0, progress: 0.0, active: [(0, 0.0); MOST_ACTIVE], len: 0 }
    }
}

impl Features {
    /// Each with its position in the layout.
    pub fn active(&self) -> &[(u32, f32)] {
        &self.active[..self.len]
    }

    pub(super) fn clear(&mut self) {
        (self.network, self.progress, self.len) = (0, 0.0, 0);
    }

    #[inline(always)]
    pub fn add<C: Columns>(&mut self, table: &Table<C>, row: usize, columns: C) {
        let Some(room) = self.active.get_mut(self.len..self.len + C::NAMES.len()) else { return };
        let (first, mut kept) = (table.0 + (row * C::NAMES.len()) as u32, 0);
        // Each is written, and kept only if it is not 0: a branch would often be guessed wrong.
        for (column, value) in columns.values().into_iter().enumerate() {
            room[kept] = (first + column as u32, value);
            kept += usize::from(value != 0.0);
        }
        self.len += kept;
    }
}
