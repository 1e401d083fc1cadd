//! The climb's own keys of a model.

mod by_players;
mod cards;
mod encounters;
mod faces;
mod figures;
mod intentions;
mod limits;
mod numbers;
mod packing;
mod read;
mod start;
mod stats;
mod zones;

use undercroft_engine::{CardId, Figure};

pub use by_players::ByPlayers;
pub use cards::{Aim, Card, Face, Family, Sort};
pub use encounters::Encounter;
pub use faces::FACES;
pub use figures::{Creature, Role, Side};
pub use intentions::Intention;
pub use limits::{MOST, MOST_ALLIES, MOST_FRONTLINE};
pub use numbers::Numbers;
pub use start::Start;
pub use stats::{Adds, Condition, Stat};
pub use zones::Zones;

/// The climb's part of one checked model.
pub struct Lethe {
    /// By kind of figure.
    pub(crate) creatures: Vec<Creature>,
    /// By kind of card, those that this ruleset adds included.
    pub(crate) cards: Vec<Card>,
    /// By status.
    pub(crate) conditions: Vec<Condition>,
    pub(crate) intentions: Vec<Intention>,
    pub(crate) encounters: Vec<Encounter>,
    pub(crate) zones: Zones,
    pub(crate) start: Start,
    pub(crate) numbers: Numbers,
}

impl Lethe {
    #[inline]
    pub(crate) fn creature(&self, figure: Figure) -> &Creature {
        &self.creatures[figure.kind().index()]
    }

    #[inline]
    pub(crate) fn card(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }
}
