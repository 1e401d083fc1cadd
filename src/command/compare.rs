//! `undercroft compare`

use std::io::Write;

use clap::value_parser;
use undercroft_game::BotKind;
use undercroft_lab::{MOST_GAMES, StudyQuestion, check_preset, landmarks};

use super::GameArgs;
use super::running::RunArgs;
use super::sim::write_game;
use crate::finder::{GameFinder, built_in_ids};

#[derive(clap::Args)]
pub struct CompareArgs {
    /// Version A: the id of a game or a copy, or the path of a model's file or folder
    game: String,
    /// Version B [default: A, with --set applied]
    other: Option<String>,
    /// Use one of the models' presets, in both
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Change a parameter or a dotted path: in B if one game is named, and in both if two are
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// As --set, but always in both
    #[arg(long, value_name = "NAME=VALUE")]
    set_both: Vec<String>,
    /// As --set, but always in B alone
    #[arg(long, value_name = "NAME=VALUE")]
    set_other: Vec<String>,
    /// The bot that plays: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t = BotKind::Greedy)]
    bot: BotKind,
    /// Another bot, to play B
    #[arg(long, value_name = "BOT")]
    other_bot: Option<BotKind>,
    /// Instead of a report, print both logs of the game with this number, marking where they part
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    #[arg(conflicts_with_all = ["json", "html", "csv", "shard"])]
    watch: Option<u64>,
    #[command(flatten)]
    running: RunArgs,
}

impl CompareArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let version = |game: &String, set: &[String]| {
            let set = [&self.set_both, set].concat();
            GameArgs { game: game.clone(), preset: self.preset.clone(), set }.chosen(finder)
        };
        if let Some(other) = &self.other {
            check_preset(
                self.preset.as_deref(),
                [&finder.read(&self.game)?, &finder.read(other)?],
            )?;
        }
        let in_b = [&self.set[..], &self.set_other].concat();
        let (a, mut b) = match &self.other {
            Some(other) => (version(&self.game, &self.set), version(other, &in_b)?),
            None => (Ok(version(&self.game, &[])?), version(&self.game, &in_b)?),
        };
        if a.is_err() && version(&self.game, &[]).is_ok() {
            _ = writeln!(
                crate::plain::stderr(),
                "Only {} refuses this; --set-other changes the second game alone.",
                self.game
            );
        }
        let mut a = a?;
        // Two files often give their games one name.
        if let Some(other) =
            self.other.as_ref().filter(|_| a.game.info().name == b.game.info().name)
        {
            a.notes.insert(0, self.game.clone());
            b.notes.insert(0, other.clone());
        }
        let is_built_in = |name: &String| built_in_ids().any(|id| id == name);
        let called = match &self.other {
            None => Some(["the game as it was", "the changed game"]),
            Some(other) if is_built_in(&self.game) && !is_built_in(other) => {
                let is_copy = b.game.is_version_of(&*a.game);
                is_copy.then_some(["the original", "your copy"])
            }
            Some(_) => None,
        };
        [a.called, b.called] = [0, 1].map(|side| called.map(|it| it[side].to_owned()));
        let question = StudyQuestion::Compare { other_bot: self.other_bot.unwrap_or(self.bot) };
        let study = self.running.study(finder, question, self.bot, vec![a, b])?;
        let Some(number) = self.watch else { return self.running.run(study, out).map(drop) };
        let played = self.running.watch(&study, 0..2, number)?;
        let games = [0, 1].map(|side| (&*played[side].0, &played[side].1));
        let (landmarks, names) = (landmarks(games)?, study.record().sides().unwrap_or_default());
        for (side, (game, script)) in games.into_iter().enumerate() {
            let marks: Vec<_> = landmarks.iter().map(|it| (it.moments[side], &*it.title)).collect();
            writeln!(out, "=== {} ===", names[side].replace(char::is_control, " "))?;
            write_game(game, script, &marks, out)?;
        }
        Ok(())
    }
}
