//! Heroes and types of monster.

use undercroft_engine::{CardId, Checker, Fields};

use super::limits::MOST;
use super::scenarios::TERRAIN;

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
}

pub struct Monster {
    pub hp: i32,
    pub steps: i32,
    pub attack: i32,
    /// 1 for an attack on an adjacent hero.
    pub range: i32,
    pub boss: bool,
    /// What marks one on a map.
    pub symbol: Option<char>,
    pub behaviours: Vec<CardId>,
}

impl FigureRules {
    pub fn read<'m>(checker: &mut Checker<'m>, fields: &mut Fields<'m>) -> FigureRules {
        let sides = [("hero", true), ("monster", false)];
        let is_hero = fields.require("side").and_then(|side| side.one_of("side", &sides));
        let hp = checker.number_or(fields.require("hp"), 1..=MOST, 1);
        let mut number = |key, least| checker.number_or(fields.get(key), least..=MOST, least);
        if is_hero == Some(true) {
            let (hp_per_level, xp, gold) =
                (number("hp_per_level", 0), number("xp", 0), number("gold", 0));
            return FigureRules::Hero(Hero { hp, hp_per_level, xp, gold });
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
        let boss = fields.flag("boss");
        FigureRules::Monster(Monster {
            hp,
            steps,
            attack,
            range,
            boss,
            symbol,
            behaviours: Vec::new(),
        })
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
