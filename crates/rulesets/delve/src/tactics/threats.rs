//! What the monsters could do to each hero, going by their printed numbers and the map alone.

use arrayvec::ArrayVec;
use undercroft_engine::{Figure, Scene, limits};

use super::distances::{Distances, FAR};
use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Monster, Stat};
use crate::data::hex::Hex;
use crate::rules::monsters::MonsterStats;

/// What statuses add to each figure's stats, by slot, found in one pass.
pub struct Bonuses {
    adds: [[i16; Stat::ALL.len()]; limits::FIGURES],
    immobile: u64,
}

impl Bonuses {
    #[inline]
    pub fn of(scene: &Scene<Delve>) -> Bonuses {
        let mut bonuses = Bonuses { adds: [[0; Stat::ALL.len()]; limits::FIGURES], immobile: 0 };
        for (holder, status, amount) in scene.all_statuses() {
            let rules = &scene.rules().status_rules[status.index()];
            for (sum, adds) in bonuses.adds[holder.slot()].iter_mut().zip(rules.adds) {
                *sum = sum.saturating_add((adds * amount.min(30)) as i16);
            }
            bonuses.immobile |= u64::from(rules.stops_moving) << holder.slot();
        }
        bonuses
    }

    #[inline]
    pub fn get(&self, figure: Figure, stat: Stat) -> i32 {
        self.adds[figure.slot()][stat as usize].into()
    }

    #[inline]
    fn steps(&self, figure: Figure, printed: i32) -> i32 {
        if self.immobile >> figure.slot() & 1 == 1 {
            0
        } else {
            printed + self.get(figure, Stat::Move)
        }
    }
}

/// A hero, and what it faces.
pub struct Exposure {
    pub hero: Figure,
    pub hex: Hex,
    /// From the monsters that have yet to act in this round, by their cards.
    pub damage_now: i32,
    pub statuses_now: i32,
    /// In a usual round, from those that would then just reach it, and those a step short.
    pub damage_next: i32,
    pub damage_nearly: i32,
    /// How many monsters are in sight at range 1, 2, 3 and 4.
    pub at_range: [u8; 4],
    pub steps_to_nearest: u8,
    pub steps_to_boss: u8,
    /// The fewest hit points among the monsters within three steps.
    pub least_hp_near: i32,
}

pub type Exposures = ArrayVec<Exposure, { limits::SEATS }>;

#[inline]
pub fn exposures(scene: &Scene<Delve>) -> Exposures {
    let exposure = |hero| Exposure {
        hero,
        hex: scene.board().hex(hero),
        damage_now: 0,
        statuses_now: 0,
        damage_next: 0,
        damage_nearly: 0,
        at_range: [0; 4],
        steps_to_nearest: FAR,
        steps_to_boss: FAR,
        least_hp_near: i32::MAX,
    };
    scene.side(true).take(limits::SEATS).map(exposure).collect()
}

pub struct Threats<'a> {
    pub scene: &'a Scene<'a, Delve>,
    pub distances: &'a Distances,
    pub bonuses: &'a Bonuses,
}

impl Threats<'_> {
    /// Adds one monster to what the heroes face, and gives its steps from hitting the nearest.
    #[inline]
    pub fn add(&self, monster: Figure, printed: &Monster, heroes: &mut Exposures) -> i32 {
        let piece = self.scene.board().piece(monster);
        let mut focus = (0, i32::MAX);
        for (nth, hero) in heroes.iter_mut().enumerate() {
            let between = self.distances.between(piece.hex, hero.hex);
            if let Some(count) = hero.at_range.get_mut(usize::from(between.range).wrapping_sub(1)) {
                *count += 1;
            }
            hero.steps_to_nearest = hero.steps_to_nearest.min(between.steps);
            if printed.boss {
                hero.steps_to_boss = hero.steps_to_boss.min(between.steps);
            }
            if between.steps <= 3 {
                hero.least_hp_near = hero.least_hp_near.min(piece.hp.into());
            }
            let place = self.scene.board().piece(hero.hero).place.unwrap_or(0);
            let rank = between.steps_to_hit(printed.range) << 16
                | i32::from(between.steps) << 8
                | i32::from(place);
            focus = if rank < focus.1 { (nth, rank) } else { focus };
        }
        let (focus, mut steps) = (focus.0, focus.1 >> 16);
        if heroes.is_empty() {
            return FAR.into();
        }
        let before = steps;
        let card = piece.card.filter(|_| self.scene.is_waiting(monster));
        if let Some(card) = card.and_then(|card| self.scene.rules().behaviour(card)) {
            let stats = MonsterStats::printed(printed, card);
            let moves = self.bonuses.steps(monster, stats.steps).max(0);
            for (nth, hero) in heroes.iter_mut().enumerate() {
                let needed = self.distances.between(piece.hex, hero.hex).steps_to_hit(stats.range);
                let is_hit = match nth == focus {
                    true => needed <= moves,
                    false => card.all_within.is_some() && needed <= moves.min(steps),
                };
                if is_hit {
                    let more = self.bonuses.get(hero.hero, Stat::DamageTaken);
                    let shield = self.bonuses.get(hero.hero, Stat::Shield);
                    hero.damage_now += (stats.attack + more - shield).max(0);
                    hero.statuses_now += i32::from(card.apply.is_some());
                }
            }
            steps = (steps - moves).max(0);
        }
        match steps - printed.steps {
            ..=0 => heroes[focus].damage_next += printed.attack,
            1 => heroes[focus].damage_nearly += printed.attack,
            _ => {}
        }
        before
    }
}
