//! A question with its models loaded: checking it, running it, and playing one of its games again.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use cpu_time::ProcessTime;
use undercroft_game::{
    Family, Game, Model, ModelErrors, Refusal, SimOptions, Tally, Transcript, Weights,
};

use crate::axis::MOST_POINTS;
use crate::bot_options::{BotMaker, logs};
use crate::brief::{Arm, Brief};
use crate::practice::MOST_PRACTICE;
use crate::record::{FORMAT, StudyTotals, Timing};
use crate::run::{ArmSource, FailedGame, LoadedArm, run};
use crate::tuning::{Tuner, Tuning};
use crate::{
    BotOptions, ExampleGame, MOST_GAMES, ModelVersion, Record, RunPlan, Shard, StudyQuestion,
    Workers, dials,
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
    /// What a comparison's verdict calls it, such as "your copy", unless that is its title.
    pub called: Option<String>,
}

/// What a study is to find out, and how.
pub struct StudyRequest {
    pub question: StudyQuestion,
    pub plan: RunPlan,
    pub shard: Option<Shard>,
    /// Two for a comparison, and otherwise one.
    pub games: Vec<NotedGame>,
    pub bot_options: BotOptions,
}

pub struct Study {
    record: Record,
    bot_options: BotOptions,
    versions: Vec<Arc<dyn Game>>,
    /// The game of each arm, or of a long sweep, of a few points from end to end. Those are what its
    /// bots practise.
    sample: Vec<Arc<dyn Game>>,
    families: Vec<Family>,
}

/// The most points of a sweep that are held at once, and the most bytes of their frozen models.
const MOST_HELD: usize = 24;
const MOST_HELD_BYTES: usize = 1 << 20;

impl Study {
    /// Whatever can be found wrong without playing is found here.
    pub fn new(mut request: StudyRequest, families: &[Family]) -> Result<Study, StudyError> {
        let (mut tuning, is_tuned) = (None, matches!(request.question, StudyQuestion::Tune { .. }));
        if let StudyQuestion::Sweep { axes, .. } | StudyQuestion::Tune { axes, .. } =
            &mut request.question
        {
            let game = &*request.games[0].game;
            let dials = dials(&game.model().to_json());
            axes.iter_mut()
                .try_for_each(|axis| axis.find_in(&dials, is_tuned))
                .map_err(StudyError::Refused)?;
            if let StudyQuestion::Tune { axes, goals, rounds } = &request.question {
                tuning =
                    Some(Tuning::new(game, (axes, goals, *rounds), request.plan.players, &dials)?);
            }
        }
        check(&request).map_err(StudyError::Refused)?;
        let StudyRequest { question, plan, shard, games, bot_options } = request;
        let differences = match games.as_slice() {
            [a, b] => b.game.rulebook().differences_from(a.game.rulebook()),
            _ => Vec::new(),
        };
        let (release, versions) =
            (env!("CARGO_PKG_VERSION").to_owned(), games.iter().map(ModelVersion::of).collect());
        let mut brief = Brief { release, plan, question, versions, differences, bot_brief: None };
        let versions: Vec<Arc<dyn Game>> = games.into_iter().map(|it| it.game).collect();
        let (arms, sample) = (brief.arms(), brief.sample(&versions, families)?);
        if sample.len() < arms.len() {
            arms.iter().try_for_each(|arm| brief.load(arm, &versions, families).map(drop))?;
        }
        if brief.question == StudyQuestion::Worth && arms.len() == 1 {
            return Err(StudyError::Refused("this game has no card or item to do without".into()));
        }
        brief.bot_brief = bot_options.bot_brief(&brief, &versions, &sample)?;
        let mut record = Record {
            format: FORMAT,
            brief,
            shard,
            sums: StudyTotals::new(arms.len()),
            confirmation: Tally::default(),
            model: None,
            practice: Vec::new(),
            tuning,
            practising: None,
            timing: Timing::default(),
        };
        record.model = shard.and(record.target()).map(|_| versions[0].model().freeze());
        Ok(Study { record, bot_options, versions, sample, families: families.to_vec() })
    }

