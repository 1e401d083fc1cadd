//! Checking zones, and the cards that they start with.

use super::header::components;
use super::{Checker, Fields, Item, ModelSections, Shape};
use crate::program::{CardId, Pile, Place, SeenBy, Zone, ZoneId};
use crate::{Label, Namespace, Seat, limits};

impl<'m> Checker<'m> {
    pub(super) fn read_zones(&mut self, sections: &mut ModelSections<'m>) {
        let root = &mut sections.root;
        let mut refills = Vec::new();
        let mut cards = 0;
        for (id, item) in components(root, "zones", limits::PILES) {
            let mut fields = item.fields();
            let zone = Zone { label: self.label(id, &mut fields), ..self.zone(&mut fields) };
            let owners: Vec<Option<Seat>> = match zone.per_player {
                true => Seat::all(self.program.header.max_players).map(Some).collect(),
                false => vec![None],
            };
            cards += zone.holds.len() * owners.len();
            let is_per_place = self.has_places() && fields.flag("per_place");
            let zones = if is_per_place { self.for_each_place(zone, &item) } else { vec![zone] };
            let piles = self.program.piles.len() + owners.len() * zones.len();
            if cards > limits::CARDS || piles > limits::PILES {
                let (piles, cards) = (limits::PILES, limits::CARDS);
                let message = format!("a game may have {piles} zones with {cards} cards in all");
                item.refuse(message, "a zone counts once for each seat or place that has one");
            }
            let refill = fields.get_as("refill_from", Shape::Name(Namespace::Zone));
            for zone in zones.into_iter().take(if piles > limits::PILES { 1 } else { usize::MAX }) {
                if self.program.zone_named(zone.label.id.as_str()).is_some() {
                    let message = format!("there are two zones `{}`", zone.label.id);
                    item.refuse(message, "a `per_place` zone makes a `ZONE_PLACE` for each place");
                }
                let (id, first_pile) =
                    (ZoneId(self.program.zones.len() as u8), Pile(self.program.piles.len() as u8));
                self.program.piles.extend(owners.iter().map(|owner| (id, *owner)));
                self.program.zones.push(Zone { first_pile, ..zone });
                refills.push(refill.clone());
            }
        }
        for (index, item) in refills.into_iter().enumerate() {
            let Some(item) = item else { continue };
            let Some(source) = self.name(&item, Namespace::Zone) else { continue };
            if self.program[source.zone()].per_player && !self.program.zones[index].per_player {
                let message = "a shared zone cannot be refilled from a per-player one";
                item.refuse(message, "give both zones `per_player: true`, or neither");
            }
            self.program.zones[index].refill_from = Some(source.zone());
        }
        for (index, fields) in sections.cards.iter_mut().enumerate() {
            cards += self.deal(CardId(index as u16), fields, limits::CARDS.saturating_sub(cards));
        }
    }

    fn for_each_place(&self, zone: Zone, item: &Item<'m>) -> Vec<Zone> {
        if zone.per_player || !zone.holds.is_empty() {
            item.refuse(
                "a `per_place` zone can have no `per_player` and no `holds`",
                "deal its cards in the flow, or give one `starts_in: ZONE_PLACE`",
            );
            return vec![zone];
        }
        let at = |(nth, place): (usize, &Place)| {
            let id = item.id_at(&format!("{}_{}", zone.label.id, place.label.id), item.heading)?;
            let name = format!("{} at {}", zone.label.name, place.label.name);
            let label = Label { id, name, ..zone.label.clone() };
            Some(Zone { label, of_place: Some((zone.label.clone(), nth)), ..zone.clone() })
        };
        self.program.places.iter().enumerate().filter_map(at).collect()
    }

    /// A zone that a ruleset cannot do without. If it must be `open`, everyone has to see it.
    pub fn needed_zone(&self, root: &Fields, id: &str, per_player: bool, open: bool) -> ZoneId {
        let fits = |zone: &ZoneId| {
            let zone = &self.program[*zone];
            zone.per_player == per_player && (!open || zone.seen_by == SeenBy::Everyone)
        };
        let found = self.program.zone_named(id).filter(fits);
        self.rulesets_zones.borrow_mut().extend(found);
        if found.is_none() {
            let kind = if per_player { "per-player" } else { "shared" };
            let (seen, tip) = match open {
                true => (" that everyone sees", "; `shuffled: true` hides a deck's order"),
                false => ("", ""),
            };
            let message = format!("this ruleset needs a {kind} zone `{id}`{seen}");
            root.refuse(message, format!("add it under `zones`{tip}"));
        }
        found.unwrap_or_default()
    }

