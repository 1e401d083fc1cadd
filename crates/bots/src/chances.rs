//! The chance of winning from a decision, as the learned value has it.

use undercroft_engine::{
    Choice, Fault, Features, Judge, Observation, Rng, Tactics, Verdict, Workspace,
};

use crate::value::Network;
use crate::{Subject, Weights};

/// Rates by the mean of several bots' chances of a win, with nothing for progress.
struct WinJudge<'a>(&'a [Network]);

impl Judge for WinJudge<'_> {
    fn rate(&mut self, features: &Features, verdict: Option<Verdict>) -> f32 {
        let wins = self.0.iter().map(|bot| bot.estimate(features, verdict).win);
        wins.sum::<f32>() / self.0.len() as f32
    }
}

impl<R: Tactics> Subject<R> {
    /// That of the best macro-action that starts with one of `choices`, before its luck is known,
    /// if greedy plays on.
    pub fn chance(
        &self,
        weights: &Weights,
        observation: &Observation<R>,
        choices: &[Choice<R::Action>],
    ) -> Result<f32, Fault> {
        let mut space = Workspace::new(&self.game, self.senses(), 1);
        observation.determinize_into(
            space.world_mut(),
            &mut Rng::new(0, "chance"),
            &mut Vec::new(),
        )?;
        space.propose(choices, &mut WinJudge(&weights.bots));
        Ok(space.best().all().first().map_or(0.0, |best| best.rating.clamp(0.0, 1.0)))
    }
}
