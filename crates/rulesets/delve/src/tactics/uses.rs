//! What a half of a card does, read from its steps.

use undercroft_engine::{Block, StatusId, StepSummary};

use super::weights::W;
use crate::Delve;
use crate::data::content::Stat;

/// It stands in for a number that is not known until it is played.
const GUESS: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    One,
    Triangle,
    All,
}

#[derive(Clone, Copy)]
pub struct Strike {
    pub damage: i32,
    /// Missing for one on an adjacent enemy.
    pub range: Option<i32>,
    pub area: Area,
    pub apply: Option<StatusId>,
}

#[derive(Clone, Copy, Default)]
pub struct Use {
    pub moves: i32,
    pub steps: i32,
    pub strikes: [Option<Strike>; 4],
    pub heal: i32,
    pub heal_range: i32,
    pub shield: i32,
    pub loot: Option<i32>,
    /// Steps that are none of these or too many, and have to be tried.
    pub unknown: Option<Block>,
}

impl Use {
    pub fn of<'p>(rules: &Delve, summaries: impl Iterator<Item = StepSummary<'p>>) -> Use {
        let mut all = Use::default();
        for summary in summaries {
            all.add(rules, &summary);
        }
        all
    }

    fn add(&mut self, rules: &Delve, summary: &StepSummary) {
        let number = |nth| summary.value(nth).map_or(GUESS, |it| it.number().clamp(0, 99));
        let range = summary.is_given(1).then(|| number(1));
        let shield = || {
            rules.status_rules[summary.value(0)?.status().index()].adds.get(Stat::Shield as usize)
        };
        let area = match summary.word {
            "attack" => Area::One,
            "attack_triangle" => Area::Triangle,
            "attack_all" => Area::All,
            word => {
                match word {
                    "move" => (self.moves, self.steps) = (self.moves + 1, self.steps + number(0)),
                    "heal" => {
                        (self.heal, self.heal_range) = (self.heal + number(0), range.unwrap_or(1))
                    }
                    "heal_self" => self.heal += number(0),
                    "loot" => self.loot = Some(number(0)),
                    "gain" if shield() > Some(&0) => self.shield += number(1),
                    _ => self.unknown = self.unknown.or(Some(summary.steps)),
                }
                return;
            }
        };
        let apply = summary.value(2).map(|status| status.status());
        let strike = Strike { damage: number(0), range, area, apply };
        match self.strikes.iter_mut().find(|held| held.is_none()) {
            Some(free) => *free = Some(strike),
            None => self.unknown = self.unknown.or(Some(summary.steps)),
        }
    }

    pub fn strikes(&self) -> impl Iterator<Item = &Strike> {
        self.strikes.iter().flatten()
    }

    /// What it is worth in general, with no map in mind.
    pub fn worth(&self) -> f32 {
        let strike = |it: &Strike| {
            let reach = it.range.unwrap_or(1) - 1 + i32::from(it.area != Area::One);
            W.card_damage * (it.damage + i32::from(it.apply.is_some())) as f32
                + W.card_range * reach as f32
        };
        self.strikes().map(strike).sum::<f32>()
            + W.card_step * self.steps as f32
            + W.card_heal * (self.heal + self.shield) as f32
            + W.boon * f32::from(self.unknown.is_some())
    }
}
