//! `undercroft sim`

use std::io::Write;

use clap::value_parser;
use undercroft_game::{BotKind, MOST_DECISIONS, SeatSet};
use undercroft_lab::{ExampleGame, MOST_GAMES, Record, StudyQuestion};

use super::GameArgs;
use super::replay::write_log;
use super::running::{RunArgs, explained};
use crate::FAMILIES;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    variant: GameArgs,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t)]
    bot: BotKind,
    /// Count only results and endings, which is a little quicker
    #[arg(long)]
    bare: bool,
    /// Instead of a report, print the log of the game with this number
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=2 * MOST_GAMES))]
    #[arg(conflicts_with_all = ["json", "html", "csv", "shard"])]
    watch: Option<u64>,
    #[command(flatten)]
    running: RunArgs,
}

impl SimArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let chosen = self.variant.chosen(finder)?;
        let game = chosen.game.clone();
        let study = self.running.study(
            StudyQuestion::Sim { is_bare: self.bare },
            self.bot,
            vec![chosen],
        )?;
        match self.watch {
            Some(number) => write_game(study.record(), game.model().freeze(), number, out),
            None => self.running.run(study, out),
        }
    }
}

fn write_game(
    record: &Record,
    model: String,
    number: u64,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let example = ExampleGame { arm: 0, game: number };
    let found = record.transcript(example, &[model], FAMILIES, MOST_DECISIONS as usize);
    let (game, script) = found.map_err(|it| explained(it, &record.plan()))?;
    let (mut state, events) = game.start(script.players, script.seed)?;
    write_log(events, out)?;
    for choice in &script.choices {
        write_log(state.choose(SeatSet::ALL, choice)?.1, out)?;
    }
    Ok(())
}
