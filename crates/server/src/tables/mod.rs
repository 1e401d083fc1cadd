//! What can be done with a table. The saves are the only truth: each request reads its state from
//! them, so there is nothing to lose in a restart. The rules run while the saves are not locked, and
//! what comes of them is saved only if the table has not moved on meanwhile.

mod chat;
mod guests;
mod live;
mod playing;
mod practising;
mod queue;
mod rows;
mod sequels;
mod starting;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use undercroft_game::{Book, DamagedSave, Event, Game, Model};

use crate::access::KeyStore;
use crate::library::Library;
use crate::locked;
use crate::rooms::{RoomRegistry, Signal};
use crate::store::Store;
use crate::wire::{Failure, HOST, Moment, PersonId, Table, TableEntry, Update};
use live::LiveTable;
use practising::PracticeQueue;
use queue::JobQueue;
pub use rows::MomentRecord;
use rows::TableHead;
pub use starting::check_bots;

const MOST_CACHED_MODELS: usize = 32;
const MOST_WAITING_BOTS: usize = 128;
/// A player is better off without previews than waiting long for them.
const MOST_WAITING_OUTLOOKS: usize = 8;

/// Somebody who has been let in at a table.
#[derive(Clone)]
pub struct Visitor {
    pub table: String,
    pub person: PersonId,
    /// Rather than wait for a slow outlook, they will ask for it by itself.
    pub fetches_outlook: bool,
}

impl Visitor {
    pub fn new(table: String, person: PersonId) -> Visitor {
        Visitor { table, person, fetches_outlook: false }
    }
}

pub struct TableService {
    store: Arc<Store>,
    library: Arc<Library>,
    pub keys: Arc<KeyStore>,
    pub rooms: Arc<RoomRegistry>,
    bot_queue: JobQueue,
    outlook_queue: JobQueue,
    practice_queue: PracticeQueue,
    /// The saved models that have been checked, by row.
    thawed: Mutex<HashMap<i64, Arc<dyn Game>>>,
}

fn events_of(records: &[MomentRecord]) -> Result<Vec<Event>, DamagedSave> {
    records.iter().try_fold(Vec::new(), |mut events, record| {
        events.append(&mut record.events()?);
        Ok(events)
    })
}

impl TableService {
    pub fn new(library: Arc<Library>, keys: Arc<KeyStore>) -> TableService {
        TableService {
            store: library.store.clone(),
            practice_queue: PracticeQueue::start(library.bot_options.clone()),
            library,
            keys,
            rooms: Arc::default(),
            bot_queue: JobQueue::start(MOST_WAITING_BOTS),
            outlook_queue: JobQueue::start(MOST_WAITING_OUTLOOKS),
            thawed: Mutex::default(),
        }
    }

    pub fn list(&self) -> Result<Vec<TableEntry>, Failure> {
        self.store.with(|saves| saves.list())
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        self.store.with(|saves| saves.delete(id))?;
        self.keys.forget(|grant| grant.table() == Some(id));
        self.rooms.signal(id, Signal::Company);
        Ok(())
    }

    pub fn open(&self, visitor: &Visitor) -> Result<Table, Failure> {
        let (current, log) = self.current_with(&visitor.table, |_| Some(0))?;
        Ok(Table {
            id: visitor.table.clone(),
            game: current.game.info().clone(),
            position: current.position(visitor.person, false)?,
            log: Event::seen_by(events_of(&log)?, current.head.seen_by(visitor.person)).collect(),
        })
    }

    pub fn open_as_host(&self, id: String) -> Result<Table, Failure> {
        self.open(&Visitor::new(id, HOST))
    }

    /// What has happened since a position that the visitor had.
    pub fn since(&self, visitor: &Visitor, version: u32, moment: u32) -> Result<Update, Failure> {
        let follows = |head: &TableHead| {
            (head.rewound..=head.version).contains(&version) && moment <= head.moment
        };
        let (current, records) = self.current_with(&visitor.table, |head| {
            Some(if follows(head) { moment + 1 } else { 0 })
        })?;
        let advance = current.advance(visitor, events_of(&records)?)?;
        Ok(Update { advance, is_whole: !follows(&current.head) })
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
        Ok(Moment { view, events: Event::seen_by(record.events()?, seen).collect() })
    }

    fn current(&self, id: &str) -> Result<LiveTable, Failure> {
        Ok(self.current_with(id, |_| None)?.0)
    }

    /// With its moments from the one that `first` picks, if it picks one.
    fn current_with(
        &self,
        id: &str,
        first: impl FnOnce(&TableHead) -> Option<u32>,
    ) -> Result<(LiveTable, Vec<MomentRecord>), Failure> {
        let (head, latest, records) = self.store.with(|saves| {
            let head = saves.head(id)?;
            let latest = saves.record(id, head.moment)?;
            let records = first(&head).map(|first| saves.records(id, first..=head.moment));
            Ok((head, latest, records.transpose()?.unwrap_or_default()))
        })?;
        let game = self.game(&head)?;
        let state = game.restore(latest.snapshot()?)?;
        let undoable = (!latest.sealed && head.result.is_none()).then_some(latest.chooser);
        Ok((
            LiveTable { saved: head.version, head, game, state, undoable, unsaved: Vec::new() },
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
        if let Some(game) = locked(&self.thawed).get(&model) {
            return Ok(game.clone());
        }
        let game = Model::thaw(&self.store.with(|saves| saves.model(model))?)
            .and_then(|model| undercroft_game::load(self.library.built_ins.families, model, None))
            .map_err(|errors| DamagedSave(errors.diagnostics[0].message.clone()))?;
        let mut thawed = locked(&self.thawed);
        if thawed.len() >= MOST_CACHED_MODELS {
            thawed.clear();
        }
        Ok(thawed.entry(model).or_insert(game).clone())
    }
}
