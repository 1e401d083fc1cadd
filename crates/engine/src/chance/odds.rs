//! Working out odds by running the same steps once for every way that chance can fall.

use super::{Chance, Rng};
use crate::program::Stream;

/// Past this many ways, the odds are estimated instead.
const MOST_WAYS: f64 = 1300.0;
const SAMPLES: u32 = 200;

/// Everything that can come of something, each with its probability.
#[derive(Clone, Debug)]
pub struct Odds<T> {
    pub outcomes: Vec<(T, f64)>,
    /// False if there were too many ways to go through, so that these come from a sample.
    pub exact: bool,
}

impl<T: PartialEq> Odds<T> {
    /// `run` must depend on nothing but the chance that it is given.
    pub fn of<E>(mut run: impl FnMut(&mut dyn Chance) -> Result<T, E>) -> Result<Odds<T>, E> {
        let mut odds = Odds { outcomes: Vec::new(), exact: true };
        let mut way = Way::default();
        loop {
            let outcome = run(&mut way)?;
            let ways: f64 = way.dice.iter().map(|&(_, sides)| f64::from(sides)).product();
            if ways > MOST_WAYS {
                return Odds::sampled(run);
            }
            odds.add(outcome, ways.recip());
            if !way.advance() {
                return Ok(odds);
            }
        }
    }

    fn sampled<E>(mut run: impl FnMut(&mut dyn Chance) -> Result<T, E>) -> Result<Odds<T>, E> {
        let mut odds = Odds { outcomes: Vec::new(), exact: false };
        let mut rng = Rng::new(0, "odds");
        for _ in 0..SAMPLES {
            odds.add(run(&mut rng)?, f64::from(SAMPLES).recip());
        }
        Ok(odds)
    }

    pub fn add(&mut self, outcome: T, probability: f64) {
        match self.outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, total)) => *total += probability,
            None => self.outcomes.push((outcome, probability)),
        }
    }
}

/// One way for the dice to fall, which counts up like an odometer.
#[derive(Default)]
struct Way {
    /// The face and the sides of each die.
    dice: Vec<(u16, u16)>,
    rolled: usize,
}

impl Way {
    fn advance(&mut self) -> bool {
        self.rolled = 0;
        while let Some((face, sides)) = self.dice.pop() {
            if face < sides {
                self.dice.push((face + 1, sides));
                return true;
            }
        }
        false
    }
}

impl Chance for Way {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        if self.rolled == self.dice.len() {
            self.dice.push((1, sides));
        }
        self.rolled += 1;
        self.dice[self.rolled - 1].0
    }
}
