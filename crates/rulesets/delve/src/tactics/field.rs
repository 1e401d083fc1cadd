//! The map as one hero sizes it up: what each hex is worth to stand on, and to act from.

use arrayvec::ArrayVec;
use undercroft_engine::{Figure, Scene};

use super::route::Route;
use super::score::{affliction, bounty, is_last, is_pending, life};
use super::uses::{Area, Strike, Use};
use super::weights::W;
use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Monster, Stat};
use crate::data::hex::{Hex, HexSet};
use crate::rules::monsters::MonsterStats;
use crate::rules::walking;

/// Monsters and hexes past these are left out of the reckoning.
const FOES: usize = 16;
pub const SPOTS: usize = 128;

struct Foe<'a> {
    printed: &'a Monster,
    hex: Hex,
    hp: i32,
    shield: i32,
    extra: i32,
    bounty: (f32, f32),
    /// The hexes that it could attack, and the damage that is expected there.
    reaches: HexSet,
    threat: f32,
    is_pending: bool,
}

/// A hex that the hero can walk to.
#[derive(Clone, Copy)]
pub struct Spot {
    pub hex: Hex,
    pub steps: i32,
    pub value: f32,
    /// How many attacks a shield would meet there.
    attacks: f32,
    /// The range to the nearest monster in sight, if that is within any card's.
    nearest: i32,
}

pub struct Field<'a> {
    scene: &'a Scene<'a, Delve>,
    hero: Figure,
    foes: ArrayVec<Foe<'a>, FOES>,
    /// Nearest first, from the hero's own hex.
    pub spots: ArrayVec<Spot, SPOTS>,
}

