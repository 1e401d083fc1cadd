//! Which features a game has. Each has a name, so that what was learnt of one game carries over to an
//! edit of it.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::{Label, Program, StatusId, ZoneId};

/// The columns of a table of features. [`columns!`](crate::columns) declares them.
pub trait Columns {
    const NAMES: &'static [&'static str];

    fn values(self) -> impl AsMut<[f32]>;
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
            fn values(self) -> impl AsMut<[f32]> {
                [$(self.$field),+]
            }
        }
    )+};
}

/// What a table has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    /// There is one row.
    Game,
    Attributes,
    Cards,
    Counters,
    Figures,
    Places,
    Statuses,
    Zones,
}

impl Section {
    /// The components that are its rows, in order.
    pub fn labels(self, program: &Program) -> Vec<&Label> {
        match self {
            Section::Game => Vec::new(),
            Section::Attributes => program.attributes.iter().map(|it| &it.label).collect(),
            Section::Cards => program.cards.iter().map(|it| &it.label).collect(),
            Section::Counters => program.counters.iter().map(|it| &it.label).collect(),
            Section::Figures => program.kinds.iter().map(|it| &it.label).collect(),
            Section::Places => program.places.iter().map(|it| &it.label).collect(),
            Section::Statuses => program.statuses.iter().map(|it| &it.label).collect(),
            Section::Zones => program.zones.iter().map(|it| &it.label).collect(),
        }
    }
}

/// Where a table lies among a game's features.
pub struct Table<C>(pub(super) u32, PhantomData<fn(C)>);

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

    pub(super) fn len(&self) -> usize {
        self.tables.iter().map(|it| it.rows * it.columns.len()).sum()
    }

    pub fn table<C: Columns>(&mut self, name: &str, section: Section) -> Table<C> {
        let start = self.len();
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
