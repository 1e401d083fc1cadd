//! A few ways in which chance may fall, with their weights: what a bot averages a choice over.

use super::Chance;
use crate::program::{CardId, Stream};

/// A die with more sides, or a pile with more kinds of card, is sampled at even steps.
const MOST_BRANCHES: usize = 6;
const SAMPLES: usize = 3;

/// The first roll or draw falls each way in turn, one for each run. All later ones are typical.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    branches_on_draws: bool,
    branch: usize,
    /// How many there are, once the run has come to them.
    branches: Option<usize>,
    /// The chance of this branch.
    pub weight: f32,
    /// Anything at all was rolled or drawn.
    pub is_used: bool,
    rolls_high: bool,
}

impl Spread {
    pub fn new(branches_on_draws: bool) -> Spread {
        Spread {
            branches_on_draws,
            branch: 0,
            branches: None,
            weight: 1.0,
            is_used: false,
            rolls_high: false,
        }
    }

    /// The one for the next run, if there are branches left.
    pub fn next(self) -> Option<Spread> {
        let branch = Some(self.branch + 1).filter(|it| Some(*it) < self.branches)?;
        Some(Spread { branch, ..Spread::new(self.branches_on_draws) })
    }

    /// Whether this is the roll or draw that branches.
    fn is_first(&mut self) -> bool {
        self.is_used = true;
        self.branches.is_none()
    }

    /// This branch's outcome, from 0, of so many that are equally likely.
    fn one_of(&mut self, outcomes: usize) -> usize {
        let branches = if outcomes > MOST_BRANCHES { SAMPLES } else { outcomes };
        (self.branches, self.weight) = (Some(branches), 1.0 / branches as f32);
        (2 * self.branch.min(branches - 1) + 1) * outcomes / (2 * branches)
    }
}

impl Chance for Spread {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        if self.is_first() {
            return self.one_of(sides.into()) as u16 + 1;
        }
        self.rolls_high = !self.rolls_high;
        (sides + 1 + u16::from(self.rolls_high)) / 2
    }

    fn test(&mut self, _: Stream, sides: u16, needed: u16) -> u16 {
        if !self.is_first() {
            return sides.div_ceil(2);
        }
        let failing = f32::from(needed.saturating_sub(1).min(sides)) / f32::from(sides);
        self.branches = Some(2);
        self.weight = if self.branch == 0 { failing } else { 1.0 - failing };
        if self.branch == 0 { 1 } else { sides }
    }

    fn draw(&mut self, _: Stream, pile: &[CardId]) -> usize {
        let kinds = || pile.chunk_by(|one, other| one == other);
        let start_of = |kind: usize| kinds().take(kind).map(<[CardId]>::len).sum();
        if !(self.is_first() && self.branches_on_draws) {
            // The commonest card is typical, or else the middle one.
            let common = kinds().enumerate().filter(|(_, alike)| alike.len() > 1);
            let commonest = common.min_by_key(|(_, alike)| std::cmp::Reverse(alike.len()));
            return commonest.map_or(pile.len() / 2, |(kind, _)| start_of(kind));
        }
        let count = kinds().count();
        if count > MOST_BRANCHES {
            return self.one_of(pile.len());
        }
        let kind = self.branch.min(count - 1);
        self.branches = Some(count);
        self.weight = kinds().nth(kind).map_or(0, <[CardId]>::len) as f32 / pile.len() as f32;
        start_of(kind)
    }
}
