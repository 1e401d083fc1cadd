//! All that the rules page and the printed game are drawn from.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::ComponentGroup;

use crate::{Difference, Game, GameInfo, Rulebook};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Book {
    pub game: GameInfo,
    pub rules: Rulebook,
    /// The model's own text, then those that it extends. A saved table has none.
    pub sources: Vec<SourceText>,
    pub original: Option<DiffFromOriginal>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SourceText {
    pub name: String,
    pub text: String,
}

/// How a game differs from the one that it was made from.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DiffFromOriginal {
    pub name: String,
    pub differences: Vec<Difference>,
    /// What an owner of the original has yet to print.
    pub groups: Vec<ComponentGroup>,
}

impl Book {
    pub fn of(game: &dyn Game, original: Option<&dyn Game>) -> Book {
        let (rules, parts) = (game.rulebook(), game.model().parts());
        let entry = Some(("game.yaml".to_owned(), parts.entry)).filter(|it| !it.1.is_empty());
        let sources = entry.into_iter().chain(parts.bases);
        let compared = |original: &dyn Game| {
            let mut changed = rules.clone();
            changed.keep_changed(original.rulebook());
            DiffFromOriginal {
                name: original.info().name.clone(),
                differences: rules.differences_from(original.rulebook()),
                groups: changed.groups,
            }
        };
        Book {
            game: game.info().clone(),
            rules: rules.clone(),
            sources: sources.map(|(name, text)| SourceText { name, text }).collect(),
            original: original.map(compared),
        }
    }
}
