//! The `undercroft` command: its arguments, and how it ends.

mod backup;
mod bot_options;
mod cards;
mod check;
mod compare;
mod completions;
mod copy;
mod expanding;
mod games;
mod merge;
mod new;
mod output;
mod print;
mod replay;
mod restore;
mod review;
mod rules;
mod running;
mod schema;
mod serve;
mod sim;
mod stdio;
mod sweep;
mod test;
mod train;
mod tune;
mod worth;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand};
use undercroft_game::{Game, Settings};

use crate::finder::{GameFinder, LoadError};
use crate::plain::{self, Plain};

/// Play, simulate and remake cooperative tabletop games.
///
/// With no command, serves the games and opens them in the browser. GAME is the id of a built-in
/// game or of your copy, or the path of a model's file or folder.
///
/// Saves and copies are kept in your own data folder, such as ~/.local/share/undercroft, unless
/// --data or UNDERCROFT_DATA names another.
#[derive(Parser)]
#[command(name = "undercroft", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder for saved games and copies [default: your own data folder]
    #[arg(long, global = true, value_name = "DIR", env = "UNDERCROFT_DATA")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games to a browser
    Serve(serve::ServeArgs),
    /// List the built-in games and your copies
    Games(games::GamesArgs),
    /// Report every error in a model
    Check(check::CheckArgs),
    /// Play a model's worked examples
    Test(test::TestArgs),
    /// Write a small new game into a folder, to make your own
    New(new::NewArgs),
    /// Write a game's whole model into a new folder or file, to edit
    Copy(copy::CopyArgs),
    /// Write a game's components as a spreadsheet, or read one's changes
    Cards(cards::CardsArgs),
    /// Print the JSON Schema of a ruleset's models, for editors
    Schema(schema::SchemaArgs),
    /// Print a game's rules
    Rules(rules::RulesArgs),
    /// Write a game's rules, cards, dice, counters and maps as sheets to print
    Print(print::PrintArgs),
    /// Play many games with a bot, and report
    Sim(sim::SimArgs),
    /// Play two versions on the same seeds, and say which is won more often
    Compare(compare::CompareArgs),
    /// Find the win rate over the values of one parameter or two
    Sweep(sweep::SweepArgs),
    /// Find the smallest change to some numbers that meets your targets
    Tune(tune::TuneArgs),
    /// Rank the cards and items by how much less a bot wins without each
    Worth(worth::WorthArgs),
    /// Have the bots practise a game, and show their learning curve
    Train(train::TrainArgs),
    /// Join the shards of a run
    Merge(merge::MergeArgs),
    /// Print an exported game's log, and check it against the rules
    Replay(replay::ReplayArgs),
    /// Show an exported game's chance of being won after each choice, and its turning points
    Review(review::ReviewArgs),
    /// Copy all saves, copies and reports into one file, even while they are being served
    Backup(backup::BackupArgs),
    /// Put a backup in place of the saves, keeping those beside it
    Restore(restore::RestoreArgs),
    /// Play over JSON lines, for bots in any language
    Stdio(stdio::StdioArgs),
    /// Print a shell's completion script
    Completions(completions::CompletionsArgs),
    #[command(hide = true)]
    Manual(completions::ManualArgs),
}

/// A game, and the changes to make to it.
#[derive(Args)]
struct GameArgs {
    /// The id of a game or a copy, or the path of a model's file or folder
    game: String,
    /// Use one of the model's presets
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Change a parameter, or a value at a dotted path into the model
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
}

impl GameArgs {
    fn load(&self, finder: &GameFinder) -> Result<Arc<dyn Game>, LoadError> {
        finder.load(&self.game, &Settings { preset: self.preset.clone(), set: self.set.clone() })
    }

    fn chosen(&self, finder: &GameFinder) -> Result<undercroft_lab::NotedGame, LoadError> {
        let notes = self.preset.iter().chain(&self.set).cloned().collect();
        Ok(undercroft_lab::NotedGame { game: self.load(finder)?, notes, called: None })
    }
}

/// Runs the command with the process's arguments.
pub fn run_command() -> ExitCode {
    let Cli { command, data } = Cli::parse();
    let (finder, out) = (&GameFinder::new(data), &mut Plain(io::stdout()));
    let result = match command {
        None => serve::ServeArgs::default().run(finder, out, true),
        Some(Command::Serve(serve)) => serve.run(finder, out, false),
        Some(Command::Games(games)) => games.run(finder, out),
        Some(Command::Check(check)) => check.run(finder, out),
        Some(Command::New(new)) => new.run(out),
        Some(Command::Copy(copy)) => copy.run(finder, out),
        Some(Command::Cards(cards)) => cards.run(finder, out),
        Some(Command::Tune(tune)) => tune.run(finder, out),
        Some(Command::Test(test)) => test.run(finder, out),
        Some(Command::Schema(schema)) => schema.run(finder, out),
        Some(Command::Rules(rules)) => rules.run(finder, out),
        Some(Command::Print(print)) => print.run(finder, out),
        Some(Command::Sim(sim)) => sim.run(finder, out),
        Some(Command::Compare(compare)) => compare.run(finder, out),
        Some(Command::Sweep(sweep)) => sweep.run(finder, out),
        Some(Command::Worth(worth)) => worth.run(finder, out),
        Some(Command::Merge(merge)) => merge.run(finder, out),
        Some(Command::Train(train)) => train.run(finder, out),
        Some(Command::Review(review)) => review.run(finder, out),
        Some(Command::Replay(replay)) => replay.run(out),
        Some(Command::Backup(backup)) => backup.run(finder, out),
        Some(Command::Restore(restore)) => restore.run(finder, out),
        Some(Command::Stdio(stdio)) => stdio.run(finder, out),
        Some(Command::Completions(completions)) => completions.run(out),
        Some(Command::Manual(manual)) => manual.run(),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref().is_some_and(|it: &io::Error| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // A model's errors each have their own heading.
    let heading =
        if matches!(error.downcast_ref(), Some(LoadError::Model(_))) { "" } else { "error: " };
    _ = writeln!(plain::stderr(), "{heading}{error:#}");
    if error.is::<output::Interrupted>() { output::INTERRUPTED.into() } else { ExitCode::FAILURE }
}
