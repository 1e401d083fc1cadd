//! `undercroft sim`

use std::io::{self, Write};
use std::num::NonZero;

use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use undercroft_game::{Plan, Report, Verdict};

use super::{Seating, Variant, check};
use crate::catalogue::Catalogue;

#[derive(clap::Args)]
pub struct Sim {
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    seating: Seating,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Sim {
    pub fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> anyhow::Result<()> {
        let game = self.variant.load(catalogue)?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let plan = Plan {
            games: self.games,
            seed: self.seed,
            players: self.seating.players(&*game),
            bot: self.seating.bot,
            threads: self.threads.map_or_else(cores, usize::from),
        };
        // It draws only if standard error is a terminal.
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let bar =
            ProgressBar::new(plan.games).with_style(style).with_finish(ProgressFinish::AndClear);
        let report = game.simulate(&plan, &|games| bar.inc(games));
        drop(bar);
        let report = report.map_err(|stopped| check::explained(stopped, &plan))?;
        if self.json {
            writeln!(out, "{:#}", serde_json::json!(report))?;
        } else {
            write_report(out, &game.info().name, &report)?;
        }
        Ok(())
    }
}

fn percent(share: f64) -> String {
    // A rare result keeps enough places to be told from none.
    let distance = share.min(1.0 - share);
    let places =
        if distance > 0.0 { (-distance.log10()).ceil().clamp(1.0, 8.0) as usize - 1 } else { 0 };
    format!("{:.*}%", places.max(1), 100.0 * share)
}

fn write_report(out: &mut impl Write, name: &str, report: &Report) -> io::Result<()> {
    let Report { bot, seed, players, games, ci95: [low, high], .. } = *report;
    let each = |total: u64| total as f64 / games as f64;
    writeln!(
        out,
        "{name}: games {}, bot {bot}, players {players}, seed {seed}\n",
        HumanCount(games)
    )?;
    if report.unfinished < games {
        let (rate, low, high) = (percent(report.win_rate), percent(low), percent(high));
        writeln!(out, "Win rate   {rate} (95% interval: {low} to {high})")?;
    } else {
        writeln!(out, "Win rate   unknown, since no game finished")?;
    }
    writeln!(out, "Rounds     {:.2} a game", report.mean_rounds)?;
    writeln!(out, "Decisions  {:.2} a game\n", each(report.decisions))?;

    let endings = report.endings.iter().map(|ending| {
        let result = if ending.result == Verdict::Win { "won" } else { "lost" };
        (ending.games, format!("{result}: {}", ending.says))
    });
    let unfinished = (report.unfinished, "unfinished, and left out of the win rate".to_owned());
    let width = HumanCount(games).to_string().len();
    for (count, how) in endings.chain([unfinished]).filter(|(count, _)| *count > 0) {
        let (share, count) = (percent(each(count)), HumanCount(count).to_string());
        writeln!(out, "{count:>width$}  {share:>8}  {how}")?;
    }
    Ok(())
}
