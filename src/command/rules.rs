//! `undercroft rules`

use std::io::Write;

use undercroft_game::Book;

use super::GameArgs;
use crate::export;
use crate::finder::GameFinder;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One page that needs no other file
    Html,
    Markdown,
    Json,
}

#[derive(clap::Args)]
pub struct RulesArgs {
    #[command(flatten)]
    variant: GameArgs,
    #[arg(long, value_enum, default_value = "markdown")]
    format: Format,
}

impl RulesArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let game = self.variant.load(finder)?;
        let text = match self.format {
            Format::Html => {
                export::html(&Book::of(&*game, None), None, &finder.pictures_of(game.model()))
            }
            Format::Markdown => game.rulebook().markdown(),
            Format::Json => format!("{:#}\n", serde_json::json!(game.rulebook())),
        };
        Ok(out.write_all(text.as_bytes())?)
    }
}
