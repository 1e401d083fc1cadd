//! [`Game`], implemented once for every ruleset.

use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};
use undercroft_bots::Studies;
use undercroft_engine::{self as engine, Luck, State, Story, Tactics};

use crate::running::{Running, events};
use crate::{Damaged, Event, Game, GameInfo, Match, Model, ModelErrors};
use crate::{Playing, Refusal, Rulebook, Simulator, Snapshot, Subject, simulator};

/// Checks a model with one ruleset.
pub fn load_as<R: Tactics>(
    model: Model,
    emblems: Option<&[&str]>,
) -> Result<Arc<dyn Game>, ModelErrors> {
    let game = engine::Game::<R>::new(model, emblems)?;
    let catalog = json!(game.rules().catalog(game.program()));
    let info = GameInfo::new(game.program(), R::NAME, catalog);
    Ok(Arc::new(Loaded {
        game: Arc::new(game),
        studies: Arc::default(),
        info,
        rulebook: OnceLock::new(),
    }))
}

struct Loaded<R: Tactics> {
    game: Arc<engine::Game<R>>,
    studies: Arc<Studies<R>>,
    info: GameInfo,
    rulebook: OnceLock<Rulebook>,
}

impl<R: Tactics> Loaded<R> {
    fn running(&self, state: State<R>, luck: Luck) -> Box<dyn Match> {
        Box::new(Running { game: self.game.clone(), studies: self.studies.clone(), state, luck })
    }
}

impl<R: Tactics> Game for Loaded<R> {
    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn model(&self) -> &Model {
        self.game.model()
    }

    fn start(&self, players: u8, seed: u64) -> Result<(Box<dyn Match>, Vec<Event>), Refusal> {
        let (mut luck, mut story) = (Luck::new(self.game.program(), seed), Story::worded());
        let state = self.game.start(players, &mut luck, Some(&mut story))?;
        self.game.choices(&state, &mut Vec::new())?;
        Ok((self.running(state, luck), events(story)))
    }

    fn rulebook(&self) -> &Rulebook {
        self.rulebook.get_or_init(|| Rulebook::of(&self.game))
    }

    fn schema(&self) -> Result<Value, ModelErrors> {
        undercroft_rulebook::schema(&self.game)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<Box<dyn Match>, Damaged> {
        let saved = snapshot.state.read().map_err(|it| Damaged(it.to_string()))?;
        let state = self.game.restore(saved)?;
        let luck = Luck::restore(self.game.program(), &snapshot.luck);
        Ok(self.running(state, luck))
    }

    fn subject(&self) -> Subject {
        simulator::subject(&self.game)
    }

    fn simulator(&self, playing: Playing) -> Box<dyn Simulator + '_> {
        Box::new(simulator::Player::new(&self.game, &self.studies, playing))
    }
}
