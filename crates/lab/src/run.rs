//! Playing a stretch of games with every arm, on as many threads as asked.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use thread_priority::ThreadPriority;
use undercroft_game::{Game, Refusal, SimOptions, Weights, budget};

use crate::record::StudyTotals;

/// How long a thread keeps its sums before it hands them in.
pub const HAND_IN: Duration = Duration::from_millis(100);
/// A block takes longer than that, if it must, to be played for so many times as long as it is loaded.
const PLAY_FOR_LOADING: u32 = 10;

#[derive(Clone, Copy)]
pub struct Workers<'a> {
    pub threads: usize,
    /// Its threads run only when nothing else wants the processor.
    pub in_background: bool,
    /// Once this is set, each thread drops the game that it is playing.
    pub stop: &'a Arc<AtomicBool>,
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
#[derive(Clone)]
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

/// Gives an arm, by its position. It is called for each block of games, so it may load the arm anew.
pub type ArmSource<'a> = &'a (dyn Fn(usize) -> LoadedArm + Sync);

/// Hands `collect` the sums as they come in, and gives the earliest failure if there was any.
pub fn run(
    arms: usize,
    source: ArmSource,
    indices: Range<u64>,
    workers: Workers,
    mut collect: impl FnMut(&StudyTotals),
) -> Result<(), FailedGame> {
    let threads = (workers.threads as u64).min(indices.end - indices.start) as usize;
    let left = Mutex::new(indices);
    let shared = WorkQueue { arms, source, workers, left, failed: AtomicBool::new(false) };
    let (sender, receiver) = mpsc::sync_channel(threads);
    let mut failures = Vec::new();
    std::thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let (shared, stop) = (&shared, workers.stop.clone());
            scope.spawn(move || {
                let work = || shared.work(|found| _ = sender.send(found));
                budget::overseen(move || !stop.load(Relaxed), work);
            });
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
    arms: usize,
    source: ArmSource<'a>,
    workers: Workers<'a>,
    /// The games that no thread has taken.
    left: Mutex<Range<u64>>,
    failed: AtomicBool,
}

impl WorkQueue<'_> {
    fn is_stopped(&self) -> bool {
        self.workers.stop.load(Relaxed)
    }

    /// Near the end, blocks get smaller, so that all threads finish together.
    fn take(&self, wanted: u64) -> Option<Range<u64>> {
        let mut left = self.left.lock().ok()?;
        let (start, share) =
            (left.start, (left.end - left.start).div_ceil(self.workers.threads as u64));
        left.start += wanted.min(share);
        Some(start..left.start)
            .filter(|it| !it.is_empty() && !self.failed.load(Relaxed) && !self.is_stopped())
    }

    /// A block of games is played with one arm after another, so only one is held at a time. Blocks
    /// grow until getting the arms ready is a small part of the work.
    fn work(&self, hand_in: impl Fn(Result<StudyTotals, FailedGame>)) {
        self.workers.set_priority();
        let mut size = 1;
        while let Some(block) = self.take(size) {
            let (began, mut loading) = (Instant::now(), Duration::ZERO);
            let played = self.play(block, &mut loading);
            self.failed.fetch_or(played.is_err(), Relaxed);
            played.transpose().into_iter().for_each(&hand_in);
            let aim = HAND_IN.max(PLAY_FOR_LOADING * loading);
            let ratio = aim.as_secs_f64() / (began.elapsed() - loading).as_secs_f64().max(1e-6);
            size = ((size as f64 * ratio.min(8.0)) as u64).max(1);
        }
    }

    /// `None` if it was stopped: sums in which some arms have more games than others are of no use.
    fn play(
        &self,
        mut block: Range<u64>,
        loading: &mut Duration,
    ) -> Result<Option<StudyTotals>, FailedGame> {
        let mut sums = StudyTotals::new(self.arms);
        let (mut firsts, mut first_bots, mut failure) = (Vec::new(), 0, None);
        for arm in 0..self.arms {
            let began = Instant::now();
            let LoadedArm { game, weights, options } = (self.source)(arm);
            let mut simulator = game.simulator(&weights, options.clone());
            *loading += began.elapsed();
            if arm == 0 {
                first_bots = weights.bots();
            }
            let bots = first_bots.max(weights.bots());
            for (nth, index) in block.clone().enumerate() {
                match simulator.play(index, &mut sums.arms[arm]) {
                    _ if self.is_stopped() => return Ok(None),
                    Ok(verdict) if arm == 0 => firsts.push(verdict),
                    Ok(verdict) => {
                        let bot = options.bot_of(index, bots);
                        sums.pairs[arm - 1].note([firsts[nth], verdict], index + 1, bot, bots);
                    }
                    Err(refusal) => {
                        // A later arm may yet fail in an earlier game.
                        (block.end, failure) = (index, Some(FailedGame { index, arm, refusal }));
                        break;
                    }
                }
            }
        }
        sums.games = block.end - block.start;
        failure.map_or(Ok(Some(sums)), Err)
    }
}
