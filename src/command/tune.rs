//! `undercroft tune`

use std::io::Write;
use std::path::PathBuf;

use undercroft_game::BotKind;
use undercroft_lab::{Axis, Goal, StudyQuestion};

use super::GameArgs;
use super::expanding::{check_target, write_expansion};
use super::running::RunArgs;
use crate::finder::GameFinder;

#[derive(clap::Args)]
#[command(mut_arg("games", |it| it.default_value("2000").help("How many fresh games confirm each target")))]
pub struct TuneArgs {
    #[command(flatten)]
    variant: GameArgs,
    /// A number that may change, such as rook_hp or "Black Queen hp", perhaps with =FROM..TO[:STEP] or =A,B,C
    #[arg(long, value_name = "NAME", required = true, value_parser = Axis::or_around)]
    vary: Vec<Axis>,
    /// A win rate to meet: 60%, or for one size of party or preset, 2=70%, grim=40% or grim:2=35%
    #[arg(long, value_name = "RATE", required_unless_present = "rounds")]
    target: Vec<Goal>,
    /// The mean number of rounds to meet
    #[arg(long, value_name = "N")]
    rounds: Option<f64>,
    /// Also write the values that it finds as an expansion, into this new file
    #[arg(long, value_name = "MODEL")]
    out: Option<PathBuf>,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t = BotKind::Greedy)]
    bot: BotKind,
    #[command(flatten)]
    running: RunArgs,
}

impl TuneArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        self.out.as_deref().map(check_target).transpose()?;
        let chosen = self.variant.chosen(finder)?;
        let (before, model) =
            (finder.read(&self.variant.game)?.to_json(), chosen.game.model().clone());
        let question =
            StudyQuestion::Tune { axes: self.vary, goals: self.target, rounds: self.rounds };
        let record =
            self.running.run(self.running.study(finder, question, self.bot, vec![chosen])?, out)?;
        let Some(path) = self.out else { return Ok(()) };
        let after = model.with_values("--vary", &record.tuned_settings()).to_json();
        write_expansion(&self.variant.game, &before, &after, &path)
    }
}
