//! What a study leaves: its brief and its sums. Shards and the server's saved reports hold this.

use serde::{Deserialize, Serialize};
use undercroft_game::{GameSample, PracticeLog, Tally, Verdict, add_rows};

use crate::brief::Brief;
use crate::tuning::Tuning;
use crate::{RunPlan, Shard};

/// The layout of a record's JSON.
pub const FORMAT: u32 = 1;

/// How the first arm, `a`, and another, `b`, did on the same seeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PairedResults {
    pub both_won: GameSample,
    pub only_a: GameSample,
    pub only_b: GameSample,
    pub neither: GameSample,
    /// One of the two, or both, never ended.
    pub unfinished: GameSample,
    /// Where several bots share the games, the finished pairs of each, and those that only `a` and
    /// only `b` won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<[u64; 3]>,
}

impl PairedResults {
    /// `bot` is the one of so many `bots` that played it.
    pub fn note(&mut self, verdicts: [Option<Verdict>; 2], number: u64, bot: usize, bots: usize) {
        use Verdict::{Loss, Win};
        if let ([Some(a), Some(b)], 2..) = (verdicts, bots) {
            self.bots.resize(bots, [0; 3]);
            let [pairs, only_a, only_b] = &mut self.bots[bot];
            *pairs += 1;
            *only_a += u64::from((a, b) == (Win, Loss));
            *only_b += u64::from((a, b) == (Loss, Win));
        }
        let games = match verdicts {
            [Some(Win), Some(Win)] => &mut self.both_won,
            [Some(Win), Some(Loss)] => &mut self.only_a,
            [Some(Loss), Some(Win)] => &mut self.only_b,
            [Some(Loss), Some(Loss)] => &mut self.neither,
            _ => &mut self.unfinished,
        };
        games.note(number);
    }

    fn add(&mut self, other: &PairedResults) {
        self.both_won.add(&other.both_won);
        self.only_a.add(&other.only_a);
        self.only_b.add(&other.only_b);
        self.neither.add(&other.neither);
        self.unfinished.add(&other.unfinished);
        add_rows(&mut self.bots, &other.bots);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudyTotals {
    /// The games that every arm has played.
    pub games: u64,
    pub arms: Vec<Tally>,
    /// For each arm after the first.
    pub pairs: Vec<PairedResults>,
}

impl StudyTotals {
    pub fn new(arms: usize) -> StudyTotals {
        StudyTotals {
            games: 0,
            arms: vec![Tally::default(); arms],
            pairs: vec![PairedResults::default(); arms - 1],
        }
    }

    pub fn add(&mut self, other: &StudyTotals) {
        self.games += other.games;
        self.arms.iter_mut().zip(&other.arms).for_each(|(sum, tally)| sum.add(tally));
        self.pairs.iter_mut().zip(&other.pairs).for_each(|(sum, pairs)| sum.add(pairs));
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Timing {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub(crate) format: u32,
    pub(crate) brief: Brief,
    pub(crate) shard: Option<Shard>,
    pub(crate) sums: StudyTotals,
    /// For a sweep with a target, its nearest point on seeds that the sweep did not use.
    pub(crate) confirmation: Tally,
    /// A shard of such a sweep carries its model, for `merge` to play those games with.
    pub(crate) model: Option<String>,
    /// For each version, how its bots' latest practice went.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) practice: Vec<PracticeLog>,
    /// A tuning keeps its games here, and none in the sums.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tuning: Option<Tuning>,
    /// While the bots practise, the games of that which are over and all that are to be.
    #[serde(skip)]
    pub practising: Option<[u64; 2]>,
    #[serde(default)]
    pub(crate) timing: Timing,
}

impl Record {
    /// The games that have been played and all that are to be, over every arm.
    pub fn progress(&self) -> [u64; 2] {
        if let Some(tuning) = &self.tuning {
            return tuning.progress(self.brief.plan.games);
        }
        let (games, arms) = (self.brief.plan.games, self.sums.arms.len() as u64);
        let to_confirm = if self.shard.is_none() && self.target().is_some() { games } else { 0 };
        [
            self.sums.games * arms + self.confirmation.results.games(),
            self.share() * arms + to_confirm,
        ]
    }

    /// The games that each arm is to play here.
    pub(crate) fn share(&self) -> u64 {
        let indices = self.shard.unwrap_or(Shard::WHOLE).indices(self.brief.plan.games);
        indices.end - indices.start
    }

    /// It was stopped, or is still running.
    pub fn is_partial(&self) -> bool {
        let [done, all] = self.progress();
        done < all
    }

    /// Conclusions are drawn only from all the games that were planned. A run that is looked at
    /// early, and stopped when it looks clear, shows differences that are not there.
    pub(crate) fn is_whole(&self) -> bool {
        self.sums.games == self.brief.plan.games
    }

    pub fn plan(&self) -> RunPlan {
        self.brief.plan
    }

    pub(crate) fn fingerprint(&self) -> &str {
        self.brief.versions.last().map_or("", |version| &version.fingerprint)
    }
}
