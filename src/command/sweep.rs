//! `undercroft sweep`

use std::io::Write;

use undercroft_game::BotKind;
use undercroft_lab::{Axis, StudyQuestion, TargetRate};

use super::GameArgs;
use super::running::RunArgs;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct SweepArgs {
    #[command(flatten)]
    variant: GameArgs,
    /// A parameter, a dotted path or a name such as "Black Queen hp", and its values, as a range or A,B,C. Give it twice for a grid
    #[arg(long, value_name = "NAME=FROM..TO[:STEP]", required = true)]
    vary: Vec<Axis>,
    /// Find the point nearest to this win rate, such as 40%, and try it on fresh seeds
    #[arg(long, value_name = "RATE")]
    target: Option<TargetRate>,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t = BotKind::Greedy)]
    bot: BotKind,
    #[command(flatten)]
    running: RunArgs,
}

impl SweepArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let question = StudyQuestion::Sweep { axes: self.vary, target: self.target };
        let study =
            self.running.study(finder, question, self.bot, vec![self.variant.chosen(finder)?])?;
        self.running.run(study, out).map(drop)
    }
}
