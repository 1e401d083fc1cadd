//! Learning a game by self-play: a few games with the weights as they are, then a few steps toward
//! what those games showed, and so on. One seed gives one result, on any number of threads.

mod contest;
mod episode;
mod explore;
mod forcing;
mod game;
mod log;
mod luck;
mod threads;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use undercroft_engine::{Forced, Rng, Tactics, derive_seed};

use crate::value::{Learner, Network, Pace};
use crate::{Shape, Subject, Weights};
use contest::Contest;
use episode::Episode;
use explore::Aim;
use forcing::{Forcing, forcible};
use game::PracticeGame;
pub use log::{CurvePoint, PracticeLog, Score};
use threads::map_in_order;

/// The games between one change to the weights and the next.
const ROUND: u64 = 32;
/// The share of practice in which it tries most.
const EARLY: f32 = 0.5;
/// For so many games of practice, there is up to one pair in which it is put to the test.
const GAMES_A_PAIR: u64 = 6;
const CURVE_POINTS: u64 = 12;
/// Practice ends early once it has taken this many ratings for each game that was planned.
const WORK_A_GAME: u64 = 20_000;
/// The usual practice for a game that no weights know. It ends at the first of these, so that a short game is
/// played more often than a long one.
pub const FIRST_PRACTICE: u64 = 60_000;
const FIRST_STEPS: u64 = 600_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// To adapt to an edit in a few games, which go evenly to all versions.
    Adapting,
    /// To learn a new game from nothing, for as long as a run can wait. Its games go evenly to all versions.
    Learning,
    /// To learn a game thoroughly. Half of the games go to the first version, and only those count in
    /// the log.
    Mastering,
}

#[derive(Clone, Debug)]
pub struct PracticePlan {
    /// For each bot.
    pub games: u64,
    pub bots: usize,
    pub seed: u64,
    pub players: RangeInclusive<u8>,
    pub purpose: Purpose,
    /// The paths of the components that an edit has touched. They are tried most and learnt fastest.
    pub edited: Vec<String>,
}

/// How practice is run. None of this changes its result.
#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub threads: usize,
    /// Once this is set, practice ends within a decision.
    pub stop: &'a AtomicBool,
    /// Called first on each thread that is started.
    pub on_thread: &'a (dyn Fn() + Sync),
    /// Told how many more games have been played.
    pub on_games: &'a (dyn Fn(u64) + Sync),
}

/// Bots that have practised `subjects`, which all have one shape, or `None` if they were stopped.
/// With no `start`, they learn from nothing.
pub fn practise<R: Tactics>(
    subjects: &[&Subject<R>],
    start: Option<&Weights>,
    plan: &PracticePlan,
    session: Session,
) -> Option<Weights> {
    let (shape, game) = (subjects[0].shape(), &subjects[0].game);
    let forcible_in: Vec<_> = subjects.iter().map(|it| forcible(&it.game)).collect();
    let play = |setup: &GameSetup| {
        let (subject, forcible) = (subjects[setup.subject], &forcible_in[setup.subject]);
        let forced: Vec<Forced> =
            setup.forced.iter().filter_map(|nth| Some(forcible.get(*nth)?.1)).collect();
        let (GameSetup { network, unmet, players, seed, aim, .. }, stop) = (setup, session.stop);
        PracticeGame {
            subject,
            network,
            unmet,
            players: *players,
            seed: *seed,
            aim: *aim,
            forced: &forced,
            stop,
        }
        .play()
    };
    let trainer = Trainer {
        shape,
        forcible: &forcible_in[0],
        subjects: subjects.len(),
        plan,
        start,
        play: &play,
    };
    trainer.run(game.program().header.name.clone(), session)
}

/// One game to be played.
struct GameSetup<'a> {
    network: &'a Network,
    unmet: &'a [Vec<bool>],
    subject: usize,
    players: u8,
    seed: u64,
    aim: Aim,
    /// Positions among the components that can be.
    forced: Vec<usize>,
}

