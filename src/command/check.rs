//! `undercroft check`

use std::io::Write;
use std::time::{Duration, Instant};

use undercroft_game::{BotKind, ResultCounts, Settings, SimOptions, Tally, budget};
use undercroft_lab::{ModelVersion, NotedGame, PartySizes, RunPlan, StudyError};

use super::GameArgs;
use super::running::explained;
use crate::finder::{GameFinder, built_in_ids};

/// Some faults, such as a loop that never reaches a decision, show only in play.
const TRIAL_GAMES: u64 = 20;
/// For all of those. It is a time and not a number of steps, since a step may cost little or much.
const PATIENCE: Duration = Duration::from_secs(6);

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    variant: GameArgs,
}

impl CheckArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let chosen = self.variant.chosen(finder)?;
        let info = chosen.game.info();
        let (sizes, began) = (info.min_players..=info.max_players, Instant::now());
        let (mut unfinished, mut unplayed) = (0, Vec::new());
        for (nth, players) in (1..).zip(sizes.clone()) {
            let results = try_out(&chosen, players, began + PATIENCE * nth / sizes.len() as u32)?;
            unfinished += results.unfinished.games;
            if results.games() < TRIAL_GAMES {
                unplayed.push(format!("{} at a table of {players}", TRIAL_GAMES - results.games()));
            }
        }
        let mut built_in =
            built_in_ids().filter_map(|id| finder.load(id, &Settings::default()).ok());
        let original = built_in.find(|game| chosen.game.is_version_of(&**game));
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
        if !unplayed.is_empty() {
            let unplayed = unplayed.join(", ");
            writeln!(
                out,
                "Its games take so many steps that some of the {TRIAL_GAMES} trial games for each size of \
                 table could not be finished in time, and may hide a fault: {unplayed}."
            )?;
        }
        Ok(())
    }
}

/// Plays a few random games until `deadline`, and gives their results.
fn try_out(chosen: &NotedGame, players: u8, deadline: Instant) -> anyhow::Result<ResultCounts> {
    let (bot, seed) = (BotKind::Random, 1);
    let options = SimOptions { bot, seed, players: players..=players, banned: None, is_bare: true };
    let mut simulator = chosen.game.simulator(chosen.game.base_weights(), options);
    let mut tally = Tally::default();
    budget::overseen(
        move || Instant::now() < deadline,
        || {
            for index in 0..TRIAL_GAMES {
                let Err(refusal) = simulator.play(index, &mut tally) else { continue };
                if budget::is_stopped() {
                    break;
                }
                let (version, settings) = (ModelVersion::of(chosen).title(), Vec::new());
                let players = PartySizes::Exactly(players);
                return Err(explained(
                    StudyError::Game { number: index + 1, version, settings, refusal },
                    &RunPlan { games: TRIAL_GAMES, seed, players, bot },
                ));
            }
            Ok(())
        },
    )?;
    Ok(tally.results)
}
