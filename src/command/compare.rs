//! `undercroft compare`

use std::io::Write;

use undercroft_game::BotKind;
use undercroft_lab::{StudyQuestion, check_preset};

use super::GameArgs;
use super::running::RunArgs;
use crate::finder::GameFinder;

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
                std::io::stderr(),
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
        let question = StudyQuestion::Compare { other_bot: self.other_bot.unwrap_or(self.bot) };
        self.running.run(self.running.study(question, self.bot, vec![a, b])?, out)
    }
}
