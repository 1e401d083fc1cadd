//! Slow work, such as a bot's thinking. Jobs take turns at a low priority, with one place for each table
//! and each person at it.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use thread_priority::ThreadPriority;
use undercroft_game::budget;

use super::turns::Cores;
use crate::locked;
use crate::wire::{Failure, FailureKind, PersonId};

/// Out of 99: below the threads that answer requests, and well above the lab's.
const PRIORITY: u8 = 18;

/// A table, with the person unless it is for the table's bots.
type Owner = (String, Option<PersonId>);

pub struct JobQueue {
    room: usize,
    cores: Arc<Cores>,
    /// For each job under way, whether it has been dropped.
    places: Mutex<HashMap<Owner, Arc<AtomicBool>>>,
}

fn busy() -> Failure {
    FailureKind::Limit.with("the server is busy; try again soon")
}

impl JobQueue {
    pub fn new(room: usize, cores: Arc<Cores>) -> JobQueue {
        JobQueue { room, cores, places: Mutex::default() }
    }

    /// Cuts short all that is being worked out for a table.
    pub fn drop_jobs_of(&self, table: &str) {
        let places = locked(&self.places);
        let own = places.iter().filter(|((id, _), _)| id == table);
        own.for_each(|(_, is_dropped)| is_dropped.store(true, Relaxed));
    }

    /// Gives `None` if this place in the queue is taken.
    pub fn join(
        &self,
        table: &str,
        person: Option<PersonId>,
    ) -> Result<Option<Place<'_>>, Failure> {
        let (owner, is_dropped) = ((table.to_owned(), person), Arc::new(AtomicBool::new(false)));
        match locked(&self.places) {
            places if places.contains_key(&owner) => return Ok(None),
            places if places.len() >= self.room => return Err(busy()),
            mut places => places.insert(owner.clone(), is_dropped.clone()),
        };
        Ok(Some(Place { queue: self, owner, is_dropped }))
    }

    /// Waits for `thought`, or gives `None` at once if this place in the queue is taken.
    pub fn about<T: Send>(
        &self,
        table: &str,
        person: Option<PersonId>,
        thought: impl FnOnce() -> T + Send,
    ) -> Result<Option<T>, Failure> {
        self.join(table, person)?.map(|place| place.work(thought)).transpose()
    }
}

/// It is given up when this is dropped.
pub struct Place<'q> {
    queue: &'q JobQueue,
    owner: Owner,
    is_dropped: Arc<AtomicBool>,
}

impl Place<'_> {
    pub fn work<T: Send>(&self, thought: impl FnOnce() -> T + Send) -> Result<T, Failure> {
        let think = || {
            _ = PRIORITY.try_into().map(|it| ThreadPriority::Crossplatform(it).set_for_current());
            let (mut turn, is_dropped) =
                (self.queue.cores.wait_for_turn(), self.is_dropped.clone());
            let goes_on = move || {
                turn.share();
                !is_dropped.load(Relaxed)
            };
            budget::overseen(goes_on, thought)
        };
        // It has a thread of its own, since a priority that has been lowered cannot be raised again.
        let result = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, think);
            let failed = |_| FailureKind::Fault.with("the server failed at this");
            thread.map_err(|_| busy())?.join().map_err(failed)
        });
        match self.is_dropped.load(Relaxed) {
            true => Err(FailureKind::NotFound.with("this table has been deleted")),
            false => result,
        }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        locked(&self.queue.places).remove(&self.owner);
    }
}
