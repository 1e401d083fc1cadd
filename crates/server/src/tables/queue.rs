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
type Place = (String, Option<PersonId>);

pub struct JobQueue {
    room: usize,
    cores: Arc<Cores>,
    /// For each job under way, whether it has been dropped.
    places: Mutex<HashMap<Place, Arc<AtomicBool>>>,
}

fn busy() -> Failure {
    FailureKind::Limit.with("the server is busy; try again soon")
}

impl JobQueue {
    pub fn new(room: usize, cores: Arc<Cores>) -> JobQueue {
        JobQueue { room, cores, places: Mutex::default() }
    }

    /// Refuses at once, for a caller to whom getting ready would be costly.
    pub fn check_room(&self) -> Result<(), Failure> {
        if locked(&self.places).len() < self.room { Ok(()) } else { Err(busy()) }
    }

    /// Cuts short all that is being worked out for a table.
    pub fn drop_jobs_of(&self, table: &str) {
        let places = locked(&self.places);
        let own = places.iter().filter(|((id, _), _)| id == table);
        own.for_each(|(_, is_dropped)| is_dropped.store(true, Relaxed));
    }

    /// Waits for `thought`, or gives `None` at once if this place in the queue is taken.
    pub fn about<T: Send>(
        &self,
        table: &str,
        person: Option<PersonId>,
        thought: impl FnOnce() -> T + Send,
    ) -> Result<Option<T>, Failure> {
        let (place, is_dropped) = ((table.to_owned(), person), Arc::new(AtomicBool::new(false)));
        match locked(&self.places) {
            places if places.contains_key(&place) => return Ok(None),
            places if places.len() >= self.room => return Err(busy()),
            mut places => places.insert(place.clone(), is_dropped.clone()),
        };
        let think = || {
            _ = PRIORITY.try_into().map(|it| ThreadPriority::Crossplatform(it).set_for_current());
            let (mut turn, is_dropped) = (self.cores.wait_for_turn(), is_dropped.clone());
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
        locked(&self.places).remove(&place);
        match is_dropped.load(Relaxed) {
            true => Err(FailureKind::NotFound.with("this table has been deleted")),
            false => result.map(Some),
        }
    }
}
