//! What the commands that play many games share: which games, and how a fault in one is shown.

use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use anyhow::anyhow;
use clap::Args;
use undercroft_game::{BotKind, Game, MOST_DECISIONS, Refusal, Transcript};
use undercroft_lab::{
    ExampleGame, MOST_GAMES, NotedGame, PartySizes, Record, RunPlan, Shard, Study, StudyError,
    StudyQuestion, StudyRequest,
};

use super::bot_options::{PracticeArgs, WeightsArgs};
use super::output::OutputArgs;
use crate::FAMILIES;
use crate::finder::GameFinder;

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

/// What the games of a run, or of practice, are set up with.
#[derive(Args)]
pub struct SeedArgs {
    /// The same seed gives the same findings
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// The number of seats, or `all` to go round every number [default: the most allowed]
    #[arg(long, value_name = "N", value_parser = party)]
    players: Option<PlayersArg>,
}

impl SeedArgs {
    pub fn players<'a>(&self, games: impl Iterator<Item = &'a dyn Game>) -> PartySizes {
        let all = PartySizes::allowed_by(games);
        match self.players {
            Some(PlayersArg::All) => all,
            Some(PlayersArg::Of(players)) => PartySizes::Exactly(players),
            None => PartySizes::Exactly(*all.range().end()),
        }
    }
}

/// Which games to play.
#[derive(Args)]
pub struct RunArgs {
    /// How many games to play, of each version
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = games)]
    games: u64,
    #[command(flatten)]
    seeds: SeedArgs,
    /// Play only the Kth of N parts, for `merge` to join
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    practice: PracticeArgs,
    #[command(flatten)]
    weights: WeightsArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl RunArgs {
    pub fn study(
        &self,
        finder: &GameFinder,
        question: StudyQuestion,
        bot: BotKind,
        games: Vec<NotedGame>,
    ) -> anyhow::Result<Study> {
        let players = self.seeds.players(games.iter().map(|it| &*it.game));
        let plan = RunPlan { games: self.games, seed: self.seeds.seed, players, bot };
        let bot_options = self.weights.added_to(self.practice.bot_options(finder)?)?;
        let is_alone =
            !matches!(question, StudyQuestion::Compare { other_bot } if other_bot != bot);
        if bot == BotKind::Random && is_alone && !bot_options.given.is_empty() {
            let note = "the random bot has no use for --weights; add --bot greedy";
            _ = writeln!(crate::plain::stderr(), "note: {note}");
        }
        let request = StudyRequest { question, plan, shard: self.shard, games, bot_options };
        Study::new(request, FAMILIES).map_err(|it| explained(it, &plan))
    }

    /// The game with this number, as each of these arms plays it.
    pub fn watch(
        &self,
        study: &Study,
        arms: Range<usize>,
        game: u64,
    ) -> anyhow::Result<Vec<(Arc<dyn Game>, Transcript)>> {
        let (workers, bar) = self.output.begin()?;
        let play = |arm| {
            let mut watch = |progress| bar.practising(progress);
            study.transcript(
                ExampleGame { arm, game },
                MOST_DECISIONS as usize,
                workers,
                &mut watch,
            )
        };
        arms.map(play).collect::<Result<_, _>>().map_err(|it| explained(it, &study.record().plan()))
    }

    pub fn run(&self, study: Study, out: &mut impl Write) -> anyhow::Result<Record> {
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
            let same = match bot {
                BotKind::Random => "",
                _ => ", and with any --practice or --weights that this run had",
            };
            anyhow!(
                "{shown}\n\nThis came up in play. To meet it again, run `sim` on {version} with \
                 --bot {bot}{settings} --players {players} --seed {seed} --games {number}{same}"
            )
        }
        other => other.into(),
    }
}
