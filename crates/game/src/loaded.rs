//! [`Game`], implemented once for every ruleset.

use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};
use undercroft_bots::BotFactory;
use undercroft_engine::{self as engine, EventLog, Luck, State, Tactics};

use crate::running::{RunningMatch, events};
use crate::{
    DamagedSave, Event, Game, GameInfo, Match, Model, ModelErrors, Refusal, Rulebook, SimOptions,
    Simulator, Snapshot, TallyNames, simulator,
};

/// Checks a model with one ruleset.
pub fn load_as<R: Tactics>(
    model: Model,
    emblems: Option<&[&str]>,
) -> Result<Arc<dyn Game>, ModelErrors> {
    let game = engine::Game::<R>::new(model, emblems)?;
    let catalog = json!(game.rules().catalog(game.program()));
    let info = GameInfo::new(game.program(), R::NAME, catalog);
    Ok(Arc::new(LoadedGame {
        game: Arc::new(game),
        factory: Arc::default(),
        info,
        rulebook: OnceLock::new(),
    }))
}

struct LoadedGame<R: Tactics> {
    game: Arc<engine::Game<R>>,
    factory: Arc<BotFactory<R>>,
    info: GameInfo,
    rulebook: OnceLock<Rulebook>,
}

impl<R: Tactics> LoadedGame<R> {
    fn running(&self, state: State<R>, luck: Luck) -> Box<dyn Match> {
        Box::new(RunningMatch {
            game: self.game.clone(),
            factory: self.factory.clone(),
            state,
            luck,
        })
    }
}

impl<R: Tactics> Game for LoadedGame<R> {
    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn model(&self) -> &Model {
        self.game.model()
    }

    fn start(&self, players: u8, seed: u64) -> Result<(Box<dyn Match>, Vec<Event>), Refusal> {
        let (mut luck, mut log) = (Luck::new(self.game.program(), seed), EventLog::worded());
        let state = self.game.start(players, &mut luck, Some(&mut log))?;
        self.game.choices(&state, &mut Vec::new())?;
        Ok((self.running(state, luck), events(log)))
    }

    fn rulebook(&self) -> &Rulebook {
        self.rulebook.get_or_init(|| Rulebook::of(&self.game))
    }

    fn schema(&self) -> Result<Value, ModelErrors> {
        undercroft_rulebook::schema(&self.game)
    }

    fn restore(&self, snapshot: Snapshot) -> Result<Box<dyn Match>, DamagedSave> {
        let saved = snapshot.state.read().map_err(|it| DamagedSave(it.to_string()))?;
        let state = self.game.restore(saved)?;
        let luck = Luck::restore(self.game.program(), &snapshot.luck);
        Ok(self.running(state, luck))
    }

    fn subject(&self) -> TallyNames {
        simulator::subject(&self.game)
    }

    fn simulator(&self, options: SimOptions) -> Box<dyn Simulator + '_> {
        Box::new(simulator::BotSimulator::new(&self.game, &self.factory, options))
    }
}
