//! The bot that does what its ruleset's policy rates best.

use undercroft_engine::{Choice, Choices, Game, Known, Policy, Rng, Sketch, Tactics};

use crate::Bot;

pub struct Greedy<'l, R: Tactics> {
    policy: Policy<'l, R>,
    sketch: Sketch<'l, R>,
    rng: Rng,
    scratch: Choices<R>,
}

impl<'l, R: Tactics> Greedy<'l, R> {
    pub fn new(game: &'l Game<R>, lore: &'l R::Lore) -> Greedy<'l, R> {
        Greedy {
            policy: Policy::new(game, lore),
            sketch: Sketch::blank(game),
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

    fn choose(&mut self, known: &Known<R>, choices: &[Choice<R::Action>]) -> usize {
        self.policy.settled(choices).unwrap_or_else(|| {
            let drawn = known.redraw(&mut self.sketch, &mut self.rng, &mut self.scratch);
            drawn.map_or(0, |()| self.policy.decide(&self.sketch, choices))
        })
    }

    fn intended(&self) -> Vec<R::Action> {
        self.policy.intended().collect()
    }
}
