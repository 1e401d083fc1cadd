//! The verbs of an enemy's turn: picking a target, advancing on it, and wandering.

use undercroft_engine::{
    Arg, Cause, Dice, Figure, Formula, Play, Scene, StepResult, Term, TriggerContext, Vocabulary,
    limits,
};

use crate::Court;
use crate::data::board::{SlotSet, figures, last_tile};
use crate::data::content::Side;
use crate::data::events::{Event, MoveReason, TargetReason};
use crate::data::set::Numbered;
use crate::data::tile::{Direction, Tile};

pub static MOVED: Term = Term::new("moved", "A piece ends a move.").reads("{subject} has moved");

pub fn declare(words: &mut Vocabulary<Court>) {
    words.verb(
        Term::new(
            "pick_target",
            "Sets `target` to the nearest standing piece of the other side in sight, or to nobody. \
             One that `taunts` wins a tie; any other tie is settled evenly by a die of `die` sides.",
        )
        .reads("pick the nearest foe in sight")
        .needs_self()
        .aims(),
        [Arg::number("die").or("6")],
        pick_target,
    );
    words.verb(
        Term::new(
            "advance",
            "Steps straight toward the target, stopping before anything. If the very first step is \
             blocked by something else, it turns counter-clockwise and takes one step.",
        )
        .reads("advance {steps} toward the target")
        .needs_self(),
        [Arg::positive("steps")],
        advance,
    );
    words.verb(
        Term::new(
            "wander",
            "Steps toward an hour of the board's clock, turning counter-clockwise until a tile \
             is free.",
        )
        .reads("wander {steps} {steps#step/steps} toward {hour} o'clock")
        .needs_self(),
        [Arg::number("hour"), Arg::positive("steps").or("1")],
        wander,
    );
    words.group(
        Term::new("enemy", "The enemies, from A1 … H1 to A8 … H8."),
        |scene, lineup| {
            let board = scene.board();
            let slots = board.enemy_tiles().iter().map(|tile| board.enemy_at(tile));
            lineup.extend(slots.filter_map(|slot| scene.figure_in(slot.number())));
        },
    );
    words.group(Term::new("member", "The standing members, in model order."), |scene, lineup| {
        lineup.extend(figures(scene, scene.board().standing()));
    });
    words.hook(&MOVED);
}

/// The standing pieces of the other side that a piece can see.
pub fn foes_in_sight(scene: &Scene<Court>, of: Figure) -> SlotSet {
    let board = scene.board();
    let is_enemy = scene.rules().figure_rules(of).side == Side::Enemy;
    board.seen_from(last_tile(scene, of), if is_enemy { board.standing() } else { board.enemies() })
}

fn pick_target(play: &mut Play<Court>, [die]: &[Formula; 1]) -> StepResult {
    let Some(hunter) = play.scene().actor_or_fallen() else {
        play.aim(None);
        return Ok(());
    };
    let scene = play.scene();
    let mut nearest =
        scene.board().nearest(last_tile(&scene, hunter), foes_in_sight(&scene, hunter));
    let (mut pick, mut nth) = (TargetReason::Nearest, 0);
    if nearest.has_several() {
        let scene = play.scene();
        let taunting =
            figures(&scene, nearest).filter(|foe| scene.rules().figure_rules(*foe).taunts);
        let taunting: SlotSet = taunting.map(Into::into).collect();
        if !taunting.is_empty() {
            (nearest, pick) = (taunting, TargetReason::Taunt);
        }
    }
    if nearest.has_several() {
        let sides = play.number(die)?;
        (pick, nth) =
            (TargetReason::Die { among: nearest }, pick_evenly(play, nearest.len(), sides)?);
    }
    let target = figures(&play.scene(), nearest).nth(nth);
    play.aim(target);
    play.emit(|scene| Event::Targeted {
        by: scene.tag(hunter),
        target: target.map(|target| scene.tag(target)),
        pick,
    });
    Ok(())
}

/// Shares the die's faces out in runs. If they cannot be shared evenly, it takes a die that fits.
fn pick_evenly(play: &mut Play<Court>, among: usize, sides: i32) -> Result<usize, Cause> {
    let sides = sides.clamp(1, limits::SIDES.into()) as usize;
    let sides = if sides.is_multiple_of(among) { sides } else { among };
    let die = Dice::new(1, sides as u16).ok_or(Cause::Full(&"sides on a die"))?;
    Ok((play.roll(die)? as usize - 1) * among / sides)
}

fn advance(play: &mut Play<Court>, [steps]: &[Formula; 1]) -> StepResult {
    let Some(mover) = play.standing_actor() else { return Ok(()) };
    let Some(target) = play.scene().target_or_fallen() else {
        return play.idle_as(mover, "has no target");
    };
    let Some(steps) = play.positive(steps)? else { return Ok(()) };
    let board = play.board();
    let (from, goal) = (board.tile(mover), last_tile(&play.scene(), target));
    let Some(wanted) = from.toward(goal).filter(|_| from.distance(goal) > 1) else {
        return play.idle_as(mover, "is at its target already");
    };
    let next = |at: &Tile| at.step(at.toward(goal)?).filter(|tile| board.free().has(*tile));
    match std::iter::successors(next(&from), next).take(steps as usize).last() {
        Some(to) => go(play, mover, to, MoveReason::Advance { toward: target }),
        None => turn_and_step(play, mover, wanted, MoveReason::Sidestep { toward: target, wanted }),
    }
}

fn wander(play: &mut Play<Court>, [hour, steps]: &[Formula; 2]) -> StepResult {
    let Some(mover) = play.standing_actor() else { return Ok(()) };
    let hour = (play.number(hour)?.saturating_sub(1)).rem_euclid(12) + 1;
    let wanted = play.rules().clock[hour as usize % 12];
    for _ in 0..play.positive(steps)?.unwrap_or(0).min(64) {
        turn_and_step(play, mover, wanted, MoveReason::Wander { hour, wanted })?;
    }
    Ok(())
}

fn turn_and_step(
    play: &mut Play<Court>,
    mover: Figure,
    wanted: Direction,
    reason: MoveReason,
) -> StepResult {
    match play.board().first_free(play.board().tile(mover), wanted) {
        Some(to) => go(play, mover, to, reason),
        None => {
            play.emit(|scene| Event::Stuck { figure: scene.tag(mover) });
            Ok(())
        }
    }
}

/// Moves a piece to a free tile that it can reach.
pub fn go(play: &mut Play<Court>, mover: Figure, to: Tile, reason: MoveReason) -> StepResult {
    let from = play.board().tile(mover);
    play.board_mut().shift(mover, to);
    play.emit(|scene| {
        let mut before = *scene.board();
        before.shift(mover, from);
        let path =
            if matches!(reason, MoveReason::Leap) { vec![from, to] } else { before.path(from, to) };
        Event::Moved { figure: scene.tag(mover), path, reason }
    });
    let source = if let MoveReason::Forced { by, .. } = reason { by } else { mover };
    play.fire(&MOVED, TriggerContext { subject: Some(mover), source: Some(source), amount: 0 })
}
