//! How a game would go from here, for a hint to say.

use undercroft_engine::{Answer, Observation, Rng, Tactics, Verdict};

use crate::policy::Policy;
use crate::{Subject, Weights};

const MOST_GAMES: u32 = 100;
/// Over all of those games, so that a long game gets fewer and no longer wait.
const MOST_WORK: u64 = 250_000;
const MOST_DECISIONS: u32 = 30_000;

impl<R: Tactics> Subject<R> {
    /// How many games greedy wins after these actions, and how many it finished.
    pub fn prospects(
        &self,
        weights: &Weights,
        observation: &Observation<R>,
        actions: &[Answer<R::Action>],
    ) -> [u32; 2] {
        let (mut policy, network) = (Policy::new(self, 1), &weights.bots[0]);
        let (mut rng, mut choices) = (Rng::new(0, "prospects"), Vec::new());
        let (mut left, mut wins, mut finished) = (MOST_DECISIONS, 0, 0);
        for _ in 0..MOST_GAMES {
            let Ok(mut world) = observation.determinize(&mut rng) else { break };
            policy.intend(actions);
            let mut listed = world.own_decision(&mut choices);
            while listed.is_ok() && !choices.is_empty() && left > 0 && policy.space.work < MOST_WORK
            {
                left -= 1;
                let chosen = policy.choose(&world, &choices, &mut network.rater());
                listed = world
                    .play(choices[chosen], &mut rng)
                    .and_then(|_| world.decision(&mut choices));
            }
            finished += u32::from(world.verdict().is_some());
            wins += u32::from(world.verdict() == Some(Verdict::Win));
        }
        [wins, finished]
    }
}
