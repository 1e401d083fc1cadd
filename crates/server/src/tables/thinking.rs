//! The queue in which bots think: first come first served, at a low priority, and with one place
//! for each table's bots and each person's hint.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};

use thread_priority::ThreadPriority;
use undercroft_lab::Crew;

use crate::locked;
use crate::wire::{Failure, FailureKind, Person};

const MOST_WAITING: usize = 128;
/// Out of 99: below the threads that answer requests, and well above the lab's.
const PRIORITY: u8 = 30;

type Job = Box<dyn FnOnce() + Send>;

pub struct Thinking {
    jobs: mpsc::SyncSender<Job>,
    /// Each is a table, with the person if it is for a hint.
    places: Mutex<HashSet<(String, Option<Person>)>>,
}

impl Thinking {
    pub fn start() -> Thinking {
        let (jobs, queue) = mpsc::sync_channel::<Job>(MOST_WAITING);
        for queue in std::iter::repeat_n(Arc::new(Mutex::new(queue)), Crew::cores()) {
            std::thread::spawn(move || {
                _ = PRIORITY
                    .try_into()
                    .map(|it| ThreadPriority::Crossplatform(it).set_for_current());
                std::iter::from_fn(|| locked(&queue).recv().ok())
                    .for_each(|job| _ = catch_unwind(AssertUnwindSafe(job)));
            });
        }
        Thinking { jobs, places: Mutex::default() }
    }

    /// Waits for `thought`, or gives `None` at once if this place in the queue is taken.
    pub fn about<T: Send + 'static>(
        &self,
        (table, person): (&str, Option<Person>),
        thought: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>, Failure> {
        let place = (table.to_owned(), person);
        if !locked(&self.places).insert(place.clone()) {
            return Ok(None);
        }
        let (sender, result) = mpsc::channel();
        let result = match self.jobs.try_send(Box::new(move || _ = sender.send(thought()))) {
            Ok(()) => result.recv().map_err(|_| FailureKind::Fault.with("the bot failed here")),
            Err(_) => Err(FailureKind::Limit.with("too many bots are thinking; try again soon")),
        };
        locked(&self.places).remove(&place);
        result.map(Some)
    }
}
