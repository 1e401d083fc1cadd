//! A question with its models loaded: checking it, running it, and playing one of its games again.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use cpu_time::ProcessTime;
use undercroft_game::{Family, Game, Model, ModelErrors, Refusal, SimOptions, Tally, Transcript};

use crate::axis::MOST_POINTS;
use crate::brief::{Arm, Brief};
use crate::record::{FORMAT, StudyTotals, Timing};
use crate::run::{FailedGame, LoadedArm, run};
use crate::{
    ExampleGame, MOST_GAMES, ModelVersion, Record, RunPlan, Shard, StudyQuestion, Workers,
};

/// Why a study gave no findings.
#[derive(Debug, thiserror::Error)]
pub enum StudyError {
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Model(#[from] ModelErrors),
    /// The first game in which a model failed. `settings` are those that a sweep had added.
    #[error("{refusal}, in game {number} of {version}")]
    Game { number: u64, version: String, settings: Vec<String>, refusal: Refusal },
}

/// A game, with notes on how it was chosen.
#[derive(Clone)]
pub struct NotedGame {
    pub game: Arc<dyn Game>,
    pub notes: Vec<String>,
}

pub struct Study {
    record: Record,
    arms: Vec<LoadedArm>,
}

impl Study {
    /// Whatever can be found wrong without playing is found here. A comparison takes two games,
    /// and any other question one.
    pub fn new(
        question: StudyQuestion,
        plan: RunPlan,
        shard: Option<Shard>,
        games: Vec<NotedGame>,
        families: &[Family],
    ) -> Result<Study, StudyError> {
        check(&question, &plan).map_err(StudyError::Refused)?;
        let versions = games.iter().map(|it| ModelVersion::of(&*it.game, it.notes.clone()));
        let differences = match games.as_slice() {
            [a, b] => b.game.rulebook().differences_from(a.game.rulebook()),
            _ => Vec::new(),
        };
        let release = env!("CARGO_PKG_VERSION").to_owned();
        let brief = Brief { release, plan, question, versions: versions.collect(), differences };
        let load = |arm: &Arm| brief.loaded_arm(arm, &games[arm.version].game, families);
        let arms = brief.arms().iter().map(load).collect::<Result<Vec<_>, _>>()?;
        if brief.question == StudyQuestion::Worth && arms.len() == 1 {
            return Err(StudyError::Refused("this game has no card or item to do without".into()));
        }
        let mut record = Record {
            format: FORMAT,
            brief,
            shard,
            sums: StudyTotals::new(arms.len()),
            confirmation: Tally::default(),
            model: None,
            timing: Timing::default(),
        };
        record.model = shard.and(record.target()).map(|_| games[0].game.model().freeze());
        Ok(Study { record, arms })
    }

    /// With no game played yet.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// `watch` sees the record grow, about ten times a second for each thread.
    pub fn run(
        self,
        workers: Workers,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<Record, StudyError> {
        let Study { mut record, arms } = self;
        let indices = record.shard.unwrap_or(Shard::WHOLE).indices(record.brief.plan.games);
        let played = record.play(&arms, indices, workers, |record, sums| {
            record.sums.add(sums);
            watch(record);
        });
        played.map_err(|failed| record.brief.failure(failed))?;
        if let Some(nearest) = record.nearest().filter(|_| record.shard.is_none()) {
            record.confirm(nearest, &arms[nearest], workers, watch)?;
        }
        Ok(record)
    }
}

fn check(question: &StudyQuestion, plan: &RunPlan) -> Result<(), String> {
    if !(1..=MOST_GAMES).contains(&plan.games) {
        return Err(format!("a run takes from 1 to {MOST_GAMES} games"));
    }
    let StudyQuestion::Sweep { axes, .. } = question else { return Ok(()) };
    match axes.as_slice() {
        [] | [_, _, _, ..] => Err("a sweep varies one parameter or two".into()),
        [x, y] if x.name == y.name => Err(format!("`{}` is varied twice", x.name)),
        _ if axes.iter().map(|axis| axis.values.len()).product::<usize>() > MOST_POINTS => {
            Err(format!("a sweep may have {MOST_POINTS} points; narrow it, or take bigger steps"))
        }
        _ => Ok(()),
    }
}

impl Brief {
    fn loaded_arm(
        &self,
        arm: &Arm,
        version: &Arc<dyn Game>,
        families: &[Family],
    ) -> Result<LoadedArm, StudyError> {
        let values = self.settings(arm);
        let game = match values.is_empty() {
            true => version.clone(),
            false => undercroft_game::load(
                families,
                version.model().clone().with_values("--vary", &values),
                None,
            )?,
        };
        let (min, max) = (game.info().min_players, game.info().max_players);
        let players = self.plan.players.range();
        if let Some(asked) = players.clone().find(|asked| !(min..=max).contains(asked)) {
            return Err(StudyError::Refused(Refusal::Players { asked, min, max }.to_string()));
        }
        let Arm { bot, banned, is_bare, .. } = *arm;
        let options = SimOptions { bot, seed: self.plan.seed, players, banned, is_bare };
        Ok(LoadedArm { game, options })
    }

