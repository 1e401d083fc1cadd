//! Heroes, and the types of monster and of ally.

use undercroft_engine::{CardId, Checker, Fields, KindId, Namespace};

use super::limits::MOST;
use super::scenarios::TERRAIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Hero,
    /// It is on the heroes' side, and acts as a monster does.
    Ally,
    Monster,
}

pub enum FigureRules {
    Hero(Hero),
    Monster(Monster),
}

pub struct Hero {
    pub hp: i32,
    pub hp_per_level: i32,
    /// What it starts the campaign with.
    pub xp: i32,
    pub gold: i32,
    pub flies: bool,
    /// The cards that it brings, where heroes are picked from a roster.
    pub kit: Vec<CardId>,
}

pub struct Monster {
    pub hp: i32,
    pub steps: i32,
    pub attack: i32,
    /// 1 for an attack on an adjacent hero.
    pub range: i32,
    pub boss: bool,
    pub is_ally: bool,
    pub flies: bool,
    /// The type whose behaviour cards it follows, just before that type's own figures.
    pub elite_of: Option<KindId>,
    /// What marks one on a map.
    pub symbol: Option<char>,
    pub behaviours: Vec<CardId>,
}

impl FigureRules {
    pub fn read<'m>(checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> FigureRules {
        let sides = [("hero", Side::Hero), ("monster", Side::Monster), ("ally", Side::Ally)];
        let flies = fields.flag("flies");
        let side = fields.require("side").and_then(|side| side.one_of("side", &sides));
        let hp = checker.number_or(fields.require("hp"), 1..=MOST, 1);
        let mut number = |key, least| checker.number_or(fields.get(key), least..=MOST, least);
        if side == Some(Side::Hero) {
            let (hp_per_level, xp, gold) =
                (number("hp_per_level", 0), number("xp", 0), number("gold", 0));
            return FigureRules::Hero(Hero { hp, hp_per_level, xp, gold, flies, kit: Vec::new() });
        }
        let (steps, attack, range) = (number("move", 0), number("attack", 0), number("range", 1));
        let symbol = fields.get("symbol").and_then(|item| {
            let symbol = item.text()?.parse::<char>().ok();
            let symbol = symbol.filter(|it| it.is_alphabetic() && !TERRAIN.contains(*it));
            if symbol.is_none() {
                item.refuse(
                    "a monster's symbol is one letter",
                    "any but `o`, which is an obstacle",
                );
            }
            symbol
        });
        let (boss, is_ally) = (fields.flag("boss"), side == Some(Side::Ally));
        let elite_of = checker.name_at(fields, "elite_of", Namespace::Figure).map(|it| it.kind());
        fields.withhold(&["elite_of"]);
        FigureRules::Monster(Monster {
            hp,
            steps,
            attack,
            range,
            boss,
            is_ally,
            flies,
            elite_of,
            symbol,
            behaviours: Vec::new(),
        })
    }

    #[inline]
    pub fn side(&self) -> Side {
        match self {
            FigureRules::Hero(_) => Side::Hero,
            FigureRules::Monster(Monster { is_ally: true, .. }) => Side::Ally,
            FigureRules::Monster(_) => Side::Monster,
        }
    }

    pub fn flies(&self) -> bool {
        match self {
            FigureRules::Hero(Hero { flies, .. }) | FigureRules::Monster(Monster { flies, .. }) => {
                *flies
            }
        }
    }

    pub fn hero(&self) -> Option<&Hero> {
        match self {
            FigureRules::Hero(hero) => Some(hero),
            FigureRules::Monster(_) => None,
        }
    }

    pub fn monster(&self) -> Option<&Monster> {
        match self {
            FigureRules::Hero(_) => None,
            FigureRules::Monster(monster) => Some(monster),
        }
    }
}
