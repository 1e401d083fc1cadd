//! `undercroft review`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;
use undercroft_lab::review_page;

use super::bot_options::PracticeArgs;
use super::output::{Interrupted, OutputArgs};
use super::replay::read_replay;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// A replay that was exported from a table
    file: PathBuf,
    #[command(flatten)]
    practice: PracticeArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl ReviewArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let (replay, name) = (read_replay(&self.file)?, || self.file.display().to_string());
        let (bot_options, (game, players)) = (self.practice.bot_options(finder)?, replay.game()?);
        let (workers, bar) = self.output.begin()?;
        if let Some(practice) = bot_options.for_table(game, players) {
            let mut watch = |done| bar.practising([done, practice.size()]);
            game.adopt(
                &practice
                    .bots(&bot_options.cache, workers, &mut watch)
                    .ok_or(Interrupted::InPractice)?,
            );
        }
        drop(bar);
        let review = replay.review().with_context(name)?;
        self.output.write(&review_page(&review), || json!(review), out)
    }
}
