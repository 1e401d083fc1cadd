//! Choosing the next point to play: the one that is expected to meet the targets with the least change.

use undercroft_game::Tally;

use super::goals::{LENGTH_TOLERANCE, RATE_TOLERANCE};
use super::surface::{Reading, Surface};
use super::{Point, Trial, Tuning};

/// Puts the logarithm of a length on about the scale of a win rate's log-odds.
const LENGTH_SCALE: f64 = 4.0;
/// Any change to a value counts for this much, besides its size as a share of the value.
const TOUCHING: f64 = 0.1;
/// A value that is smaller than this is changed as if it were this.
const SMALL: f64 = 3.0;
/// A pair of values is moved up to so many steps together.
const PAIR_STEPS: i32 = 2;

/// Something that is aimed at, on the scale on which it is modelled.
#[derive(Clone, Copy)]
enum Measure {
    /// In the case with this index.
    Rate(usize, f64),
    Length(f64),
}

impl Measure {
    /// Its value and the variance of that.
    fn read(self, tuning: &Tuning, tallies: &[Tally]) -> (f64, f64) {
        match self {
            Measure::Rate(case, _) => {
                let results = &tallies[case].results;
                let [wins, losses] =
                    [results.wins.games, results.losses.games].map(|it| it as f64 + 0.5);
                ((wins / losses).ln(), 1.0 / wins + 1.0 / losses)
            }
            Measure::Length(_) => {
                let games = tallies[0].results.games().max(1) as f64;
                (LENGTH_SCALE * tuning.mean_rounds(tallies).max(0.1).ln(), 2.0 / games)
            }
        }
    }

    /// In tolerances.
    fn miss(self, value: f64) -> f64 {
        match self {
            Measure::Rate(_, target) => {
                (1.0 / (1.0 + (-value).exp()) - target).abs() / RATE_TOLERANCE
            }
            Measure::Length(target) => {
                ((value / LENGTH_SCALE).exp() / target - 1.0).abs() / LENGTH_TOLERANCE
            }
        }
    }
}

impl Tuning {
    fn measures(&self) -> Vec<Measure> {
        let rates = self
            .cases
            .iter()
            .enumerate()
            .filter_map(|(nth, it)| Some(Measure::Rate(nth, it.target?)));
        rates.chain(self.rounds.map(Measure::Length)).collect()
    }

    /// By how many tolerances some games miss the target that they miss most.
    pub(crate) fn worst_miss(&self, tallies: &[Tally]) -> f64 {
        self.measures().into_iter().map(|it| it.miss(it.read(self, tallies).0)).fold(0.0, f64::max)
    }

    pub(super) fn change(&self, point: &Point) -> f64 {
        let each =
            self.axes.iter().zip(point).zip(&self.start).filter(|((_, new), old)| new != old);
        let size = each.map(|((axis, new), old)| {
            let [new, old] = [new, old].map(|nth| f64::from(axis.values[*nth]));
            if axis.is_switch || !axis.words.is_empty() {
                0.5
            } else {
                (new - old).abs() / old.abs().max(SMALL)
            }
        });
        size.map(|it| TOUCHING + it).sum()
    }

    fn position(&self, point: &Point) -> Vec<f64> {
        let along = |((axis, new), old): ((&crate::Axis, &usize), &usize)| {
            let value = |nth: usize| f64::from(axis.values[nth]);
            (value(*new) - value(*old)) / (value(axis.values.len() - 1) - value(0)).max(1.0)
        };
        self.axes.iter().zip(point).zip(&self.start).map(along).collect()
    }

    /// What the points that have been played suggest, less those that are `barred`.
    pub(super) fn most_promising(&self, barred: &[Point]) -> Point {
        let guess = |measure: Measure| {
            let reading = |trial: &Trial| {
                let (value, variance) = measure.read(self, &trial.tallies);
                Reading { at: self.position(&trial.point), value, variance }
            };
            let surface = Surface::through(self.tried.iter().map(reading).collect());
            // Bots that have practised one point may play it otherwise than those of the search.
            let gaps = self
                .confirmations
                .iter()
                .map(|it| reading(it).value - surface.at(&self.position(&it.point)));
            (measure, gaps.sum::<f64>() / (self.confirmations.len() as f64 + 0.3), surface)
        };
        let guesses: Vec<_> = self.measures().into_iter().map(guess).collect();
        let cost = |point: &Point| {
            let at = self.position(point);
            let misses = guesses
                .iter()
                .map(|(measure, shift, surface)| measure.miss(surface.at(&at) + shift));
            // Near the edge of a tolerance, fresh games would often fall outside it.
            let penalty: f64 =
                misses.map(|it| (it - 0.25).max(0.0) + 20.0 * (it - 0.6).max(0.0).powi(2)).sum();
            if barred.contains(point) { f64::MAX } else { self.change(point) + penalty }
        };
        let descend = |start: &Point| {
            let mut best = (cost(start), start.clone());
            loop {
                let near = self.neighbours(&best.1).into_iter().map(|it| (cost(&it), it));
                match near.min_by(|one, other| one.0.total_cmp(&other.0)).filter(|it| it.0 < best.0)
                {
                    Some(better) => best = better,
                    None => return best,
                }
            }
        };
        let starts =
            [&self.start].into_iter().chain(self.tried.iter().rev().take(4).map(|it| &it.point));
        starts
            .map(descend)
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(self.start.clone(), |it| it.1)
    }

    /// Any one value anywhere, or two a little way, or one put back and another anywhere.
    fn neighbours(&self, from: &Point) -> Vec<Point> {
        let with = |point: &Point, axis: usize, nth: usize| {
            let mut point = point.clone();
            point[axis] = nth;
            point
        };
        let stride = |axis: usize| self.axes[axis].values.len().div_ceil(48);
        let anywhere = |axis: usize| (0..self.axes[axis].values.len()).step_by(stride(axis));
        let near = |axis: usize| {
            let steps = (-PAIR_STEPS..=PAIR_STEPS)
                .filter_map(move |step| from[axis].checked_add_signed(step as isize));
            steps.filter(move |nth| *nth < self.axes[axis].values.len())
        };
        let mut all = Vec::new();
        for one in 0..from.len() {
            all.extend(anywhere(one).chain(near(one)).map(|nth| with(from, one, nth)));
            for other in (0..from.len()).filter(|it| *it != one && from[*it] != self.start[*it]) {
                let back = with(from, other, self.start[other]);
                all.extend(anywhere(one).map(|nth| with(&back, one, nth)));
                all.extend(
                    near(other)
                        .flat_map(|it| near(one).map(move |nth| (it, nth)))
                        .map(|(it, nth)| with(&with(from, other, it), one, nth)),
                );
            }
        }
        all
    }
}
