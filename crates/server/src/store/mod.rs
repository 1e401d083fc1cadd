//! The saves: one SQLite file, and its layouts.

mod backups;
mod batch;
mod packing;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

pub use backups::{back_up, restore};
pub use batch::{Saves, Store};
pub use packing::{FORMAT, json, pack, unpack};

use crate::wire::Failure;

/// Each script leads from one layout of the database to the next. SQLite's `user_version` counts
/// those that have been run.
const LAYOUTS: [&str; 8] = [
    include_str!("1-tables.sql"),
    include_str!("2-copies.sql"),
    include_str!("3-bots.sql"),
    include_str!("4-reports.sql"),
    include_str!("5-guests.sql"),
    include_str!("6-sequels.sql"),
    include_str!("7-company.sql"),
    include_str!("8-pictures.sql"),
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
}

fn read_only(file: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

fn layout(connection: &Connection) -> rusqlite::Result<usize> {
    connection
        .pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))
        .map(|it| it as usize)
}

/// Reads the saves as they stand, in whatever layout, and changes nothing. It gives `None` if there
/// are none, or their layout is before `least`.
pub fn read_saves<T>(
    folder: &Path,
    least: usize,
    read: impl FnOnce(&Saves, usize) -> Result<T, Failure>,
) -> Result<Option<T>, String> {
    if !folder.join(FILE).exists() {
        return Ok(None);
    }
    let failed = |error: rusqlite::Error| unusable(folder, error).to_string();
    let mut connection = read_only(&folder.join(FILE)).map_err(failed)?;
    let instant = connection.transaction().map_err(failed)?;
    match layout(&instant).map_err(failed)? {
        layout if layout > LAYOUTS.len() => Err(OpenError::Newer(folder.to_owned()).to_string()),
        layout if layout < least => Ok(None),
        layout => read(&Saves(&instant), layout).map(Some).map_err(|it| it.message),
    }
}

/// False, with nothing touched, if the database is of a newer layout.
fn prepare(connection: &mut Connection) -> rusqlite::Result<bool> {
    if layout(connection)? > LAYOUTS.len() {
        return Ok(false);
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // A choice is on disk before it is acknowledged.
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS, a plain sync leaves it in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (number, script) in (1..).zip(LAYOUTS).skip(layout(&setup)?) {
        setup.execute_batch(script)?;
        setup.pragma_update(None, "user_version", number)?;
    }
    setup.commit().map(|()| true)
}
