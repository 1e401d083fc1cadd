//! The verbs of an enemy's turn: picking a target, advancing on it, and wandering.

use undercroft_engine::{Arg, Cause, Dice, Done, Figure, Formula, Lineup, Occasion, Play, Scene};
use undercroft_engine::{Term, Vocabulary, limits};

use crate::Court;
use crate::board::figures;
use crate::events::{Event, Gait, Pick};
use crate::rules::Side;
use crate::tile::{Direction, Tile};

pub static MOVED: Term = Term::new("moved", "A piece ends a move.").reads("a piece has moved");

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
        .needs_self()
        .may_end(),
        [Arg::number("steps")],
        advance,
    );
    words.verb(
        Term::new("wander", "Steps toward an hour of the board's clock, turning counter-clockwise until a tile is free.")
            .reads("wander toward {hour} o'clock")
            .needs_self()
            .may_end(),
        [Arg::number("hour"), Arg::number("steps").or("1")],
        wander,
    );
    words.group(
        Term::new("enemy", "The enemies, from A1 … H1 to A8 … H8."),
        |scene, lineup| {
            lineup.extend(figures(scene, scene.board().enemies()));
            lineup.sort_unstable_by_key(|enemy| scene.board().tile(*enemy));
        },
    );
    words.group(Term::new("member", "The standing members, in model order."), |scene, lineup| {
        lineup.extend(figures(scene, scene.board().standing()));
    });
    words.hook(&MOVED);
}

/// The standing pieces of the other side.
pub fn foes<'a>(scene: &'a Scene<Court>, of: Figure) -> impl Iterator<Item = Figure> + Clone + 'a {
    match scene.rules().piece(of).side {
        Side::Enemy => figures(scene, scene.board().standing()),
        Side::Party => figures(scene, scene.board().enemies()),
    }
}

/// Fills `nearest` with the foes in sight at the least distance.
pub fn gather_nearest(scene: &Scene<Court>, hunter: Figure, nearest: &mut Lineup) {
    let board = scene.board();
    let from = board.tile(hunter);
    let mut least = i32::MAX;
    for foe in foes(scene, hunter).filter(|foe| board.sees(from, board.tile(*foe))) {
        let distance = from.distance(board.tile(foe));
        if distance < least {
            least = distance;
            nearest.clear();
        }
        if distance == least {
            nearest.push(foe);
        }
    }
}

/// The acting piece, if it is on the board and standing.
fn mover(play: &Play<Court>) -> Option<Figure> {
    play.scene().actor().filter(|actor| !play.board().is_down(*actor))
}

fn pick_target(play: &mut Play<Court>, [die]: &[Formula; 1]) -> Done {
    let Some(hunter) = mover(play) else {
        play.aim(None);
        return Ok(());
    };
    let mut nearest = Lineup::new();
    gather_nearest(&play.scene(), hunter, &mut nearest);
    let mut pick = Pick::Nearest;
    let taunts = |foe: &Figure| play.rules().piece(*foe).taunts;
    if nearest.len() > 1 && nearest.iter().any(taunts) {
        nearest.retain(|foe| taunts(foe));
        pick = Pick::Taunt;
    }
    let mut target = nearest.first().copied();
    if nearest.len() > 1 {
        let sides = play.number(die)?;
        target = Some(nearest[pick_evenly(play, nearest.len(), sides)?]);
        pick = Pick::Die;
    }
    play.aim(target);
    play.tell(|scene| Event::Targeted {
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

fn advance(play: &mut Play<Court>, [steps]: &[Formula; 1]) -> Done {
    let Some((mover, target)) = mover(play).zip(play.scene().target()) else { return Ok(()) };
    let steps = play.number(steps)?;
    let board = play.board();
    let (from, goal) = (board.tile(mover), board.tile(target));
    let Some(wanted) = from.toward(goal).filter(|_| steps > 0 && from.distance(goal) > 1) else {
        return Ok(());
    };
    let next = |at: &Tile| at.step(at.toward(goal)?).filter(|tile| board.free().has(*tile));
    match std::iter::successors(next(&from), next).take(steps as usize).last() {
        Some(to) => go(play, mover, to, Gait::Advance { toward: target }),
        None => turn_and_step(play, mover, wanted, Gait::Sidestep { toward: target, wanted }),
    }
}

fn wander(play: &mut Play<Court>, [hour, steps]: &[Formula; 2]) -> Done {
    let Some(mover) = mover(play) else { return Ok(()) };
    let hour = (play.number(hour)?.saturating_sub(1)).rem_euclid(12) + 1;
    let wanted = play.rules().clock[hour as usize % 12];
    for _ in 0..play.value(steps)?.number().min(64) {
        turn_and_step(play, mover, wanted, Gait::Wander { hour, wanted })?;
    }
    Ok(())
}

fn turn_and_step(play: &mut Play<Court>, mover: Figure, wanted: Direction, gait: Gait) -> Done {
    match play.board().first_free(play.board().tile(mover), wanted) {
        Some(to) => go(play, mover, to, gait),
        None => {
            play.tell(|scene| Event::Stuck { figure: scene.tag(mover) });
            Ok(())
        }
    }
}

/// Moves a piece to a free tile that it can reach.
pub fn go(play: &mut Play<Court>, mover: Figure, to: Tile, gait: Gait) -> Done {
    let from = play.board().tile(mover);
    play.board_mut().shift(mover, to);
    play.tell(|scene| {
        let mut before = *scene.board();
        before.shift(mover, from);
        Event::Moved { figure: scene.tag(mover), path: before.path(from, to), gait }
    });
    play.fire(&MOVED, Occasion { subject: Some(mover), source: Some(mover), amount: 0 })
}
