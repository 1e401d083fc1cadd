//! What a list of games shows of each. It is kept with a copy, so that listing needs no model checked.

use serde::{Deserialize, Serialize};
use undercroft_game::GameInfo;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameListing {
    pub name: String,
    pub ruleset: String,
    pub min_players: u8,
    pub max_players: u8,
    pub presets: Vec<String>,
    pub summary: String,
}

impl GameListing {
    pub fn of(game: &GameInfo) -> GameListing {
        GameListing {
            name: game.name.clone(),
            ruleset: game.ruleset.to_owned(),
            min_players: game.min_players,
            max_players: game.max_players,
            presets: game.presets.iter().map(|it| it.label.id.to_string()).collect(),
            summary: game.summary.clone(),
        }
    }
}
