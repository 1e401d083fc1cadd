//! Sums over simulated games. All are integers, so they add up the same however a run is split.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use undercroft_engine::{Id, METRICS, ReportWords, Verdict};

/// How many games of a kind are kept as examples.
const EXAMPLES: usize = 3;

/// Some games: how many, and the numbers of the first few, from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameSample {
    pub games: u64,
    pub examples: Vec<u64>,
}

impl GameSample {
    /// Games must be noted in rising order.
    #[inline]
    pub fn note(&mut self, number: u64) {
        self.games += 1;
        if self.examples.len() < EXAMPLES {
            self.examples.push(number);
        }
    }

    pub fn add(&mut self, other: &GameSample) {
        self.games += other.games;
        self.examples.extend(&other.examples);
        self.examples.sort_unstable();
        self.examples.truncate(EXAMPLES);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ResultCounts {
    pub wins: GameSample,
    pub losses: GameSample,
    pub unfinished: GameSample,
}

impl ResultCounts {
    #[inline]
    pub fn note(&mut self, verdict: Option<Verdict>, number: u64) {
        match verdict {
            Some(Verdict::Win) => self.wins.note(number),
            Some(Verdict::Loss) => self.losses.note(number),
            None => self.unfinished.note(number),
        }
    }

    pub fn add(&mut self, other: &ResultCounts) {
        self.wins.add(&other.wins);
        self.losses.add(&other.losses);
        self.unfinished.add(&other.unfinished);
    }

    pub fn games(&self) -> u64 {
        self.wins.games + self.losses.games + self.unfinished.games
    }
}

/// What one component did, by `Metric`, and the games in which it was taken, held or met.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub counts: [u64; METRICS],
    pub seen: GameSample,
    /// For each half of a card that has two, how often it could be used and how often it was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub halves: Vec<[u64; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub results: ResultCounts,
    pub rounds: u64,
    pub decisions: u64,
    /// Those with two or more choices.
    pub real_decisions: u64,
    /// By position in [`TallyNames::endings`].
    pub endings: BTreeMap<usize, ResultCounts>,
    /// Where several bots share the games, the wins and the losses of each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<[u64; 2]>,

    // The rest stays empty in a bare run.
    /// By the stage's position, and then by the opponent's among the figures, from 1, or 0 for none.
    pub places: BTreeMap<u8, BTreeMap<usize, ResultCounts>>,
    pub stages: BTreeMap<u8, String>,
    /// By rounds.
    pub lengths: BTreeMap<u32, ResultCounts>,
    /// By the model's `score`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scores: BTreeMap<i32, ResultCounts>,
    /// By position in [`TallyNames::counters`], its sum at the end of the wins and of the losses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<[i64; 2]>,
    /// By the tenths that the winners had to spare, rounded up.
    pub margins: BTreeMap<u8, ResultCounts>,
    /// By the number of players.
    pub parties: BTreeMap<u8, ResultCounts>,
    /// By position in [`TallyNames::figures`].
    #[serde(rename = "heroes")]
    pub cast: BTreeMap<usize, ResultCounts>,
    /// By position in [`TallyNames::components`].
    pub components: Vec<Usage>,
}

fn add_all<K: Ord + Copy>(
    sums: &mut BTreeMap<K, ResultCounts>,
    others: &BTreeMap<K, ResultCounts>,
) {
    others.iter().for_each(|(key, results)| sums.entry(*key).or_default().add(results));
}

/// Adds rows of counts to as many others, or to none.
pub fn add_rows<T: Copy + Default + AddAssign, const N: usize>(
    sums: &mut Vec<[T; N]>,
    rows: &[[T; N]],
) {
    sums.resize(sums.len().max(rows.len()), [T::default(); N]);
    let pairs = sums.as_flattened_mut().iter_mut().zip(rows.as_flattened());
    pairs.for_each(|(sum, count)| *sum += *count);
}

impl Tally {
    pub(crate) fn note_bot(&mut self, nth: usize, bots: usize, verdict: Option<Verdict>) {
        if let Some(verdict) = verdict.filter(|_| bots > 1) {
            self.bots.resize(bots, [0; 2]);
            self.bots[nth][usize::from(verdict == Verdict::Loss)] += 1;
        }
    }

    pub fn add(&mut self, other: &Tally) {
        self.results.add(&other.results);
        add_rows(&mut self.bots, &other.bots);
        self.rounds += other.rounds;
        self.decisions += other.decisions;
        self.real_decisions += other.real_decisions;
        add_all(&mut self.endings, &other.endings);
        for (stage, opponents) in &other.places {
            add_all(self.places.entry(*stage).or_default(), opponents);
        }
        self.stages.extend(other.stages.clone());
        add_all(&mut self.lengths, &other.lengths);
        add_all(&mut self.margins, &other.margins);
        add_all(&mut self.parties, &other.parties);
        add_all(&mut self.cast, &other.cast);
        add_all(&mut self.scores, &other.scores);
        add_rows(&mut self.counts, &other.counts);
        self.components.resize(self.components.len().max(other.components.len()), Usage::default());
        for (sum, usage) in self.components.iter_mut().zip(&other.components) {
            sum.counts.iter_mut().zip(usage.counts).for_each(|(sum, count)| *sum += count);
            sum.seen.add(&usage.seen);
            add_rows(&mut sum.halves, &usage.halves);
        }
    }
}

/// The names behind a tally's positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TallyNames {
    pub id: String,
    pub name: String,
    /// Each with what it says.
    pub endings: Vec<(Id, String)>,
    pub figures: Vec<(Id, String)>,
    pub components: Vec<ComponentName>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<(Id, String)>,
    #[serde(default = "words_of_format_1", skip_serializing_if = "are_those")]
    pub words: ReportWords<String>,
}

/// A stored report that names none has these.
fn words_of_format_1() -> ReportWords<String> {
    ReportWords { member: "hero".to_owned(), unit: "hit points".to_owned() }
}

fn are_those(words: &ReportWords<String>) -> bool {
    *words == words_of_format_1()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComponentName {
    pub group: String,
    pub name: String,
    /// Where it is in the model, as `--set` would name it.
    pub path: String,
    pub can_be_banned: bool,
    /// Otherwise a ban only keeps it from being used.
    pub ban_bars_taking: bool,
}
