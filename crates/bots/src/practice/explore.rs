//! Trying what does not seem best, which is how a late pay-off is found.

use undercroft_engine::{Features, Judge, Rng, Verdict};

use crate::value::Rater;

/// What one practice game sets out to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Only a blunder now and then, as every game does.
    Win,
    /// It takes and uses one component whenever a coin says so. The number is that component's
    /// position among those that can be.
    Force(usize),
    /// The same with all that an edit has touched, which finds those that work only together.
    ForceEdited,
    /// The same with a few, among those that it has seldom chosen of its own accord.
    ForceNeglected,
    /// Whenever a coin says so, it makes for positions with features that it had never met.
    Explore,
}

/// Rates as a network does, with something added.
pub struct Biased<'a> {
    pub rater: Rater<'a>,
    /// By network and feature.
    pub unmet: Option<&'a [Vec<bool>]>,
    pub noise: Option<&'a mut Rng>,
    /// Some rating had a part for an unmet feature, or for noise.
    pub has_swayed: bool,
}

/// What is added: for each 1 of an unmet feature, and at the most for noise.
const CURIOSITY: f32 = 0.3;
const NOISE: f32 = 0.08;

impl Judge for Biased<'_> {
    fn rate(&mut self, features: &Features, verdict: Option<Verdict>) -> f32 {
        let estimate = self.rater.estimate(features, verdict);
        let mut bias =
            self.noise.as_mut().map_or(0.0, |rng| NOISE * rng.below(1000) as f32 / 1000.0);
        if let Some(unmet) = self.unmet.filter(|_| verdict != Some(Verdict::Loss)) {
            let new = features.active().iter().filter(|it| unmet[features.network][it.0 as usize]);
            let amount = new.map(|(_, value)| value).sum::<f32>().abs();
            // It levels off, and a win has all of it, so that nothing is put before winning.
            bias += if verdict.is_some() {
                1.0
            } else {
                CURIOSITY * amount / (1.0 + CURIOSITY * amount)
            };
        }
        self.has_swayed |= bias != 0.0;
        estimate.rating(features.urgency) + bias
    }
}
