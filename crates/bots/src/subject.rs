//! A game as the bots meet it.

use std::sync::OnceLock;

use undercroft_engine::{Game, Senses, Tactics};

use crate::{Bot, BotKind, Shape, Weights, greedy, random, search};

pub struct Subject<R: Tactics> {
    pub game: Game<R>,
    /// Worked out when a bot first needs them.
    senses: OnceLock<Senses<R>>,
}

impl<R: Tactics> Subject<R> {
    pub fn new(game: Game<R>) -> Subject<R> {
        Subject { game, senses: OnceLock::new() }
    }

    pub(crate) fn senses(&self) -> &Senses<R> {
        self.senses.get_or_init(|| Senses::of(&self.game))
    }

    pub fn shape(&self) -> Shape {
        Shape::of(&self.game, self.senses())
    }

    /// The `nth` of the bots in `weights`, which must be fitted to this game's shape.
    pub fn bot<'s>(
        &'s self,
        kind: BotKind,
        weights: &'s Weights,
        nth: usize,
        players: u8,
    ) -> Box<dyn Bot<R> + 's> {
        let network = &weights.bots[nth];
        match kind {
            BotKind::Random => Box::new(random::Random::new()),
            BotKind::Greedy => Box::new(greedy::Greedy::new(self, network)),
            BotKind::Search(playouts) => {
                let playouts = playouts.unwrap_or(R::effort(players).playouts);
                Box::new(search::Search::new(self, network, playouts))
            }
        }
    }
}
