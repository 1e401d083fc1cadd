//! Cards that a ruleset adds to the box: those that follow from other components, such as a
//! figure's own card or the second copy of a treasure.

use super::{Checker, Fields};
use crate::program::{Card, CardId, Label, Trigger, TriggerHolder, ZoneId};
use crate::{Seat, limits};

impl Checker<'_> {
    /// A new kind of card. Errors are reported at `owner`, the component that calls for it.
    pub fn add_card(&mut self, label: Label, owner: &Fields) -> Option<CardId> {
        if self.program.card_named(label.id.as_str()).is_some() {
            let message = format!("this needs a card `{}`, but another card has that id", label.id);
            owner.refuse(message, "give one of the two another id");
            return None;
        }
        if self.program.cards.len() == limits::CARD_KINDS {
            let message = format!("a game may have at most {} kinds of card", limits::CARD_KINDS);
            owner.refuse(message, "the cards of figures count too");
            return None;
        }
        let printed = self.program.attributes.iter().map(|attribute| attribute.start).collect();
        self.program.cards.push(Card { label, printed, ..Card::default() });
        Some(CardId(self.program.cards.len() as u16 - 1))
    }

    pub fn rename_card(&mut self, card: CardId, name: String) {
        self.program.cards[card.index()].label.name = name;
    }

    /// As [`Checker::add_card`], with the triggers of `card`.
    pub fn copy_card(&mut self, card: CardId, label: Label, owner: &Fields) -> Option<CardId> {
        let twin = self.add_card(label, owner)?;
        let Card { printed, effect, .. } = self.program[card].clone();
        let copy = &mut self.program.cards[twin.index()];
        (copy.like, copy.printed, copy.effect) = (Some(card), printed, effect);
        let triggers = &mut self.program.triggers;
        for index in (0..triggers.len()).rev() {
            if triggers[index].holder == TriggerHolder::Card(card) {
                let (holder, path) =
                    (TriggerHolder::Card(twin), format!("{}.b", triggers[index].path));
                triggers.insert(index + 1, Trigger { holder, path, ..triggers[index].clone() });
            }
        }
        Some(twin)
    }

    /// Takes the cards that start in one seat's copy of a zone out of it, for a ruleset to put elsewhere.
    pub fn take_seated(&mut self, zone: ZoneId) -> Vec<(CardId, Seat)> {
        let Some(zone) = self.program.zones.get_mut(zone.index()) else { return Vec::new() };
        let seated = zone.holds.extract_if(.., |(_, seat)| seat.is_some());
        seated.filter_map(|(card, seat)| Some((card, seat?))).collect()
    }

    /// Starts some copies of a card in a shared zone.
    pub fn put(&mut self, card: CardId, copies: usize, zone: ZoneId, owner: &Fields) {
        let seats = usize::from(self.program.header.max_players);
        let zones = self.program.zones.iter();
        let boxed: usize =
            zones.map(|it| it.holds.len() * if it.per_player { seats } else { 1 }).sum();
        let Some(zone) = self.program.zones.get_mut(zone.index()) else { return };
        if boxed + copies > limits::CARDS || zone.holds.len() + copies > zone.limit {
            let message = format!("there is no room for this in `{}`", zone.label.id);
            return owner.refuse(message, "see the zone's `limit`, and the limit on all cards");
        }
        zone.holds.extend(std::iter::repeat_n((card, None), copies));
    }
}
