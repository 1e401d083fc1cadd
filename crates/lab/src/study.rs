//! A question with its models loaded: checking it, running it, and playing one of its games again.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use cpu_time::ProcessTime;
use undercroft_game::{Family, Game, Model, ModelErrors, Playing, Refusal, Script, Tally};

use crate::axis::MOST_POINTS;
use crate::brief::{Arm, Brief};
use crate::record::{FORMAT, Sums, Timing};
use crate::run::{Contestant, Failed, run};
use crate::{Crew, Example, MOST_GAMES, Plan, Question, Record, Shard, Version};

/// Why a study gave no findings.
#[derive(Debug, thiserror::Error)]
pub enum Stopped {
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
pub struct Chosen {
    pub game: Arc<dyn Game>,
    pub notes: Vec<String>,
}

pub struct Study {
    record: Record,
    arms: Vec<Contestant>,
}

impl Study {
    /// Whatever can be found wrong without playing is found here. A comparison takes two games,
    /// and any other question one.
    pub fn new(
        question: Question,
        plan: Plan,
        shard: Option<Shard>,
        games: Vec<Chosen>,
        families: &[Family],
    ) -> Result<Study, Stopped> {
        check(&question, &plan).map_err(Stopped::Refused)?;
        let versions = games.iter().map(|it| Version::of(&*it.game, it.notes.clone()));
        let differences = match games.as_slice() {
            [a, b] => b.game.rulebook().differences_from(a.game.rulebook()),
            _ => Vec::new(),
        };
        let release = env!("CARGO_PKG_VERSION").to_owned();
        let brief = Brief { release, plan, question, versions: versions.collect(), differences };
        let load = |arm: &Arm| brief.contestant(arm, &games[arm.version].game, families);
        let arms = brief.arms().iter().map(load).collect::<Result<Vec<_>, _>>()?;
        if brief.question == Question::Worth && arms.len() == 1 {
            return Err(Stopped::Refused("this game has no card or item to do without".into()));
        }
        let mut record = Record {
            format: FORMAT,
            brief,
            shard,
            sums: Sums::new(arms.len()),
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
    pub fn run(self, crew: Crew, watch: &mut dyn FnMut(&Record)) -> Result<Record, Stopped> {
        let Study { mut record, arms } = self;
        let indices = record.shard.unwrap_or(Shard::WHOLE).indices(record.brief.plan.games);
        let played = record.play(&arms, indices, crew, |record, sums| {
            record.sums.add(sums);
            watch(record);
        });
        played.map_err(|failed| record.brief.failure(failed))?;
        if let Some(nearest) = record.nearest().filter(|_| record.shard.is_none()) {
            record.confirm(nearest, &arms[nearest], crew, watch)?;
        }
        Ok(record)
    }
}

fn check(question: &Question, plan: &Plan) -> Result<(), String> {
    if !(1..=MOST_GAMES).contains(&plan.games) {
        return Err(format!("a run takes from 1 to {MOST_GAMES} games"));
    }
    let Question::Sweep { axes, .. } = question else { return Ok(()) };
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
    fn contestant(
        &self,
        arm: &Arm,
        version: &Arc<dyn Game>,
        families: &[Family],
    ) -> Result<Contestant, Stopped> {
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
            return Err(Stopped::Refused(Refusal::Players { asked, min, max }.to_string()));
        }
        let Arm { bot, banned, is_bare, .. } = *arm;
        let playing = Playing { bot, seed: self.plan.seed, players, banned, is_bare };
        Ok(Contestant { game, playing })
    }

    fn thawed(&self, arm: &Arm, frozen: &str, families: &[Family]) -> Result<Contestant, Stopped> {
        self.contestant(
            arm,
            &undercroft_game::load(families, Model::thaw(frozen)?, None)?,
            families,
        )
    }

    fn failure(&self, failed: Failed) -> Stopped {
        let Failed { index, arm, refusal } = failed;
        let arm = &self.arms()[arm];
        let (version, settings) = (self.versions[arm.version].title(), self.settings(arm));
        Stopped::Game { number: index + 1, version, settings, refusal }
    }
}

impl Record {
    fn play(
        &mut self,
        arms: &[Contestant],
        indices: Range<u64>,
        crew: Crew,
        mut collect: impl FnMut(&mut Record, &Sums),
    ) -> Result<(), Failed> {
        let (before, wall, cpu) = (self.timing, Instant::now(), ProcessTime::now());
        run(arms, indices, crew, |sums| {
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
        contestant: &Contestant,
        crew: Crew,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<(), Stopped> {
        let games = self.brief.plan.games;
        let played =
            self.play(std::slice::from_ref(contestant), games..2 * games, crew, |record, sums| {
                record.confirmation.add(&sums.arms[0]);
                watch(record);
            });
        played.map_err(|failed| self.brief.failure(Failed { arm, ..failed }))
    }

    /// Plays what merged shards still lack: the confirmation of a sweep's nearest point.
    pub fn finish(
        mut self,
        families: &[Family],
        crew: Crew,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<Record, Stopped> {
        if let Some((frozen, nearest)) = self.model.take().zip(self.nearest()) {
            let contestant = self.brief.thawed(&self.brief.arms()[nearest], &frozen, families)?;
            self.confirm(nearest, &contestant, crew, watch)?;
        }
        Ok(self)
    }

    /// One of its games, up to `most` choices. `frozen` has the model of each version.
    pub fn script(
        &self,
        Example { arm, game: number }: Example,
        frozen: &[String],
        families: &[Family],
        most: usize,
    ) -> Result<(Arc<dyn Game>, Script), Stopped> {
        let missing = || Stopped::Refused("this report has no such game".into());
        let (arms, index) = (self.brief.arms(), number.checked_sub(1).ok_or_else(missing)?);
        let chosen = arms.get(arm).ok_or_else(missing)?;
        let frozen = frozen.get(chosen.version).ok_or_else(missing)?;
        let Contestant { game, playing } = self.brief.thawed(chosen, frozen, families)?;
        let script = game.simulator(playing).script(index, most);
        Ok((game, script.map_err(|refusal| self.brief.failure(Failed { index, arm, refusal }))?))
    }
}
