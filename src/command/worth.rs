//! `undercroft worth`

use std::io::Write;

use undercroft_game::BotKind;
use undercroft_lab::StudyQuestion;

use super::GameArgs;
use super::running::RunArgs;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct WorthArgs {
    #[command(flatten)]
    variant: GameArgs,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t = BotKind::Greedy)]
    bot: BotKind,
    #[command(flatten)]
    running: RunArgs,
}

impl WorthArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let games = vec![self.variant.chosen(finder)?];
        self.running
            .run(self.running.study(finder, StudyQuestion::Worth, self.bot, games)?, out)
            .map(drop)
    }
}
