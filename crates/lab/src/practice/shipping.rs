//! The weights that a built-in game ships with.

use std::sync::Arc;

use undercroft_game::{Family, PracticePlan, Purpose, Weights, variants};

use super::{Practice, watched};
use crate::Workers;

impl Practice {
    /// One bot that has learnt the game from nothing, or else gone on from `start`. Half of its games
    /// are of the game's presets and of versions with other numbers. It is `None` if it was stopped.
    pub fn afresh(
        &self,
        start: Option<&Arc<Weights>>,
        families: &[Family],
        workers: Workers,
        watch: &mut dyn FnMut(u64),
    ) -> Option<Weights> {
        let (game, games, seed, players) =
            (&*self.games[0], self.each, self.seed, self.players.clone());
        let mut others = variants::presets(game, families);
        let ready = [game].into_iter().chain(others.iter().map(|it| &**it));
        let models = ready.map(|it| it.rules_fingerprint().to_owned()).collect();
        others.extend(variants::shaken(game, families, seed));
        let plan = PracticePlan {
            games,
            bots: 1,
            seed,
            players,
            purpose: Purpose::Mastering,
            edited: Vec::new(),
        };
        let mut weights =
            watched(workers, watch, |session| game.practise(&others, start, &plan, session))?;
        (weights.models, weights.texts) = (models, game.texts());
        Some(weights)
    }
}
