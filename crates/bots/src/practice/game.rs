//! One game of practice, and the examples that it leaves.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use undercroft_engine::{
    Chance, Choice, ChoiceList, ComponentRef, Determinization, Forced, Luck, Pause, Refusal, Rng,
    Seat, SeatSet, Stream, Tactics, Verdict,
};

use super::explore::{Aim, Biased};
use crate::policy::Policy;
use crate::value::{Estimate, Example, Network};
use crate::{Score, Subject};

/// A game that takes more decisions, or more work, is given up as lost.
const MOST_DECISIONS: u32 = 3000;
const MOST_WORK: u64 = 300_000;
/// One decision in so many is blurred by noise.
const BLUNDERS: usize = 60;
/// How much of a position's target is what came later, and not the next position's estimate.
const LAMBDA: f32 = 0.92;

/// A position that was passed through.
struct Visit {
    network: usize,
    active: Range<usize>,
    progress: f32,
    estimate: Estimate,
    /// What followed was not the bot's best, and so says nothing of it.
    is_cut: bool,
}

#[derive(Default)]
pub struct Episode {
    visits: Vec<Visit>,
    active: Vec<(u32, f32)>,
    end: Estimate,
    /// The component that it aimed to force was taken or used.
    pub has_forced: bool,
    /// Each component that was taken or used, once.
    pub chosen: Vec<ComponentRef>,
    /// In ratings, with one for each decision.
    pub work: u64,
}

impl Episode {
    pub fn score(&self) -> Score {
        let progress = (1000.0 * self.end.progress) as u64;
        Score { games: 1, wins: self.end.win as u64, progress }
    }

    /// Each position with its λ-return.
    pub fn examples(&self) -> impl Iterator<Item = Example<'_>> {
        let mut later = self.end;
        self.visits.iter().rev().filter_map(move |visit| {
            let (target, own) = (if visit.is_cut { visit.estimate } else { later }, visit.estimate);
            later.win = own.win + LAMBDA * (target.win - own.win);
            later.progress = own.progress + LAMBDA * (target.progress - own.progress);
            (!visit.is_cut).then(|| Example {
                network: visit.network,
                active: &self.active[visit.active.clone()],
                win: target.win,
                progress_to_come: target.progress - visit.progress,
            })
        })
    }
}

/// Luck that notes whether it was called on.
struct WatchedLuck(Luck, bool);

impl Chance for WatchedLuck {
    fn roll(&mut self, stream: Stream, sides: u16) -> u16 {
        self.1 = true;
        self.0.roll(stream, sides)
    }
}

/// What a game of practice is played with.
pub struct PracticeGame<'a, R: Tactics> {
    pub subject: &'a Subject<R>,
    pub network: &'a Network,
    pub unmet: &'a [Vec<bool>],
    pub players: u8,
    pub seed: u64,
    pub aim: Aim,
    pub forced: &'a [Forced],
    pub stop: &'a AtomicBool,
}

struct Player<'a, R: Tactics> {
    setup: &'a PracticeGame<'a, R>,
    policy: Policy<'a, R>,
    rng: Rng,
    /// Its coin always says so.
    is_eager: bool,
    /// It has left its best play since the latest position that was noted.
    has_strayed: bool,
    scratch: ChoiceList<R>,
    episode: Episode,
}

impl<R: Tactics> PracticeGame<'_, R> {
    /// A game in which the model fails teaches nothing. The run that follows will report the fault.
    pub fn play(&self) -> Episode {
        let mut player = Player {
            setup: self,
            policy: Policy::new(self.subject, 1),
            rng: Rng::new(self.seed, "practice"),
            is_eager: self.seed.is_multiple_of(2),
            has_strayed: false,
            scratch: Vec::new(),
            episode: Episode::default(),
        };
        if player.play().is_err() {
            player.episode.visits.clear();
        }
        player.episode.work += player.policy.space.work;
        player.episode
    }
}

