//! The report on one version of a game.

use std::cmp::Reverse;

use serde::Serialize;
use undercroft_game::{BotKind, GameSample, Id, ResultCounts, Tally, TallyNames, Verdict};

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
    pub parties: Vec<PartyRate>,
    pub heroes: Vec<HeroRate>,
    pub components: Vec<ComponentUse>,
    /// Missing unless its bots practised for it.
    pub practice: Option<Learning>,
    pub timing: Timing,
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
    pub boss: Option<String>,
    /// The games that came here, whether or not they ended here.
    pub reached: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct LengthKey {
    pub rounds: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct MarginKey {
    /// The share of its hit points that the winning side had left, rounded up to a tenth.
    pub left: f64,
}

#[derive(Debug, Serialize)]
pub struct PartyRate {
    pub players: u8,
    #[serde(flatten)]
    pub rate: Rate,
}

#[derive(Debug, Serialize)]
pub struct HeroRate {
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
    groups(tally.places.iter().flat_map(|(stage, bosses)| {
        let from_here_on = tally.places.range(stage..).flat_map(|(_, bosses)| bosses.values());
        let this_far: u64 = from_here_on.map(ResultCounts::games).sum();
        bosses.iter().map(move |(boss, results)| {
            let boss = boss.checked_sub(1).and_then(|nth| subject.figures.get(nth));
            let mut usages = subject.components.iter().zip(&tally.components);
            let met =
                boss.and_then(|(id, _)| usages.find(|it| it.0.path == format!("figures.{id}")));
            let reached = met.map_or(this_far, |(_, usage)| usage.seen.games).max(results.games());
            let stage = tally.stages.get(stage).cloned().unwrap_or_default();
            (PlaceKey { stage, boss: boss.map(|(_, name)| name.clone()), reached }, results)
        })
    }))
}

impl Record {
    pub(super) fn report(&self, arm: usize) -> Report {
        let (plan, tally, played) =
            (&self.brief.plan, &self.sums.arms[arm], &self.brief.arms()[arm]);
        let version = &self.brief.versions[played.version];
        let subject = &version.subject;
        let hero = |(nth, results): (&usize, _)| {
            let (id, name) = subject.figures.get(*nth)?.clone();
            Some(HeroRate { id, name, rate: Rate::of(results).with_noise_of(tally) })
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
            heroes: tally.heroes.iter().filter_map(hero).collect(),
            components: subject
                .components
                .iter()
                .zip(&tally.components)
                .map(|(component, usage)| ComponentUse::of(component, usage))
                .collect(),
            practice: self.learning(played.version),
            timing: self.timing,
        }
    }
}
