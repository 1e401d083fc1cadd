//! `undercroft check`

use std::io::Write;

use anyhow::anyhow;
use undercroft_game::{BotKind, Game, Plan, Refusal, Stopped};

use super::Variant;
use crate::catalogue::Catalogue;

/// Some faults, such as a loop that never reaches a decision, show only in play.
const TRIAL_GAMES: u64 = 20;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    variant: Variant,
}

impl Check {
    pub fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> anyhow::Result<()> {
        let game = self.variant.load(catalogue)?;
        let info = game.info();
        let mut unfinished = 0;
        for players in info.min_players..=info.max_players {
            unfinished += try_out(&*game, players)?;
        }
        writeln!(out, "{} has no errors.", info.name)?;
        if unfinished > 0 {
            writeln!(out, "But {unfinished} trial games of random play never came to an ending.")?;
        }
        Ok(())
    }
}

/// Plays a few random games, and gives how many were unfinished.
fn try_out(game: &dyn Game, players: u8) -> anyhow::Result<u64> {
    let plan = Plan { games: TRIAL_GAMES, seed: 1, players, bot: BotKind::Random, threads: 1 };
    Ok(game.simulate(&plan, &|_| ()).map_err(|it| explained(it, &plan))?.unfinished)
}

/// A fault is shown like any other error in a model, with its line.
pub fn explained(stopped: Stopped, plan: &Plan) -> anyhow::Error {
    match stopped {
        Stopped::Game { refusal: Refusal::Fault(fault), number, .. } => {
            let shown = fault.diagnostic.to_string();
            let shown = shown.strip_prefix("error: ").unwrap_or(&shown);
            let Plan { players, seed, .. } = plan;
            anyhow!(
                "{shown}\n\nThis came up in play. To meet it again, run `sim` on this model with \
                 --players {players} --seed {seed} --games {number}"
            )
        }
        other => other.into(),
    }
}
