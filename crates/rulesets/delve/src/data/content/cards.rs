//! The sorts of card: a hero's abilities, a monster's behaviours, and attack modifiers.

use undercroft_engine::{
    Block, CardId, Checker, Fields, Item, KindId, Namespace, Shape, StatusId, ZoneId, signed,
};

use super::figures::FigureRules;
use super::limits::MOST;

pub fn shared_zone<'m>(checker: &mut Checker<'m>, item: &Item<'m>) -> Option<ZoneId> {
    let zone = checker.name(item, Namespace::Zone)?.zone();
    if checker.program()[zone].per_player {
        item.refuse("this must be a zone that all share", "name another zone");
        return None;
    }
    Some(zone)
}

pub enum Card {
    Ability(Ability),
    Behaviour(Behaviour),
    Modifier {
        modifier: Modifier,
        reshuffles: bool,
        /// Where it goes once it has been drawn, if not to the discards.
        goes_to: Option<ZoneId>,
    },
    /// One that only the model's own steps use.
    Other,
}

pub struct Ability {
    pub initiative: u8,
    /// The top, then the bottom.
    pub halves: [Half; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Half {
    pub effects: Block,
    pub lost: bool,
    pub xp: i32,
    pub moves: bool,
}

#[derive(Default)]
pub struct Behaviour {
    pub monster: KindId,
    pub initiative: u8,
    /// Added to the type's own.
    pub steps: i32,
    pub attack: i32,
    pub apply: Option<StatusId>,
    /// The attack has this range, and hits every hero in it.
    pub all_within: Option<i32>,
    pub then: Block,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Modifier {
    Add(i32),
    Double,
    Miss,
}

impl Modifier {
    /// For a card that has none of its own, so that it follows the number.
    pub fn name(self) -> String {
        match self {
            Modifier::Add(0) => "±0".to_owned(),
            Modifier::Add(change) => signed(change),
            Modifier::Double => "×2".to_owned(),
            Modifier::Miss => "Miss".to_owned(),
        }
    }
}

impl Card {
    /// A behaviour card is also added to its monster's, in `figures`.
    pub fn read<'m>(
        checker: &mut Checker<'m>,
        id: CardId,
        fields: &mut Fields<'m>,
        figures: &mut [FigureRules],
    ) -> Card {
        fields.withhold(&["modifier", "monster", "hero"]);
        if let Some(item) = fields.get("modifier") {
            let modifier = match item.text().as_deref() {
                Some("double") => Modifier::Double,
                Some("miss") => Modifier::Miss,
                _ => Modifier::Add(checker.number_or(Some(item), -MOST..=MOST, 0)),
            };
            if fields.get("name").is_none() {
                checker.rename_card(id, modifier.name());
            }
            let goes_to = fields
                .get_as("goes_to", Shape::Name(Namespace::Zone))
                .and_then(|it| shared_zone(checker, &it));
            fields.withhold(&["starts_in"]);
            return Card::Modifier { modifier, reshuffles: fields.flag("reshuffles"), goes_to };
        }
        if checker.program()[id].stands_alone
            && ["initiative", "top", "monster"].iter().all(|key| fields.get(key).is_none())
        {
            fields.withhold(&["initiative", "top"]);
            return Card::Other;
        }
        let initiative = checker.number_or(fields.require("initiative"), 1..=98, 1) as u8;
        let Some(item) = fields.get("monster") else {
            let halves = ["top", "bottom"].map(|key| Half::read(checker, fields.require(key)));
            if let Some(item) = fields.get_as("hero", Shape::Name(Namespace::Figure)) {
                fields.withhold(&["starts_in"]);
                match checker
                    .name(&item, Namespace::Figure)
                    .map(|kind| &mut figures[kind.kind().index()])
                {
                    Some(FigureRules::Hero(hero)) if fields.get("starts_in").is_none() => {
                        hero.kit.push(id)
                    }
                    Some(FigureRules::Hero(_)) => item
                        .refuse("a hero's own card starts in the roster", "take out `starts_in`"),
                    Some(FigureRules::Monster(_)) => {
                        item.refuse("this is not a hero", "name one with `side: hero`")
                    }
                    None => {}
                }
            }
            return Card::Ability(Ability { initiative, halves });
        };
        let monster = checker.name(&item, Namespace::Figure).map(|kind| kind.kind());
        match monster.map(|kind| &mut figures[kind.index()]) {
            Some(FigureRules::Monster(monster)) => monster.behaviours.push(id),
            Some(FigureRules::Hero(_)) => {
                item.refuse("a hero has no behaviour cards", "name a monster")
            }
            None => {}
        }
        let apply = checker.name_at(fields, "apply", Namespace::Status);
        fields.withhold(&["starts_in"]);
        Card::Behaviour(Behaviour {
            monster: monster.unwrap_or_default(),
            initiative,
            steps: checker.number_or(fields.get("move"), -MOST..=MOST, 0),
            attack: checker.number_or(fields.get("attack"), -MOST..=MOST, 0),
            apply: apply.map(|status| status.status()),
            all_within: fields.get("all_within").and_then(|it| checker.number(&it, 1..=MOST)),
            then: fields.get("then").map(|it| checker.own_effects(&it)).unwrap_or_default(),
        })
    }
}

impl Half {
    /// A list of steps, or `{ do: [steps], lost: true, xp: 1 }`.
    pub fn read<'m>(checker: &mut Checker<'m>, item: Option<Item<'m>>) -> Half {
        let Some(item) = item else { return Half::default() };
        let mut half = Half::default();
        if item.is_map() {
            let mut fields = item.fields();
            half.effects =
                fields.require("do").map(|it| checker.own_effects(&it)).unwrap_or_default();
            (half.lost, half.xp) =
                (fields.flag("lost"), checker.number_or(fields.get("xp"), 0..=MOST, 0));
        } else {
            half.effects = checker.own_effects(&item);
        }
        Half { moves: checker.program().asks(half.effects, "move"), ..half }
    }
}
