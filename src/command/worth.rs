//! `undercroft worth`

use std::io::Write;

use undercroft_game::BotKind;
use undercroft_lab::Question;

use super::Variant;
use super::running::Running;
use crate::catalogue::Catalogue;

#[derive(clap::Args)]
pub struct Worth {
    #[command(flatten)]
    variant: Variant,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t = BotKind::Greedy)]
    bot: BotKind,
    #[command(flatten)]
    running: Running,
}

impl Worth {
    pub fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> anyhow::Result<()> {
        let games = vec![self.variant.chosen(catalogue)?];
        self.running.run(self.running.study(Question::Worth, self.bot, games)?, out)
    }
}