    fn thawed(
        &self,
        arm: &Arm,
        frozen: &str,
        families: &[Family],
    ) -> Result<LoadedArm, StudyError> {
        self.loaded_arm(
            arm,
            &undercroft_game::load(families, Model::thaw(frozen)?, None)?,
            families,
        )
    }

    fn failure(&self, failed: FailedGame) -> StudyError {
        let FailedGame { index, arm, refusal } = failed;
        let arm = &self.arms()[arm];
        let (version, settings) = (self.versions[arm.version].title(), self.settings(arm));
        StudyError::Game { number: index + 1, version, settings, refusal }
    }
}

impl Record {
    fn play(
        &mut self,
        arms: &[LoadedArm],
        indices: Range<u64>,
        workers: Workers,
        mut collect: impl FnMut(&mut Record, &StudyTotals),
    ) -> Result<(), FailedGame> {
        let (before, wall, cpu) = (self.timing, Instant::now(), ProcessTime::now());
        run(arms, indices, workers, |sums| {
            self.timing = Timing {
                wall_seconds: before.wall_seconds + wall.elapsed().as_secs_f64(),
                cpu_seconds: before.cpu_seconds + cpu.elapsed().as_secs_f64(),
            };
            collect(self, sums);
        })
    }

    /// The nearest of many points is partly the luckiest, so it plays the next stretch of seeds.
    fn confirm(
        &mut self,
        arm: usize,
        loaded_arm: &LoadedArm,
        workers: Workers,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<(), StudyError> {
        let games = self.brief.plan.games;
        let played = self.play(
            std::slice::from_ref(loaded_arm),
            games..2 * games,
            workers,
            |record, sums| {
                record.confirmation.add(&sums.arms[0]);
                watch(record);
            },
        );
        played.map_err(|failed| self.brief.failure(FailedGame { arm, ..failed }))
    }

    /// Plays what merged shards still lack: the confirmation of a sweep's nearest point.
    pub fn finish(
        mut self,
        families: &[Family],
        workers: Workers,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<Record, StudyError> {
        if let Some((frozen, nearest)) = self.model.take().zip(self.nearest()) {
            let loaded_arm = self.brief.thawed(&self.brief.arms()[nearest], &frozen, families)?;
            self.confirm(nearest, &loaded_arm, workers, watch)?;
        }
        Ok(self)
    }

    /// One of its games, up to `most` choices. `frozen` has the model of each version.
    pub fn transcript(
        &self,
        ExampleGame { arm, game: number }: ExampleGame,
        frozen: &[String],
        families: &[Family],
        most: usize,
    ) -> Result<(Arc<dyn Game>, Transcript), StudyError> {
        let missing = || StudyError::Refused("this report has no such game".into());
        let (arms, index) = (self.brief.arms(), number.checked_sub(1).ok_or_else(missing)?);
        let chosen = arms.get(arm).ok_or_else(missing)?;
        let frozen = frozen.get(chosen.version).ok_or_else(missing)?;
        let LoadedArm { game, options } = self.brief.thawed(chosen, frozen, families)?;
        let script = game.simulator(options).transcript(index, most);
        Ok((
            game,
            script.map_err(|refusal| self.brief.failure(FailedGame { index, arm, refusal }))?,
        ))
    }
}
