//! The report on one version of a game.

use std::cmp::Reverse;

use serde::Serialize;
use undercroft_game::{
    BotKind, GameSample, Id, ReportWords, ResultCounts, Tally, TallyNames, Verdict,
};

use super::components::ComponentUse;
use super::learning::Learning;
use super::rate::Rate;
use crate::record::Timing;
use crate::{PartySizes, Record};

#[derive(Debug, Serialize)]
pub struct Report {
    pub game: String,
    pub model: String,
    pub bot: BotKind,
    pub seed: u64,
    pub players: PartySizes,
    #[serde(flatten)]
    pub rate: Rate,
    pub mean_rounds: f64,
    pub decisions: u64,
    pub real_decisions: u64,
    /// Wins first, then the commonest first.
    pub endings: Vec<ResultGroup<EndingKey>>,
    pub places: Vec<ResultGroup<PlaceKey>>,
    pub lengths: Vec<ResultGroup<LengthKey>>,
    pub margins: Vec<ResultGroup<MarginKey>>,
    /// Both are missing unless the model has a `score`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_score: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<ResultGroup<ScoreKey>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<FinalCount>,
    pub parties: Vec<PartyRate>,
    #[serde(rename = "heroes")]
    pub cast: Vec<MemberRate>,
    pub components: Vec<ComponentUse>,
    /// Missing unless its bots practised for it.
    pub practice: Option<Learning>,
    pub timing: Timing,
    #[serde(skip)]
    pub words: ReportWords<String>,
}

/// The games that had one result, and something else in common.
#[derive(Debug, Serialize)]
pub struct ResultGroup<K> {
    #[serde(flatten)]
    pub key: K,
    pub result: Verdict,
    #[serde(flatten)]
    pub games: GameSample,
}

