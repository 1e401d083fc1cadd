//! Confidence intervals, for one win rate and for the difference of two on the same seeds.

use statrs::distribution::{ContinuousCDF, Normal};

/// The normal distribution's 97.5th percentile, and its 80th.
pub const Z95: f64 = 1.959_963_984_540_054;
const Z_POWER: f64 = 0.841_621_233_572_914;

/// Intervals this wide all hold together at least 95% of the time (Bonferroni's correction).
pub fn z_for(comparisons: usize) -> f64 {
    Normal::standard().inverse_cdf(1.0 - 0.025 / comparisons.max(1) as f64)
}

/// Wilson's interval for a proportion. With no trials, it is all of 0 to 1.
pub fn wilson(successes: u64, trials: u64, z: f64) -> [f64; 2] {
    if trials == 0 {
        return [0.0, 1.0];
    }
    let (n, p) = (trials as f64, successes as f64 / trials as f64);
    let centre = p + z * z / (2.0 * n);
    let spread = z * (p * (1.0 - p) / n + z * z / (4.0 * n * n)).sqrt();
    let scale = 1.0 + z * z / n;
    // At the ends, rounding would leave a trace where the bound is exact.
    let low = if successes == 0 { 0.0 } else { (centre - spread) / scale };
    let high = if successes == trials { 1.0 } else { (centre + spread) / scale };
    [low, high]
}

/// Pairs of games: both won, only `b`, only `a`, and neither.
#[derive(Clone, Copy)]
pub struct PairTable(pub [u64; 4]);

impl PairTable {
    pub fn pairs(self) -> u64 {
        self.0.iter().sum()
    }

    /// The win rate of `b` less that of `a`.
    pub fn difference(self) -> f64 {
        (self.0[1] as f64 - self.0[2] as f64) / self.pairs().max(1) as f64
    }

    /// Method 10 of Newcombe, Statistics in Medicine 17 (1998), 2635–2650.
    pub fn interval(self, z: f64) -> [f64; 2] {
        let (pairs, [both, only_b, only_a, _]) = (self.pairs(), self.0);
        if pairs == 0 {
            return [-1.0, 1.0];
        }
        let [[b_down, b_up], [a_down, a_up]] = [both + only_b, both + only_a]
            .map(|wins| wilson(wins, pairs, z).map(|end| (end - wins as f64 / pairs as f64).abs()));
        let phi = self.correlation();
        let reach = |x: f64, y: f64| (x * x - 2.0 * phi * x * y + y * y).max(0.0).sqrt();
        [self.difference() - reach(b_down, a_up), self.difference() + reach(b_up, a_down)]
    }

    /// With a correction for continuity where it is positive.
    fn correlation(self) -> f64 {
        let [e, f, g, h] = self.0.map(|count| count as f64);
        let (cross, margins) = (e * h - f * g, (e + f) * (g + h) * (e + g) * (f + h));
        let cross = if cross > 0.0 { (cross - (e + f + g + h) / 2.0).max(0.0) } else { cross };
        if margins > 0.0 { cross / margins.sqrt() } else { 0.0 }
    }

    /// How many pairs would show a true difference of this size four times in five, if as many of
    /// them disagreed as here.
    pub fn pairs_to_show(self, difference: f64) -> f64 {
        let discordant = (self.0[1] + self.0[2]) as f64 / self.pairs().max(1) as f64;
        let spread =
            Z95 * discordant.sqrt() + Z_POWER * (discordant - difference.powi(2)).max(0.0).sqrt();
        (spread / difference).powi(2)
    }
}

#[cfg(test)]
mod tests {
    use super::{PairTable, Z95, wilson, z_for};

    fn rounded(interval: [f64; 2]) -> [f64; 2] {
        interval.map(|end| (end * 1e4).round() / 1e4)
    }

    #[test]
    fn wilson_matches_published_values() {
        let published = [
            (81, 263, [0.2553, 0.3662]),
            (15, 148, [0.0624, 0.1605]),
            (0, 20, [0.0, 0.1611]),
            (1, 29, [0.0061, 0.1718]),
            (20, 20, [0.8389, 1.0]),
        ];
        for (successes, trials, interval) in published {
            assert_eq!(rounded(wilson(successes, trials, Z95)), interval);
        }
    }

    #[test]
    fn the_paired_interval_matches_published_values() {
        let published = [
            ([36, 12, 2, 0], [0.0569, 0.3404]),
            ([20, 12, 2, 16], [0.0562, 0.3292]),
            ([54, 0, 0, 0], [-0.0664, 0.0664]),
        ];
        for (pairs, interval) in published {
            assert_eq!(rounded(PairTable(pairs).interval(Z95)), interval);
        }
    }

    #[test]
    fn more_comparisons_widen_each_interval() {
        assert_eq!(rounded([z_for(1), z_for(20)]), [1.96, 3.0233]);
    }

    #[test]
    fn a_smaller_difference_takes_more_pairs_to_show() {
        let fifth_disagree = PairTable([400, 110, 90, 400]);
        assert_eq!([0.1, 0.02].map(|it| fifth_disagree.pairs_to_show(it).ceil()), [155.0, 3923.0]);
    }
}