impl<'a> Foe<'a> {
    fn of(scene: &'a Scene<Delve>, figure: Figure, hero: Figure) -> Option<Foe<'a>> {
        let (rules, board, map) = (scene.rules(), scene.board(), &scene.scenario().map);
        let (printed, piece) = (rules.monster(figure)?, board.piece(figure));
        let is_pending = is_pending(scene, figure);
        let card = piece.card.filter(|_| is_pending).and_then(|card| rules.behaviour(card));
        let usual =
            MonsterStats { steps: printed.steps, attack: printed.attack, range: printed.range };
        let numbers = card.map_or(usual, |card| MonsterStats::of(scene, figure, printed, card));
        let ends = HexSet::only(piece.hex).spread(map.walkable(), numbers.steps as usize);
        let reaches = ends.spread(scene.scenario().floor, numbers.range as usize);
        let others = board.hero_hexes - HexSet::only(board.hex(hero));
        let when = if is_pending { W.threat_now } else { W.threat_next };
        let share = if board.turn.is_some() { when } else { W.threat_unknown }
            * if (reaches & others).is_empty() { 1.0 } else { W.shared };
        let damage =
            numbers.attack + scene.stat(hero, Stat::DamageTaken) - scene.stat(hero, Stat::Shield);
        let (defeat, each_hp) = bounty(scene, printed);
        Some(Foe {
            printed,
            hex: piece.hex,
            hp: piece.hp.into(),
            shield: scene.stat(figure, Stat::Shield),
            extra: scene.stat(figure, Stat::DamageTaken),
            bounty: (defeat + W.pending * (printed.attack * i32::from(is_pending)) as f32, each_hp),
            reaches,
            threat: share * (damage as f32).max(0.3),
            is_pending,
        })
    }

    /// What a hit is worth, over a modifier of −1, 0 or +1.
    fn hit(&self, damage: i32, affliction: f32) -> f32 {
        let (defeat, each_hp) = self.bounty;
        let worth = |modifier: i32| match (damage + modifier - self.shield).max(0) + self.extra {
            through if through >= self.hp => defeat + each_hp * self.hp as f32,
            through => each_hp * through as f32 + affliction,
        };
        0.33 * worth(-1) + 0.33 * worth(0) + 0.34 * worth(1)
    }
}

impl<'a> Field<'a> {
    /// `range` is the one that the hero usually fights at.
    pub fn of(scene: &'a Scene<Delve>, hero: Figure, steps: i32, range: f32) -> Field<'a> {
        let foes = scene.side(false).filter_map(|figure| Foe::of(scene, figure, hero));
        let mut field =
            Field { scene, hero, foes: foes.take(FOES).collect(), spots: ArrayVec::new() };
        let (board, route) = (scene.board(), Route::of(scene, hero, range));
        let others = board.hero_hexes - HexSet::only(board.hex(hero));
        let rings = HexSet::only(board.hex(hero)).rings(walking::open_to_heroes(scene));
        for (ring, steps) in rings.zip(0..=steps) {
            for hex in (ring - others).iter() {
                let apart = others.first().and_then(|it| scene.scenario().map.range(it, hex));
                let value = -route.cost(hex) - W.to_friend * apart.unwrap_or(0) as f32;
                let spot = field.spot(Spot { hex, steps, value, attacks: 0.0, nearest: i32::MAX });
                _ = field.spots.try_push(spot);
            }
        }
        field
    }

    fn spot(&self, mut spot: Spot) -> Spot {
        let (map, is_choosing) = (&self.scene.scenario().map, self.scene.board().turn.is_none());
        let mut threat = 0.0;
        for foe in &self.foes {
            if foe.reaches.has(spot.hex) {
                threat += foe.threat;
                spot.attacks += if is_choosing { 0.5 } else { f32::from(foe.is_pending) };
            }
            if map.sees(foe.hex, spot.hex) {
                let range = map.range(foe.hex, spot.hex).map_or(i32::MAX, |it| it as i32);
                spot.nearest = spot.nearest.min(range);
            }
        }
        let hp = self.hp(self.hero);
        spot.value += life(hp - threat) - life(hp) + self.underfoot(spot.hex);
        spot
    }

    fn hp(&self, hero: Figure) -> f32 {
        self.scene.board().piece(hero).hp.into()
    }

    fn lying_on(&self, hex: Hex) -> f32 {
        let board = self.scene.board();
        let gold = i32::from(board.coins[hex.index()]) * self.scene.rules().coin;
        let spoils = W.gold * gold as f32 + W.key * f32::from(board.key == Some(hex));
        if is_last(self.scene) { 0.0 } else { spoils }
    }

    /// What ending a move on a hex picks up or sets off.
    pub fn underfoot(&self, hex: Hex) -> f32 {
        let (hp, damage) = (self.hp(self.hero), self.scene.scenario().trap_damage as f32);
        let trap =
            if self.scene.board().traps.has(hex) { life(hp - damage) - life(hp) } else { 0.0 };
        self.lying_on(hex) + trap
    }

    /// Whether any monster could attack the hero where it stands.
    pub fn is_threatened(&self) -> bool {
        self.spots.first().is_some_and(|spot| spot.attacks > 0.0)
    }

    /// How far the hero walks with these moves, bonuses counted.
    pub fn steps(scene: &Scene<Delve>, hero: Figure, it: &Use) -> i32 {
        let steps = it.steps + it.moves * scene.stat(hero, Stat::Move);
        if scene.is_immobile(hero) { 0 } else { steps.max(0) }
    }

    /// Adds to each of `values` what a use does from that spot, other than move.
    pub fn add_use(&self, it: &Use, values: &mut [f32]) {
        it.strikes().for_each(|strike| self.add_strike(strike, values));
        if it.heal == 0 && it.shield == 0 && it.loot.is_none() {
            return;
        }
        let (map, board) = (&self.scene.scenario().map, self.scene.board());
        let own = self.healing(self.hero, it.heal);
        let patient = self.scene.side(true).filter(|hero| *hero != self.hero && it.heal_range > 0);
        let patient = patient.map(|hero| (hero, self.healing(hero, it.heal))).find(|it| it.1 > own);
        for (spot, value) in self.spots.iter().zip(values) {
            let within = |range: i32| map.in_reach(spot.hex, range as usize);
            let reached = patient.filter(|(hero, _)| within(it.heal_range).has(board.hex(*hero)));
            *value += reached.map_or(own, |(_, healing)| healing);
            *value += W.shielding * it.shield as f32 * spot.attacks;
            let looted = it.loot.into_iter().flat_map(|range| within(range).iter());
            *value +=
                looted.filter(|hex| *hex != spot.hex).map(|hex| self.lying_on(hex)).sum::<f32>();
        }
    }

    pub fn healing(&self, patient: Figure, amount: i32) -> f32 {
        let (scene, piece) = (self.scene, self.scene.board().piece(patient));
        let is_cured = |(status, _): (undercroft_engine::StatusId, i32)| {
            scene.rules().status_rules[status.index()].cured_by_healing
        };
        let amount = match amount {
            0 => return 0.0,
            _ if scene.statuses(patient).any(is_cured) => return W.poisoned,
            _ => amount + scene.stat(self.hero, Stat::Healing),
        };
        let after = (i32::from(piece.hp) + amount).min(piece.full_hp.into());
        W.healing * (life(after as f32) - life(piece.hp.into()))
    }

    fn add_strike(&self, strike: &Strike, values: &mut [f32]) {
        let (scene, map) = (self.scene, &self.scene.scenario().map);
        let range =
            strike.range.map_or(1, |range| range + scene.stat(self.hero, Stat::Range)).max(1);
        let range = range + i32::from(strike.area == Area::Triangle);
        let bonus = if strike.range.is_some() { Stat::Ranged } else { Stat::Melee };
        let damage = strike.damage + scene.stat(self.hero, bonus);
        let hit = |foe: &Foe| {
            let affliction = strike.apply.map(|it| affliction(scene.rules(), it, foe.printed));
            foe.hit(damage, affliction.unwrap_or(0.0))
        };
        let beside = |foe: &Foe| {
            let neighbours = self.foes.iter().filter(|it| foe.hex.neighbours().has(it.hex));
            neighbours.map(hit).fold(0.0, f32::max)
        };
        let target = |foe: &Foe| {
            let others = if strike.area == Area::Triangle { beside(foe) } else { 0.0 };
            (map.in_reach(foe.hex, range as usize), hit(foe) + others)
        };
        if self.spots.iter().all(|spot| spot.nearest > range) {
            return;
        }
        let targets: ArrayVec<(HexSet, f32), FOES> = self.foes.iter().map(target).collect();
        for (spot, value) in self.spots.iter().zip(values).filter(|it| it.0.nearest <= range) {
            let hits = targets.iter().filter(|(from, _)| from.has(spot.hex)).map(|it| it.1);
            *value += if strike.area == Area::All { hits.sum() } else { hits.fold(0.0, f32::max) };
        }
    }
}
