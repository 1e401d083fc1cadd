//! The bot that makes each choice on a copy, and takes the one whose result it rates best.

use undercroft_engine::{Answer, Choice, ChoiceList, Observation, Rng, Tactics};

use crate::policy::Policy;
use crate::value::Network;
use crate::{Bot, Subject};

pub struct Greedy<'g, R: Tactics> {
    policy: Policy<'g, R>,
    network: &'g Network,
    rng: Rng,
    scratch: ChoiceList<R>,
}

impl<'g, R: Tactics> Greedy<'g, R> {
    pub fn new(subject: &'g Subject<R>, network: &'g Network) -> Greedy<'g, R> {
        let (policy, rng) = (Policy::new(subject, 1), Rng::new(0, "bot:greedy"));
        Greedy { policy, network, rng, scratch: Vec::new() }
    }
}

impl<R: Tactics> Bot<R> for Greedy<'_, R> {
    fn begin(&mut self, seed: u64) {
        self.rng.reseed(seed);
        self.policy.intend(&[]);
    }

    fn choose(&mut self, observation: &Observation<R>, choices: &[Choice<R::Action>]) -> usize {
        self.policy.settled(choices).unwrap_or_else(|| {
            let world = self.policy.space.world_mut();
            observation.determinize_into(world, &mut self.rng, &mut self.scratch).map_or(0, |()| {
                self.policy.space.propose(choices, &mut self.network.rater());
                self.policy.adopt(0, choices)
            })
        })
    }

    fn intended(&self) -> Vec<Answer<R::Action>> {
        self.policy.intended().collect()
    }
}
