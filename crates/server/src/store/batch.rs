//! Transactions. Those that come together share one commit, and so one wait for the disk.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, OnceLock};

use rusqlite::Connection;

use crate::locked;
use crate::wire::{Failure, FailureKind};

/// The most pieces of work in one commit, so that the first of them is not kept waiting.
const MOST_IN_A_BATCH: usize = 32;

pub struct Store {
    open: Mutex<OpenDatabase>,
    /// The threads that are waiting for the connection.
    queued: AtomicUsize,
}

struct OpenDatabase {
    connection: Connection,
    /// How the transaction in hand ends, and how much work it holds.
    batch: Option<(Arc<Commit>, usize)>,
}

type Commit = OnceLock<Result<(), Failure>>;

/// The saves, inside a transaction.
pub struct Saves<'a>(pub(crate) &'a Connection);

impl Store {
    pub(super) fn new(connection: Connection) -> Store {
        Store {
            open: Mutex::new(OpenDatabase { connection, batch: None }),
            queued: AtomicUsize::new(0),
        }
    }

    /// Leaves all that has been saved in the one file, and lets no more work begin.
    pub fn close(&self) -> rusqlite::Result<()> {
        let open = std::mem::ManuallyDrop::new(locked(&self.open));
        if open.batch.is_some() {
            open.connection.execute_batch("COMMIT")?;
        }
        open.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?;
        // This removes the two files beside it. It fails, and no harm done, while another is reading.
        _ = open.connection.pragma_update(None, "journal_mode", "DELETE");
        Ok(())
    }

    /// Runs `work` whole or not at all, and returns once all that it wrote or read is on disk.
    pub fn with<T>(&self, work: impl FnOnce(&Saves) -> Result<T, Failure>) -> Result<T, Failure> {
        self.queued.fetch_add(1, SeqCst);
        let mut open = locked(&self.open);
        self.queued.fetch_sub(1, SeqCst);
        let OpenDatabase { connection, batch } = &mut *open;
        if batch.is_none() {
            connection.execute_batch("BEGIN IMMEDIATE")?;
        }
        let (commit, size) = batch.get_or_insert_default();
        *size += 1;
        let (commit, is_full) = (commit.clone(), *size >= MOST_IN_A_BATCH);

        // Others are waiting for this commit, so even a panic must not skip it.
        let attempt = std::panic::AssertUnwindSafe(|| {
            let savepoint = connection.savepoint()?;
            let result = work(&Saves(&savepoint))?;
            Ok(savepoint.commit().map(|()| result)?)
        });
        let panicked = |_| Err(FailureKind::Storage.with("the server failed at this request"));
        let result: Result<T, Failure> = std::panic::catch_unwind(attempt).unwrap_or_else(panicked);

        // Some errors, such as a full disk, make SQLite roll the whole transaction back.
        let is_lost = connection.is_autocommit();
        if is_lost || is_full || self.queued.load(SeqCst) == 0 {
            let ended = connection.execute_batch("COMMIT").map_err(Failure::from);
            if ended.is_err() {
                _ = connection.execute_batch("ROLLBACK");
            }
            let cause = result.as_ref().err().filter(|_| is_lost).cloned();
            _ = commit.set(cause.map_or(ended, Err));
            *batch = None;
        }
        drop(open);
        commit.wait().clone().and(result)
    }
}
