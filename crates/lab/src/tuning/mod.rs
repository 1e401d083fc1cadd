//! Searching some values for the smallest change that meets some targets.
//!
//! One set of bots plays each value at both ends of its range, and then, again and again, the point that all the
//! games so far make most promising. Once that point has held for a full share of games, other bots practise it
//! and play seeds that the search never used. If they miss, the search goes on, allowing for how far.

mod goals;
mod search;
mod setting_up;
mod surface;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};
use undercroft_game::{
    BotKind, Change, Game, SimOptions, Tally, Weights, changes_between, derive_seed,
};

use crate::run::{FailedGame, LoadedArm, run};
use crate::{Axis, BotOptions, Practice, Record, StudyError, Workers};
pub use goals::{Case, Goal, LENGTH_TOLERANCE, RATE_TOLERANCE};

/// The most times that a search picks a point, and the most searches.
const STEPS: u64 = 24;
const ATTEMPTS: u64 = 3;
/// A probe gets one part in so many of the planned games, and a point that has been picked, each time, in so many.
const PROBE_PARTS: u64 = 10;
const STEP_PARTS: u64 = 4;
/// The bots of a search practise no more versions than this.
const MOST_PRACTISED: usize = 24;

/// For each axis, a position among its values.
pub type Point = Vec<usize>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub point: Point,
    /// By case.
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tuning {
    pub axes: Vec<Axis>,
    pub start: Point,
    pub cases: Vec<Case>,
    pub rounds: Option<f64>,
    pub tried: Vec<Trial>,
    /// The last is the result.
    pub confirmations: Vec<Trial>,
    /// What makes the result of the model.
    pub changes: Vec<Change>,
    pub played: u64,
    pub is_done: bool,
}

impl Tuning {
    /// Over the cases with no preset, if there are any.
    pub(crate) fn mean_rounds(&self, tallies: &[Tally]) -> f64 {
        let counts =
            |case: &Case| case.preset.is_none() || self.cases.iter().all(|it| it.preset.is_some());
        let counted = || self.cases.iter().zip(tallies).filter(|it| counts(it.0)).map(|it| it.1);
        counted().map(|it| it.rounds).sum::<u64>() as f64
            / counted().map(|it| it.results.games()).sum::<u64>().max(1) as f64
    }

    /// The games that have been played, and a guess at all that will be.
    pub(crate) fn progress(&self, games: u64) -> [u64; 2] {
        let usual = games
            * (self.axes.len() as u64 * 2 / PROBE_PARTS + STEPS / STEP_PARTS / 2 + 1)
            * self.cases.len() as u64;
        [
            self.played,
            if self.is_done { self.played } else { usual.max(self.played + games.div_ceil(2)) },
        ]
    }
}

impl Record {
    /// What a tuning has found, as `--set` takes it.
    pub fn tuned_settings(&self) -> Vec<String> {
        self.tuning
            .iter()
            .flat_map(|it| it.confirmations.last().map(|last| it.settings(&last.point)))
            .flatten()
            .collect()
    }
}

pub(crate) struct Tuner<'a> {
    pub game: &'a Arc<dyn Game>,
    pub bot_options: &'a BotOptions,
    pub workers: Workers<'a>,
    pub record: Record,
    pub tuning: Tuning,
    pub watch: &'a mut dyn FnMut(&Record),
}

