//! One hero's turn: the dice in the tray, the energy, and the plan.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
use ts_rs::TS;
use undercroft_engine::{CardId, Figure, Seat};

use crate::Lethe;
use crate::data::content::Face;

/// The dice that a tray holds.
pub const MOST_DICE: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turn {
    /// Whose it is. Between turns it is nobody's.
    pub seat: Option<Seat>,
    /// A die keeps its position all turn, even once it has left the tray.
    pub dice: ArrayVec<[Die; MOST_DICE]>,
    pub energy: i32,
    /// What the tricks used so far will cost when the roll is kept.
    pub debt: i32,
    pub stage: TurnStage,
    pub may_buy: bool,
    pub edits_left: u8,
    /// The source that waits for its target.
    pub armed: Option<EntrySource>,
    pub plan: ArrayVec<[PlanEntry; MOST_DICE + 1]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TurnStage {
    #[default]
    Rolling,
    /// The player wants no more tricks.
    Keeping,
    Kept,
    Planning,
    Fought,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Die {
    pub card: CardId,
    /// From 0. A die drawn at a break is not rolled.
    pub face: Option<u8>,
    pub state: DieState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DieState {
    #[default]
    Ready,
    /// A trick that has been used, and is still in the tray.
    Used,
    /// It has left the tray: spent, summoned or let go.
    Gone,
}

/// What an entry of the plan uses. In JSON it is a die's number from 1, or `potion`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum EntrySource {
    Die(u8),
    #[default]
    Potion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlanEntry {
    pub source: EntrySource,
    /// It may be an ally that an earlier entry has yet to summon.
    pub target: Option<Figure>,
    pub empowered: bool,
}

impl Die {
    /// What it shows, if it has been rolled and is still to be used.
    #[inline]
    pub fn showing(&self, rules: &Lethe) -> Option<Face> {
        let face = self.face.filter(|_| self.state == DieState::Ready)?;
        Some(rules.card(self.card).faces.as_ref()?[usize::from(face)])
    }

    #[inline]
    pub fn energy(&self, rules: &Lethe) -> i32 {
        match self.showing(rules) {
            Some(Face::Energy(energy)) => energy,
            _ => 0,
        }
    }

    /// Whether it shows its boosted line, if it shows a line at all.
    #[inline]
    pub fn line(&self, rules: &Lethe) -> Option<bool> {
        match self.showing(rules)? {
            Face::Energy(_) => None,
            Face::Plain => Some(false),
            Face::Boosted => Some(true),
        }
    }
}

impl Turn {
    pub fn energy_showing(&self, rules: &Lethe) -> i32 {
        self.dice.iter().map(|die| die.energy(rules)).sum()
    }

    /// Planning a die closes buying for the turn. The potion does not.
    pub fn add(&mut self, source: EntrySource, target: Option<Figure>) {
        self.may_buy &= source == EntrySource::Potion;
        self.plan.push(PlanEntry { source, target, empowered: false });
    }

    pub fn entry(&self, source: EntrySource) -> Option<usize> {
        self.plan.iter().position(|entry| entry.source == source)
    }
}

impl fmt::Display for EntrySource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EntrySource::Die(index) => write!(f, "{}", index + 1),
            EntrySource::Potion => f.write_str("potion"),
        }
    }
}

impl From<EntrySource> for String {
    fn from(source: EntrySource) -> String {
        source.to_string()
    }
}

impl TryFrom<String> for EntrySource {
    type Error = String;

    fn try_from(text: String) -> Result<EntrySource, String> {
        match text.parse::<u8>() {
            Ok(number) if (1..=MOST_DICE).contains(&number.into()) => {
                Ok(EntrySource::Die(number - 1))
            }
            _ if text == "potion" => Ok(EntrySource::Potion),
            _ => Err(format!("there is no die `{text}`")),
        }
    }
}
