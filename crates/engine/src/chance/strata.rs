//! Samples in which every die shows all of its faces equally often: a Latin hypercube. A total comes
//! out nearly right from far fewer of these than of plain samples.

use super::{Chance, Rng};
use crate::program::Stream;

/// The samples in one batch, which the usual dice divide.
pub const BATCH: usize = 48;

pub struct Strata {
    rng: Rng,
    /// For the first die of a run, the second and so on: its slice of the faces in each sample.
    slices: Vec<[u8; BATCH]>,
    sample: usize,
    rolled: usize,
}

impl Strata {
    /// One batch of runs, which is the same for the same `seed`.
    pub fn batch<T>(
        seed: u64,
        mut run: impl FnMut(&mut dyn Chance) -> T,
    ) -> impl Iterator<Item = T> {
        let mut strata =
            Strata { rng: Rng::new(seed, "strata"), slices: Vec::new(), sample: 0, rolled: 0 };
        (0..BATCH).map(move |sample| {
            (strata.sample, strata.rolled) = (sample, 0);
            run(&mut strata)
        })
    }
}

impl Chance for Strata {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        if self.rolled == self.slices.len() {
            let mut slices = std::array::from_fn(|nth| nth as u8);
            self.rng.shuffle(&mut slices);
            self.slices.push(slices);
        }
        let (slice, sides) = (self.slices[self.rolled][self.sample], usize::from(sides));
        self.rolled += 1;
        ((usize::from(slice) * sides + self.rng.below(sides)) / BATCH) as u16 + 1
    }
}
