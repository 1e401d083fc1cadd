//! Cards and their dice. One id stands for both: in a row or a deck it is the card, and elsewhere
//! one of its dice.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, CardId, Checker, Fields, Item, KindId, Namespace};

use super::faces::{FACES, six_faces};
use super::figures::{FigureRules, Side};
use super::limits::MOST;
use super::numbers::RuleNumbers;
use super::stats::StatBonuses;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CardSort {
    #[default]
    Energy,
    Ability,
    Summon,
    Trick,
    Potion,
    Equipment,
    /// The card of a minion or a boss.
    Enemy,
    /// One that only the model's own steps use.
    Other,
}

/// Where a card comes from, which gives its dice their colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CardFamily {
    #[default]
    Basic,
    KitAlly,
    KitAbility,
    Common,
    Rare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "energy", rename_all = "snake_case")]
pub enum Face {
    Energy(i32),
    Plain,
    Boosted,
}

/// What a planned source may be aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Enemy,
    Frontline,
    Hero,
    WoundedHero,
    Ally,
    OwnAlly,
    Wounded,
}

impl Aim {
    /// Each with its key, and how it reads on a card.
    const ALL: [(Aim, &'static str, &'static str); 7] = [
        (Aim::Enemy, "enemy", "any enemy"),
        (Aim::Frontline, "frontline", "a frontline enemy"),
        (Aim::Hero, "hero", "any hero"),
        (Aim::WoundedHero, "wounded_hero", "a wounded hero"),
        (Aim::Ally, "ally", "any ally"),
        (Aim::OwnAlly, "own_ally", "one of your allies"),
        (Aim::Wounded, "wounded", "a wounded hero or ally"),
    ];

    pub fn words(self) -> &'static str {
        Aim::ALL[self as usize].2
    }
}

#[derive(Clone, Copy, Default)]
pub struct Card {
    pub sort: CardSort,
    pub family: CardFamily,
    /// Missing for a card that has no dice.
    pub faces: Option<[Face; FACES]>,
    /// Missing for one that cannot lie in a row.
    pub buy: Option<i32>,
    /// The dice that it holds when it joins a row.
    pub supply: usize,
    /// To use or to summon.
    pub cost: i32,
    pub aim: Option<Aim>,
    /// The plain line, then the boosted one.
    pub lines: [Block; 2],
    /// The ally that it summons, or the enemy whose card it is.
    pub figure: Option<KindId>,
    pub adds: StatBonuses,
    /// Of a piece of equipment, in the deck of treasures.
    pub copies: usize,
    /// A common treasure's letter, and its other copy.
    pub twin: Option<(char, CardId)>,
}

