//! Players that see only what a seat may. Internal to the `undercroft` crate.

mod greedy;
mod kind;
mod prospects;
mod random;
mod search;

use std::sync::OnceLock;

use undercroft_engine::{Choice, Game, Observation, Ruleset, Tactics, limits};

pub use kind::BotKind;

pub trait Bot<R: Ruleset>: Send {
    /// Starts afresh for the game with this seed, so that its play depends on nothing else.
    fn begin(&mut self, seed: u64);

    /// The index of one of `choices`, of which there is at least one.
    fn choose(&mut self, observation: &Observation<R>, choices: &[Choice<R::Action>]) -> usize;

    /// What it means to do after its latest choice, as part of the same macro-action.
    fn intended(&self) -> Vec<R::Action> {
        Vec::new()
    }
}

/// What bots have learnt of one game, for each number of players. They learn it when first needed.
pub struct BotFactory<R: Tactics>([OnceLock<R::BotData>; limits::SEATS]);

impl<R: Tactics> Default for BotFactory<R> {
    fn default() -> BotFactory<R> {
        BotFactory(Default::default())
    }
}

impl<R: Tactics> BotFactory<R> {
    /// `game` must be the same at every call, and allow this many players.
    fn data(&self, game: &Game<R>, players: u8) -> &R::BotData {
        self.0[usize::from(players) - 1].get_or_init(|| R::prepare(game, players))
    }

    pub fn bot<'s>(
        &'s self,
        kind: BotKind,
        game: &'s Game<R>,
        players: u8,
    ) -> Box<dyn Bot<R> + 's> {
        let data = || self.data(game, players);
        match kind {
            BotKind::Random => Box::new(random::Random::new()),
            BotKind::Greedy => Box::new(greedy::Greedy::new(game, data())),
            BotKind::Search(playouts) => Box::new(search::Search::new(
                game,
                data(),
                playouts.unwrap_or(R::playouts(players)),
            )),
        }
    }
}
