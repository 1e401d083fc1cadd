//! The saves: one SQLite file, with a row for every choice.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use undercroft_game::{BotKind, Damaged, Event, GameInfo, Snapshot, Verdict};

use crate::wire::{Failure, FailureKind, TableEntry};

/// Each script leads from one layout of the database to the next. SQLite's `user_version` counts
/// those that have been run.
const LAYOUTS: [&str; 4] = [
    include_str!("tables.sql"),
    include_str!("copies/copies.sql"),
    include_str!("bots.sql"),
    include_str!("reports/reports.sql"),
];
const FILE: &str = "undercroft.sqlite";
/// The layout of a moment's JSON.
const FORMAT: u32 = 1;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot keep saves in {0}: {1}; choose another folder with --data")]
    Unusable(PathBuf, String),
    #[error(
        "the saves in {0} are from a newer release; upgrade, or choose another folder with --data"
    )]
    Newer(PathBuf),
}

pub struct Store(Mutex<Connection>);

/// Where a table stands.
#[derive(Clone, Debug)]
pub struct Head {
    pub model: i64,
    pub moment: u32,
    pub version: u32,
    /// For each seat, the version at which its question last changed.
    pub asked: Vec<u32>,
    /// By seat. One that it leaves out is a person's.
    pub bots: Vec<Option<BotKind>>,
    pub round: u32,
    pub result: Option<Verdict>,
}

/// One choice, or the start, with all that came of it.
pub struct Record<'a> {
    pub choice: Option<&'a str>,
    /// Undo cannot take it back.
    pub sealed: bool,
    pub events: &'a [Event],
    pub snapshot: Snapshot,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, OpenError> {
        let unusable = |error: String| OpenError::Unusable(folder.to_owned(), error);
        std::fs::create_dir_all(folder).map_err(|error| unusable(error.to_string()))?;
        let connection = Connection::open(folder.join(FILE));
        let mut connection = connection.map_err(|error| unusable(error.to_string()))?;
        match prepare(&mut connection) {
            Ok(true) => Ok(Store(Mutex::new(connection))),
            Ok(false) => Err(OpenError::Newer(folder.to_owned())),
            Err(error) => Err(unusable(error.to_string())),
        }
    }

    /// As [`Store::open`], but it makes nothing where there are no saves yet.
    pub fn open_existing(folder: &Path) -> Result<Option<Store>, OpenError> {
        folder.join(FILE).exists().then(|| Store::open(folder)).transpose()
    }

    /// Runs `work` as one transaction: if it fails, nothing is changed.
    pub fn with<T>(&self, work: impl FnOnce(&Saves) -> Result<T, Failure>) -> Result<T, Failure> {
        let mut connection = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let saves = Saves(connection.transaction_with_behavior(TransactionBehavior::Immediate)?);
        let result = work(&saves)?;
        saves.0.commit()?;
        Ok(result)
    }
}

/// False, with nothing touched, if the database is of a newer layout.
fn prepare(connection: &mut Connection) -> rusqlite::Result<bool> {
    let layout = |connection: &Connection| {
        connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))
    };
    if layout(connection)? as usize > LAYOUTS.len() {
        return Ok(false);
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // A choice is on disk before it is acknowledged.
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (number, script) in (1..).zip(LAYOUTS).skip(layout(&setup)? as usize) {
        setup.execute_batch(script)?;
        setup.pragma_update(None, "user_version", number)?;
    }
    setup.commit().map(|()| true)
}

/// The saves, inside a transaction.
pub struct Saves<'a>(pub(crate) Transaction<'a>);

fn result_in(row: &Row) -> rusqlite::Result<Option<Verdict>> {
    let won: Option<bool> = row.get("won")?;
    Ok(won.map(|won| if won { Verdict::Win } else { Verdict::Loss }))
}

