//! Playing the games of a run, on as many threads as asked.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use cpu_time::ProcessTime;
use undercroft_bots::{Bot, BotKind, Studies};
use undercroft_engine::{Choices, Game, Luck, Refusal, Seats, Tactics, derive_seed};

use crate::report::{Report, Tally, Timing};

/// A game that takes more decisions than this is counted as unfinished.
pub const MOST_DECISIONS: u64 = 100_000;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub games: u64,
    pub seed: u64,
    pub players: u8,
    pub bot: BotKind,
    pub threads: usize,
}

/// Told, from any thread, how many more games have been played.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// Why a run gave no report.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Stopped {
    #[error(transparent)]
    Plan(Refusal),
    /// The first game of the run in which the model failed.
    #[error("{refusal}, in game {number} of the run")]
    Game { number: u64, refusal: Refusal },
}

pub fn simulate<R: Tactics>(
    (game, studies): (&Game<R>, &Studies<R>),
    plan: &Plan,
    progress: Progress,
) -> Result<Report, Stopped> {
    game.check_players(plan.players).map_err(Stopped::Plan)?;
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    // Threads take a few hundredths of a second of work at a time, or one game.
    let batch = match plan.bot {
        BotKind::Random => 64,
        BotKind::Greedy => 8,
        BotKind::Search(_) => 1,
    };
    let run = Run {
        game,
        studies,
        plan,
        batch,
        progress,
        next: AtomicU64::new(0),
        failed: AtomicBool::new(false),
    };
    let threads = plan.threads.min(plan.games.div_ceil(batch) as usize).max(1);
    let shares: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(|| run.work())).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined.map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });

    // Batches are taken in order and always finished, so the earliest failure is among these.
    let failures = shares.iter().filter_map(|share| share.as_ref().err());
    if let Some((index, refusal)) = failures.min_by_key(|(index, _)| index) {
        return Err(Stopped::Game { number: index + 1, refusal: refusal.clone() });
    }
    let mut tally = Tally::new(game.program());
    shares.iter().flatten().for_each(|share| tally.add(share));
    let timing = Timing {
        wall_seconds: wall.elapsed().as_secs_f64(),
        cpu_seconds: cpu.elapsed().as_secs_f64(),
    };
    Ok(Report::new(game.program(), plan, &tally, timing))
}

/// What the threads of a run share.
struct Run<'a, R: Tactics> {
    game: &'a Game<R>,
    studies: &'a Studies<R>,
    plan: &'a Plan,
    batch: u64,
    progress: Progress<'a>,
    /// The index of the first game that no thread has taken.
    next: AtomicU64,
    failed: AtomicBool,
}

impl<R: Tactics> Run<'_, R> {
    /// One thread's share of the games, or the index of one that failed.
    fn work(&self) -> Result<Tally, (u64, Refusal)> {
        let mut player = Player {
            game: self.game,
            bot: self.studies.bot(self.plan.bot, self.game, self.plan.players),
            luck: Luck::new(self.game.program(), 0),
            choices: Vec::new(),
            tally: Tally::new(self.game.program()),
        };
        while !self.failed.load(Relaxed) {
            let first = self.next.fetch_add(self.batch, Relaxed);
            if first >= self.plan.games {
                break;
            }
            let count = self.batch.min(self.plan.games - first);
            for index in first..first + count {
                if let Err(refusal) = player.play(self.plan, index) {
                    self.failed.store(true, Relaxed);
                    return Err((index, refusal));
                }
            }
            (self.progress)(count);
        }
        Ok(player.tally)
    }
}

/// All that one thread needs, kept from game to game so that playing allocates nothing.
struct Player<'a, R: Tactics> {
    game: &'a Game<R>,
    bot: Box<dyn Bot<R> + 'a>,
    luck: Luck,
    choices: Choices<R>,
    tally: Tally,
}

impl<R: Tactics> Player<'_, R> {
    fn play(&mut self, plan: &Plan, index: u64) -> Result<(), Refusal> {
        let seed = derive_seed(plan.seed, index);
        self.luck.reseed(seed);
        self.bot.begin(seed);
        let mut state = self.game.start(plan.players, &mut self.luck, None)?;
        // The game's index is read as a number with one digit for each question that rotates.
        let (mut decisions, mut rotations, mut digits) = (0, 0, index);
        while state.ending().is_none() && decisions + rotations < MOST_DECISIONS {
            let known = self.game.decision(&state, Seats::ALL, &mut self.choices)?;
            let count = self.choices.len() as u64;
            let chosen = if self.game.rotates(&state) {
                let digit = digits % count;
                (digits, rotations) = (digits / count, rotations + 1);
                digit as usize
            } else {
                decisions += 1;
                self.tally.real_decisions += u64::from(count > 1);
                self.bot.choose(&known, &self.choices)
            };
            self.game.play(&mut state, self.choices[chosen], &mut self.luck, None)?;
        }
        match state.ending() {
            Some(ending) => self.tally.endings[ending.index()] += 1,
            None => self.tally.unfinished += 1,
        }
        self.tally.rounds += u64::from(state.rounds());
        self.tally.decisions += decisions;
        Ok(())
    }
}