/// All of practice that is the same for every ruleset.
struct Trainer<'a> {
    shape: Shape,
    forcible: &'a [(String, Forced)],
    subjects: usize,
    plan: &'a PracticePlan,
    start: Option<&'a Weights>,
    play: &'a (dyn Fn(&GameSetup) -> Episode + Sync),
}

impl Trainer<'_> {
    fn run(self, game: String, session: Session) -> Option<Weights> {
        let at_once = session.threads.min(self.plan.bots).max(1);
        let each = Session { threads: session.threads / at_once, ..session };
        let all = Session { threads: at_once, ..session };
        let trained = map_in_order(self.plan.bots, all, &|nth| self.train(nth as u64, each));
        let (mut bots, mut log) = (Vec::new(), PracticeLog::default());
        for one in trained {
            let (network, its_log) = one?;
            bots.push(network);
            log.add(&its_log);
        }
        Some(Weights {
            game,
            models: Vec::new(),
            texts: Default::default(),
            log,
            shape: self.shape,
            bots,
        })
    }

    fn adapts(&self) -> bool {
        self.plan.purpose == Purpose::Adapting
    }

    /// How much of a position's target is what came later, and not the next position's estimate. An
    /// edit's pay-off has few games in which to work its way back to the choice that earned it.
    fn lambda(&self) -> f32 {
        if self.adapts() { 0.96 } else { 0.86 }
    }

    /// In adapting, what is known already moves only as fast as the games at hand can justify.
    fn pace(&self) -> Pace {
        const FULL: f32 = 1e-3;
        if !self.adapts() {
            return Pace { known: FULL, linear: FULL, edited: FULL, unmet: FULL };
        }
        let known = FULL.min(self.plan.games as f32 * 2e-8);
        Pace { known, linear: 0.1 * FULL, edited: 3.0 * FULL, unmet: 12.0 * FULL }
    }

    fn train(&self, nth: u64, session: Session) -> Option<(Network, PracticeLog)> {
        let (games, seed) = (self.plan.games, derive_seed(!self.plan.seed, nth));
        let start = self.start.map(|weights| &weights.bots[0]);
        let mut learner = Learner::new(&self.shape, start, self.pace(), &self.plan.edited, seed);
        let unmet = learner.average.unmet();
        let mut forcing = Forcing::new(self.forcible, &self.plan.edited);
        let mut log = PracticeLog { bots: 1, ..PracticeLog::default() };
        let (mut played, mut work, mut done) = (0, 0, 0.0);
        let is_new = self.plan.purpose == Purpose::Learning && games == FIRST_PRACTICE;
        let allowed = if is_new { FIRST_STEPS } else { games * WORK_A_GAME };
        while done < 1.0 && played < games {
            let count = ROUND.min(games - played);
            let setups: Vec<GameSetup> = (played..played + count)
                .map(|index| {
                    self.setup(derive_seed(seed, index), done, &forcing, &learner.average, &unmet)
                })
                .collect();
            let episodes = map_in_order(setups.len(), session, &|nth| (self.play)(&setups[nth]));
            if session.stop.load(Ordering::Relaxed) {
                return None;
            }
            played += count;
            work += episodes.iter().map(|it| if is_new { it.steps } else { it.work }).sum::<u64>();
            for (setup, episode) in setups.iter().zip(&episodes) {
                self.note(&mut log, setup, episode, done, played);
                if setup.aim == Aim::Win {
                    forcing.note(&episode.chosen);
                }
            }
            let mut examples: Vec<_> =
                episodes.iter().flat_map(|it| it.examples(self.lambda())).collect();
            let blend = (16.0 * ROUND as f32 / games as f32).clamp(0.1, 0.5);
            learner.learn(&mut examples, 1.0 - done, blend);
            done = (played as f32 / games as f32).max(work as f32 / allowed as f32);
            (session.on_games)(count);
            if self.plan.purpose != Purpose::Mastering
                && episodes.iter().all(|episode| episode.is_endless)
            {
                break;
            }
        }
        log.is_cut_short = played < games && !is_new;
        let mut network = learner.finish().rounded();
        if let Some(old) = start.filter(|_| self.adapts() && !log.is_cut_short)
            && self.contest([&network, old], &unmet, !seed, session)?.new_is_worse()
        {
            (network, log.set_aside) = (old.clone(), 1);
        }
        (session.on_games)(games - played);
        Some((network, log))
    }

    /// New weights against old ones, unless it is stopped.
    fn contest(
        &self,
        networks: [&Network; 2],
        unmet: &[Vec<bool>],
        seed: u64,
        session: Session,
    ) -> Option<Contest> {
        let (mut contest, pairs) = (Contest::default(), self.plan.games / GAMES_A_PAIR);
        let forcing = Forcing::new(&[], &[]);
        for first in (0..pairs).step_by(ROUND as usize) {
            let setup = |nth: usize| {
                let seed = derive_seed(seed, first + nth as u64 / 2);
                let setup = self.setup(seed, 1.0, &forcing, networks[nth % 2], unmet);
                GameSetup { aim: Aim::Win, forced: Vec::new(), ..setup }
            };
            let count = 2 * ROUND.min(pairs - first) as usize;
            let scores = map_in_order(count, session, &|nth| (self.play)(&setup(nth)).score);
            if session.stop.load(Ordering::Relaxed) {
                return None;
            }
            scores.chunks(2).for_each(|pair| contest.add(pair[0], pair[1]));
            if contest.is_decided() {
                break;
            }
        }
        Some(contest)
    }

    /// `done` is the share of practice that is over.
    fn setup<'a>(
        &self,
        seed: u64,
        done: f32,
        forcing: &Forcing,
        network: &'a Network,
        unmet: &'a [Vec<bool>],
    ) -> GameSetup<'a> {
        let (mut rng, players) = (Rng::new(seed, "setup"), &self.plan.players);
        let is_varied = rng.below(2) == 0 || self.plan.purpose != Purpose::Mastering;
        let subject = if is_varied { rng.below(self.subjects) } else { 0 };
        // A small party's games are short, so it takes more of them to teach as much.
        let players =
            players.start() + rng.below(players.len()).min(rng.below(players.len())) as u8;
        let (is_focused, is_early) = (!forcing.edited.is_empty(), done < EARLY);
        let aim = match rng.below(8) {
            0 | 1 if is_focused && (is_early || rng.below(2) == 0) => {
                Aim::Force(forcing.edited[rng.below(forcing.edited.len())])
            }
            2 | 3 if is_focused && is_early => Aim::ForceEdited,
            0 | 4 if !self.forcible.is_empty() => Aim::Force(rng.below(self.forcible.len())),
            5 if self.adapts() => Aim::Explore,
            1 | 2 if !self.adapts() && done < 0.8 => Aim::ForceNeglected,
            _ => Aim::Win,
        };
        GameSetup { network, unmet, subject, players, seed, aim, forced: forcing.forced(aim, seed) }
    }

    fn note(
        &self,
        log: &mut PracticeLog,
        setup: &GameSetup,
        episode: &Episode,
        done: f32,
        played: u64,
    ) {
        let point = (done * CURVE_POINTS as f32) as usize;
        if log.curve.len() <= point && log.games() < played {
            log.curve.push(CurvePoint::default());
        }
        let Some(point) = log.curve.last_mut() else { return };
        point.after = played;
        let is_late = done >= EARLY;
        match setup.aim {
            _ if setup.subject != 0 && self.plan.purpose == Purpose::Mastering => {}
            Aim::Win => {
                point.score.add(episode.score);
                log.free.add(if is_late { episode.score } else { Score::default() });
            }
            Aim::Force(nth) if is_late && episode.has_forced => {
                log.forced.entry(self.forcible[nth].0.clone()).or_default().add(episode.score);
            }
            _ => {}
        }
    }
}
