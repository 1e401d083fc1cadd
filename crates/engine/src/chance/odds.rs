//! Working out odds by running the same steps once for every way that chance can fall.

use super::Chance;
use super::strata::{BATCH, Strata};
use crate::program::{CardId, Stream};

/// Past this many ways, the odds are estimated instead.
const MOST_WAYS: f64 = 1300.0;
const MOST_BATCHES: u64 = 4;

/// What comes of something for each way that chance can fall, with that way's probability.
#[derive(Clone, Debug)]
pub struct Odds<T> {
    pub outcomes: Vec<(T, f64)>,
    /// False if there were too many ways to go through, so that these come from a sample.
    pub exact: bool,
}

impl<T> Odds<T> {
    /// `run` must depend on nothing but the chance that it is given.
    pub fn of<E>(mut run: impl FnMut(&mut dyn Chance) -> Result<T, E>) -> Result<Odds<T>, E> {
        Odds::exactly(MOST_WAYS, &mut run)?.map_or_else(|| Odds::sampled(run, |_| false), Ok)
    }

    /// For what is worked out many times over. It samples sooner, and stops once that `is_enough`.
    pub fn roughly<E>(
        mut run: impl FnMut(&mut dyn Chance) -> Result<T, E>,
        is_enough: impl Fn(&[(T, f64)]) -> bool,
    ) -> Result<Odds<T>, E> {
        Odds::exactly(2.0 * BATCH as f64, &mut run)?
            .map_or_else(|| Odds::sampled(run, is_enough), Ok)
    }

    /// `None` if there are too many ways.
    fn exactly<E>(
        most_ways: f64,
        mut run: impl FnMut(&mut dyn Chance) -> Result<T, E>,
    ) -> Result<Option<Odds<T>>, E> {
        let mut odds = Odds { outcomes: Vec::new(), exact: true };
        let mut way = Odometer::default();
        loop {
            let outcome = run(&mut way)?;
            let ways: f64 = way.dice.iter().map(|&(_, sides)| f64::from(sides)).product();
            if ways > most_ways {
                return Ok(None);
            }
            odds.outcomes.push((outcome, way.probability));
            if !way.advance() {
                return Ok(Some(odds));
            }
        }
    }

    fn sampled<E>(
        mut run: impl FnMut(&mut dyn Chance) -> Result<T, E>,
        is_enough: impl Fn(&[(T, f64)]) -> bool,
    ) -> Result<Odds<T>, E> {
        let mut outcomes = Vec::new();
        for batch in 0..MOST_BATCHES {
            for outcome in Strata::batch(batch, &mut run) {
                outcomes.push((outcome?, 0.0));
            }
            if is_enough(&outcomes) {
                break;
            }
        }
        let share = (outcomes.len() as f64).recip();
        outcomes.iter_mut().for_each(|(_, probability)| *probability = share);
        Ok(Odds { outcomes, exact: false })
    }

    /// Counts it with an equal one, if there is one.
    pub(crate) fn add(&mut self, outcome: T, probability: f64)
    where
        T: PartialEq,
    {
        match self.outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, total)) => *total += probability,
            None => self.outcomes.push((outcome, probability)),
        }
    }
}

/// One way for the dice to fall, which counts up like an odometer.
struct Odometer {
    /// The face and the sides of each die.
    dice: Vec<(u16, u16)>,
    rolled: usize,
    probability: f64,
}

impl Default for Odometer {
    fn default() -> Odometer {
        Odometer { dice: Vec::new(), rolled: 0, probability: 1.0 }
    }
}

impl Odometer {
    fn advance(&mut self) -> bool {
        (self.rolled, self.probability) = (0, 1.0);
        while let Some((face, sides)) = self.dice.pop() {
            if face < sides {
                self.dice.push((face + 1, sides));
                return true;
            }
        }
        false
    }

    fn face(&mut self, sides: u16) -> u16 {
        if self.rolled == self.dice.len() {
            self.dice.push((1, sides));
        }
        self.rolled += 1;
        self.dice[self.rolled - 1].0
    }
}

impl Chance for Odometer {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        self.probability /= f64::from(sides);
        self.face(sides)
    }

    /// All faces that fail count as one way, and all that pass as another.
    fn test(&mut self, _: Stream, sides: u16, needed: u16) -> u16 {
        let failing = needed.saturating_sub(1).min(sides);
        if failing == 0 || failing == sides {
            return self.face(1);
        }
        let passes = self.face(2) == 2;
        let faces = if passes { sides - failing } else { failing };
        self.probability *= f64::from(faces) / f64::from(sides);
        if passes { sides } else { 1 }
    }

    /// Copies of a card lie together in a shuffled pile, and count as one likelier way.
    fn draw(&mut self, _: Stream, pile: &[CardId]) -> usize {
        let runs = || pile.chunk_by(CardId::eq).map(<[CardId]>::len);
        let nth = usize::from(self.face(runs().count() as u16)) - 1;
        self.probability *= runs().nth(nth).unwrap_or(0) as f64 / pile.len() as f64;
        runs().take(nth).sum()
    }
}
