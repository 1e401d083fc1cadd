//! What the enemies would do: each one's turn, as the model has it, is tried on a copy.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, Fault, Figure, Odds, Sketch, Story, Tag};

use super::outcome::{Effect, Outcome, rounded};
use crate::Court;
use crate::board::figures;
use crate::events::Event;
use crate::tile::Tile;

/// One enemy's next turn, if nothing else moved first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Intent {
    enemy: Tag,
    /// Whom it would go for, each with its probability.
    targets: Vec<(Tag, f64)>,
    /// The ways it might go, each with its probability.
    paths: Vec<(Vec<Tile>, f64)>,
    effects: Vec<Effect>,
    exact: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Threat {
    tile: Tile,
    by: Vec<Tag>,
}

/// The steps of an enemy's turn, paired with each enemy.
fn turns(sketch: &Sketch<Court>) -> Vec<(Block, Figure)> {
    let scene = sketch.scene();
    let Some(scope) = scene.rules().forecast else { return Vec::new() };
    let steps = scene.program().steps_of(scope);
    figures(&scene, scene.board().enemies()).map(|enemy| (steps, enemy)).collect()
}

pub fn intents(sketch: &Sketch<Court>) -> Result<Vec<Intent>, Fault> {
    turns(sketch).into_iter().map(|turn| intent(sketch, turn)).collect()
}

fn intent(sketch: &Sketch<Court>, turn @ (_, enemy): (Block, Figure)) -> Result<Intent, Fault> {
    let odds = Odds::of(|chance| {
        let mut story = Story::bare();
        sketch.clone().try_steps(turn, chance, &mut story)?;
        Ok(Outcome::of(&story, enemy))
    })?;
    Ok(Intent {
        enemy: sketch.scene().tag(enemy),
        targets: chances(&odds, |outcome| outcome.target),
        paths: chances(&odds, |outcome| Some(outcome.path.clone()).filter(|it| !it.is_empty())),
        effects: Effect::all_of(&odds),
        exact: odds.exact,
    })
}

/// The probability of each value that `part` finds in the outcomes.
fn chances<T: PartialEq>(odds: &Odds<Outcome>, part: fn(&Outcome) -> Option<T>) -> Vec<(T, f64)> {
    let mut parts = Odds { outcomes: Vec::new(), exact: odds.exact };
    for (outcome, chance) in &odds.outcomes {
        part(outcome).into_iter().for_each(|part| parts.add(part, *chance));
    }
    parts.outcomes.into_iter().map(|(part, chance)| (part, rounded(chance))).collect()
}

/// Stands one member on each tile in turn, with the others lifted off, and sees who attacks it.
pub fn threats(sketch: &Sketch<Court>) -> Result<Vec<Threat>, Fault> {
    let scene = sketch.scene();
    let mut standing = figures(&scene, scene.board().standing());
    let Some(bait) = standing.next() else { return Ok(Vec::new()) };
    let mut alone = sketch.clone();
    standing.for_each(|other| alone.board_mut().lift(other));
    let mut open = alone.board_mut().free();
    open.add(scene.board().tile(bait));

    let (turns, mut threats) = (turns(sketch), Vec::new());
    for tile in open.iter() {
        alone.board_mut().shift(bait, tile);
        let mut by = Vec::new();
        for &turn @ (_, enemy) in &turns {
            if may_attack(&alone, turn, bait)? {
                by.push(scene.tag(enemy));
            }
        }
        if !by.is_empty() {
            threats.push(Threat { tile, by });
        }
    }
    Ok(threats)
}

fn may_attack(sketch: &Sketch<Court>, turn: (Block, Figure), bait: Figure) -> Result<bool, Fault> {
    let odds = Odds::of(|chance| {
        let mut story = Story::bare();
        sketch.clone().try_steps(turn, chance, &mut story)?;
        let hits = |event: &Event| match event {
            Event::Attacked { target, .. } => target.figure == bait,
            _ => false,
        };
        Ok::<_, Fault>(story.of_rules().any(hits))
    })?;
    Ok(odds.outcomes.iter().any(|(attacks, _)| *attacks))
}
