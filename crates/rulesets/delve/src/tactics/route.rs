//! Where a hero is making for, and what each step still to go costs.

use arrayvec::ArrayVec;
use undercroft_engine::{Figure, Scene};

use super::score::is_last;
use super::weights::W;
use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::Goal;
use crate::data::hex::{Hex, HexSet};

/// A hex that is further from the goal than this counts as this far.
const FURTHEST: usize = 40;

pub struct Route {
    /// The goal, then the hexes one step from it, and so on.
    rings: ArrayVec<HexSet, FURTHEST>,
    /// Steps that need not be taken, or if below 0, that follow once the goal is reached.
    slack: f32,
    each_step: f32,
}

impl Route {
    /// `range` is the one that the hero usually fights at.
    pub fn of(scene: &Scene<Delve>, hero: Figure, range: f32) -> Route {
        let (scenario, board) = (scene.scenario(), scene.board());
        let rounds = (scenario.last_round + 1 - scene.round() as i32).max(1) as f32;
        let (goal, slack, each_step) = match scenario.goal {
            Goal::Escape => match errand(scene, hero, rounds) {
                Some((key, onward)) => (HexSet::only(key), -onward, W.to_exit),
                None => {
                    let others = board.hero_hexes - HexSet::only(board.hex(hero));
                    (scenario.exits - others, 0.0, W.to_exit)
                }
            },
            Goal::Slay | Goal::Boss => {
                (board.monster_hexes, (W.stand_off * range).max(1.0), W.to_fight)
            }
        };
        let rings = goal.rings(scenario.map.walkable()).take(FURTHEST).collect();
        let mut route = Route { rings, slack, each_step };
        route.each_step += W.urgency * route.steps(board.hex(hero)) / rounds;
        route
    }

    pub fn steps(&self, from: Hex) -> f32 {
        let steps = self.rings.iter().position(|ring| ring.has(from)).unwrap_or(FURTHEST);
        (steps as f32 - self.slack).max(0.0)
    }

    pub fn cost(&self, from: Hex) -> f32 {
        self.each_step * self.steps(from)
    }
}

/// The key and the steps from it to an exit, if this hero is the nearest to it and has the time.
fn errand(scene: &Scene<Delve>, hero: Figure, rounds: f32) -> Option<(Hex, f32)> {
    let (scenario, board) = (scene.scenario(), scene.board());
    let key = board.key.filter(|_| !is_last(scene))?;
    let rings = || HexSet::only(key).rings(scenario.map.walkable());
    let steps_to = |hexes: HexSet| rings().position(|ring| !(ring & hexes).is_empty());
    let (there, onward) = (steps_to(board.hero_hexes)?, steps_to(scenario.exits)?);
    let nearest = (rings().nth(there)? & board.hero_hexes).iter().last()?;
    let has_time = (there + onward) as f32 <= W.pace * rounds;
    (nearest == board.hex(hero) && has_time).then_some((key, onward as f32))
}
