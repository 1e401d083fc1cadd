//! Tables and their moments in the saves.

use std::ops::RangeInclusive;

use rusqlite::{OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use undercroft_game::{BotKind, DamagedSave, Event, Game, SeatSet, Snapshot, Verdict};

use crate::store::{FORMAT, Saves, json, pack, unpack};
use crate::wire::{Failure, FailureKind, HOST, PersonId, SeatHolder};

const MOST_TABLES: u32 = 10_000;

/// Where a table stands.
#[derive(Clone, Debug)]
pub struct TableHead {
    pub model: i64,
    pub moment: u32,
    pub version: u32,
    /// The latest version that was not reached by adding a moment.
    pub rewound: u32,
    /// The latest at which anybody came to play other seats.
    pub reseated: u32,
    /// The seats that have something to decide, and whether that is for the whole party.
    pub waits: Option<(SeatSet, bool)>,
    /// For each seat, the version at which its question last changed.
    pub asked: Vec<u32>,
    /// By seat. A bot plays a seat in its holder's place.
    pub bots: Vec<Option<BotKind>>,
    pub chairs: Vec<SeatHolder>,
    /// How many choices in a row bots have made.
    pub bot_run: u32,
    pub round: u32,
    pub result: Option<Verdict>,
}

/// One choice, or the start, with all that came of it.
pub struct MomentRecord {
    /// Missing where the state does not follow from the one before: at the start, and at a fork.
    pub choice: Option<String>,
    pub chooser: PersonId,
    /// Undo cannot take it back.
    pub sealed: bool,
    /// It made itself, so undo takes it back together with the choice before.
    pub is_automatic: bool,
    /// The table's, once it was made.
    pub version: u32,
    format: u32,
    events: Vec<u8>,
    snapshot: Vec<u8>,
}

impl MomentRecord {
    /// It is sealed.
    pub fn new(choice: Option<String>, events: &[Event], snapshot: &Snapshot) -> MomentRecord {
        let (events, snapshot) = (pack(&events), pack(snapshot));
        MomentRecord {
            choice,
            chooser: HOST,
            sealed: true,
            is_automatic: false,
            version: 0,
            format: FORMAT,
            events,
            snapshot,
        }
    }

    pub fn events(&self) -> Result<Vec<Event>, DamagedSave> {
        unpack(self.format, &self.events)
    }

    pub fn snapshot(&self) -> Result<Snapshot, DamagedSave> {
        unpack(self.format, &self.snapshot)
    }
}

pub fn head_in(row: &Row) -> rusqlite::Result<TableHead> {
    let (won, waits): (Option<bool>, Option<String>) = (row.get("won")?, row.get("waits")?);
    Ok(TableHead {
        model: row.get("model")?,
        moment: row.get("moment")?,
        version: row.get("version")?,
        rewound: row.get("rewound")?,
        reseated: row.get("reseated")?,
        asked: by_seat(row, "asked")?,
        waits: waits.and_then(|text| serde_json::from_str(&text).ok()),
        bots: by_seat(row, "bots")?,
        chairs: by_seat(row, "chairs")?,
        bot_run: row.get("bot_run")?,
        round: row.get("round")?,
        result: won.map(|won| if won { Verdict::Win } else { Verdict::Loss }),
    })
}

pub fn no_such_table() -> Failure {
    FailureKind::NotFound.with("there is no such table")
}

/// One entry for each seat. Those that an earlier release left out are the default.
fn by_seat<T: DeserializeOwned + Default + Clone>(
    row: &Row,
    column: &str,
) -> rusqlite::Result<Vec<T>> {
    let mut list: Vec<T> = serde_json::from_str(&row.get::<_, String>(column)?).unwrap_or_default();
    list.resize(row.get::<_, u8>("players")?.into(), T::default());
    Ok(list)
}

impl Saves<'_> {
    /// Adds a table that has no moment yet.
    pub fn create(&self, id: &str, game: &dyn Game, players: u8) -> Result<TableHead, Failure> {
        if self.0.query_row("SELECT count(*) FROM tables", [], |row| row.get::<_, u32>(0))?
            >= MOST_TABLES
        {
            let full = format!("a server keeps {MOST_TABLES} tables at most; delete some first");
            return Err(FailureKind::Limit.with(full));
        }
        let (info, frozen) = (game.info(), game.model().freeze());
        self.0.execute("INSERT OR IGNORE INTO models (json) VALUES (?)", [&frozen])?;
        self.0.execute(
            "INSERT INTO tables (id, model, name, emblem, players, moment, version, asked, round, updated)
             SELECT ?, id, ?, ?, ?, 0, 0, '[]', 0, unixepoch() FROM models WHERE json = ?",
            params![id, info.name, info.emblem, players, frozen],
        )?;
        self.head(id)
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        self.head(id)?;
        self.0.execute("DELETE FROM tables WHERE id = ?", [id])?;
        self.0.execute("DELETE FROM models WHERE id NOT IN (SELECT model FROM tables)", [])?;
        Ok(())
    }

    pub fn set_title(&self, id: &str, title: Option<&str>) -> Result<(), Failure> {
        self.head(id)?;
        self.0.execute("UPDATE tables SET title = ? WHERE id = ?", params![title, id])?;
        Ok(())
    }

    pub fn head(&self, id: &str) -> Result<TableHead, Failure> {
        let mut query = self.0.prepare_cached("SELECT * FROM tables WHERE id = ?")?;
        query.query_row([id], head_in).optional()?.ok_or_else(no_such_table)
    }

    /// Moves a table to `head`, at which `records` end. Any moments after it are dropped.
    pub fn set_head(
        &self,
        id: &str,
        head: &TableHead,
        records: &[MomentRecord],
    ) -> Result<(), Failure> {
        let TableHead { moment, version, rewound, asked, bots, chairs, bot_run, round, .. } = head;
        let won = head.result.map(|result| result == Verdict::Win);
        let update = "UPDATE tables SET moment = ?, version = ?, rewound = ?, asked = ?, bots = ?,
                      chairs = ?, bot_run = ?, round = ?, won = ?, reseated = ?, waits = ?,
                      updated = unixepoch() WHERE id = ?";
        let (reseated, waits) = (head.reseated, head.waits.as_ref().map(json));
        let (asked, bots, chairs) = (json(asked), json(bots), json(chairs));
        let values = params![
            moment, version, rewound, asked, bots, chairs, bot_run, round, won, reseated, waits, id
        ];
        self.0.prepare_cached(update)?.execute(values)?;
        let later = "DELETE FROM moments WHERE table_id = ? AND number > ?";
        self.0.prepare_cached(later)?.execute(params![id, moment])?;
        let mut insert =
            self.0.prepare_cached("INSERT INTO moments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        for (number, record) in (moment + 1 - records.len() as u32..).zip(records) {
            let MomentRecord { choice, chooser, sealed, format, events, snapshot, .. } = record;
            insert.execute(params![
                id,
                number,
                format,
                choice,
                sealed,
                events,
                snapshot,
                chooser,
                record.version,
                record.is_automatic
            ])?;
        }
        Ok(())
    }

    pub fn model(&self, model: i64) -> Result<String, Failure> {
        Ok(self.0.query_row("SELECT json FROM models WHERE id = ?", [model], |row| row.get(0))?)
    }

    pub fn records(
        &self,
        id: &str,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<MomentRecord>, Failure> {
        let query =
            "SELECT * FROM moments WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number";
        let mut query = self.0.prepare_cached(query)?;
        let records = query.query_map(params![id, numbers.start(), numbers.end()], |row| {
            Ok(MomentRecord {
                choice: row.get("choice")?,
                chooser: row.get("chooser")?,
                sealed: row.get("sealed")?,
                is_automatic: row.get("automatic")?,
                version: row.get("version")?,
                format: row.get("format")?,
                events: row.get("events")?,
                snapshot: row.get("snapshot")?,
            })
        })?;
        Ok(records.collect::<Result<_, _>>()?)
    }

    pub fn record(&self, id: &str, number: u32) -> Result<MomentRecord, Failure> {
        let missing = || FailureKind::NotFound.with("this table has no such moment");
        self.records(id, number..=number)?.pop().ok_or_else(missing)
    }
}
