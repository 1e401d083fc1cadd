//! The report on one version of a game.

use std::cmp::Reverse;

use serde::Serialize;
use undercroft_game::{BotKind, Games, Id, Results, Subject, Tally, Verdict};

use super::components::ComponentUse;
use super::rate::Rate;
use crate::record::Timing;
use crate::{Players, Record};

#[derive(Debug, Serialize)]
pub struct Report {
    pub game: String,
    pub model: String,
    pub bot: BotKind,
    pub seed: u64,
    pub players: Players,
    #[serde(flatten)]
    pub rate: Rate,
    pub mean_rounds: f64,
    pub decisions: u64,
    pub real_decisions: u64,
    /// Wins first, then the commonest first.
    pub endings: Vec<Group<Ending>>,
    pub places: Vec<Group<Place>>,
    pub lengths: Vec<Group<Length>>,
    pub margins: Vec<Group<Margin>>,
    pub parties: Vec<Party>,
    pub heroes: Vec<Hero>,
    pub components: Vec<ComponentUse>,
    pub timing: Timing,
}

/// The games that had one result, and something else in common.
#[derive(Debug, Serialize)]
pub struct Group<K> {
    #[serde(flatten)]
    pub key: K,
    pub result: Verdict,
    #[serde(flatten)]
    pub games: Games,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ending {
    pub id: Id,
    pub says: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Place {
    pub stage: String,
    pub boss: Option<String>,
    /// The games that came here, whether or not they ended here.
    pub reached: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Length {
    pub rounds: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Margin {
    /// The share of its hit points that the winning side had left, rounded up to a tenth.
    pub left: f64,
}

#[derive(Debug, Serialize)]
pub struct Party {
    pub players: u8,
    #[serde(flatten)]
    pub rate: Rate,
}

#[derive(Debug, Serialize)]
pub struct Hero {
    pub id: Id,
    pub name: String,
    #[serde(flatten)]
    pub rate: Rate,
}

fn groups<'a, K: Clone>(keyed: impl Iterator<Item = (K, &'a Results)>) -> Vec<Group<K>> {
    let split = keyed.flat_map(|(key, results)| {
        [(Verdict::Win, &results.wins), (Verdict::Loss, &results.losses)]
            .map(|(result, games)| Group { key: key.clone(), result, games: games.clone() })
    });
    split.filter(|group| group.games.games > 0).collect()
}

fn endings(subject: &Subject, tally: &Tally) -> Vec<Group<Ending>> {
    let mut endings = groups(tally.endings.iter().filter_map(|(nth, results)| {
        let (id, says) = subject.endings.get(*nth)?.clone();
        Some((Ending { id, says }, results))
    }));
    endings.sort_by_key(|ending| (ending.result != Verdict::Win, Reverse(ending.games.games)));
    endings
}

fn places(subject: &Subject, tally: &Tally) -> Vec<Group<Place>> {
    groups(tally.places.iter().flat_map(|(stage, bosses)| {
        let from_here_on = tally.places.range(stage..).flat_map(|(_, bosses)| bosses.values());
        let this_far: u64 = from_here_on.map(Results::games).sum();
        bosses.iter().map(move |(boss, results)| {
            let boss = boss.checked_sub(1).and_then(|nth| subject.figures.get(nth));
            let mut usages = subject.components.iter().zip(&tally.components);
            let met =
                boss.and_then(|(id, _)| usages.find(|it| it.0.path == format!("figures.{id}")));
            let reached = met.map_or(this_far, |(_, usage)| usage.seen.games).max(results.games());
            let stage = tally.stages.get(stage).cloned().unwrap_or_default();
            (Place { stage, boss: boss.map(|(_, name)| name.clone()), reached }, results)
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
            Some(Hero { id, name, rate: Rate::of(results) })
        };
        let party = |(&players, results)| Party { players, rate: Rate::of(results) };
        let margin =
            |(tenths, results): (&u8, _)| (Margin { left: f64::from(*tenths) / 10.0 }, results);
        Report {
            game: subject.id.clone(),
            model: version.fingerprint.clone(),
            bot: played.bot,
            seed: plan.seed,
            players: plan.players,
            rate: Rate::of(&tally.results),
            mean_rounds: tally.rounds as f64 / self.sums.games.max(1) as f64,
            decisions: tally.decisions,
            real_decisions: tally.real_decisions,
            endings: endings(subject, tally),
            places: places(subject, tally),
            lengths: groups(tally.lengths.iter().map(|(&rounds, it)| (Length { rounds }, it))),
            margins: groups(tally.margins.iter().map(margin)),
            parties: tally.parties.iter().map(party).collect(),
            heroes: tally.heroes.iter().filter_map(hero).collect(),
            components: subject
                .components
                .iter()
                .zip(&tally.components)
                .map(|(component, usage)| ComponentUse::of(component, usage))
                .collect(),
            timing: self.timing,
        }
    }
}
