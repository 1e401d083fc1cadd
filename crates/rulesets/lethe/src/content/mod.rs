//! The climb's own keys of a model.

mod by_players;
mod cards;
mod encounters;
mod figures;
mod intentions;
mod packing;
mod start;
mod stats;
mod zones;

use undercroft_engine::{CardId, Checker, Fields, Figure, Item, Namespace, ScopeId, Sections};

pub use by_players::ByPlayers;
pub use cards::{Aim, Card, Face, Family, Sort};
pub use encounters::Encounter;
pub use figures::{Creature, Role, Side};
pub use intentions::Intention;
pub use start::Start;
pub use stats::{Adds, Condition, Stat};
pub use zones::Zones;

use crate::board::{MOST_ALLIES, MOST_FRONTLINE};

/// The bound on every printed number, so that sums of them cannot overflow.
pub const MOST: i32 = 999;
/// Of every die.
pub const FACES: usize = 6;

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

/// What the model gives under `rules`.
#[derive(Default)]
pub struct Numbers {
    /// Each buy cost, with the dice that a card of that cost holds.
    pub supply: Vec<(i32, usize)>,
    pub empower: i32,
    pub ally_slots: usize,
    pub frontline_slots: usize,
    pub most_dodge_bonus: i32,
    /// The scopes that previews run: the Fight, the party's attacks and the enemies' abilities.
    pub fight: Option<ScopeId>,
    pub attack: Option<ScopeId>,
    pub enemies: Option<ScopeId>,
}

impl Lethe {
    pub(crate) fn read<'m>(checker: &mut Checker<'m>, sections: &mut Sections<'m>) -> Lethe {
        let root = &mut sections.root;
        let numbers = root.require("rules").map(|it| Numbers::read(checker, &mut it.fields()));
        let numbers = numbers.unwrap_or_default();
        let zones = Zones::find(checker, root);
        let (mut intentions, dice) = intentions::read(checker, root);
        let creature = |it| Creature::read(checker, it, &dice, &mut intentions);
        let creatures: Vec<Creature> = sections.figures.iter_mut().map(creature).collect();
        let card = |it| Card::read(checker, it, &numbers, &creatures);
        let mut lethe = Lethe {
            cards: sections.cards.iter_mut().map(card).collect(),
            conditions: sections
                .statuses
                .iter_mut()
                .map(|it| Condition::read(checker, it))
                .collect(),
            encounters: Vec::new(),
            start: Start::default(),
            creatures,
            intentions,
            zones,
            numbers,
        };
        lethe.pack(checker, sections);
        lethe.encounters = encounters::read(checker, &mut sections.root, &lethe);
        lethe.start = Start::read(checker, &mut sections.root, &lethe);
        lethe
    }

    #[inline]
    pub(crate) fn creature(&self, figure: Figure) -> &Creature {
        &self.creatures[figure.kind().index()]
    }

    #[inline]
    pub(crate) fn card(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }
}

impl Numbers {
    fn read<'m>(checker: &mut Checker<'m>, rules: &mut Fields<'m>) -> Numbers {
        let mut supply = Vec::new();
        for (cost, dice) in rules.require("supply").map(|it| it.entries()).unwrap_or_default() {
            match cost.parse() {
                Ok(cost) => supply.push((cost, checker.number_or(Some(dice), 1..=20, 1) as usize)),
                Err(_) => dice.refuse(format!("`{cost}` is not a buy cost"), "write `2: 4`"),
            }
        }
        let mut slots =
            |key, most: usize| checker.number_or(rules.require(key), 1..=most as i32, 1);
        let mut numbers = Numbers {
            supply,
            ally_slots: slots("ally_slots", MOST_ALLIES) as usize,
            frontline_slots: slots("frontline_slots", MOST_FRONTLINE) as usize,
            empower: checker.number_or(rules.require("empower"), 0..=MOST, 0),
            most_dodge_bonus: checker.number_or(rules.require("most_dodge_bonus"), 0..=MOST, 0),
            ..Numbers::default()
        };
        if let Some(previews) = rules.require("previews") {
            let mut previews = previews.fields();
            [numbers.fight, numbers.attack, numbers.enemies] = ["fight", "attack", "enemies"]
                .map(|key| Some(checker.name(&previews.require(key)?, Namespace::Scope)?.scope()));
        }
        numbers
    }
}

/// The items of a list that must have one for each face of a die.
fn six_faces<'m>(list: &Item<'m>) -> Option<[Item<'m>; FACES]> {
    let faces = list.list();
    if faces.len() != FACES {
        let message = format!("a die has six faces, but this has {}", faces.len());
        list.refuse(message, "list all six, repeating those that come up more often");
    }
    faces.try_into().ok()
}
