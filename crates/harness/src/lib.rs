//! What the tests of every ruleset share. Everything here panics when something is wrong.

mod bots;
mod promises;
mod random_play;
mod stored;
mod sweep;
mod table;

pub use bots::{bots_allocate_nothing, bots_cannot_peek, wins};
pub use promises::{Ledger, RandomPosition, random_positions};
pub use random_play::survives_random_play;
pub use stored::{counted, playthrough, printed};
pub use sweep::Sweep;
pub use table::TestTable;
pub use undercroft_bots::BotKind;

use undercroft_engine::{Document, Game, Model, ModelErrors, Ruleset, Settings, State};

/// Checks the model that is `base` with `changes` laid over it.
pub fn try_load<R: Ruleset>(
    base: &str,
    changes: &str,
    set: &[&str],
) -> Result<Game<R>, ModelErrors> {
    try_load_layers(base, &[changes], set)
}

/// As [`try_load`], with each layer over the one before. The last is called `changes.yaml`.
pub fn try_load_layers<R: Ruleset>(
    base: &str,
    layers: &[&str],
    set: &[&str],
) -> Result<Game<R>, ModelErrors> {
    let mut documents = vec![Document::new("base.yaml", base)];
    let mut below = "base.yaml".to_owned();
    for (nth, layer) in (1..).zip(layers) {
        let name =
            if nth == layers.len() { "changes.yaml".into() } else { format!("layer{nth}.yaml") };
        documents.push(Document::new(&name, &format!("extends: {below}\n{layer}")));
        below = name;
    }
    let entry = documents.pop().expect("the base at least");
    let settings = Settings { preset: None, set: set.iter().map(|it| it.to_string()).collect() };
    Game::new(Model::read(&entry, &documents)?.with(&settings), None)
}

/// As [`try_load`], for a model that should have no errors.
#[track_caller]
pub fn load<R: Ruleset>(base: &str, changes: &str) -> Game<R> {
    match try_load(base, changes, &[]) {
        Ok(game) => game,
        Err(errors) => panic!("the model has errors:\n{errors}"),
    }
}

/// Each error of a model that should have some, as `FILE:LINE:COLUMN: message (hint)`.
#[track_caller]
pub fn errors<R: Ruleset>(loaded: Result<Game<R>, ModelErrors>) -> Vec<String> {
    let Err(errors) = loaded else { panic!("the model was accepted") };
    let line = |error: &undercroft_engine::Diagnostic| {
        let at = error.excerpt.as_ref().expect("every error has a place");
        let hint = error.hint.as_ref().map_or(String::new(), |hint| format!(" ({hint})"));
        format!("{}:{}:{}: {}{hint}", at.file, at.line, at.column, error.message)
    };
    errors.diagnostics.iter().map(line).collect()
}

/// The message of each warning about a model.
pub fn warnings<R: Ruleset>(game: &Game<R>) -> Vec<String> {
    game.program().warnings(game.model(), None).into_iter().map(|it| it.message).collect()
}

/// The game that a save of `game` would hold.
fn thawed<R: Ruleset>(game: &Game<R>) -> Game<R> {
    let model = Model::thaw(&game.model().freeze()).expect("a frozen model thaws");
    Game::new(model, None).expect("a frozen model still checks")
}

/// Saves a state as JSON and restores it into `thawed`, and sees that nothing changed.
#[track_caller]
fn through_a_save<R: Ruleset>(game: &Game<R>, thawed: &Game<R>, state: &State<R>) -> State<R> {
    let json = serde_json::to_string(&game.save(state)).expect("a state can be saved");
    let saved = serde_json::from_str(&json).expect("a save can be parsed");
    let restored = thawed.restore(saved).expect("a save can be restored");
    assert!(restored == *state, "the save changed the state:\n{json}");
    restored
}

/// The changes in the cookbook's recipe with this heading.
#[track_caller]
pub fn recipe(heading: &str) -> &'static str {
    let cookbook = include_str!("../../../docs/cookbook.md");
    let (_, below) = cookbook.split_once(&format!("### {heading}\n")).expect("a recipe's heading");
    let (_, model) = below.split_once("```yaml\nextends: ").expect("its YAML");
    &model[model.find('\n').expect("its changes") + 1..model.find("```").expect("their end")]
}

/// A recipe's `text` is printed, it survives random play, and greedy brings about an event with the words `used`.
#[track_caller]
pub fn recipe_holds<R: undercroft_engine::Tactics>(
    game: &Game<R>,
    players: u8,
    text: &str,
    used: &str,
) {
    assert!(printed(game).contains(text), "nothing printed says {text:?}");
    survives_random_play(game, 0..4);
    bots::greedy_brings_about(game, players, used);
}
