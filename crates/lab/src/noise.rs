//! The noise of practice. Several bots that practised apart share a run's games, and how much more
//! their results differ than the games alone explain is added to each interval.
//!
//! A few bots give only a rough idea of that, so no one estimate is taken. Every likely spread is
//! weighed by how well it explains their results, and the interval is that of the mixture.

use std::f64::consts::FRAC_PI_2;

use statrs::distribution::{ContinuousCDF, Normal};

/// Before their results are seen, the standard deviation of the bots' true win rates is taken to be
/// half-Cauchy with this median.
const USUAL_SPREAD: f64 = 0.015;
const SPREADS: usize = 64;

/// One bot's games: how many, and the sum and the sum of squares of their results.
#[derive(Clone, Copy)]
pub struct BotSums {
    pub games: f64,
    pub sum: f64,
    pub squares: f64,
}

/// Each variance that practice may have added to a run's mean, with its chance.
pub struct PracticeNoise(Vec<(f64, f64)>);

impl PracticeNoise {
    /// There is none with fewer than two bots, or if every game had the same result.
    pub fn of(bots: impl Iterator<Item = BotSums>) -> PracticeNoise {
        let bots: Vec<BotSums> = bots.filter(|it| it.games > 0.0).collect();
        let total = |of: &dyn Fn(&BotSums) -> f64| bots.iter().map(of).sum::<f64>();
        let (freedom, games) = (bots.len() as f64 - 1.0, total(&|it| it.games));
        let within = total(&|it| it.squares - it.sum * it.sum / it.games) / (games - freedom - 1.0);
        if freedom < 1.0 || !within.is_normal() {
            return PracticeNoise(Vec::new());
        }
        // The mean squares of a one-way analysis of variance.
        let (mean, shares) = (total(&|it| it.sum) / games, total(&|it| (it.games / games).powi(2)));
        let between = total(&|it| it.games * (it.sum / it.games - mean).powi(2)) / freedom;
        let weighed = (0..SPREADS).map(|nth| {
            // Even steps of this are even steps of chance. Squaring them puts more among the least.
            let step = (nth as f64 + 0.5) / SPREADS as f64;
            let spread = USUAL_SPREAD * (FRAC_PI_2 * step * step).tan();
            let expected = within + games * (1.0 - shares) / freedom * spread * spread;
            (
                spread * spread * shares,
                step.ln() - freedom / 2.0 * (expected.ln() + between / expected),
            )
        });
        let weighed: Vec<(f64, f64)> = weighed.collect();
        let best = weighed.iter().map(|it| it.1).fold(f64::MIN, f64::max);
        let all: f64 = weighed.iter().map(|it| (it.1 - best).exp()).sum();
        PracticeNoise(
            weighed.into_iter().map(|(added, fit)| (added, (fit - best).exp() / all)).collect(),
        )
    }

    /// Its standard error, on average.
    pub fn size(&self) -> f64 {
        self.0.iter().map(|(added, chance)| chance * added.sqrt()).sum()
    }

    /// An interval round `estimate` for the games alone, at the normal quantile `z`, with this noise
    /// added.
    pub fn widen(&self, estimate: f64, [low, high]: [f64; 2], z: f64) -> [f64; 2] {
        if self.0.is_empty() {
            return [low, high];
        }
        // The last digits would depend on the machine's logarithms.
        [estimate - self.reach(estimate - low, z), estimate + self.reach(high - estimate, z)]
            .map(|end| (end * 1e6).round() / 1e6)
    }

    /// How far one end lies, by bisection, if for the games alone it lies `plain` away.
    fn reach(&self, plain: f64, z: f64) -> f64 {
        let (normal, sampling) = (Normal::standard(), (plain / z).powi(2));
        let beyond = |reach: f64| -> f64 {
            self.0
                .iter()
                .map(|(added, chance)| chance * normal.sf(reach / (sampling + added).sqrt()))
                .sum()
        };
        let (mut near, mut far) = (plain, 2.0);
        for _ in 0..22 {
            let middle = (near + far) / 2.0;
            (near, far) =
                if beyond(middle) > normal.sf(z) { (middle, far) } else { (near, middle) };
        }
        far
    }
}

#[cfg(test)]
mod tests {
    use undercroft_game::derive_seed;

    use super::{BotSums, PracticeNoise};
    use crate::interval::{Z95, wilson};

    /// Of 1,000 runs by four bots whose true win rates scatter round 60%, how many intervals hold
    /// 60%: for the games alone, and widened.
    fn covered(scatter: f64, games: u64) -> [usize; 2] {
        let mut drawn = 0;
        let mut uniform = || {
            drawn += 1;
            (derive_seed(games, drawn) >> 11) as f64 / (1_u64 << 53) as f64
        };
        let mut held = [0; 2];
        for _ in 0..1000 {
            let mut normal = || (0..12).map(|_| uniform()).sum::<f64>() - 6.0;
            let bots = [(); 4].map(|()| {
                let (rate, games) = (0.6 + scatter * normal(), (games / 4) as f64);
                let wins = (games * rate + normal() * (games * rate * (1.0 - rate)).sqrt()).round();
                BotSums { games, sum: wins, squares: wins }
            });
            let wins: f64 = bots.iter().map(|it| it.sum).sum();
            let plain = wilson(wins as u64, games, Z95);
            let wide = PracticeNoise::of(bots.into_iter()).widen(wins / games as f64, plain, Z95);
            for (held, [low, high]) in held.iter_mut().zip([plain, wide]) {
                *held += usize::from((low..=high).contains(&0.6));
            }
        }
        held
    }

    #[test]
    fn intervals_hold_however_noisy_practice_is() {
        for (scatter, games) in
            [(0.0, 1000), (0.01, 4000), (0.02, 1000), (0.02, 10_000), (0.03, 100_000)]
        {
            let [plain, widened] = covered(scatter, games);
            println!(
                "at {scatter} and {games}: {plain} for the games alone, and {widened} widened"
            );
            assert!((915..=985).contains(&widened), "{widened} at {scatter} and {games}");
        }
        assert!(covered(0.03, 100_000)[0] < 300);
    }
}
