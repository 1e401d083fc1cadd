//! The zones that this ruleset moves cards between. A model must declare them all.

use undercroft_engine::{Checker, Fields, ModelSections, ZoneId};

use super::cards::Card;

#[derive(Clone, Copy, Default)]
pub struct ZoneIds {
    pub hand: ZoneId,
    pub played: ZoneId,
    pub discard: ZoneId,
    pub lost: ZoneId,
    /// The heroes' modifier deck and its discard, then the monsters'.
    pub modifiers: [(ZoneId, ZoneId); 2],
}

impl ZoneIds {
    pub fn find(checker: &Checker, root: &Fields) -> ZoneIds {
        let own = |id| checker.needed_zone(root, id, true, false);
        let shared = |id: String| checker.needed_zone(root, &id, false, false);
        let deck =
            |side| (shared(format!("{side}_mod_deck")), shared(format!("{side}_mod_discard")));
        ZoneIds {
            hand: own("hand"),
            played: own("played"),
            discard: own("discard"),
            lost: own("lost"),
            modifiers: ["hero", "monster"].map(deck),
        }
    }

    pub fn check_starting_cards(
        &self,
        checker: &Checker,
        sections: &ModelSections,
        cards: &[Card],
    ) {
        for zone in [self.hand, self.played, self.discard, self.lost] {
            checker.check_held(sections, zone, "only a hero's card may", |card| {
                matches!(cards[card.index()], Card::Ability(_))
            });
        }
        for zone in self.modifiers.into_iter().flat_map(<[ZoneId; 2]>::from) {
            checker.check_held(sections, zone, "only a modifier may", |card| {
                matches!(cards[card.index()], Card::Modifier { .. })
            });
        }
    }
}
