//! What a run found.

use serde::Serialize;
use ts_rs::TS;
use undercroft_bots::BotKind;
use undercroft_engine::{Id, Program, Verdict};

use crate::{Plan, wilson};

/// Sums over some games.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    /// By ending.
    pub endings: Vec<u64>,
    pub unfinished: u64,
    pub rounds: u64,
    pub decisions: u64,
    /// Those with two or more choices.
    pub real_decisions: u64,
}

impl Tally {
    pub fn new(program: &Program) -> Tally {
        Tally {
            endings: vec![0; program.endings.len()],
            unfinished: 0,
            rounds: 0,
            decisions: 0,
            real_decisions: 0,
        }
    }

    pub fn add(&mut self, other: &Tally) {
        self.endings.iter_mut().zip(&other.endings).for_each(|(sum, count)| *sum += count);
        self.unfinished += other.unfinished;
        self.rounds += other.rounds;
        self.decisions += other.decisions;
        self.real_decisions += other.real_decisions;
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Report {
    pub game: String,
    #[ts(type = "string")]
    pub bot: BotKind,
    pub seed: u64,
    pub players: u8,
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub unfinished: u64,
    /// Of the finished games.
    pub win_rate: f64,
    pub ci95: [f64; 2],
    pub mean_rounds: f64,
    pub decisions: u64,
    /// Those with two or more choices.
    pub real_decisions: u64,
    /// The endings that some game came to: wins first, then the commonest first.
    pub endings: Vec<EndingCount>,
    pub timing: Timing,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EndingCount {
    pub id: Id,
    pub result: Verdict,
    pub says: String,
    pub games: u64,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Timing {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
}

impl Report {
    pub(crate) fn new(program: &Program, plan: &Plan, tally: &Tally, timing: Timing) -> Report {
        let counted = program.endings.iter().zip(&tally.endings).filter(|(_, games)| **games > 0);
        let endings = counted.map(|(ending, &games)| EndingCount {
            id: ending.id,
            result: ending.verdict,
            says: ending.says.clone(),
            games,
        });
        let mut endings: Vec<EndingCount> = endings.collect();
        endings
            .sort_by_key(|ending| (ending.result != Verdict::Win, std::cmp::Reverse(ending.games)));
        let total =
            |result| endings.iter().filter(|it| it.result == result).map(|it| it.games).sum();
        let (wins, losses): (u64, u64) = (total(Verdict::Win), total(Verdict::Loss));
        Report {
            game: program.header.id.clone(),
            bot: plan.bot,
            seed: plan.seed,
            players: plan.players,
            games: plan.games,
            wins,
            losses,
            unfinished: tally.unfinished,
            win_rate: wins as f64 / (wins + losses).max(1) as f64,
            ci95: wilson(wins, wins + losses),
            mean_rounds: tally.rounds as f64 / plan.games.max(1) as f64,
            decisions: tally.decisions,
            real_decisions: tally.real_decisions,
            endings,
            timing,
        }
    }
}