    /// The study that left a record. `frozen` has the model of each version.
    pub fn reopen(
        record: Record,
        frozen: &[String],
        bot_options: BotOptions,
        families: &[Family],
    ) -> Result<Study, StudyError> {
        let load = |frozen: &String| undercroft_game::load(families, Model::thaw(frozen)?, None);
        let versions = frozen.iter().map(load).collect::<Result<Vec<_>, _>>()?;
        if versions.len() != record.brief.versions.len() {
            return Err(StudyError::Refused("this report has lost its models".into()));
        }
        Ok(Study {
            sample: record.brief.sample(&versions, families)?,
            families: families.to_vec(),
            record,
            bot_options,
            versions,
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the bots that would play now are those that its record was made with.
    pub fn has_its_bots(&self) -> bool {
        let now = self.bot_options.bot_brief(&self.record.brief, &self.versions, &self.sample);
        let then = self.record.brief.bot_brief.as_ref();
        now.is_ok_and(|now| now.as_ref().map(|it| &it.weights) == then.map(|it| &it.weights))
    }

    fn bot_maker(&self) -> BotMaker<'_> {
        let Study { record, bot_options, versions, sample, .. } = self;
        BotMaker { brief: &record.brief, bot_options, versions, arms: sample }
    }

    /// `bots` are those of the arm's version.
    fn loaded_arm(&self, game: Arc<dyn Game>, arm: &Arm, bots: &Arc<Weights>) -> LoadedArm {
        let plan = self.record.brief.plan;
        let Arm { bot, banned, is_bare, .. } = *arm;
        let options =
            SimOptions { bot, seed: plan.seed, players: plan.players.range(), banned, is_bare };
        LoadedArm { weights: game.fit(bots), game, options }
    }

    fn load(&self, arm: &Arm) -> Result<Arc<dyn Game>, StudyError> {
        self.record.brief.load(arm, &self.versions, &self.families)
    }

    /// Gives each arm ready to play. Those of a long sweep are loaded whenever they are asked for.
    fn arms<'s>(&'s self, bots: &'s [Arc<Weights>]) -> impl Fn(usize) -> LoadedArm + Sync + 's {
        let arms = self.record.brief.arms();
        let ready = move |game, arm: &Arm| self.loaded_arm(game, arm, &bots[arm.version]);
        let sample = self.sample.iter().filter(|_| self.sample.len() == arms.len());
        let held: Vec<_> = sample.zip(&arms).map(|(game, arm)| ready(game.clone(), arm)).collect();
        move |nth| {
            let load = || self.load(&arms[nth]).expect("every arm has been loaded once before");
            held.get(nth).cloned().unwrap_or_else(|| ready(load(), &arms[nth]))
        }
    }

    /// Has the bots practise, and gives those of each version, unless it was stopped.
    fn prepare(
        &mut self,
        workers: Workers,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<Option<Vec<Arc<Weights>>>, StudyError> {
        let (mut shown, clock) = (self.record.clone(), Clock::from(self.record.timing));
        let bots = self.bot_maker().bots(0..self.versions.len(), workers, &mut |progress| {
            shown.practising = Some(progress);
            watch(&shown);
        })?;
        self.record.timing = clock.read();
        Ok(bots.inspect(|bots| {
            self.record.practice =
                self.record.brief.bot_brief.as_ref().map_or(Vec::new(), |_| logs(bots));
        }))
    }

    /// `watch` sees the record grow, about ten times a second for each thread.
    pub fn run(
        mut self,
        workers: Workers,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<Record, StudyError> {
        if let Some(tuning) = self.record.tuning.clone() {
            let (clock, game, bot_options) =
                (Clock::from(self.record.timing), &self.versions[0], &self.bot_options);
            let tuned =
                Tuner { game, bot_options, workers, record: self.record, tuning, watch }.run()?;
            return Ok(Record { timing: clock.read(), ..tuned });
        }
        let Some(bots) = self.prepare(workers, watch)? else { return Ok(self.record) };
        let (arms, mut record) = (self.arms(&bots), self.record.clone());
        let indices = record.shard.unwrap_or(Shard::WHOLE).indices(record.brief.plan.games);
        let played =
            record.play(record.sums.arms.len(), &arms, indices, workers, |record, sums| {
                record.sums.add(sums);
                watch(record);
            });
        played.map_err(|failed| record.brief.failure(failed))?;
        if let Some(nearest) = record.nearest().filter(|_| record.shard.is_none()) {
            record.confirm(nearest, &arms(nearest), workers, watch)?;
        }
        Ok(record)
    }

    /// One of its games, up to `most` choices. Its bots practise first if they must, and
    /// `watch` is told how far they are.
    pub fn transcript(
        &self,
        ExampleGame { arm, game: number }: ExampleGame,
        most: usize,
        workers: Workers,
        watch: &mut dyn FnMut([u64; 2]),
    ) -> Result<(Arc<dyn Game>, Transcript), StudyError> {
        let (brief, missing) =
            (&self.record.brief, || StudyError::Refused("this report has no such game".into()));
        let index = number.checked_sub(1).ok_or_else(missing)?;
        let arms = brief.arms();
        let version = arms.get(arm).ok_or_else(missing)?.version;
        let bots = self.bot_maker().bots(version..version + 1, workers, watch)?;
        let bots = bots.ok_or_else(|| StudyError::Refused("practice was stopped".into()))?;
        let LoadedArm { game, weights, options } =
            self.loaded_arm(self.load(&arms[arm])?, &arms[arm], &bots[0]);
        let script = game.simulator(&weights, options).transcript(index, most);
        Ok((game, script.map_err(|refusal| brief.failure(FailedGame { index, arm, refusal }))?))
    }
}

fn check(
    StudyRequest { question, plan, bot_options, shard, .. }: &StudyRequest,
) -> Result<(), String> {
    if !(1..=MOST_GAMES).contains(&plan.games) {
        return Err(format!("a run takes from 1 to {MOST_GAMES} games"));
    }
    if bot_options.practice > Some(MOST_PRACTICE) {
        return Err(format!("a bot may practise {MOST_PRACTICE} games"));
    }
    if matches!(question, StudyQuestion::Tune { .. })
        && (shard.is_some() || !bot_options.given.is_empty())
    {
        return Err("a tuning picks its games and its practice as it goes, so it takes no --shard or --weights".into());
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
    fn sample(
        &self,
        versions: &[Arc<dyn Game>],
        families: &[Family],
    ) -> Result<Vec<Arc<dyn Game>>, StudyError> {
        let arms = self.arms();
        let room = match self.question {
            StudyQuestion::Sweep { .. } => {
                (MOST_HELD_BYTES / versions[0].model().freeze().len()).clamp(2, MOST_HELD)
            }
            _ => arms.len(),
        };
        let count = room.min(arms.len());
        let picked = (0..count).map(|nth| &arms[nth * (arms.len() - 1) / (count - 1).max(1)]);
        picked.map(|arm| self.load(arm, versions, families)).collect()
    }

    fn load(
        &self,
        arm: &Arm,
        versions: &[Arc<dyn Game>],
        families: &[Family],
    ) -> Result<Arc<dyn Game>, StudyError> {
        let (version, values) = (&versions[arm.version], self.settings(arm));
        let game = match values.is_empty() {
            true => version.clone(),
            false => {
                let model = version.model().clone().with_values("--vary", &values);
                undercroft_game::load(families, model, None)?
            }
        };
        let (min, max) = (game.info().min_players, game.info().max_players);
        match self.plan.players.range().find(|asked| !(min..=max).contains(asked)) {
            Some(asked) => {
                Err(StudyError::Refused(Refusal::Players { asked, min, max }.to_string()))
            }
            None => Ok(game),
        }
    }

    fn failure(&self, failed: FailedGame) -> StudyError {
        let FailedGame { index, arm, refusal } = failed;
        let arm = &self.arms()[arm];
        let (version, settings) = (self.versions[arm.version].title(), self.settings(arm));
        StudyError::Game { number: index + 1, version, settings, refusal }
    }
}

/// Goes on from the time that a record has taken so far.
struct Clock(Timing, Instant, ProcessTime);

impl Clock {
    fn from(before: Timing) -> Clock {
        Clock(before, Instant::now(), ProcessTime::now())
    }

    fn read(&self) -> Timing {
        let Clock(before, wall, cpu) = self;
        Timing {
            wall_seconds: before.wall_seconds + wall.elapsed().as_secs_f64(),
            cpu_seconds: before.cpu_seconds + cpu.elapsed().as_secs_f64(),
        }
    }
}

impl Record {
    fn play(
        &mut self,
        arms: usize,
        source: ArmSource,
        indices: Range<u64>,
        workers: Workers,
        mut collect: impl FnMut(&mut Record, &StudyTotals),
    ) -> Result<(), FailedGame> {
        let clock = Clock::from(self.timing);
        run(arms, source, indices, workers, |sums| {
            self.timing = clock.read();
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
        let played =
            self.play(1, &|_| loaded_arm.clone(), games..2 * games, workers, |record, sums| {
                record.confirmation.add(&sums.arms[0]);
                watch(record);
            });
        played.map_err(|failed| self.brief.failure(FailedGame { arm, ..failed }))
    }

    /// Plays what merged shards still lack: the confirmation of a sweep's nearest point.
    pub fn finish(
        mut self,
        bot_options: BotOptions,
        families: &[Family],
        workers: Workers,
        watch: &mut dyn FnMut(&Record),
    ) -> Result<Record, StudyError> {
        let Some((frozen, nearest)) = self.model.take().zip(self.nearest()) else {
            return Ok(self);
        };
        let mut study = Study::reopen(self, &[frozen], bot_options, families)?;
        if !study.has_its_bots() {
            return Err(StudyError::Refused(
                "these shards were played by other bots than would confirm their nearest point here; \
                 merge them with the program and the --weights that made them"
                    .into(),
            ));
        }
        if let Some(bots) = study.prepare(workers, watch)? {
            let arm = &study.record.brief.arms()[nearest];
            let loaded = study.loaded_arm(study.load(arm)?, arm, &bots[arm.version]);
            study.record.confirm(nearest, &loaded, workers, watch)?;
        }
        Ok(study.record)
    }
}
