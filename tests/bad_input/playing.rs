//! The built-in games and two with dice and clues, and all that the product does with a game in progress.

use std::sync::Arc;

use undercroft_game::{BotKind, Document, Family, Game, Match, Model, ModelErrors, SeatSet};

use crate::spoiling::Spoiler;

pub const FAMILIES: &[Family] = &[
    undercroft_court::FAMILY,
    undercroft_delve::FAMILY,
    undercroft_lethe::FAMILY,
    undercroft_tabletop::FAMILY,
];
pub const MODELS: [&str; 7] = [
    include_str!("../../games/black-court/game.yaml"),
    include_str!("../../games/ashmoor-delve/game.yaml"),
    include_str!("../../games/gates-of-lethe/game.yaml"),
    include_str!("../../games/mirelight/game.yaml"),
    include_str!("../../games/orrins-peal/game.yaml"),
    include_str!("../../web/src/starters/dice.yaml"),
    include_str!("../../crates/rulesets/tabletop/tests/models/fireworks.yaml"),
];

/// Each game with the cookbook's recipes laid over it, one at a time.
pub fn recipes() -> Vec<Arc<dyn Game>> {
    let names = ["black-court", "ashmoor-delve", "gates-of-lethe"];
    let bases: Vec<Document> =
        names.iter().zip(MODELS).map(|(name, text)| Document::new(name, text)).collect();
    let blocks = include_str!("../../docs/cookbook.md").split("```yaml\n").skip(1);
    let recipe = |block: &str| Document::new("game.yaml", block.split_once("```").unwrap().0);
    blocks
        .map(|it| {
            undercroft_game::load(FAMILIES, Model::read(&recipe(it), &bases).unwrap(), None)
                .unwrap()
        })
        .collect()
}

pub fn load(text: impl Into<Vec<u8>>) -> Result<Arc<dyn Game>, ModelErrors> {
    let document = Document { bytes: text.into(), ..Document::new("game.yaml", "") };
    undercroft_game::load(FAMILIES, Model::read(&document, &[])?, None)
}

pub fn games() -> [Arc<dyn Game>; 7] {
    MODELS.map(|text| load(text).unwrap())
}

/// Takes a choice at random. False if the game is over or the model fails.
pub fn step(state: &mut dyn Match, spoiler: &mut Spoiler) -> bool {
    let choices = state.ask(SeatSet::ALL).ok().flatten().map(|ask| ask.choices).unwrap_or_default();
    !choices.is_empty() && state.choose(SeatSet::ALL, &spoiler.pick(&choices).id).is_ok()
}

/// All that a table may ask for. Any of it may be an error.
pub fn look_at(state: &dyn Match) {
    for seats in [SeatSet::ALL, SeatSet::NONE] {
        state.view(seats);
        _ = state.disguised(seats, 1);
    }
    _ = (state.outlook(SeatSet::ALL), state.waits_for(), state.outcome(), state.figures_of(1));
    _ = state.ask_bot(BotKind::Search(Some(4)), SeatSet::ALL, 1);
}
