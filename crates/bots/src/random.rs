//! The bot that picks evenly among its choices.

use undercroft_engine::{Choice, Observation, Rng, Ruleset};

use crate::Bot;

pub struct Random(Rng);

impl Random {
    pub fn new() -> Random {
        Random(Rng::new(0, "bot:random"))
    }
}

impl<R: Ruleset> Bot<R> for Random {
    fn begin(&mut self, seed: u64) {
        self.0.reseed(seed);
    }

    fn choose(&mut self, _: &Observation<R>, choices: &[Choice<R::Action>]) -> usize {
        self.0.below(choices.len())
    }
}
