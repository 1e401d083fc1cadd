//! Which games to play: how many, from which seed, by whom, and which share of them here.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use undercroft_game::{BotKind, Game};

pub const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_SHARDS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunPlan {
    /// Of each version, over all shards.
    pub games: u64,
    pub seed: u64,
    pub players: PartySizes,
    pub bot: BotKind,
}

/// The sizes of party that the games go round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum PartySizes {
    Exactly(u8),
    Each([u8; 2]),
}

impl PartySizes {
    /// Every size that all of these games allow.
    pub fn allowed_by<'a>(games: impl Iterator<Item = &'a dyn Game>) -> PartySizes {
        let (least, most) = games.map(Game::info).fold((1, u8::MAX), |(least, most), info| {
            (least.max(info.min_players), most.min(info.max_players))
        });
        if least < most { PartySizes::Each([least, most]) } else { PartySizes::Exactly(most) }
    }

    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            PartySizes::Exactly(players) => players..=players,
            PartySizes::Each([least, most]) => least..=most,
        }
    }
}

impl fmt::Display for PartySizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PartySizes::Exactly(players) => write!(f, "{players}"),
            PartySizes::Each([least, most]) => write!(f, "{least} to {most}"),
        }
    }
}

/// One of `of` equal stretches of a run's games, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub number: u32,
    pub of: u32,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, of: 1 };

    pub fn indices(self, games: u64) -> Range<u64> {
        let edge = |number: u32| games * u64::from(number) / u64::from(self.of);
        edge(self.number - 1)..edge(self.number)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let numbers = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((number, of @ 1..=MOST_SHARDS)) if (1..=of).contains(&number) => {
                Ok(Shard { number, of })
            }
            _ => Err(format!("write K/N, with K from 1 to N, and N at most {MOST_SHARDS}")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
