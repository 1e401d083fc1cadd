//! The value function: one hidden layer over sparse features, and two outputs.
//!
//! It gives the same bits on any machine. Every sum is lane by lane in a fixed order, so the width
//! of the processor's vectors changes only the speed, and `exp` is not the platform's.

use pulp::Arch;
use undercroft_engine::{Features, Judge, Urgency, Verdict};

use super::vectors::vectorised;

pub const LANES: usize = 64;
/// The first lanes have no bend, and each feeds one output alone: they are its linear term.
pub const OUTPUTS: usize = 2;
const LEAK: f32 = 0.05;
/// The share of its progress that a lost game keeps. With all of it, a last rush would cost nothing.
const KEPT_IN_LOSS: f32 = 0.8;
/// The second output is the progress still to come, in these units.
pub const PROGRESS_UNIT: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; LANES]);

impl Row {
    pub const ZERO: Row = Row([0.0; LANES]);

    /// The slope of each lane below 0.
    pub const SLOPES: Row = {
        let mut slopes = [LEAK; LANES];
        (slopes[0], slopes[1]) = (1.0, 1.0);
        Row(slopes)
    };

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Row, by: f32) {
        for lane in 0..LANES {
            self.0[lane] += other.0[lane] * by;
        }
    }

    #[inline(always)]
    fn dot(&self, other: &Row) -> f32 {
        let mut sums = [0.0; 16];
        for (ours, theirs) in self.0.as_chunks::<16>().0.iter().zip(other.0.as_chunks::<16>().0) {
            for lane in 0..16 {
                sums[lane] += ours[lane] * theirs[lane];
            }
        }
        let eight: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
        let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

/// How a game is expected to end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// The chance of a win.
    pub win: f32,
    /// What has been made and what is to come, less any setback.
    pub progress: f32,
}

impl Estimate {
    pub fn of_end(verdict: Verdict, &Features { progress, setback, .. }: &Features) -> Estimate {
        match verdict {
            Verdict::Win => Estimate { win: 1.0, progress: 1.0 - setback },
            Verdict::Loss => Estimate { win: 0.0, progress: KEPT_IN_LOSS * progress - setback },
        }
    }

    /// What a bot goes by.
    pub fn rating(self, urgency: Urgency) -> f32 {
        self.win + urgency.worth * self.progress
    }
}

/// One bot's weights. For each of the ruleset's networks it has a row for each output, and then one
/// for each feature. A feature that it has never met has a row of zeros.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) rows: Vec<Row>,
    /// The rows of one of the ruleset's networks.
    pub(super) stride: usize,
    pub(super) arch: Arch,
}

impl Network {
    pub(super) fn zeros(networks: usize, features: usize) -> Network {
        let stride = OUTPUTS + features;
        Network { rows: vec![Row::ZERO; networks * stride], stride, arch: Arch::new() }
    }

    /// Adds features to what the hidden layer has before its bend.
    #[inline(always)]
    fn gather(&self, network: usize, active: &[(u32, f32)], mut sums: Row) -> Row {
        let rows = &self.rows[network * self.stride..][OUTPUTS..self.stride];
        for &(feature, value) in active {
            sums.add_scaled(&rows[feature as usize], value);
        }
        sums
    }

    /// The hidden layer, and each output before it is squashed. `start` has any earlier features.
    #[inline(always)]
    pub(super) fn forward(
        &self,
        network: usize,
        active: &[(u32, f32)],
        start: Row,
    ) -> (Row, [f32; OUTPUTS]) {
        let (outputs, mut hidden) =
            (&self.rows[network * self.stride..][..OUTPUTS], self.gather(network, active, start));
        for lane in 0..LANES {
            let (sum, leaked) = (hidden.0[lane], hidden.0[lane] * Row::SLOPES.0[lane]);
            hidden.0[lane] = if sum > leaked { sum } else { leaked };
        }
        (hidden, [hidden.dot(&outputs[0]), hidden.dot(&outputs[1])])
    }

    pub fn estimate(&self, features: &Features, verdict: Option<Verdict>) -> Estimate {
        self.rater().estimate(features, verdict)
    }

    pub fn rater(&self) -> Rater<'_> {
        Rater { network: self, anchor: None }
    }

    /// Whether it has never met a feature, by network and then by feature.
    pub fn unmet(&self) -> Vec<Vec<bool>> {
        let unmet = |rows: &[Row]| rows[OUTPUTS..].iter().map(|row| *row == Row::ZERO).collect();
        self.rows.chunks(self.stride).map(unmet).collect()
    }
}

pub(super) fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-odds))
}

/// Estimates the positions of one decision.
pub struct Rater<'a> {
    network: &'a Network,
    /// The sums for their anchor, in the latest of the ruleset's networks to be used.
    anchor: Option<(usize, Row)>,
}

impl Rater<'_> {
    #[inline]
    pub fn estimate(&mut self, features: &Features, verdict: Option<Verdict>) -> Estimate {
        if let Some(verdict) = verdict {
            return Estimate::of_end(verdict, features);
        }
        let (Rater { network, anchor }, nth) = (self, features.network);
        let (anchored, changes) = features.active().split_at(features.anchored());
        let [odds, to_come] = vectorised(
            network.arch,
            #[inline(always)]
            || {
                let sums = match anchor {
                    Some((of, sums)) if *of == nth => *sums,
                    _ => anchor.insert((nth, network.gather(nth, anchored, Row::ZERO))).1,
                };
                network.forward(nth, changes, sums).1
            },
        );
        // Nothing that is still open may seem better than a win.
        let progress = (features.progress + PROGRESS_UNIT * to_come).min(1.0) - features.setback;
        Estimate { win: logistic(odds).min(0.999_999), progress }
    }
}

impl Judge for Rater<'_> {
    fn rate(&mut self, features: &Features, verdict: Option<Verdict>) -> f32 {
        self.estimate(features, verdict).rating(features.urgency)
    }
}
