//! What the commands that play many games share: which games, and how a fault in one is shown.

use std::io::Write;

use anyhow::anyhow;
use clap::Args;
use undercroft_game::{BotKind, Refusal};
use undercroft_lab::{
    MOST_GAMES, NotedGame, PartySizes, RunPlan, Shard, Study, StudyError, StudyQuestion,
};

use super::output::OutputArgs;
use crate::FAMILIES;

#[derive(Clone, Copy)]
enum PlayersArg {
    Of(u8),
    All,
}

fn party(text: &str) -> Result<PlayersArg, &'static str> {
    match text {
        "all" => Ok(PlayersArg::All),
        _ => text.parse().map(PlayersArg::Of).map_err(|_| "write a number of players, or `all`"),
    }
}

fn games(text: &str) -> Result<u64, String> {
    let games = text.parse().ok().filter(|games| (1..=MOST_GAMES).contains(games));
    games.ok_or(format!("a run takes from 1 to {MOST_GAMES} games"))
}

/// Which games to play.
#[derive(Args)]
pub struct RunArgs {
    /// How many games to play, of each version
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = games)]
    games: u64,
    /// The same seed gives the same findings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The number of seats, or `all` to go round every number [default: the most allowed]
    #[arg(long, value_name = "N", value_parser = party)]
    players: Option<PlayersArg>,
    /// Play only the Kth of N parts, for `merge` to join
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    output: OutputArgs,
}

impl RunArgs {
    pub fn study(
        &self,
        question: StudyQuestion,
        bot: BotKind,
        games: Vec<NotedGame>,
    ) -> anyhow::Result<Study> {
        let all = PartySizes::allowed_by(games.iter().map(|it| &*it.game));
        let players = match self.players {
            Some(PlayersArg::All) => all,
            Some(PlayersArg::Of(players)) => PartySizes::Exactly(players),
            None => PartySizes::Exactly(*all.range().end()),
        };
        let plan = RunPlan { games: self.games, seed: self.seed, players, bot };
        Study::new(question, plan, self.shard, games, FAMILIES).map_err(|it| explained(it, &plan))
    }

    pub fn run(&self, study: Study, out: &mut impl Write) -> anyhow::Result<()> {
        let plan = study.record().plan();
        self.output.show(
            |workers, watch| study.run(workers, watch).map_err(|it| explained(it, &plan)),
            out,
        )
    }
}

/// A fault is shown like any other error in a model, with its line.
pub fn explained(stopped: StudyError, plan: &RunPlan) -> anyhow::Error {
    match stopped {
        StudyError::Model(errors) => crate::finder::LoadError::Model(errors).into(),
        StudyError::Game { refusal: Refusal::Fault(fault), number, version, settings } => {
            let shown = fault.diagnostic.to_string();
            let shown = shown.strip_prefix("error: ").unwrap_or(&shown);
            let RunPlan { seed, bot, .. } = plan;
            let players = match plan.players {
                PartySizes::Exactly(players) => players.to_string(),
                PartySizes::Each(_) => "all".to_owned(),
            };
            let settings: String = settings.iter().map(|it| format!(" --set {it}")).collect();
            anyhow!(
                "{shown}\n\nThis came up in play. To meet it again, run `sim` on {version} with \
                 --bot {bot}{settings} --players {players} --seed {seed} --games {number}"
            )
        }
        other => other.into(),
    }
}
