//! Sharing the cores among slow jobs. Whichever has had the least time goes next, so a quick job never
//! waits for a long one to end.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use crate::locked;

/// A job keeps its core for at least this long.
const TURN: Duration = Duration::from_millis(10);

pub struct Cores(Mutex<Waiting>);

struct Waiting {
    free: usize,
    /// By the time that each has had, and then as they came.
    jobs: BTreeMap<(Duration, u64), mpsc::Sender<()>>,
    tickets: u64,
}

/// A job's hold on a core, which it gives up when this is dropped.
pub struct Turn {
    cores: Arc<Cores>,
    had: Duration,
    since: Instant,
}

impl Cores {
    pub fn new(count: usize) -> Arc<Cores> {
        Arc::new(Cores(Mutex::new(Waiting { free: count, jobs: BTreeMap::new(), tickets: 0 })))
    }

    pub fn wait_for_turn(self: &Arc<Cores>) -> Turn {
        self.line_up(Duration::ZERO, false);
        Turn { cores: self.clone(), had: Duration::ZERO, since: Instant::now() }
    }

    /// Returns once the job has a core.
    fn line_up(&self, had: Duration, gives_one_up: bool) {
        let ((wake, woken), mut waiting) = (mpsc::channel(), locked(&self.0));
        waiting.tickets += 1;
        let place = (had, waiting.tickets);
        waiting.jobs.insert(place, wake);
        waiting.hand_out(gives_one_up.into());
        drop(waiting);
        _ = woken.recv();
    }
}

impl Waiting {
    fn hand_out(&mut self, freed: usize) {
        self.free += freed;
        while self.free > 0
            && let Some((_, wake)) = self.jobs.pop_first()
        {
            self.free -= 1;
            _ = wake.send(());
        }
    }
}

impl Turn {
    /// If its turn is up, it waits while any job that has had less goes first.
    pub fn share(&mut self) {
        if self.since.elapsed() >= TURN {
            self.had += self.since.elapsed();
            self.cores.line_up(self.had, true);
            self.since = Instant::now();
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        locked(&self.cores.0).hand_out(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_job_ends_while_an_endless_one_has_the_only_core() {
        let (cores, (done, is_done)) = (Cores::new(1), mpsc::channel());
        let mut endless = cores.wait_for_turn();
        std::thread::spawn(move || {
            drop(cores.wait_for_turn());
            done.send(())
        });
        while is_done.try_recv().is_err() {
            assert!(endless.had < 3000 * TURN, "the quick job never had its turn");
            endless.share();
        }
    }
}
