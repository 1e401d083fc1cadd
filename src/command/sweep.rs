//! `undercroft sweep`

use std::io::Write;

use undercroft_game::BotKind;
use undercroft_lab::{Axis, Question, Target};

use super::Variant;
use super::running::Running;
use crate::catalogue::Catalogue;

#[derive(clap::Args)]
pub struct Sweep {
    #[command(flatten)]
    variant: Variant,
    /// A parameter or a dotted path, and its values. Give it twice for a grid
    #[arg(long, value_name = "NAME=FROM..TO[:STEP]", required = true)]
    vary: Vec<Axis>,
    /// Find the point nearest to this win rate, such as 40%, and try it on fresh seeds
    #[arg(long, value_name = "RATE")]
    target: Option<Target>,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t = BotKind::Greedy)]
    bot: BotKind,
    #[command(flatten)]
    running: Running,
}

impl Sweep {
    pub fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> anyhow::Result<()> {
        let question = Question::Sweep { axes: self.vary, target: self.target };
        let study =
            self.running.study(question, self.bot, vec![self.variant.chosen(catalogue)?])?;
        self.running.run(study, out)
    }
}
