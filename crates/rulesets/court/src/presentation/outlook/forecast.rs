//! What the enemies would do: each one's turn, as the model has it, is tried on a copy.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, ChangeStats, Determinization, Fault, Figure, Rng, Tag, Trial};

use super::outcome::TrialOutcome;
use crate::Court;
use crate::data::action::Action;
use crate::data::board::figures;
use crate::data::events::Event;
use crate::data::tile::Tile;

/// One enemy's next turn, if nothing else moved first.
#[derive(Clone, Debug, Serialize, TS)]
pub struct EnemyForecast {
    enemy: Tag,
    /// Whom it would go for, each with its probability.
    targets: Vec<(Tag, f64)>,
    /// The ways it might go, each with its probability.
    paths: Vec<(Vec<Tile>, f64)>,
    effects: Vec<ChangeStats>,
    exact: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ThreatenedTile {
    tile: Tile,
    by: Vec<Tag>,
}

/// What all the enemies' turns, one after another, would cost a member. It is an estimate.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Danger {
    member: Tag,
    /// The hit points that it would lose, on average.
    damage: f64,
    /// The probability that it goes down.
    falls: f64,
}

/// A whole enemy phase has too many ways to go through, so this many are tried.
const PHASES: u32 = 200;

/// The danger to each member that is in any, after `action` if there is one.
pub fn danger(
    world: &Determinization<Court>,
    action: Option<Action>,
) -> Result<Vec<Danger>, Fault> {
    let scene = world.scene();
    let party: Vec<Figure> = figures(&scene, scene.board().party()).collect();
    let mut totals = vec![(0, 0); party.len()];
    let mut after = world.clone();
    for phase in 0..PHASES {
        // Every action meets the same dice, so that their estimates can be compared.
        let [mut cards, mut dice] = ["cards", "dice"].map(|name| Rng::new(phase.into(), name));
        after.clone_from(world);
        if let Some(action) = action {
            after.run(Trial::Action(action), &mut cards, None)?;
        }
        let before = *after.scene().board();
        for turn in turns(&after) {
            if after.scene().in_play(Some(turn.enemy)).is_some() {
                after.run(turn.trial(), &mut dice, None)?;
            }
        }
        for (member, (damage, falls)) in party.iter().zip(&mut totals) {
            let hp = after.scene().board().hp(*member);
            *damage += (before.hp(*member) - hp).max(0);
            *falls += i32::from(hp == 0 && !before.is_down(*member));
        }
    }
    let mean = |total: i32| f64::from(total) / f64::from(PHASES);
    let hurt = party.iter().zip(totals).filter(|(_, (damage, _))| *damage > 0);
    let danger = |(member, (damage, falls)): (&Figure, _)| Danger {
        member: scene.tag(*member),
        damage: mean(damage),
        falls: mean(falls),
    };
    Ok(hurt.map(danger).collect())
}

#[derive(Clone, Copy)]
struct EnemyTurn {
    enemy: Figure,
    steps: Block,
}

impl EnemyTurn {
    fn trial(self) -> Trial<Action> {
        Trial::Steps { steps: self.steps, actor: self.enemy }
    }
}

/// In the order in which the enemies act.
fn turns(world: &Determinization<Court>) -> Vec<EnemyTurn> {
    let scene = world.scene();
    let Some(scope) = scene.rules().forecast else { return Vec::new() };
    let steps = scene.program().steps_of(scope);
    let mut turns: Vec<_> =
        figures(&scene, scene.board().enemies()).map(|enemy| EnemyTurn { enemy, steps }).collect();
    turns.sort_by_key(|turn| scene.board().tile(turn.enemy));
    turns
}

pub fn intents(world: &Determinization<Court>) -> Result<Vec<EnemyForecast>, Fault> {
    turns(world).into_iter().map(|turn| intent(world, turn)).collect()
}

fn intent(world: &Determinization<Court>, turn: EnemyTurn) -> Result<EnemyForecast, Fault> {
    let odds = world.odds(turn.trial(), |log| TrialOutcome::of(log, turn.enemy))?;
    Ok(EnemyForecast {
        enemy: world.scene().tag(turn.enemy),
        targets: odds.chances(|outcome| outcome.target),
        paths: odds.chances(|outcome| Some(outcome.path.clone()).filter(|it| !it.is_empty())),
        effects: odds.effects(|outcome| &outcome.changes),
        exact: odds.exact,
    })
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
        for &turn in &turns {
            if may_attack(&alone, turn, bait)? {
                by.push(scene.tag(turn.enemy));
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
    turn: EnemyTurn,
    bait: Figure,
) -> Result<bool, Fault> {
    let hits = |event: &Event| match event {
        Event::Attacked { target, .. } => target.figure == bait,
        _ => false,
    };
    let odds = world.odds(turn.trial(), |log| log.of_rules().any(hits))?;
    Ok(odds.outcomes.iter().any(|(attacks, _)| *attacks))
}
