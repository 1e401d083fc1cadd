//! The tiles on which a lone member would be attacked, if no enemy moved first.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Determinization, EventLog, Fault, Figure, HighestRolls, Tag, Trial};

use crate::Court;
use crate::data::action::Action;
use crate::data::board::figures;
use crate::data::events::Event;
use crate::data::tile::Tile;

#[derive(Clone, Debug, Serialize, TS)]
pub struct ThreatenedTile {
    tile: Tile,
    by: Vec<Tag>,
}

/// Each enemy with its turn, in the order in which they act.
pub fn turns(world: &Determinization<Court>) -> Vec<(Figure, Trial<Action>)> {
    let scene = world.scene();
    let Some(scope) = scene.rules().forecast else { return Vec::new() };
    let steps = scene.program().steps_of(scope);
    let mut enemies: Vec<Figure> = figures(&scene, scene.board().enemies()).collect();
    enemies.sort_by_key(|enemy| scene.board().tile(*enemy));
    enemies.into_iter().map(|actor| (actor, Trial::Steps { steps, actor })).collect()
}

/// Stands one member on each tile in turn, with the others lifted off, and sees who attacks it.
pub fn threats(world: &Determinization<Court>) -> Result<Vec<ThreatenedTile>, Fault> {
    let scene = world.scene();
    let mut standing = figures(&scene, scene.board().standing());
    let Some(bait) = standing.next() else { return Ok(Vec::new()) };
    let mut alone = world.clone();
    standing.for_each(|other| alone.board_mut().lift(other));
    let mut open = alone.board_mut().free();
    open.add(scene.board().tile(bait));

    let (turns, mut threats) = (turns(world), Vec::new());
    for tile in open.iter() {
        alone.board_mut().shift(bait, tile);
        let mut by = Vec::new();
        for &(enemy, turn) in &turns {
            if may_attack(&alone, turn, bait)? {
                by.push(scene.tag(enemy));
            }
        }
        if !by.is_empty() {
            threats.push(ThreatenedTile { tile, by });
        }
    }
    Ok(threats)
}

fn may_attack(
    world: &Determinization<Court>,
    turn: Trial<Action>,
    bait: Figure,
) -> Result<bool, Fault> {
    let hits = |event: &Event| match event {
        Event::Attacked { target, .. } => target.figure == bait,
        _ => false,
    };
    // One run settles most that do, and spares going through their damage rolls.
    let mut log = EventLog::bare();
    world.clone().run(turn, &mut HighestRolls, Some(&mut log))?;
    if log.of_rules().any(hits) {
        return Ok(true);
    }
    let odds = world.odds(turn, |log| log.of_rules().any(hits))?;
    Ok(odds.outcomes.iter().any(|(attacks, _)| *attacks))
}