impl Tuner<'_> {
    pub fn run(mut self) -> Result<Record, StudyError> {
        self.tuning.is_done = self.tune()?.is_some();
        Ok(Record { tuning: Some(self.tuning), practising: None, ..self.record })
    }

    /// `None` if it was stopped.
    fn tune(&mut self) -> Result<Option<()>, StudyError> {
        let (games, probes) = (self.record.brief.plan.games, self.tuning.probes());
        let Some(bots) = self.practise(&probes, 0)? else { return Ok(None) };
        for (nth, point) in probes.iter().enumerate() {
            self.try_out(point, &bots, if nth == 0 { games } else { games.div_ceil(PROBE_PARTS) })?;
        }
        let mut barred = Vec::new();
        for attempt in 1..=ATTEMPTS {
            let needs_no_change =
                attempt == 1 && self.tuning.worst_miss(&self.tuning.tried[0].tallies) < 0.8;
            let point = if needs_no_change {
                self.tuning.start.clone()
            } else {
                self.search(&bots, &mut barred)?
            };
            if self.tuning.confirmations.iter().any(|it| it.point == point) && attempt > 1 {
                self.tuning.confirmations.sort_by_key(|it| it.point == point);
                break;
            }
            let Some(fresh) = self.practise(std::slice::from_ref(&point), attempt)? else {
                return Ok(None);
            };
            let tallies = self.play(&point, &fresh, attempt, 0..games)?;
            if self.workers.stop.load(Relaxed) {
                return Ok(None);
            }
            let is_met = self.tuning.worst_miss(&tallies) <= 1.0;
            self.tuning.confirmations.push(Trial { point, tallies });
            if is_met {
                break;
            }
        }
        let settings = self.tuning.confirmations.last().map(|it| self.tuning.settings(&it.point));
        let tuned = self.game.model().clone().with_values("--vary", &settings.unwrap_or_default());
        self.tuning.changes = changes_between(&self.game.model().to_json(), &tuned.to_json());
        Ok((!self.workers.stop.load(Relaxed)).then_some(()))
    }

    /// Points whose values do not go together are added to those that are `barred`.
    fn search(
        &mut self,
        bots: &Arc<Weights>,
        barred: &mut Vec<Point>,
    ) -> Result<Point, StudyError> {
        let (games, mut latest) = (self.record.brief.plan.games, self.tuning.start.clone());
        for _ in (0..STEPS).take_while(|_| !self.workers.stop.load(Relaxed)) {
            let point = self.tuning.most_promising(barred);
            if self.played_at(&point) >= games {
                return Ok(point);
            }
            match self.try_out(&point, bots, games.div_ceil(STEP_PARTS)) {
                Err(StudyError::Model(_)) => barred.push(point),
                tried => latest = tried.map(|()| point)?,
            }
        }
        Ok(latest)
    }

    fn played_at(&self, point: &Point) -> u64 {
        self.tuning
            .tried
            .iter()
            .find(|it| it.point == *point)
            .map_or(0, |it| it.tallies[0].results.games())
    }

    fn try_out(
        &mut self,
        point: &Point,
        bots: &Arc<Weights>,
        games: u64,
    ) -> Result<(), StudyError> {
        let before = self.played_at(point);
        let tallies = self.play(point, bots, 0, before..before + games)?;
        match self.tuning.tried.iter_mut().find(|it| it.point == *point) {
            Some(trial) => {
                trial.tallies.iter_mut().zip(&tallies).for_each(|(sum, more)| sum.add(more))
            }
            None => self.tuning.tried.push(Trial { point: point.clone(), tallies }),
        }
        Ok(())
    }

    /// The search has the plan's seed, and each confirmation one of its own.
    fn seed(&self, attempt: u64) -> u64 {
        let seed = self.record.brief.plan.seed;
        if attempt == 0 { seed } else { derive_seed(!seed, attempt) >> 16 }
    }

    fn show(&mut self, practising: Option<[u64; 2]>) {
        (self.record.tuning, self.record.practising) = (Some(self.tuning.clone()), practising);
        (self.watch)(&self.record);
    }

    fn practise(
        &mut self,
        points: &[Point],
        attempt: u64,
    ) -> Result<Option<Arc<Weights>>, StudyError> {
        let sizes = || self.tuning.cases.iter().map(|it| it.players);
        let players = sizes().min().unwrap_or(1)..=sizes().max().unwrap_or(1);
        let each = self.bot_options.games_for(&**self.game, *players.end());
        if each == 0 || self.record.brief.plan.bot == BotKind::Random {
            return Ok(Some(self.game.base_weights().clone()));
        }
        let mut games = Vec::new();
        for point in points.iter().take(MOST_PRACTISED) {
            games.extend(self.tuning.games_at(&**self.game, point)?);
        }
        games.dedup_by(|one, other| Arc::ptr_eq(one, other));
        games.truncate(MOST_PRACTISED);
        let practice =
            Practice { games, rivals: Vec::new(), each, seed: self.seed(attempt), players };
        let (all, options, workers) = (practice.size(), self.bot_options, self.workers);
        Ok(practice.bots(&options.cache, workers, &mut |done| self.show(Some([done, all]))))
    }

    fn play(
        &mut self,
        point: &Point,
        bots: &Arc<Weights>,
        attempt: u64,
        indices: Range<u64>,
    ) -> Result<Vec<Tally>, StudyError> {
        let (bot, seed) = (self.record.brief.plan.bot, self.seed(attempt));
        let arm = |(game, case): (Arc<dyn Game>, &Case)| {
            let options = SimOptions {
                bot,
                seed,
                players: case.players..=case.players,
                banned: None,
                is_bare: true,
            };
            LoadedArm { weights: game.fit(bots), game, options }
        };
        let arms: Vec<LoadedArm> = self
            .tuning
            .games_at(&**self.game, point)?
            .into_iter()
            .zip(&self.tuning.cases)
            .map(arm)
            .collect();
        let mut tallies = vec![Tally::default(); arms.len()];
        let played = run(arms.len(), &|nth| arms[nth].clone(), indices, self.workers, |sums| {
            tallies.iter_mut().zip(&sums.arms).for_each(|(sum, more)| sum.add(more));
            self.tuning.played += sums.games * arms.len() as u64;
            self.show(None);
        });
        played.map(|()| tallies).map_err(|FailedGame { index, refusal, .. }| {
            let (version, settings) =
                (self.record.brief.versions[0].title(), self.tuning.settings(point));
            StudyError::Game { number: index + 1, version, settings, refusal }
        })
    }
}
