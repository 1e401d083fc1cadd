//! What can be done with a table. The saves are the only truth: each request reads its state from
//! them, so there is nothing to lose in a restart. The rules run while the saves are not locked, and
//! what comes of them is saved only if the table has not moved on meanwhile.

mod chat;
mod guests;
mod listing;
mod live;
mod log;
mod names;
mod outlooks;
mod playing;
mod practising;
mod queue;
mod rows;
mod seating;
mod sequels;
mod starting;
mod turns;
mod undoing;

use std::sync::Arc;

use undercroft_game::{Book, DamagedSave, Game, Model};
use undercroft_lab::Workers;

use crate::access::KeyStore;
use crate::cache::GameCache;
use crate::library::Library;
use crate::rooms::{RoomRegistry, Signal};
use crate::store::{Saves, Store};
use crate::wire::{Failure, HOST, Moment, PersonId, Table};
use live::LiveTable;
use outlooks::LatestOutlooks;
use practising::PracticeQueue;
use queue::JobQueue;
pub use rows::MomentRecord;
use rows::TableHead;
pub use starting::check_bots;
use turns::Cores;

const MOST_WAITING_BOTS: usize = 128;
/// A player is better off without previews than waiting long for them.
const MOST_WAITING_OUTLOOKS: usize = 32;

/// Somebody who has been let in at a table.
#[derive(Clone)]
pub struct Visitor {
    pub table: String,
    pub person: PersonId,
    /// Rather than wait for a slow outlook, they will ask for it by itself.
    pub fetches_outlook: bool,
    /// They keep the log that they have, and trim it themselves after an undo.
    pub keeps_log: bool,
}

impl Visitor {
    pub fn new(table: String, person: PersonId) -> Visitor {
        Visitor { table, person, fetches_outlook: false, keeps_log: false }
    }
}

pub struct TableService {
    store: Arc<Store>,
    library: Arc<Library>,
    pub keys: Arc<KeyStore>,
    pub rooms: Arc<RoomRegistry>,
    bot_queue: JobQueue,
    outlook_queue: JobQueue,
    outlooks: LatestOutlooks,
    practice_queue: PracticeQueue,
    /// The saved models that have been checked, by row.
    thawed: GameCache<i64>,
}

impl TableService {
    pub fn new(library: Arc<Library>, keys: Arc<KeyStore>) -> TableService {
        let cores = Cores::new(Workers::cores());
        TableService {
            store: library.store.clone(),
            practice_queue: PracticeQueue::start(library.bot_options.clone()),
            library,
            keys,
            rooms: Arc::default(),
            bot_queue: JobQueue::new(MOST_WAITING_BOTS, cores.clone()),
            outlook_queue: JobQueue::new(MOST_WAITING_OUTLOOKS, cores),
            outlooks: LatestOutlooks::default(),
            thawed: GameCache::default(),
        }
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        self.store.with(|saves| saves.delete(id))?;
        self.bot_queue.drop_jobs_of(id);
        self.outlook_queue.drop_jobs_of(id);
        self.keys.forget(|grant| grant.table() == Some(id));
        self.rooms.signal(id, Signal::Company);
        Ok(())
    }

    pub fn open_as_host(&self, id: String) -> Result<Table, Failure> {
        self.open(&Visitor::new(id, HOST))
    }

    /// The rules that it began with.
    pub fn book(&self, id: &str) -> Result<Book, Failure> {
        Ok(Book::of(&*self.game(&self.store.with(|saves| saves.head(id))?)?, None))
    }

    pub fn moment(
        &self,
        Visitor { table, person, .. }: &Visitor,
        number: u32,
    ) -> Result<Moment, Failure> {
        let (head, record) =
            self.store.with(|saves| Ok((saves.head(table)?, saves.record(table, number)?)))?;
        let seen = head.seen_by(*person);
        let view = self.game(&head)?.restore(record.snapshot()?)?.view(seen);
        Ok(Moment {
            view,
            events: log::marked(number, record.events()?, seen).collect(),
            is_dealt_afresh: number > 0 && record.choice.is_none(),
        })
    }

    fn current(&self, id: &str) -> Result<LiveTable, Failure> {
        Ok(self.current_with(id, |_, _| Ok(()))?.0)
    }

    /// With whatever `also` reads at the same instant.
    fn current_with<T>(
        &self,
        id: &str,
        also: impl FnOnce(&Saves, &TableHead) -> Result<T, Failure>,
    ) -> Result<(LiveTable, T), Failure> {
        let (latest, records, head) = self.store.with(|saves| {
            let head = saves.head(id)?;
            Ok((saves.record(id, head.moment)?, also(saves, &head)?, head))
        })?;
        let game = self.game(&head)?;
        let state = game.restore(latest.snapshot()?)?;
        let undoable = (!latest.sealed && head.result.is_none()).then_some(latest.chooser);
        Ok((
            LiveTable {
                saved: head.version,
                head,
                game,
                state,
                undoable,
                unsaved: Vec::new(),
                news: Vec::new(),
            },
            records,
        ))
    }

    /// False, with nothing saved, if the table has moved on since `current` was read.
    fn save(&self, id: &str, current: &LiveTable) -> Result<bool, Failure> {
        let is_saved = self.store.with(|saves| {
            let stands = saves.head(id)?.version == current.saved;
            stands.then(|| saves.set_head(id, &current.head, &current.unsaved)).transpose()?;
            Ok(stands)
        })?;
        if is_saved {
            self.rooms.signal(id, Signal::Moved(current.head.version));
        }
        Ok(is_saved)
    }

    fn game(&self, &TableHead { model, .. }: &TableHead) -> Result<Arc<dyn Game>, Failure> {
        self.thawed.get_or_load(model, || {
            Model::thaw(&self.store.with(|saves| saves.model(model))?)
                .and_then(|model| {
                    undercroft_game::load(self.library.built_ins.families, model, None)
                })
                .map_err(|errors| DamagedSave(errors.diagnostics[0].message.clone()).into())
        })
    }
}
