//! Bots as the command names them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MOST_PLAYOUTS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum BotKind {
    #[default]
    Random,
    Greedy,
    /// With its playouts for each decision, unless they are the ruleset's usual number.
    Search(Option<u32>),
}

impl BotKind {
    /// Past these, it goes by what it has found so far. The built-in games need under a tenth.
    pub fn steps_for_a_decision(self) -> u64 {
        30_000_000 + 400_000 * self.playouts()
    }

    /// Past these, a simulated game is counted as unfinished.
    pub fn steps_for_a_game(self) -> u64 {
        200_000_000 + 40_000_000 * self.playouts()
    }

    /// A usual search counts as 50.
    fn playouts(self) -> u64 {
        match self {
            BotKind::Random | BotKind::Greedy => 0,
            BotKind::Search(playouts) => playouts.unwrap_or(50).into(),
        }
    }
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(name: &str) -> Result<BotKind, String> {
        match (name, name.strip_prefix("search:")) {
            ("random", _) => Ok(BotKind::Random),
            ("greedy", _) => Ok(BotKind::Greedy),
            ("search", _) => Ok(BotKind::Search(None)),
            (_, Some(playouts)) => match playouts.parse() {
                Ok(playouts @ 1..=MOST_PLAYOUTS) => Ok(BotKind::Search(Some(playouts))),
                _ => Err(format!("a search takes from 1 to {MOST_PLAYOUTS} playouts")),
            },
            _ => Err(format!(
                "there is no bot `{name}`; choose from: random, greedy, search, search:PLAYOUTS"
            )),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BotKind::Random => f.write_str("random"),
            BotKind::Greedy => f.write_str("greedy"),
            BotKind::Search(None) => f.write_str("search"),
            BotKind::Search(Some(playouts)) => write!(f, "search:{playouts}"),
        }
    }
}

impl From<BotKind> for String {
    fn from(kind: BotKind) -> String {
        kind.to_string()
    }
}

impl TryFrom<String> for BotKind {
    type Error = String;

    fn try_from(name: String) -> Result<BotKind, String> {
        name.parse()
    }
}
