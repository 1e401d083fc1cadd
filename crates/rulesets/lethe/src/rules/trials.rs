//! The rules that depend on what some steps would do. Every die shows 1 in their trials.

use undercroft_engine::{Block, Determinization, Figure, LowestRolls, Scene, Trial};

use crate::Lethe;
use crate::data::board::Board;

/// What `read` finds on the board as the plan so far would leave it.
pub fn after_plan<T>(scene: &Scene<Lethe>, read: impl Fn(&Scene<Lethe>) -> T) -> T {
    let Some(fight) = scene.rules().numbers.fight else { return read(scene) };
    if scene.board().turn.plan.is_empty() {
        return read(scene);
    }
    let after_fight = scene.on_copy(|copy| {
        copy.run(Trial::Scope(fight), &mut LowestRolls, None).ok()?;
        Some(read(&copy.scene()))
    });
    after_fight.flatten().unwrap_or_else(|| read(scene))
}

/// Whether a card's line would ask, roll and change nothing, on the board as `prepare` leaves it.
pub fn would_do_nothing(
    scene: &Scene<Lethe>,
    line: Block,
    hero: Figure,
    prepare: impl FnOnce(&mut Board),
) -> bool {
    let is_idle = |copy: &mut Determinization<Lethe>| {
        prepare(copy.board_mut());
        let before = *copy.scene().board();
        let result = copy.run(Trial::Steps { steps: line, actor: hero }, &mut LowestRolls, None);
        result.is_ok_and(|it| it.finished && !it.sealed)
            && *copy.scene().board() == before
            && copy.scene().has_same_holdings(scene)
    };
    scene.on_copy(is_idle).unwrap_or(false)
}
