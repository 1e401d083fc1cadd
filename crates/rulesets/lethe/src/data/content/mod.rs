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

use undercroft_engine::{CardId, Figure, Gate};

pub use by_players::ByPlayers;
pub use cards::{Aim, Card, CardFamily, CardSort, Face};
pub use encounters::Encounter;
pub use faces::FACES;
pub use figures::{FigureRules, MinionRole, Side};
pub use intentions::Intention;
pub use limits::{MOST, MOST_ALLIES, MOST_FRONTLINE};
pub use numbers::RuleNumbers;
pub use start::StartChoices;
pub use stats::{Stat, StatBonuses, StatusRules};
pub use zones::ZoneIds;

/// The climb's part of one checked model.
pub struct Lethe {
    /// By kind of figure.
    pub(crate) figures: Vec<FigureRules>,
    /// By kind of card, those that this ruleset adds included.
    pub(crate) cards: Vec<Card>,
    /// By kind of card, for those that the model declares.
    gates: Vec<Gate>,
    /// By status.
    pub(crate) status_rules: Vec<StatusRules>,
    pub(crate) intentions: Vec<Intention>,
    pub(crate) encounters: Vec<Encounter>,
    pub(crate) zones: ZoneIds,
    pub(crate) start: StartChoices,
    pub(crate) numbers: RuleNumbers,
}

impl Lethe {
    #[inline]
    pub(crate) fn figure_rules(&self, figure: Figure) -> &FigureRules {
        &self.figures[figure.kind().index()]
    }

    #[inline]
    pub(crate) fn card(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }

    /// The `only_if` and the `cost` of a card that can be used.
    #[inline]
    pub(crate) fn gate(&self, card: CardId) -> Option<&Gate> {
        let own = self
            .card(card)
            .twin
            .filter(|(letter, _)| *letter == 'B')
            .map_or(card, |(_, first)| first);
        self.gates.get(own.index()).filter(|gate| !gate.is_open())
    }
}
