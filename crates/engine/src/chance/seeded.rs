//! Chance from a seed. It is the same on every platform, and tests pin its values.

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

use super::Chance;
use crate::Program;
use crate::program::Stream;

/// A seed for the `nth` of something, unrelated to its neighbours' (SplitMix64's mixing).
pub fn derive_seed(seed: u64, nth: u64) -> u64 {
    let mix = |mut bits: u64| {
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    };
    mix(mix(seed).wrapping_add(nth.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// FNV-1a: the standard library's hashes may change between releases.
fn key_of(name: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    name.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// One named sequence of numbers.
#[derive(Clone, Debug)]
pub struct Rng {
    key: u64,
    generator: Pcg32,
    used: u64,
}

impl Rng {
    pub fn new(seed: u64, name: &str) -> Rng {
        Rng::keyed(seed, key_of(name))
    }

    fn keyed(seed: u64, key: u64) -> Rng {
        Rng { key, generator: Pcg32::new(derive_seed(seed, key), key), used: 0 }
    }

    /// Starts the sequence of the same name for another seed.
    pub fn reseed(&mut self, seed: u64) {
        *self = Rng::keyed(seed, self.key);
    }

    /// A number below `bound`, each equally likely (Lemire's method). `bound` is at least 1.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            self.used = self.used.wrapping_add(1);
            let product = u64::from(self.generator.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One sequence for everything: enough for a bot's imagined games.
impl Chance for Rng {
    #[inline]
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        self.below(sides.into()) as u16 + 1
    }
}

/// A game's chance, with one sequence for each deck and each kind of roll.
#[derive(Clone, Debug)]
pub struct Luck {
    seed: u64,
    streams: Vec<Rng>,
}

/// Luck as a save holds it: the seed, and how far each sequence has been used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedLuck {
    seed: u64,
    used: BTreeMap<String, u64>,
}

impl Luck {
    pub fn new(program: &Program, seed: u64) -> Luck {
        Luck { seed, streams: program.streams.iter().map(|name| Rng::new(seed, name)).collect() }
    }

    /// As [`Luck::new`], without allocating.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.streams.iter_mut().for_each(|stream| stream.reseed(seed));
    }

    pub fn save(&self, program: &Program) -> SavedLuck {
        let streams = program.streams.iter().zip(&self.streams).filter(|(_, rng)| rng.used > 0);
        let used = streams.map(|(name, rng)| (name.clone(), rng.used)).collect();
        SavedLuck { seed: self.seed, used }
    }

    pub fn restore(program: &Program, saved: &SavedLuck) -> Luck {
        let mut luck = Luck::new(program, saved.seed);
        for (name, rng) in program.streams.iter().zip(&mut luck.streams) {
            rng.used = saved.used.get(name).copied().unwrap_or(0);
            rng.generator.advance(rng.used);
        }
        luck
    }
}

impl Chance for Luck {
    fn roll(&mut self, stream: Stream, sides: u16) -> u16 {
        self.streams[stream.0].roll(stream, sides)
    }
}