impl Saves<'_> {
    /// Most recently played first.
    pub fn list(&self) -> Result<Vec<TableEntry>, Failure> {
        let mut query = self.0.prepare("SELECT * FROM tables ORDER BY updated DESC, rowid DESC")?;
        let entries = query.query_map([], |row| {
            Ok(TableEntry {
                id: row.get("id")?,
                name: row.get("name")?,
                emblem: row.get("emblem")?,
                players: row.get("players")?,
                round: row.get("round")?,
                result: result_in(row)?,
                updated: row.get("updated")?,
            })
        })?;
        Ok(entries.collect::<Result<_, _>>()?)
    }

    /// Adds a table that has no moment yet.
    pub fn create(
        &self,
        id: &str,
        game: &GameInfo,
        frozen: &str,
        players: u8,
    ) -> Result<Head, Failure> {
        self.0.execute("INSERT OR IGNORE INTO models (json) VALUES (?)", [frozen])?;
        self.0.execute(
            "INSERT INTO tables
             SELECT ?1, id, ?2, ?3, ?4, 0, 0, ?5, 0, NULL, unixepoch(), '[]' FROM models WHERE json = ?6",
            params![id, game.name, game.emblem, players, json(&vec![0; players.into()]), frozen],
        )?;
        self.head(id)
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        self.head(id)?;
        self.0.execute("DELETE FROM tables WHERE id = ?", [id])?;
        self.0.execute("DELETE FROM models WHERE id NOT IN (SELECT model FROM tables)", [])?;
        Ok(())
    }

    pub fn head(&self, id: &str) -> Result<Head, Failure> {
        let found = self.0.query_row("SELECT * FROM tables WHERE id = ?", [id], |row| {
            Ok(Head {
                model: row.get("model")?,
                moment: row.get("moment")?,
                version: row.get("version")?,
                asked: serde_json::from_str(&row.get::<_, String>("asked")?).unwrap_or_default(),
                bots: serde_json::from_str(&row.get::<_, String>("bots")?).unwrap_or_default(),
                round: row.get("round")?,
                result: result_in(row)?,
            })
        });
        found.optional()?.ok_or_else(|| FailureKind::NotFound.with("there is no such table"))
    }

    /// Moves a table to `head`, dropping any moments after it.
    pub fn set_head(&self, id: &str, head: &Head) -> Result<(), Failure> {
        let won = head.result.map(|result| result == Verdict::Win);
        self.0.execute(
            "UPDATE tables SET moment = ?, version = ?, asked = ?, bots = ?, round = ?, won = ?,
             updated = unixepoch() WHERE id = ?",
            params![
                head.moment,
                head.version,
                json(&head.asked),
                json(&head.bots),
                head.round,
                won,
                id
            ],
        )?;
        let later = "DELETE FROM moments WHERE table_id = ? AND number > ?";
        self.0.execute(later, params![id, head.moment])?;
        Ok(())
    }

    pub fn model(&self, model: i64) -> Result<String, Failure> {
        Ok(self.0.query_row("SELECT json FROM models WHERE id = ?", [model], |row| row.get(0))?)
    }

    pub fn add(&self, id: &str, number: u32, record: &Record) -> Result<(), Failure> {
        let (events, snapshot) = (pack(&record.events)?, pack(&record.snapshot)?);
        self.0.execute(
            "INSERT INTO moments VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![id, number, FORMAT, record.choice, record.sealed, events, snapshot],
        )?;
        Ok(())
    }

    /// The state at a moment, and whether that moment is sealed.
    pub fn snapshot(&self, id: &str, number: u32) -> Result<(Snapshot, bool), Failure> {
        let query =
            "SELECT format, snapshot, sealed FROM moments WHERE table_id = ? AND number = ?";
        let read = |row: &Row| <(u32, Vec<u8>, bool)>::try_from(row);
        let found = self.0.query_row(query, params![id, number], read).optional()?;
        let (format, packed, sealed) =
            found.ok_or_else(|| FailureKind::NotFound.with("this table has no such moment"))?;
        Ok((unpack(format, &packed)?, sealed))
    }

    /// The events of the moments from `first` to `last`.
    pub fn events(&self, id: &str, first: u32, last: u32) -> Result<Vec<Event>, Failure> {
        let mut query = self.0.prepare(
            "SELECT format, events FROM moments
             WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number",
        )?;
        let mut events = Vec::new();
        for row in
            query.query_map(params![id, first, last], |row| <(u32, Vec<u8>)>::try_from(row))?
        {
            let (format, packed) = row?;
            events.append(&mut unpack(format, &packed)?);
        }
        Ok(events)
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::json!(value).to_string()
}

fn pack(value: &impl Serialize) -> Result<Vec<u8>, Failure> {
    let mut packed = Vec::new();
    let text = json(value);
    let read = ZlibEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut packed);
    read.map_err(|error| FailureKind::Storage.with(error))?;
    Ok(packed)
}

fn unpack<T: DeserializeOwned>(format: u32, packed: &[u8]) -> Result<T, Damaged> {
    if format != FORMAT {
        return Err(Damaged(format!("it has format {format}, and this release reads {FORMAT}")));
    }
    let mut text = Vec::new();
    let read = ZlibDecoder::new(packed).take(MOST_UNPACKED_BYTES).read_to_end(&mut text);
    read.map_err(|error| Damaged(error.to_string()))?;
    serde_json::from_slice(&text).map_err(|error| Damaged(error.to_string()))
}
