//! What a position is worth.

use undercroft_engine::{
    Block, Determinization, Figure, Lookahead, Scene, Seat, Trial, TypicalRolls,
};

use super::weights::W;
use crate::Lethe;
use crate::data::content::{FACES, Side, Stat};
use crate::data::queries::SceneExt;

/// The wounds that a figure can still take.
pub fn room(scene: &Scene<Lethe>, figure: Figure) -> f32 {
    let piece = scene.board().piece(figure);
    f32::from(piece.limit - piece.wounds)
}

pub fn hero_life(room: f32) -> f32 {
    if room > 0.0 { room + W.low_life * room.min(W.low) } else { -W.fallen }
}

pub fn ally_life(scene: &Scene<Lethe>, ally: Figure, room: f32) -> f32 {
    let printed = |stat| scene.printed(ally, stat) as f32;
    let attack = printed(Stat::Attack) + printed(Stat::Splash);
    let worth = W.ally + W.ally_attack * attack + W.ally_armor * printed(Stat::Armor);
    if room > 0.0 { worth + W.ally_life * room } else { 0.0 }
}

pub fn prevention(scene: &Scene<Lethe>, figure: Figure) -> i32 {
    let held = scene.statuses(figure);
    let absorbing = held.filter(|(it, _)| scene.rules().status_rules[it.index()].absorbs_damage);
    absorbing.fold(0, |sum, (_, amount)| sum.saturating_add(amount))
}

/// The chance that a figure dodges an attack.
pub fn dodging(scene: &Scene<Lethe>, figure: Figure) -> f32 {
    scene.dodges_on(figure).map_or(0.0, |needed| f32::from(7 - needed) / 6.0)
}

pub fn score(scene: &Scene<Lethe>) -> f32 {
    let (board, rules) = (scene.board(), scene.rules());
    // Each enemy goes on attacking until it, and all that stand before it, have been worn down.
    let (mut score, mut incoming, mut to_deal) = (0.0, 0.0, 0.0);
    for enemy in board.enemies() {
        let defence = scene.printed(enemy, Stat::Armor) as f32 + 3.0 * dodging(scene, enemy);
        let life = room(scene, enemy) * (1.0 + W.toughness * defence);
        let die = if scene.side(enemy) == Side::Boss { W.boss_threat } else { W.minion_threat };
        to_deal += life;
        incoming += scene.stat(enemy, Stat::Attack) as f32;
        score -= W.lingering * (scene.printed(enemy, Stat::Attack) as f32 + die) * to_deal;
        score -= W.enemy + W.enemy_life * life;
        let held = scene.statuses(enemy).filter(|it| !scene.program()[it.0].label.rules.is_empty());
        score += held.map(|(_, amount)| W.affliction * life.min(amount as f32)).sum::<f32>();
    }
    score -= W.incoming * incoming;
    for seat in Seat::all(scene.players()) {
        let Some(hero) = board.hero(seat) else { continue };
        let power = scene.bonus(hero, Stat::Power) as f32 / f32::from(scene.players());
        score += hero_life(room(scene, hero))
            + W.prevention * incoming.min(prevention(scene, hero) as f32)
            + W.dodging * 6.0 * dodging(scene, hero) * incoming
            + W.power * power * to_deal
            + W.blunted * scene.bonus(hero, Stat::Attack).min(0) as f32
            + W.potion * scene.cards(scene.own(rules.zones.potion, seat)).len() as f32;
        score += board.allies_of(seat).map(|it| ally_life(scene, it, room(scene, it))).sum::<f32>();
    }
    score
}

/// The score once the plan has been fought, the attacks made, and the enemies' abilities used.
pub fn score_after_turn(world: &mut Determinization<Lethe>) -> f32 {
    let numbers = &world.rules().numbers;
    for scope in [numbers.fight, numbers.attack, numbers.enemies].into_iter().flatten() {
        let board = world.scene().board();
        let is_idle = Some(scope) == numbers.fight && board.turn.plan.is_empty();
        if !is_idle && board.enemies().next().is_some() {
            _ = world.run(Trial::WholeScope(scope), &mut TypicalRolls::default(), None);
        }
    }
    score(&world.scene())
}

/// What rolling an enemy's intention again gains, on average.
pub fn gain_of_rerolling(lookahead: &Lookahead<Lethe>, enemy: Figure) -> f32 {
    let showing = |face: Option<u8>| {
        lookahead.on_copy(|world| {
            world.board_mut().piece_mut(enemy).intention = face;
            score_after_turn(world)
        })
    };
    let mean = (0..FACES as u8).map(Some).map(showing).sum::<f32>() / FACES as f32;
    mean - showing(lookahead.scene().board().piece(enemy).intention)
}

/// What a line gains by rolling intentions again, if it does that.
pub fn gain_of_new_intentions(lookahead: &Lookahead<Lethe>, line: Block) -> Option<f32> {
    let scene = lookahead.scene();
    let gains = scene.board().enemies().map(|it| gain_of_rerolling(lookahead, it));
    match ["enemy_intention", "roll_intentions"].map(|start| count_verbs(&scene, line, start)) {
        [0.0, 0.0] => None,
        [chosen, 0.0] => Some(chosen * gains.fold(0.0, f32::max)),
        _ => Some(gains.sum()),
    }
}

/// How many of a line's words begin with `start`.
pub fn count_verbs(scene: &Scene<Lethe>, line: Block, start: &str) -> f32 {
    scene.program().summaries(line).filter(|it| it.word.starts_with(start)).count() as f32
}
