//! `undercroft sim`

use std::io::Write;

use clap::value_parser;
use undercroft_game::{BotKind, Game, SeatSet, Transcript};
use undercroft_lab::{MOST_GAMES, StudyQuestion};

use super::GameArgs;
use super::replay::write_log;
use super::running::RunArgs;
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
        let question = StudyQuestion::Sim { is_bare: self.bare };
        let study = self.running.study(finder, question, self.bot, vec![chosen])?;
        let Some(number) = self.watch else { return self.running.run(study, out).map(drop) };
        let (game, script) = &self.running.watch(&study, 0..1, number)?[0];
        write_game(&**game, script, &[], out)
    }
}

/// Each of `marks` is a line to write before the choice with that number, from 1.
pub fn write_game(
    game: &dyn Game,
    script: &Transcript,
    marks: &[(usize, &str)],
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let (mut state, mut events) = game.start(script.players, script.seed)?;
    for moment in 0..=script.choices.len() {
        for (_, mark) in marks.iter().filter(|it| it.0 == moment) {
            writeln!(out, ">>> {}", mark.replace(char::is_control, " "))?;
        }
        write_log(events, out)?;
        let Some(choice) = script.choices.get(moment) else { break };
        events = state.choose(SeatSet::ALL, choice)?.1;
    }
    Ok(())
}
