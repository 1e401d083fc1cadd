//! `undercroft train`

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use undercroft_game::Refusal;
use undercroft_lab::{Practice, training};

use super::GameArgs;
use super::bot_options::{PracticeArgs, read_weights};
use super::output::{Interrupted, OutputArgs, cannot_write, check_writable};
use super::running::SeedArgs;
use crate::FAMILIES;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct TrainArgs {
    #[command(flatten)]
    variant: GameArgs,
    #[command(flatten)]
    practice: PracticeArgs,
    /// Write the weights to a file, for a run's --weights
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Teach one bot from nothing, on the game's presets and on other numbers too, as the built-in
    /// games' bots were taught
    #[arg(long, requires_all = ["practice", "out"])]
    afresh: bool,
    /// With --afresh, go on from these weights, which may be for an easier version
    #[arg(long, value_name = "FILE", requires = "afresh")]
    from: Option<PathBuf>,
    #[command(flatten)]
    seeds: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl TrainArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let (game, bot_options) = (self.variant.load(finder)?, self.practice.bot_options(finder)?);
        let players = self.seeds.players([&*game].into_iter()).range();
        let each = bot_options.games_for(&*game, *players.end());
        let (min, max) = (game.info().min_players, game.info().max_players);
        if let Some(asked) = players.clone().find(|asked| !(min..=max).contains(asked)) {
            return Err(Refusal::Players { asked, min, max }.into());
        }
        ensure!(
            each > 0,
            "there is nothing to learn from 0 games; give --practice a larger number"
        );
        let start = self.from.as_deref().map(read_weights).transpose()?;
        if let Some((name, weights)) =
            start.as_ref().filter(|it| it.1.ruleset() != game.info().ruleset)
        {
            bail!("{name} has weights for {}, which is of another family", weights.game);
        }
        let start = start.map(|(_, weights)| weights);
        self.out.iter().try_for_each(|path| check_writable(path))?;

        let practice = Practice {
            games: vec![game],
            rivals: Vec::new(),
            each,
            seed: self.seeds.seed,
            players,
        };
        let (workers, bar) = self.output.begin()?;
        let weights = match self.afresh {
            true => practice
                .afresh(start.as_ref(), FAMILIES, workers, &mut |done| bar.practising([done, each]))
                .map(Arc::new),
            false => practice.bots(&bot_options.cache, workers, &mut |done| {
                bar.practising([done, practice.size()])
            }),
        };
        drop(bar);
        let weights = weights.ok_or(Interrupted::InPractice)?;
        if let Some(path) = &self.out {
            fs::write(path, weights.to_text()).with_context(|| cannot_write(path))?;
        }
        let (json, page) = training(&weights);
        self.output.write(&page, || json, out)
    }
}
