//! `undercroft games`

use std::io::Write;

use serde_json::json;
use undercroft_game::Settings;

use crate::catalogue;

#[derive(clap::Args)]
pub struct Games {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

impl Games {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let games = catalogue::built_in_ids().map(|id| catalogue::load(id, &Settings::default()));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        let games = games.iter().map(|game| game.info());
        if self.json {
            let list = games.map(|game| {
                json!({
                    "id": game.id,
                    "name": game.name,
                    "ruleset": game.ruleset,
                    "min_players": game.min_players,
                    "max_players": game.max_players,
                    "presets": game.presets.iter().map(|preset| preset.id).collect::<Vec<_>>(),
                    "summary": game.summary,
                })
            });
            return Ok(writeln!(out, "{:#}", list.collect::<serde_json::Value>())?);
        }
        for game in games {
            let players = match (game.min_players, game.max_players) {
                (min, max) if min == max => min.to_string(),
                (min, max) => format!("{min}–{max}"),
            };
            writeln!(out, "{:<16}{:<16}{players} players", game.id, game.name)?;
        }
        Ok(())
    }
}
