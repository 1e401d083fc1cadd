//! `undercroft check`

use std::io::Write;
use std::sync::atomic::AtomicBool;

use undercroft_game::{BotKind, Settings};
use undercroft_lab::{
    BotOptions, NotedGame, PartySizes, RunPlan, Study, StudyQuestion, StudyRequest, Workers,
};

use super::GameArgs;
use super::running::explained;
use crate::FAMILIES;
use crate::finder::{GameFinder, built_in_ids};

/// Some faults, such as a loop that never reaches a decision, show only in play.
const TRIAL_GAMES: u64 = 20;

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    variant: GameArgs,
}

impl CheckArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let chosen = self.variant.chosen(finder)?;
        let info = chosen.game.info();
        let mut unfinished = 0;
        for players in info.min_players..=info.max_players {
            unfinished += try_out(&chosen, players)?;
        }
        let mut built_in =
            built_in_ids().filter_map(|id| finder.load(id, &Settings::default()).ok());
        let original = built_in.find(|game| game.info().ruleset == info.ruleset);
        let warnings = chosen.game.warnings(original.as_deref());
        for warning in &warnings {
            writeln!(out, "{}\n", warning.as_warning())?;
        }
        match warnings.len() {
            0 => writeln!(out, "{} has no errors.", info.name)?,
            1 => writeln!(out, "{} has no errors, and 1 warning.", info.name)?,
            count => writeln!(out, "{} has no errors, and {count} warnings.", info.name)?,
        }
        if unfinished > 0 {
            writeln!(out, "But {unfinished} trial games of random play never came to an ending.")?;
        }
        Ok(())
    }
}

/// Plays a few random games, and gives how many were unfinished.
fn try_out(game: &NotedGame, players: u8) -> anyhow::Result<u64> {
    let plan = RunPlan {
        games: TRIAL_GAMES,
        seed: 1,
        players: PartySizes::Exactly(players),
        bot: BotKind::Random,
    };
    let workers = Workers { threads: 1, in_background: false, stop: &AtomicBool::new(false) };
    let (question, games) = (StudyQuestion::Sim { is_bare: true }, vec![game.clone()]);
    let request =
        StudyRequest { question, plan, shard: None, games, bot_options: BotOptions::default() };
    let study = Study::new(request, FAMILIES);
    let record = study.and_then(|study| study.run(workers, &mut |_| ()));
    Ok(record.map_err(|it| explained(it, &plan))?.unfinished())
}
