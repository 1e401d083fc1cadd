//! `undercroft games`

use std::io::Write;

use serde_json::json;
use undercroft_game::Settings;
use undercroft_server::GameListing;

use crate::finder::{GameFinder, built_in_ids};

#[derive(clap::Args)]
pub struct GamesArgs {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

impl GamesArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let copies = finder.copies().map_err(anyhow::Error::msg)?;
        let all = built_in_ids().map(|id| (id.to_owned(), None)).chain(copies);
        // A copy that has never been without errors is no game yet.
        let load =
            |id: &str| Some(GameListing::of(finder.load(id, &Settings::default()).ok()?.info()));
        let games = all.filter_map(|(id, kept)| Some((kept.or_else(|| load(&id))?, id)));
        let games: Vec<_> = games.collect();
        let games = games.iter().map(|(game, id)| (id, game));
        if self.json {
            let list = games.map(|(id, game)| {
                json!({
                    "id": id,
                    "built_in": built_in_ids().any(|it| it == id),
                    "name": game.name,
                    "ruleset": game.ruleset,
                    "min_players": game.min_players,
                    "max_players": game.max_players,
                    "presets": game.presets,
                    "summary": game.summary,
                })
            });
            return Ok(writeln!(out, "{:#}", list.collect::<serde_json::Value>())?);
        }
        let width = |text: &str| text.chars().count() + 2;
        let [ids, names] = games.clone().fold([0, 0], |[ids, names], (id, game)| {
            [ids.max(width(id)), names.max(width(&game.name))]
        });
        for (id, game) in games {
            let players = match (game.min_players, game.max_players) {
                (1, 1) => "1 player".to_owned(),
                (min, max) if min == max => format!("{min} players"),
                (min, max) => format!("{min}–{max} players"),
            };
            writeln!(
                out,
                "{id:<ids$}{:<names$}{players}",
                game.name.replace(char::is_control, " ")
            )?;
        }
        Ok(())
    }
}
