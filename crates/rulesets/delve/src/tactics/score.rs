//! What the figures on the map are worth, wherever they stand.

use undercroft_engine::{Figure, Scene, StatusId};

use super::weights::W;
use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::content::{Goal, Monster, Stat};

pub fn life(hp: f32) -> f32 {
    W.standing * (0.5 + hp / 3.0).clamp(0.0, 1.0) + hp.max(0.0) + W.low_hp * hp.clamp(0.0, W.low)
}

/// What defeating a monster gains, and what each of its hit points does.
pub fn bounty(scene: &Scene<Delve>, monster: &Monster) -> (f32, f32) {
    let importance = match scene.scenario().goal {
        Goal::Slay => 1.0,
        Goal::Escape => W.escaping,
        Goal::Boss if monster.boss => W.boss,
        Goal::Boss => W.escort,
    };
    let ends_it = monster.boss && scene.scenario().goal == Goal::Boss;
    let menace = W.monster
        + W.monster_attack * monster.attack as f32
        + W.monster_range * (monster.range - 1) as f32;
    (importance * menace + if ends_it { W.stake } else { 0.0 }, importance * W.monster_hp)
}

/// What it gains to have this status on a monster. One that does nothing by itself is taken to be
/// something that the flow looks for, such as a stun.
pub fn affliction(rules: &Delve, status: StatusId, monster: &Monster) -> f32 {
    let status_rules = &rules.status_rules[status.index()];
    match status_rules.adds[Stat::DamageTaken as usize] {
        extra @ 1.. => W.weakens * extra as f32,
        _ if status_rules.adds.iter().any(|adds| *adds > 0) => 0.0,
        _ if status_rules.stops_moving => W.pins,
        _ => W.disables * monster.attack as f32,
    }
}

/// Whether a monster's turn in this round is still to come.
pub fn is_pending(scene: &Scene<Delve>, monster: Figure) -> bool {
    let place = |figure| scene.board().piece(figure).place;
    scene.board().turn.is_some_and(|turn| place(monster) > place(turn.hero))
}

/// The gold and experience that will be of use in a later scenario, and the key.
pub fn spoils(scene: &Scene<Delve>) -> f32 {
    let sheets = scene.board().sheets.iter().flatten().take(scene.players().into());
    let kept: f32 = sheets.map(|it| W.gold * it.gold as f32 + W.xp * it.xp as f32).sum();
    if is_last(scene) { 0.0 } else { kept + W.key * f32::from(scene.board().key_found) }
}

pub fn is_last(scene: &Scene<Delve>) -> bool {
    usize::from(scene.board().scenario) + 1 == scene.rules().scenarios.len()
}

pub fn score(scene: &Scene<Delve>) -> f32 {
    let rules = scene.rules();
    let worth = |figure: Figure| {
        let hp = f32::from(scene.board().piece(figure).hp);
        let Some(monster) = rules.monster(figure) else {
            return life(hp) - W.poisoned * scene.stat(figure, Stat::DamageTaken) as f32;
        };
        let (defeat, each_hp) = bounty(scene, monster);
        let afflictions = scene.statuses(figure).map(|(it, _)| affliction(rules, it, monster));
        let pending = W.pending * monster.attack as f32 * f32::from(is_pending(scene, figure));
        afflictions.sum::<f32>() - defeat - each_hp * hp - pending
    };
    scene.figures().map(worth).sum::<f32>() + spoils(scene)
}