impl<R: Tactics> Player<'_, R> {
    fn play(&mut self) -> Result<(), Refusal> {
        let PracticeGame { subject: Subject { game, .. }, players, seed, stop, .. } = *self.setup;
        let mut luck = WatchedLuck(Luck::new(game.program(), seed), false);
        let mut world = game.start_practice(players, &mut luck)?;
        let (mut choices, mut horizon) = (Vec::new(), world.horizon());
        for _ in 0..MOST_DECISIONS {
            self.policy.space.work += world.take_extra_work();
            let is_spent = self.policy.space.work > MOST_WORK || stop.load(Ordering::Relaxed);
            if world.verdict().is_some() || is_spent {
                break;
            }
            self.episode.work += 1;
            if self.policy.intended().next().is_none() {
                horizon = world.horizon();
            }
            let choice = self.choose(&world, &mut choices)?;
            let handled = choice.action.and_then(|action| R::interaction(&world.scene(), action));
            let new = handled.map(|it| it.1).filter(|it| !self.episode.chosen.contains(it));
            self.episode.chosen.extend(new);
            let pause = world.advance(choice, horizon, &mut luck)?;
            self.visit(&world, pause, choice.seat);
            if pause == Pause::Horizon {
                luck.1 = false;
                let pause = world.resume(&mut luck)?;
                if luck.1 {
                    self.visit(&world, pause, choice.seat);
                }
            }
        }
        if let Some(last) = self.episode.visits.last_mut() {
            last.is_cut = self.has_strayed;
        }
        let progress = self.policy.space.sense(&world, Seat::FIRST).progress;
        self.episode.end = Estimate::of_end(world.verdict().unwrap_or(Verdict::Loss), progress);
        Ok(())
    }

    /// Notes a position, if it is one of the sort that macro-actions end in.
    fn visit(&mut self, world: &Determinization<R>, pause: Pause, seat: Seat) {
        if pause == Pause::End || world.goes_on(pause) || self.policy.intended().next().is_some() {
            return;
        }
        let (features, episode) = (self.policy.space.sense(world, seat), &mut self.episode);
        // Among features that it has never met, it cannot know its best play, and learns from what it did.
        let unmet = &self.setup.unmet[features.network];
        let is_new = |active: &[(u32, f32)]| active.iter().any(|it| unmet[it.0 as usize]);
        if let Some(last) =
            episode.visits.last_mut().filter(|_| std::mem::take(&mut self.has_strayed))
        {
            last.is_cut = !is_new(features.active());
        }
        let start = episode.active.len();
        episode.active.extend_from_slice(features.active());
        episode.visits.push(Visit {
            network: features.network,
            active: start..episode.active.len(),
            progress: features.progress,
            estimate: self.setup.network.estimate(features, None),
            is_cut: false,
        });
    }

    fn choose(
        &mut self,
        world: &Determinization<R>,
        choices: &mut ChoiceList<R>,
    ) -> Result<Choice<R::Action>, Refusal> {
        let game = &self.setup.subject.game;
        let observation = game.decision(world.state(), SeatSet::ALL, choices)?;
        if game.rotates(world.state()) {
            return Ok(choices[self.rng.below(choices.len())]);
        }
        if let Some(index) = self.policy.settled(choices) {
            return Ok(choices[index]);
        }
        let copy = self.policy.space.world_mut();
        observation.determinize_into(copy, &mut self.rng, &mut self.scratch)?;
        Ok(choices[self.decide(choices)])
    }

    fn decide(&mut self, choices: &[Choice<R::Action>]) -> usize {
        let PracticeGame { network, unmet, aim, forced, .. } = *self.setup;
        let (is_heads, blunders) =
            (self.is_eager || self.rng.below(2) == 0, self.rng.below(BLUNDERS) == 0);
        let presses = aim == Aim::Press;
        let mut judge = Biased {
            network,
            unmet: Some(unmet).filter(|_| is_heads && aim == Aim::Explore),
            noise: Some(&mut self.rng).filter(|_| blunders),
            presses,
            has_swayed: false,
        };
        self.policy.space.forced = if is_heads { forced } else { &[] };
        self.policy.space.propose(choices, &mut judge);
        let (tried, chosen) = (self.policy.best().cloned(), self.policy.adopt(0, choices));
        let Some(tried) = tried.filter(|it| it.is_forced || judge.has_swayed) else {
            return chosen;
        };
        self.episode.has_forced |= tried.is_forced;
        self.policy.space.forced = &[];
        let mut judge = Biased { network, unmet: None, noise: None, presses, has_swayed: false };
        self.policy.space.propose(choices, &mut judge);
        self.has_strayed |= self.policy.best().is_some_and(|best| best.actions != tried.actions);
        chosen
    }
}