    /// Refuses each card that starts in `zone` and does not fit there.
    pub fn check_held(
        &self,
        sections: &ModelSections,
        zone: ZoneId,
        hint: &str,
        fits: impl Fn(CardId) -> bool,
    ) {
        let Some(zone) = self.program.zones.get(zone.index()) else { return };
        for (card, _) in zone.holds.iter().filter(|(card, _)| !fits(*card)) {
            let message = format!("this card cannot start in `{}`", zone.label.id);
            sections.cards[card.index()].refuse(message, hint);
        }
    }

    /// Puts a card in the zone that it `starts_in`, and gives how many copies that makes.
    fn deal(&mut self, card: CardId, fields: &mut Fields<'m>, room: usize) -> usize {
        let players = self.program.header.max_players;
        let seat = fields.get_as("seat", Shape::Seat).and_then(|seat| seat.seat(players));
        let Some(item) = fields.get_as("starts_in", Shape::Name(Namespace::Zone)) else {
            fields.withhold(&["seat"]);
            return 0;
        };
        let count = self.number_or(fields.get("count"), 0..=limits::CARDS as i32, 1) as usize;
        let Some(zone) = self.name(&item, Namespace::Zone) else { return 0 };
        if self.program.boxed_as(card) != card {
            return 0;
        }
        let zone = &mut self.program.zones[zone.zone().index()];
        if seat.is_some() && !zone.per_player {
            item.refuse("this zone is shared, so a card in it has no `seat`", "take out `seat`");
        }
        if !zone.per_player {
            fields.withhold(&["seat"]);
        }
        let copies = count * if zone.per_player && seat.is_none() { players.into() } else { 1 };
        zone.holds.extend(std::iter::repeat_n((card, seat), count.min(room + 1)));
        let held = zone.holds.iter().filter(|(_, other)| other.is_none() || *other == seat).count();
        if copies > room || held > zone.limit {
            item.refuse(
                "there is no room for this card",
                "see the zone's `limit`, and the limit on all cards",
            );
        }
        copies
    }

    fn zone(&mut self, fields: &mut Fields<'m>) -> Zone {
        let audiences = [
            ("everyone", SeenBy::Everyone),
            ("owner", SeenBy::Owner),
            ("others", SeenBy::Others),
            ("nobody", SeenBy::Nobody),
        ];
        let seen_by = fields.one_of("seen_by", "audience", &audiences);
        let most = limits::CARDS as i32;
        let zone = Zone {
            seen_by: seen_by.unwrap_or_default(),
            per_player: fields.flag("per_player"),
            shuffled: fields.flag("shuffled"),
            in_play: fields.flag("in_play"),
            limit: self.number_or(fields.get("limit"), 1..=most, most) as usize,
            holds: fields.get("holds").map(|item| self.cards_held(&item)).unwrap_or_default(),
            ..Zone::default()
        };
        self.program.tracks_cards |= zone.seen_by == SeenBy::Others;
        if matches!(zone.seen_by, SeenBy::Owner | SeenBy::Others) && !zone.per_player {
            fields.refuse("a shared zone has no owner to see it", "add `per_player: true`");
        }
        if zone.seen_by != SeenBy::Everyone {
            fields.withhold(&["in_play"]);
        }
        if zone.in_play && zone.seen_by != SeenBy::Everyone {
            fields.refuse("a hidden card's trigger would give it away", "let everyone see it");
        }
        if zone.holds.len() > zone.limit {
            let message = format!("this zone starts with more than {} cards", zone.limit);
            fields.refuse(message, "take some out of `holds`");
        }
        zone
    }

    /// A list of cards, or a map from each card to its number of copies.
    fn cards_held(&mut self, item: &Item<'m>) -> Vec<(CardId, Option<Seat>)> {
        if item.node.entries().is_empty() {
            let card = |card: &Item<'m>| Some((self.name(card, Namespace::Card)?.card(), None));
            return item.list().iter().filter_map(card).collect();
        }
        let mut cards = Vec::new();
        for (id, copies) in item.entries() {
            let card = self.look_up(Namespace::Card, id, copies.heading);
            let copies = self.number(&copies, 0..=limits::CARDS as i32);
            if let Some(((card, _), copies)) = card.zip(copies) {
                cards.extend(std::iter::repeat_n((CardId(card as u16), None), copies as usize));
            }
        }
        cards
    }
}
