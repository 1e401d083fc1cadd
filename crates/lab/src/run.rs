//! Playing a stretch of games with every arm, on as many threads as asked.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use thread_priority::ThreadPriority;
use undercroft_game::{Game, Refusal, SimOptions, Weights};

use crate::record::StudyTotals;

/// How long a thread keeps its sums before it hands them in.
pub const HAND_IN: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Workers<'a> {
    pub threads: usize,
    /// Its threads run only when nothing else wants the processor.
    pub in_background: bool,
    /// Once this is set, each thread stops after the game that it is playing.
    pub stop: &'a AtomicBool,
}

impl Workers<'_> {
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    /// For each thread to call as it starts.
    pub(crate) fn set_priority(self) {
        if self.in_background {
            // Where the system refuses, the run only competes with the tables on equal terms.
            _ = ThreadPriority::Min.set_for_current();
        }
    }
}

/// An arm, ready to play.
pub struct LoadedArm {
    pub game: Arc<dyn Game>,
    pub weights: Arc<Weights>,
    pub options: SimOptions,
}

/// A game in which the model failed.
pub struct FailedGame {
    pub index: u64,
    pub arm: usize,
    pub refusal: Refusal,
}

/// Hands `collect` the sums as they come in, and gives the earliest failure if there was any.
pub fn run(
    arms: &[LoadedArm],
    indices: Range<u64>,
    workers: Workers,
    mut collect: impl FnMut(&StudyTotals),
) -> Result<(), FailedGame> {
    let threads = (workers.threads as u64).min(indices.end - indices.start) as usize;
    let next = AtomicU64::new(indices.start);
    let shared =
        WorkQueue { arms, workers, next, end: indices.end, failed: AtomicBool::new(false) };
    let (sender, receiver) = mpsc::sync_channel(threads);
    let mut failures = Vec::new();
    std::thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let shared = &shared;
            scope.spawn(move || shared.work(|found| _ = sender.send(found)));
        }
        for found in receiver {
            match found {
                Ok(sums) => collect(&sums),
                Err(failure) => failures.push(failure),
            }
        }
    });
    // Games are taken in order, and one that is taken is played, so the earliest is among these.
    failures.into_iter().min_by_key(|failure: &FailedGame| failure.index).map_or(Ok(()), Err)
}

struct WorkQueue<'a> {
    arms: &'a [LoadedArm],
    workers: Workers<'a>,
    /// The index of the first game that no thread has taken.
    next: AtomicU64,
    end: u64,
    failed: AtomicBool,
}

impl WorkQueue<'_> {
    fn take(&self) -> Option<u64> {
        let goes_on = !self.failed.load(Relaxed) && !self.workers.stop.load(Relaxed);
        goes_on.then(|| self.next.fetch_add(1, Relaxed)).filter(|index| *index < self.end)
    }

    fn work(&self, hand_in: impl Fn(Result<StudyTotals, FailedGame>)) {
        self.workers.set_priority();
        let simulators =
            self.arms.iter().map(|arm| arm.game.simulator(&arm.weights, arm.options.clone()));
        let mut simulators: Vec<_> = simulators.collect();
        let (mut sums, mut since) = (StudyTotals::new(self.arms.len()), Instant::now());
        while let Some(index) = self.take() {
            let mut first = None;
            for (arm, simulator) in simulators.iter_mut().enumerate() {
                // Sums in which some arms have one game more than others are of no use.
                if arm > 0 && self.workers.stop.load(Relaxed) {
                    return;
                }
                match simulator.play(index, &mut sums.arms[arm]) {
                    Ok(verdict) if arm == 0 => first = verdict,
                    Ok(verdict) => {
                        let bots = self.arms[0].weights.bots().max(self.arms[arm].weights.bots());
                        let bot = self.arms[arm].options.bot_of(index, bots);
                        sums.pairs[arm - 1].note([first, verdict], index + 1, bot, bots);
                    }
                    Err(refusal) => {
                        self.failed.store(true, Relaxed);
                        return hand_in(Err(FailedGame { index, arm, refusal }));
                    }
                }
            }
            sums.games += 1;
            if since.elapsed() >= HAND_IN {
                hand_in(Ok(std::mem::replace(&mut sums, StudyTotals::new(self.arms.len()))));
                since = Instant::now();
            }
        }
        hand_in(Ok(sums));
    }
}
