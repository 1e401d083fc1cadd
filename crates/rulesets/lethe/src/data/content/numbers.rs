//! What the model gives under `rules`.

use undercroft_engine::{Checker, Fields, Namespace, ScopeId};

use super::limits::{MOST, MOST_ALLIES, MOST_FRONTLINE};

#[derive(Default)]
pub struct RuleNumbers {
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

impl RuleNumbers {
    pub fn read<'m>(checker: &mut Checker<'m>, rules: &mut Fields<'m>) -> RuleNumbers {
        let mut supply = Vec::new();
        for (cost, dice) in rules.require("supply").map(|it| it.entries()).unwrap_or_default() {
            match cost.parse() {
                Ok(cost) => supply.push((cost, checker.number_or(Some(dice), 1..=20, 1) as usize)),
                Err(_) => dice.refuse(format!("`{cost}` is not a buy cost"), "write `2: 4`"),
            }
        }
        let mut slots =
            |key, most: usize| checker.number_or(rules.require(key), 1..=most as i32, 1);
        let mut numbers = RuleNumbers {
            supply,
            ally_slots: slots("ally_slots", MOST_ALLIES) as usize,
            frontline_slots: slots("frontline_slots", MOST_FRONTLINE) as usize,
            empower: checker.number_or(rules.require("empower"), 0..=MOST, 0),
            most_dodge_bonus: checker.number_or(rules.require("most_dodge_bonus"), 0..=MOST, 0),
            ..RuleNumbers::default()
        };
        if let Some(previews) = rules.require("previews") {
            let mut previews = previews.fields();
            [numbers.fight, numbers.attack, numbers.enemies] = ["fight", "attack", "enemies"]
                .map(|key| Some(checker.name(&previews.require(key)?, Namespace::Scope)?.scope()));
        }
        numbers
    }
}