impl Card {
    pub fn read<'m>(
        checker: &mut Checker<'m>,
        id: CardId,
        fields: &mut Fields<'m>,
        numbers: &RuleNumbers,
        figures: &[FigureRules],
    ) -> Card {
        let sorts = [
            ("energy", CardSort::Energy),
            ("ability", CardSort::Ability),
            ("summon", CardSort::Summon),
            ("trick", CardSort::Trick),
            ("potion", CardSort::Potion),
            ("equipment", CardSort::Equipment),
        ];
        if checker.program()[id].stands_alone && fields.get("type").is_none() {
            fields.withhold(&["type"]);
            return Card { sort: CardSort::Other, ..Card::default() };
        }
        fields.withhold(&["starts_in"]);
        if figures.iter().any(|figure| figure.kit.contains(&id)) {
            fields.withhold(&["treasure"]);
        }
        let Some(sort) = fields.require("type").and_then(|it| it.one_of("type", &sorts)) else {
            fields.abandon();
            return Card::default();
        };
        let mut card = Card { sort, ..Card::default() };
        match sort {
            CardSort::Equipment => {
                card.adds = StatBonuses::read(checker, fields);
                card.copies = checker.number_or(fields.get("copies"), 0..=20, 1) as usize;
                return card;
            }
            CardSort::Potion => {}
            _ => card.read_dice(checker, fields, numbers),
        }
        if sort != CardSort::Energy {
            card.read_use(checker, fields);
        }
        if sort == CardSort::Summon {
            card.figure = fields.require("summons").and_then(|it| ally(checker, &it, figures));
        }
        card
    }

    fn read_dice<'m>(
        &mut self,
        checker: &mut Checker<'m>,
        fields: &mut Fields<'m>,
        numbers: &RuleNumbers,
    ) {
        let faces = fields.require("faces").and_then(|faces| six_faces(&faces));
        let faces = faces.map(|faces| faces.map(|face| self.face(checker, face)));
        self.faces = faces.or(Some([Face::Energy(0); FACES]));

        let rarities = [("common", CardFamily::Common), ("rare", CardFamily::Rare)];
        let rarity = fields.get("treasure").and_then(|it| it.one_of("rarity", &rarities));
        self.family = rarity.unwrap_or_default();
        let buy = if rarity.is_some() { fields.require("buy") } else { fields.get("buy") };
        let Some(item) = buy else { return };
        self.buy = Some(0);
        let Some(cost) = checker.number(&item, 0..=MOST) else { return };
        match numbers.supply.iter().find(|(known, _)| *known == cost) {
            Some(&(_, supply)) => (self.buy, self.supply) = (Some(cost), supply),
            None => {
                let costs: Vec<String> = numbers.supply.iter().map(|it| it.0.to_string()).collect();
                let hint = format!("choose from {}, or add it to `rules.supply`", costs.join(", "));
                item.refuse(format!("no supply of dice is given for a buy cost of {cost}"), hint);
            }
        }
    }

    fn face<'m>(&self, checker: &mut Checker<'m>, item: Item<'m>) -> Face {
        let text = item.text().unwrap_or_default();
        if !text.starts_with(char::is_alphabetic) || checker.param(&text).is_some() {
            return Face::Energy(checker.number_or(Some(item), 0..=MOST, 0));
        }
        let face = item.one_of("face", &[("plain", Face::Plain), ("boosted", Face::Boosted)]);
        if face.is_some() && self.sort == CardSort::Energy {
            item.refuse("an Energy die has only numbers on it", "change this face, or the `type`");
        }
        face.unwrap_or(Face::Plain)
    }

    fn read_use<'m>(&mut self, checker: &mut Checker<'m>, fields: &mut Fields<'m>) {
        self.cost = checker.number_or(fields.get("use"), 0..=MOST, 0);
        if matches!(self.sort, CardSort::Ability | CardSort::Potion) {
            let aims = Aim::ALL.map(|(aim, key, _)| (key, aim));
            self.aim = fields.get("target").and_then(|it| it.one_of("target", &aims));
        }
        let keys: &[_] =
            if self.sort == CardSort::Potion { &["plain"] } else { &["plain", "boosted"] };
        for (line, key) in self.lines.iter_mut().zip(keys) {
            let steps =
                if self.sort == CardSort::Summon { fields.get(key) } else { fields.require(key) };
            let Some(steps) = steps else { continue };
            *line = checker.effects(&steps);
            if self.aim.is_none()
                && self.sort != CardSort::Summon
                && checker.program().needs_target(*line)
            {
                let hint = match self.sort {
                    CardSort::Trick => {
                        "a trick has none, so give the step a `to`, such as `to: yourself`"
                    }
                    _ => "give the card a `target`, or the step a `to`, such as `to: yourself`",
                };
                steps.refuse("these steps need a target, but the card has none", hint);
            }
        }
    }

    /// Whether it has lines to use.
    pub fn is_usable(&self) -> bool {
        matches!(
            self.sort,
            CardSort::Ability | CardSort::Summon | CardSort::Trick | CardSort::Potion
        )
    }

    pub fn is_treasure(&self) -> bool {
        matches!(self.family, CardFamily::Common | CardFamily::Rare)
    }
}

fn ally<'m>(checker: &mut Checker<'m>, item: &Item<'m>, figures: &[FigureRules]) -> Option<KindId> {
    let kind = checker.name(item, Namespace::Figure)?.kind();
    if figures[kind.index()].side != Side::Ally {
        item.refuse("only an ally can be summoned", "name a figure with `side: ally`");
    }
    Some(kind)
}
