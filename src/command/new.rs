//! `undercroft new`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use undercroft_game::suggestion;

use super::copy::write_model;
use crate::embedded::STARTERS;

#[derive(clap::Args)]
pub struct NewArgs {
    /// A folder that is new or empty, or a new `.yaml` file
    dir: PathBuf,
    /// The starter: cards, dice or map
    #[arg(long, value_name = "STARTER", default_value = "cards")]
    from: String,
}

impl NewArgs {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let (_, text) =
            STARTERS.into_iter().find(|(name, _)| *name == self.from).with_context(|| {
                format!(
                    "there is no starter `{}`; {}",
                    self.from,
                    suggestion(&self.from, STARTERS.map(|it| it.0))
                )
            })?;
        write_model(&self.dir, [("game.yaml".to_owned(), text.to_owned())], out)
    }
}