#[derive(Clone, Debug, Serialize)]
pub struct EndingKey {
    pub id: Id,
    pub says: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlaceKey {
    pub stage: String,
    #[serde(rename = "boss")]
    pub opponent: Option<String>,
    /// The games that came here, whether or not they ended here.
    pub reached: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct LengthKey {
    pub rounds: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct ScoreKey {
    pub score: i32,
}

#[derive(Clone, Debug, Serialize)]
pub struct MarginKey {
    /// The share that the winning side had to spare, rounded up to a tenth.
    pub left: f64,
}

/// A counter's mean at the end of a game. One over no games is missing.
#[derive(Debug, Serialize)]
pub struct FinalCount {
    pub id: Id,
    pub name: String,
    pub mean: Option<f64>,
    pub mean_won: Option<f64>,
    pub mean_lost: Option<f64>,
}

fn final_counts(subject: &TallyNames, tally: &Tally) -> Vec<FinalCount> {
    let (wins, losses) = (tally.results.wins.games, tally.results.losses.games);
    let mean = |sum: i64, games: u64| (games > 0).then(|| sum as f64 / games as f64);
    let count = |((id, name), [won, lost]): (&(Id, String), &[i64; 2])| FinalCount {
        id: *id,
        name: name.clone(),
        mean: mean(won + lost, wins + losses),
        mean_won: mean(*won, wins),
        mean_lost: mean(*lost, losses),
    };
    subject.counters.iter().zip(&tally.counts).map(count).collect()
}

#[derive(Debug, Serialize)]
pub struct PartyRate {
    pub players: u8,
    #[serde(flatten)]
    pub rate: Rate,
}

#[derive(Debug, Serialize)]
pub struct MemberRate {
    pub id: Id,
    pub name: String,
    #[serde(flatten)]
    pub rate: Rate,
}

fn groups<'a, K: Clone>(keyed: impl Iterator<Item = (K, &'a ResultCounts)>) -> Vec<ResultGroup<K>> {
    let split = keyed.flat_map(|(key, results)| {
        [(Verdict::Win, &results.wins), (Verdict::Loss, &results.losses)]
            .map(|(result, games)| ResultGroup { key: key.clone(), result, games: games.clone() })
    });
    split.filter(|group| group.games.games > 0).collect()
}

fn endings(subject: &TallyNames, tally: &Tally) -> Vec<ResultGroup<EndingKey>> {
    let mut endings = groups(tally.endings.iter().filter_map(|(nth, results)| {
        let (id, says) = subject.endings.get(*nth)?.clone();
        Some((EndingKey { id, says }, results))
    }));
    endings.sort_by_key(|ending| (ending.result != Verdict::Win, Reverse(ending.games.games)));
    endings
}

fn places(subject: &TallyNames, tally: &Tally) -> Vec<ResultGroup<PlaceKey>> {
    groups(tally.places.iter().flat_map(|(stage, opponents)| {
        let from_here_on =
            tally.places.range(stage..).flat_map(|(_, opponents)| opponents.values());
        let this_far: u64 = from_here_on.map(ResultCounts::games).sum();
        opponents.iter().map(move |(opponent, results)| {
            let opponent = opponent.checked_sub(1).and_then(|nth| subject.figures.get(nth));
            let mut usages = subject.components.iter().zip(&tally.components);
            let met =
                opponent.and_then(|(id, _)| usages.find(|it| it.0.path == format!("figures.{id}")));
            let reached = met.map_or(this_far, |(_, usage)| usage.seen.games).max(results.games());
            let stage = tally.stages.get(stage).cloned().unwrap_or_default();
            (PlaceKey { stage, opponent: opponent.map(|(_, name)| name.clone()), reached }, results)
        })
    }))
}

fn mean_score(tally: &Tally) -> Option<f64> {
    let games: u64 = tally.scores.values().map(ResultCounts::games).sum();
    let total: f64 =
        tally.scores.iter().map(|(score, it)| f64::from(*score) * it.games() as f64).sum();
    (games > 0).then(|| total / games as f64)
}

impl Record {
    pub(super) fn report(&self, arm: usize) -> Report {
        let (plan, tally, played) =
            (&self.brief.plan, &self.sums.arms[arm], &self.brief.arms()[arm]);
        let version = &self.brief.versions[played.version];
        let subject = &version.subject;
        let member = |(nth, results): (&usize, _)| {
            let (id, name) = subject.figures.get(*nth)?.clone();
            Some(MemberRate { id, name, rate: Rate::of(results).with_noise_of(tally) })
        };
        let party = |(&players, results)| PartyRate {
            players,
            rate: Rate::of(results).with_noise_of(tally),
        };
        let margin =
            |(tenths, results): (&u8, _)| (MarginKey { left: f64::from(*tenths) / 10.0 }, results);
        Report {
            game: subject.id.clone(),
            model: version.fingerprint.clone(),
            bot: played.bot,
            seed: plan.seed,
            players: plan.players,
            rate: Rate::of_arm(tally),
            mean_rounds: tally.rounds as f64 / self.sums.games.max(1) as f64,
            decisions: tally.decisions,
            real_decisions: tally.real_decisions,
            endings: endings(subject, tally),
            places: places(subject, tally),
            lengths: groups(tally.lengths.iter().map(|(&rounds, it)| (LengthKey { rounds }, it))),
            margins: groups(tally.margins.iter().map(margin)),
            parties: tally.parties.iter().map(party).collect(),
            cast: tally.cast.iter().filter_map(member).collect(),
            components: subject
                .components
                .iter()
                .zip(&tally.components)
                .map(|(component, usage)| ComponentUse::of(component, usage))
                .collect(),
            practice: self.learning(played.version),
            timing: self.timing,
            words: subject.words.clone(),
            mean_score: mean_score(tally),
            counts: final_counts(subject, tally),
            scores: groups(tally.scores.iter().map(|(&score, it)| (ScoreKey { score }, it))),
        }
    }
}
