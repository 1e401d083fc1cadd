//! Packing the box: every card and die that the components call for goes into its starting zone.

use undercroft_engine::{CardId, Checker, Fields, Id, KindId, Label, ModelSections};

use super::Lethe;
use super::cards::{Card, CardFamily, CardSort};
use super::figures::Side;

impl Lethe {
    pub(super) fn pack(&mut self, checker: &mut Checker, sections: &ModelSections) {
        self.check_starting_cards(checker, sections);
        for (kind, fields) in checker.program().kind_ids().zip(&sections.figures) {
            match self.figures[kind.index()].side {
                Side::Hero => self.pack_kit(checker, kind, fields),
                Side::Minion | Side::Boss => self.pack_enemy(checker, kind, fields),
                Side::Ally => {}
            }
        }
        for (card, fields) in checker.program().card_ids().zip(&sections.cards) {
            self.pack_treasure(checker, card, fields);
        }
        let heroes = self.figures.iter().filter(|it| it.side == Side::Hero).count();
        let players = checker.program().header.max_players;
        if heroes < players.into() {
            let message =
                format!("{players} players need {players} heroes, but there are {heroes}");
            sections.root.refuse(message, "add heroes, or lower `players`");
        }
    }

    fn pack_kit(&mut self, checker: &mut Checker, hero: KindId, fields: &Fields) {
        let kit = &self.figures[hero.index()].kit;
        let row = checker.program().zones.get(self.zones.row.index());
        if row.is_some_and(|row| kit.len() + row.holds.len() > row.limit) {
            fields.refuse("this kit does not fit in a row", "see the `limit` of the zone `row`");
        }
        for (nth, &id) in kit.iter().enumerate() {
            let card = &mut self.cards[id.index()];
            let name = checker.program()[id].label.id;
            if card.buy.is_none() || card.is_treasure() {
                let hint = "a kit card has dice and a `buy` cost, and is no `treasure`";
                fields.refuse(format!("`{name}` cannot be in a kit"), hint);
                continue;
            }
            if kit[..nth].contains(&id) {
                fields.refuse(format!("`{name}` is in this kit twice"), "name each card once");
            }
            card.family = if card.sort == CardSort::Summon {
                CardFamily::KitAlly
            } else {
                CardFamily::KitAbility
            };
            checker.put(id, 1 + card.supply, self.zones.boxed, fields);
        }
    }

    fn pack_enemy(&mut self, checker: &mut Checker, kind: KindId, fields: &Fields) {
        let declared = checker.program()[kind].clone();
        let label = Label { about: String::new(), ..declared.label };
        let Some(card) = checker.add_card(label, fields) else { return };
        self.cards.push(Card { sort: CardSort::Enemy, figure: Some(kind), ..Card::default() });
        let figure_rules = &mut self.figures[kind.index()];
        figure_rules.card = Some(card);
        let zone = if figure_rules.side == Side::Boss {
            figure_rules.deck
        } else {
            Some(self.zones.minions)
        };
        if let Some(zone) = zone {
            checker.put(card, declared.count.into(), zone, fields);
        }
    }

    fn pack_treasure(&mut self, checker: &mut Checker, id: CardId, fields: &Fields) {
        let card = *self.card(id);
        if card.sort == CardSort::Equipment {
            return checker.put(id, card.copies, self.zones.treasures, fields);
        }
        let twin =
            (card.family == CardFamily::Common).then(|| add_twin(checker, id, fields)).flatten();
        if let Some(twin) = twin {
            self.cards[id.index()].twin = Some(('A', twin));
            self.cards.push(Card { twin: Some(('B', id)), ..card });
        }
        for copy in [id].into_iter().chain(twin).filter(|_| card.is_treasure()) {
            checker.put(copy, 1, self.zones.treasures, fields);
            checker.put(copy, card.supply, self.zones.boxed, fields);
        }
    }

    /// A model may deal cards itself, but only where they make sense.
    fn check_starting_cards(&self, checker: &Checker, sections: &ModelSections) {
        let check = |zone, hint, fits: fn(&Card) -> bool| {
            checker.check_held(sections, zone, hint, |card| fits(self.card(card)));
        };
        let zones = &self.zones;
        for zone in [zones.bag, zones.spent, zones.supply] {
            check(zone, "only dice may", |card| card.faces.is_some());
        }
        check(zones.potion, "only a potion may", |card| card.sort == CardSort::Potion);
        check(zones.equipment, "only equipment may", |card| card.sort == CardSort::Equipment);
        for zone in zones.kept().into_iter().chain([zones.row, zones.minions, zones.treasures]) {
            check(zone, "that zone is filled from the figures and the cards' own keys", |_| false);
        }
    }
}

/// Letters a card A, and adds its twin B with `_b` after its id.
fn add_twin(checker: &mut Checker, card: CardId, owner: &Fields) -> Option<CardId> {
    let label = checker.program()[card].label.clone();
    let Some(id) = Id::new(&format!("{}_b", label.id)) else {
        owner.refuse("this id leaves no room for its twin's `_b`", "choose a shorter id");
        return None;
    };
    checker.rename_card(card, format!("{} A", label.name));
    checker.copy_card(card, Label { id, name: format!("{} B", label.name), ..label }, owner)
}
