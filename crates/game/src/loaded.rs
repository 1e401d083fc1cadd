//! [`Game`], implemented once for every ruleset.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};
use undercroft_engine::{self as engine, EventLog, Luck, State, Tactics};

use crate::running::{RunningMatch, events};
use crate::with_bots::GameWithBots;
use crate::{
    DamagedSave, Diagnostic, Entry, Event, Game, GameInfo, LoadOptions, Match, Model, ModelEdit,
    ModelErrors, PracticePlan, Refusal, Rulebook, Session, SimOptions, Simulator, Snapshot,
    TallyNames, Weights, simulator,
};

/// Checks a model with one ruleset.
pub fn load_as<R: Tactics>(
    model: Model,
    LoadOptions { emblems, weights }: LoadOptions,
) -> Result<Arc<dyn Game>, ModelErrors> {
    let game = engine::Game::<R>::new(model, emblems)?;
    let catalog = json!(game.rules().catalog(game.program()));
    let info = GameInfo::new(game.program(), R::NAME, catalog);
    Ok(Arc::new(LoadedGame {
        shared: Arc::new(GameWithBots::new(game, weights)),
        info,
        rulebook: OnceLock::new(),
    }))
}

struct LoadedGame<R: Tactics> {
    shared: Arc<GameWithBots<R>>,
    info: GameInfo,
    rulebook: OnceLock<Rulebook>,
}

impl<R: Tactics> LoadedGame<R> {
    fn game(&self) -> &engine::Game<R> {
        self.shared.game()
    }

    fn running(&self, state: State<R>, luck: Luck) -> Box<dyn Match> {
        Box::new(RunningMatch { shared: self.shared.clone(), state, luck })
    }
}

impl<R: Tactics> Game for LoadedGame<R> {
    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn model(&self) -> &Model {
        self.game().model()
    }

    fn rules_fingerprint(&self) -> &str {
        self.shared.fingerprint()
    }

    fn start(&self, players: u8, seed: u64) -> Result<(Box<dyn Match>, Vec<Event>), Refusal> {
        let (mut luck, mut log) = (Luck::new(self.game().program(), seed), EventLog::worded());
        let state = self.game().start(players, &mut luck, Some(&mut log))?;
        self.game().choices(&state, &mut Vec::new())?;
        Ok((self.running(state, luck), events(log)))
    }

    fn rulebook(&self) -> &Rulebook {
        self.rulebook.get_or_init(|| Rulebook::of(self.game()))
    }

    fn is_version_of(&self, built_in: &dyn Game) -> bool {
        let extends_it = || self.model().parts().bases.contains_key(&built_in.info().id);
        let has_its_parts = || self.base_weights().game == built_in.info().name;
        built_in.info().ruleset == R::NAME && (!R::IS_OPEN_ENDED || extends_it() || has_its_parts())
    }

    fn warnings(&self, original: Option<&dyn Game>) -> Vec<Diagnostic> {
        let original = original.and_then(|it| (it as &dyn Any).downcast_ref::<Self>());
        self.game().program().warnings(self.model(), original.map(|it| it.game().program()))
    }

    fn schema(&self) -> Result<Value, ModelErrors> {
        undercroft_rulebook::schema(self.game())
    }

    fn open_keys(&self) -> &BTreeMap<String, Vec<String>> {
        &self.game().program().open_keys
    }

    fn bring_into_play(&self, edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>) {
        R::bring_into_play(edit, new, like);
    }

    fn clear_away(&self, edit: &mut ModelEdit, gone: &Entry) {
        R::clear_away(edit, gone);
    }

    fn load_other(&self, model: Model) -> Result<Arc<dyn Game>, ModelErrors> {
        load_as::<R>(model, LoadOptions { emblems: None, weights: self.shared.shipped })
    }

    fn restore(&self, snapshot: Snapshot) -> Result<Box<dyn Match>, DamagedSave> {
        let saved = snapshot.state.read().map_err(|it| DamagedSave(it.to_string()))?;
        let state = self.game().restore(saved)?;
        let luck = Luck::restore(self.game().program(), &snapshot.luck);
        Ok(self.running(state, luck))
    }

    fn subject(&self) -> TallyNames {
        simulator::subject(self.game())
    }

    fn simulator<'a>(
        &'a self,
        weights: &'a Weights,
        options: SimOptions,
    ) -> Box<dyn Simulator + 'a> {
        Box::new(simulator::BotSimulator::new(&self.shared.subject, weights, options))
    }

    fn base_weights(&self) -> &Arc<Weights> {
        self.shared.base()
    }

    fn texts(&self) -> BTreeMap<String, String> {
        crate::texts::of(self.game())
    }

    fn usual_practice(&self, players: u8) -> u64 {
        let is_new = R::IS_OPEN_ENDED && self.base_weights().are_blank();
        if is_new {
            undercroft_bots::FIRST_PRACTICE
        } else {
            R::effort(players.max(1)).practice.into()
        }
    }

    fn practise(
        &self,
        variants: &[Arc<dyn Game>],
        start: Option<&Arc<Weights>>,
        plan: &PracticePlan,
        session: Session,
    ) -> Option<Weights> {
        let shape = self.shared.subject.shape();
        let variants = variants.iter().filter_map(|it| (&**it as &dyn Any).downcast_ref::<Self>());
        let subjects = [self].into_iter().chain(variants).map(|it| &it.shared.subject);
        let subjects: Vec<_> = subjects.filter(|it| it.shape() == shape).collect();
        let start = start.map(|weights| weights.fitted(&shape));
        undercroft_bots::practise(&subjects, start.as_deref(), plan, session)
    }

    fn fit(&self, weights: &Arc<Weights>) -> Arc<Weights> {
        weights.fitted(&self.shared.subject.shape())
    }

    fn is_practised(&self) -> bool {
        self.shared.is_practised()
    }

    fn adopt(&self, weights: &Arc<Weights>) {
        self.shared.adopt(weights);
    }
}
