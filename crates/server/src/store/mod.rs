//! The saves: one SQLite file, its layouts, and its backups.

mod batch;
mod packing;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};

pub use batch::{Saves, Store};
pub use packing::{FORMAT, json, pack, unpack};

/// Each script leads from one layout of the database to the next. SQLite's `user_version` counts
/// those that have been run.
const LAYOUTS: [&str; 6] = [
    include_str!("1-tables.sql"),
    include_str!("2-copies.sql"),
    include_str!("3-bots.sql"),
    include_str!("4-reports.sql"),
    include_str!("5-guests.sql"),
    include_str!("6-sequels.sql"),
];
const FILE: &str = "undercroft.sqlite";
const LOCK: &str = "server.lock";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot keep saves in {0}: {1}; choose another folder with --data")]
    Unusable(PathBuf, String),
    #[error(
        "the saves in {0} are from a newer release; upgrade, or choose another folder with --data"
    )]
    Newer(PathBuf),
    #[error("Undercroft is already serving the saves in {0}; use that server, or another --data")]
    InUse(PathBuf),
}

pub(crate) fn unusable(folder: &Path, error: impl ToString) -> OpenError {
    OpenError::Unusable(folder.to_owned(), error.to_string())
}

/// Keeps other servers out of the folder until the file is dropped or the process ends.
pub fn claim(folder: &Path) -> Result<File, OpenError> {
    if folder.is_file() {
        return Err(unusable(folder, "it is a file, not a folder"));
    }
    let file = std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK)));
    let file = file.map_err(|error| unusable(folder, error))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unusable(folder, error)),
    }
}

/// Writes the saves as they are at one instant to a new file, even while a server is using them.
pub fn back_up(folder: &Path, to: &Path) -> Result<(), String> {
    if !folder.join(FILE).exists() {
        return Err(format!("there are no saves in {}", folder.display()));
    }
    let failed =
        |error: &dyn ToString| format!("cannot write {}: {}", to.display(), error.to_string());
    File::create_new(to).map_err(|error| failed(&error))?;
    // SQLite would read a relative name that begins with `file:` as a URI.
    let name = std::path::absolute(to).map_err(|error| failed(&error))?;
    let copied = Connection::open(folder.join(FILE))
        .and_then(|connection| connection.execute("VACUUM INTO ?", [name.to_string_lossy()]));
    copied.map(drop).map_err(|error| {
        _ = std::fs::remove_file(to);
        failed(&error)
    })
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, OpenError> {
        let mut connection =
            Connection::open(folder.join(FILE)).map_err(|it| unusable(folder, it))?;
        match prepare(&mut connection) {
            Ok(true) => Ok(Store::new(connection)),
            Ok(false) => Err(OpenError::Newer(folder.to_owned())),
            Err(error) => Err(unusable(folder, error)),
        }
    }

    /// As [`Store::open`], but it makes nothing where there are no saves yet.
    pub fn open_existing(folder: &Path) -> Result<Option<Store>, OpenError> {
        folder.join(FILE).exists().then(|| Store::open(folder)).transpose()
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
