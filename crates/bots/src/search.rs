//! The bot that plays greedy's best few macro-actions out a little way, and takes the one that does
//! best.
//!
//! In each trial all of them meet the same hidden cards and the same luck. After each third of the
//! budget the worse half is dropped.

use arrayvec::ArrayVec;
use undercroft_engine::{
    Answer, Choice, ChoiceList, Determinization, Judge, Luck, Observation, Rng, SHORTLIST_SIZE,
    Tactics,
};

use crate::policy::Policy;
use crate::value::Network;
use crate::{Bot, Subject};

/// A playout that takes more decisions than this says nothing.
const MOST_DECISIONS: usize = 2000;
/// Greedy's own rating counts for this many playouts.
const TRUST: f32 = 4.0;
/// One that greedy rates this far below its best is not worth playing out.
const MARGIN: f32 = 0.12;

pub struct Search<'g, R: Tactics> {
    playouts: u32,
    network: &'g Network,
    /// It has the contenders, and carries out the one that was chosen.
    own: Policy<'g, R>,
    imagined: Policy<'g, R>,
    /// Where a playout starts, and where it has got to.
    start: Determinization<'g, R>,
    now: Determinization<'g, R>,
    rng: Rng,
    luck: Luck,
    scratch: ChoiceList<R>,
}

/// An index into the macro-actions, and the sum of its results.
type Contender = (usize, f32);

impl<'g, R: Tactics> Search<'g, R> {
    pub fn new(subject: &'g Subject<R>, network: &'g Network, playouts: u32) -> Search<'g, R> {
        Search {
            playouts,
            network,
            own: Policy::new(subject, (playouts as usize / 4).max(2)),
            imagined: Policy::new(subject, 1),
            start: Determinization::blank(&subject.game),
            now: Determinization::blank(&subject.game),
            rng: Rng::new(0, "bot:search"),
            luck: Luck::new(subject.game.program(), 0),
            scratch: Vec::new(),
        }
    }

    /// The index of the best of the macro-actions.
    fn contest(&mut self, observation: &Observation<R>) -> usize {
        let least = self.own.best().map_or(0.0, |best| best.rating - MARGIN);
        let ratings = self.own.space.best().all().iter().map(|it| it.rating);
        let close = ratings.take_while(|rating| *rating >= least).map(|rating| TRUST * rating);
        let mut contenders: ArrayVec<Contender, SHORTLIST_SIZE> = close.enumerate().collect();
        while contenders.len() > 1 {
            for _ in 0..(self.playouts as usize / 3).div_ceil(contenders.len()) {
                self.trial(observation, &mut contenders);
            }
            contenders.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            contenders.truncate(contenders.len().div_ceil(2));
        }
        contenders.first().map_or(0, |(index, _)| *index)
    }

    /// Adds one playout to each contender, or none to any if one of them cannot be finished.
    fn trial(&mut self, observation: &Observation<R>, contenders: &mut [Contender]) -> Option<()> {
        observation.determinize_into(&mut self.start, &mut self.rng, &mut self.scratch).ok()?;
        let seed = self.rng.below(u32::MAX as usize) as u64;
        let mut results: ArrayVec<f32, SHORTLIST_SIZE> = ArrayVec::new();
        for (index, _) in contenders.iter() {
            self.luck.reseed(seed);
            self.imagined.intend(&self.own.space.best().all()[*index].actions);
            results.push(self.play_out()?);
        }
        contenders.iter_mut().zip(results).for_each(|((_, sum), result)| *sum += result);
        Some(())
    }

    /// The rating of the last macro-action that it comes to, or of the game's end.
    fn play_out(&mut self) -> Option<f32> {
        let Search { now, imagined, network, scratch: choices, .. } = self;
        now.clone_from(&self.start);
        now.own_decision(choices).ok()?;
        let mut left = R::effort(now.state().players()).depth;
        for _ in 0..MOST_DECISIONS {
            let chosen = match imagined.settled(choices) {
                Some(chosen) => chosen,
                None => {
                    imagined.space.world_mut().clone_from(now);
                    imagined.space.propose(choices, &mut network.rater());
                    left -= 1;
                    if left == 0 {
                        return Some(imagined.best()?.rating);
                    }
                    imagined.adopt(0, choices)
                }
            };
            let choice = *choices.get(chosen)?;
            now.play(choice, &mut self.luck).ok()?;
            if let Some(verdict) = now.verdict() {
                return Some(
                    network.rater().rate(imagined.space.sense(now, choice.seat), Some(verdict)),
                );
            }
            now.decision(choices).ok()?;
        }
        None
    }
}

impl<R: Tactics> Bot<R> for Search<'_, R> {
    fn begin(&mut self, seed: u64) {
        self.rng.reseed(seed);
        self.own.intend(&[]);
    }

    fn choose(&mut self, observation: &Observation<R>, choices: &[Choice<R::Action>]) -> usize {
        self.own.settled(choices).unwrap_or_else(|| {
            let world = self.own.space.world_mut();
            observation.determinize_into(world, &mut self.rng, &mut self.scratch).map_or(0, |()| {
                self.own.space.propose(choices, &mut self.network.rater());
                let winner = self.contest(observation);
                self.own.adopt(winner, choices)
            })
        })
    }

    fn intended(&self) -> Vec<Answer<R::Action>> {
        self.own.intended().collect()
    }
}
