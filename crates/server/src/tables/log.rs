//! A table's log, read in pages from its end.

use std::ops::RangeInclusive;

use rusqlite::params;
use undercroft_game::{DamagedSave, Event, Json, SeatSet};

use super::rows::TableHead;
use super::{TableService, Visitor};
use crate::store::{Saves, unpack};
use crate::wire::{Failure, LogPage, Table, Update};

/// A page ends with the moment that takes it past this. A whole game of ours takes less.
const PAGE_BYTES: usize = 4 << 20;

/// The events of one moment that `seen` may know of, each marked with the moment's number.
pub fn marked(moment: u32, events: Vec<Event>, seen: SeatSet) -> impl Iterator<Item = Json> {
    Event::seen_by(events, seen).map(move |event| event.with_number("moment", moment))
}

/// Some moments' events as the saves hold them, the latest first. There may be too many for one page.
struct PackedLog {
    after: u32,
    moments: Vec<(u32, u32, Vec<u8>)>,
}

impl Saves<'_> {
    fn packed_log(&self, id: &str, numbers: RangeInclusive<u32>) -> Result<PackedLog, Failure> {
        let mut query = self.0.prepare_cached(
            "SELECT number, format, events FROM moments
             WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number DESC",
        )?;
        let mut rows = query.query(params![id, numbers.start(), numbers.end()])?;
        let (mut moments, mut bytes) = (Vec::new(), 0);
        while bytes < PAGE_BYTES
            && let Some(row) = rows.next()?
        {
            let moment: (u32, u32, Vec<u8>) = row.try_into()?;
            bytes += moment.2.len();
            moments.push(moment);
        }
        Ok(PackedLog { after: numbers.end().saturating_add(1), moments })
    }

    /// The latest moment that the table already had at a version, and has not undone since.
    fn moment_kept_from(&self, id: &str, version: u32) -> Result<u32, Failure> {
        let mut query = self.0.prepare_cached(
            "SELECT number FROM moments WHERE table_id = ? AND version <= ? ORDER BY number DESC",
        )?;
        Ok(query.query_row(params![id, version], |row| row.get(0))?)
    }
}

impl PackedLog {
    fn page(self, seen: SeatSet) -> Result<LogPage, DamagedSave> {
        let (mut first_moment, mut bytes, mut moments) = (self.after, 0, Vec::new());
        for (number, format, packed) in self.moments {
            let events: Vec<Json> = marked(number, unpack(format, &packed)?, seen).collect();
            bytes += events.iter().map(Json::bytes).sum::<usize>();
            first_moment = number;
            moments.push(events);
            if bytes >= PAGE_BYTES {
                break;
            }
        }
        Ok(LogPage { first_moment, log: moments.into_iter().rev().flatten().collect() })
    }
}

impl TableService {
    pub fn open(&self, visitor: &Visitor) -> Result<Table, Failure> {
        self.open_from(visitor, |_| 0)
    }

    /// For an answer after which the visitor's log needs only trimming, if they do that themselves.
    pub(super) fn reopen(&self, visitor: &Visitor) -> Result<Table, Failure> {
        self.open_from(visitor, |head| if visitor.keeps_log { head.moment + 1 } else { 0 })
    }

    fn open_from(
        &self,
        visitor: &Visitor,
        first: impl Fn(&TableHead) -> u32,
    ) -> Result<Table, Failure> {
        let Visitor { table, person, .. } = visitor;
        let (current, packed) = self.current_with(table, |saves, head| {
            saves.packed_log(table, first(head)..=head.moment)
        })?;
        Ok(Table {
            id: table.clone(),
            game: current.game.info().clone(),
            position: current.position(*person, false)?,
            page: packed.page(current.head.seen_by(*person))?,
        })
    }

    /// The page that ends just before a moment.
    pub fn log_before(&self, visitor: &Visitor, moment: u32) -> Result<LogPage, Failure> {
        let Some(last) = moment.checked_sub(1) else {
            return Ok(LogPage { first_moment: 0, log: Vec::new() });
        };
        let id = &visitor.table;
        let (head, packed) =
            self.store.with(|saves| Ok((saves.head(id)?, saves.packed_log(id, 0..=last)?)))?;
        Ok(packed.page(head.seen_by(visitor.person))?)
    }

    /// What has happened since a position that the visitor had.
    pub fn since(&self, visitor: &Visitor, version: u32, moment: u32) -> Result<Update, Failure> {
        let id = &visitor.table;
        let (current, (first, packed)) = self.current_with(id, |saves, head| {
            let is_since = |changed: u32| (changed..=head.version).contains(&version);
            let first = if is_since(head.rewound) && moment <= head.moment {
                moment + 1
            } else if visitor.keeps_log && is_since(head.reseated) {
                saves.moment_kept_from(id, version)?.min(moment) + 1
            } else {
                0
            };
            Ok((first, saves.packed_log(id, first..=head.moment)?))
        })?;
        let LogPage { first_moment, log } = packed.page(current.head.seen_by(visitor.person))?;
        Ok(Update {
            advance: current.advance(visitor, log)?,
            is_whole: first == 0 || first_moment > first,
            first_moment,
        })
    }
}
