//! What a game is started with, where that is chosen and not drafted or drawn.

use undercroft_engine::{CardId, Checker, Fields, Item, KindId, Namespace, limits};

use super::cards::{Card, CardSort};
use super::figures::{FigureRules, Side};

#[derive(Default)]
pub struct StartChoices {
    /// It is revealed in the encounter whose deck holds it, or else in the first one played.
    pub boss: Option<KindId>,
    pub heroes: [Option<KindId>; limits::SEATS],
    /// Treasures and equipment, by seat.
    pub cards: [Vec<CardId>; limits::SEATS],
}

impl StartChoices {
    pub fn read<'m>(
        checker: &mut Checker<'m>,
        root: &mut Fields<'m>,
        figures: &[FigureRules],
        cards: &[Card],
    ) -> StartChoices {
        let mut start = StartChoices::default();
        let Some(item) = root.get("start") else { return start };
        let mut fields = item.fields();
        start.boss = fields.get("boss").and_then(|it| figure(checker, &it, figures, Side::Boss));
        let seats = fields.get("seats").map(|seats| seats.list()).unwrap_or_default();
        for (seat, item) in seats.iter().take(limits::SEATS).enumerate() {
            let mut fields = item.fields();
            if let Some(item) = fields.get("hero") {
                let hero = figure(checker, &item, figures, Side::Hero);
                if let Some(hero) = hero.filter(|_| start.heroes.contains(&hero)) {
                    let name = &checker.program()[hero].label.name;
                    item.refuse(format!("{name} is chosen for two seats"), "heroes must differ");
                }
                start.heroes[seat] = hero;
            }
            for item in fields.get("cards").map(|cards| cards.list()).unwrap_or_default() {
                let card = start.free_copy(checker, &item, cards);
                start.cards[seat].extend(card);
            }
        }
        start
    }

    /// The card that `item` picks, or its twin if an earlier seat has taken it.
    fn free_copy<'m>(
        &self,
        checker: &mut Checker<'m>,
        item: &Item<'m>,
        cards: &[Card],
    ) -> Option<CardId> {
        let id = checker.pick(item, Namespace::Card)?.card();
        let card = cards.get(id.index())?;
        let copies =
            if card.sort == CardSort::Equipment { card.copies } else { card.is_treasure().into() };
        let is_free =
            |id: &CardId| self.cards.iter().flatten().filter(|it| *it == id).count() < copies;
        let free = [id].into_iter().chain(card.twin.map(|(_, twin)| twin)).find(is_free);
        if free.is_none() {
            let name = checker.program()[id].label.name.as_str();
            let name = name.strip_suffix(" A").filter(|_| card.twin.is_some()).unwrap_or(name);
            let message = format!("no copy of {name} is left among the treasures and equipment");
            item.refuse(message, "choose another card");
        }
        free
    }
}

fn figure<'m>(
    checker: &mut Checker<'m>,
    item: &Item<'m>,
    figures: &[FigureRules],
    side: Side,
) -> Option<KindId> {
    let kind = checker.pick(item, Namespace::Figure)?.kind();
    if figures[kind.index()].side != side {
        let wanted = if side == Side::Hero { "hero" } else { "boss" };
        item.refuse(format!("this is not a {wanted}"), format!("name one with `side: {wanted}`"));
    }
    Some(kind)
}
