//! The bot that does what its ruleset's policy rates best.

use undercroft_engine::{
    Choice, ChoiceList, Determinization, Game, Observation, Policy, Rng, Tactics,
};

use crate::Bot;

pub struct Greedy<'l, R: Tactics> {
    policy: Policy<'l, R>,
    world: Determinization<'l, R>,
    rng: Rng,
    scratch: ChoiceList<R>,
}

impl<'l, R: Tactics> Greedy<'l, R> {
    pub fn new(game: &'l Game<R>, data: &'l R::BotData) -> Greedy<'l, R> {
        Greedy {
            policy: Policy::new(game, data),
            world: Determinization::blank(game),
            rng: Rng::new(0, "bot:greedy"),
            scratch: Vec::new(),
        }
    }
}

impl<R: Tactics> Bot<R> for Greedy<'_, R> {
    fn begin(&mut self, seed: u64) {
        self.rng.reseed(seed);
        self.policy.intend(&[]);
    }

    fn choose(&mut self, observation: &Observation<R>, choices: &[Choice<R::Action>]) -> usize {
        self.policy.settled(choices).unwrap_or_else(|| {
            let drawn =
                observation.determinize_into(&mut self.world, &mut self.rng, &mut self.scratch);
            drawn.map_or(0, |()| self.policy.decide(&self.world, choices))
        })
    }

    fn intended(&self) -> Vec<R::Action> {
        self.policy.intended().collect()
    }
}
