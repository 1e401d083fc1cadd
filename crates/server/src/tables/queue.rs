//! A queue for slow work, such as a bot's thinking: first come first served, at a low priority, and
//! with one place for each table and each person at it.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};

use thread_priority::ThreadPriority;
use undercroft_lab::Workers;

use crate::locked;
use crate::wire::{Failure, FailureKind, PersonId};

/// Out of 99: below the threads that answer requests, and well above the lab's.
const PRIORITY: u8 = 18;

type Job = Box<dyn FnOnce() + Send>;

pub struct JobQueue {
    /// For those that wait, and those in hand.
    room: usize,
    jobs: mpsc::SyncSender<Job>,
    /// Each is a table, with the person unless it is for the table's bots.
    places: Mutex<HashSet<(String, Option<PersonId>)>>,
}

fn busy() -> Failure {
    FailureKind::Limit.with("the server is busy; try again soon")
}

impl JobQueue {
    pub fn start(most_waiting: usize) -> JobQueue {
        let (jobs, queue) = mpsc::sync_channel::<Job>(most_waiting);
        for queue in std::iter::repeat_n(Arc::new(Mutex::new(queue)), Workers::cores()) {
            std::thread::spawn(move || {
                _ = PRIORITY
                    .try_into()
                    .map(|it| ThreadPriority::Crossplatform(it).set_for_current());
                std::iter::from_fn(|| locked(&queue).recv().ok())
                    .for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)));
            });
        }
        JobQueue { room: most_waiting + Workers::cores(), jobs, places: Mutex::default() }
    }

    /// Refuses at once, for a caller to whom getting ready would be costly.
    pub fn check_room(&self) -> Result<(), Failure> {
        if locked(&self.places).len() < self.room { Ok(()) } else { Err(busy()) }
    }

    /// Waits for `thought`, or gives `None` at once if this place in the queue is taken.
    pub fn about<T: Send + 'static>(
        &self,
        table: &str,
        person: Option<PersonId>,
        thought: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>, Failure> {
        let place = (table.to_owned(), person);
        if !locked(&self.places).insert(place.clone()) {
            return Ok(None);
        }
        let (sender, result) = mpsc::channel();
        let result = match self.jobs.try_send(Box::new(move || _ = sender.send(thought()))) {
            Ok(()) => {
                result.recv().map_err(|_| FailureKind::Fault.with("the server failed at this"))
            }
            Err(_) => Err(busy()),
        };
        locked(&self.places).remove(&place);
        result.map(Some)
    }
}
