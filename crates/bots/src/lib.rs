//! Players that see only what a seat may. Internal to the `undercroft` crate.

mod random;

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use undercroft_engine::{Choice, Known, Ruleset};

pub trait Bot<R: Ruleset>: Send {
    /// Starts afresh for the game with this seed, so that its play depends on nothing else.
    fn begin(&mut self, seed: u64);

    /// The index of one of `choices`, of which there is at least one.
    fn choose(&mut self, known: &Known<R>, choices: &[Choice<R::Action>]) -> usize;
}

/// A bot as the command names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BotKind {
    #[default]
    Random,
}

impl BotKind {
    pub fn build<R: Ruleset>(self) -> Box<dyn Bot<R>> {
        match self {
            BotKind::Random => Box::new(random::Random::new()),
        }
    }
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(name: &str) -> Result<BotKind, String> {
        match name {
            "random" => Ok(BotKind::Random),
            _ => Err(format!("there is no bot `{name}`; choose from: random")),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            BotKind::Random => "random",
        })
    }
}

impl Serialize for BotKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
