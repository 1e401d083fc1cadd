//! Playing one game of practice.

use std::sync::atomic::{AtomicBool, Ordering};

use undercroft_engine::{
    Choice, ChoiceList, Determinization, Fault, Forced, Pause, Refusal, Rng, Seat, SeatSet,
    Tactics, Verdict, budget,
};

use super::episode::Episode;
use super::explore::{Aim, Biased};
use super::luck::{Fortune, Steps};
use crate::BotKind;
use crate::Subject;
use crate::policy::Policy;
use crate::value::Network;

/// A game that takes more decisions, or more work, is given up as lost.
const MOST_DECISIONS: u32 = 3000;
const MOST_WORK: u64 = 300_000;
/// One decision in so many is blurred by noise.
const BLUNDERS: usize = 60;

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
    fortune: Fortune<'a, R>,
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
            fortune: Fortune::new(&self.subject.game, self.seed),
        };
        let played;
        (played, player.episode.steps) = budget::measured(|| player.play());
        if played.is_err() {
            player.episode.abandon();
        }
        player.episode.work += player.policy.space.work;
        player.episode
    }
}

impl<'a, R: Tactics> Player<'a, R> {
    fn play(&mut self) -> Result<(), Refusal> {
        let PracticeGame { subject: Subject { game, .. }, players, stop, .. } = *self.setup;
        let mut world = game.start_practice(players, self.fortune.chance())?;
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
            let handled = game.interaction(world.state(), &choice);
            let new = handled.map(|it| it.1).filter(|it| !self.episode.chosen.contains(it));
            self.episode.chosen.extend(new);
            let seat = choice.seat;
            let (pause, _) = self
                .run(&mut world, seat, &|world, chance| world.advance(choice, horizon, chance))?;
            self.visit(&world, pause, seat);
            if pause == Pause::Horizon
                && let (pause, true) =
                    self.run(&mut world, seat, &|world, chance| world.resume(chance))?
            {
                self.visit(&world, pause, seat);
            }
        }
        if self.has_strayed {
            self.episode.cut();
        }
        self.episode.is_endless = world.verdict().is_none();
        let features = self.policy.space.sense(&world, Seat::FIRST);
        self.episode.finish(world.verdict().unwrap_or(Verdict::Loss), features);
        Ok(())
    }

    /// Where the steps pause, and whether they rolled or drew.
    fn run(
        &mut self,
        world: &mut Determinization<'a, R>,
        seat: Seat,
        steps: &Steps<R>,
    ) -> Result<(Pause, bool), Fault> {
        let (network, space) = (self.setup.network, &mut self.policy.space);
        let mut estimate = |world: &Determinization<R>| {
            network.estimate(space.sense(world, seat), world.verdict())
        };
        let (pause, luck) = self.fortune.run(world, steps, &mut estimate)?;
        self.episode.add_luck(luck.unwrap_or_default());
        Ok((pause, luck.is_some()))
    }

    /// Notes a position, if it is one of the sort that macro-actions end in.
    fn visit(&mut self, world: &Determinization<R>, pause: Pause, seat: Seat) {
        if pause == Pause::End || world.goes_on(pause) || self.policy.intended().next().is_some() {
            return;
        }
        let features = self.policy.space.sense(world, seat);
        // Among features that it has never met, it cannot know its best play, and learns from what it did.
        let unmet = &self.setup.unmet[features.network];
        let is_new = || features.active().iter().any(|it| unmet[it.0 as usize]);
        if std::mem::take(&mut self.has_strayed) && !is_new() {
            self.episode.cut();
        }
        self.episode.visit(features, self.setup.network.estimate(features, None));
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
        let steps = BotKind::Greedy.steps_for_a_decision();
        Ok(choices[budget::within(steps, || self.decide(choices))])
    }

    fn decide(&mut self, choices: &[Choice<R::Action>]) -> usize {
        let PracticeGame { network, unmet, aim, forced, .. } = *self.setup;
        let (is_heads, blunders) =
            (self.is_eager || self.rng.below(2) == 0, self.rng.below(BLUNDERS) == 0);
        let mut judge = Biased {
            rater: network.rater(),
            unmet: Some(unmet).filter(|_| is_heads && aim == Aim::Explore),
            noise: Some(&mut self.rng).filter(|_| blunders),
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
        self.policy.space.propose(choices, &mut network.rater());
        self.has_strayed |= self.policy.best().is_some_and(|best| best.actions != tried.actions);
        chosen
    }
}
