//! Pushing and pulling.

use std::cmp::Reverse;

use undercroft_engine::{Arg, Formula, Play, StepResult, Term, TriggerContext, Vocabulary};

use crate::Delve;
use crate::data::board::SceneExt;
use crate::data::events::Event;
use crate::data::hex::{COLUMNS, Hex, HexSet, ROWS};
use crate::rules::walking;

pub fn declare(words: &mut Vocabulary<Delve>) {
    let args =
        [Arg::positive("steps"), Arg::figure("target", "target"), Arg::figure("from", "self")];
    words.verb(
        Term::new(
            "push",
            "Moves a figure over free hexes, each further from another figure than the last. It goes onto \
             a trap if it can, which stops it and goes off.",
        )
        .reads("push {target} {steps}[ away from {from}]")
        .may_end(),
        args,
        |play, args| force(play, args, true),
    );
    words.verb(
        Term::new("pull", "As `push`, with each hex nearer.")
            .reads("pull {target} {steps}[ toward {from}]")
            .may_end(),
        args,
        |play, args| force(play, args, false),
    );
}

fn force(
    play: &mut Play<Delve>,
    [steps, target, from]: &[Formula; 3],
    is_push: bool,
) -> StepResult {
    let Some(figure) = play.standing(target)? else { return Ok(()) };
    let Some(steps) = play.positive(steps)? else { return Ok(()) };
    let Some(by) = play.value(from)?.figure().filter(|by| *by != figure) else {
        return play.idle_as(figure, "has no other figure to be moved by");
    };
    let scene = play.scene();
    let (board, origin) = (scene.board(), scene.last_hex(by));
    let (start, free, flies) =
        (board.hex(figure), scene.ground() - board.taken(), scene.flies(figure));
    let traps = if flies { HexSet::default() } else { board.traps };
    let range = |hex| scene.scenario().map.range(origin, hex);
    let next = |at: &Hex| {
        let is_onward =
            |hex: &Hex| if is_push { range(*hex) > range(*at) } else { range(*hex) < range(*at) };
        let onward = (at.neighbours() & free)
            .iter()
            .filter(|hex| (*at == start || !traps.has(*at)) && is_onward(hex));
        onward.min_by_key(|hex| {
            (!traps.has(*hex), Reverse(if is_push { 1 } else { -1 } * crow_flies(origin, *hex)))
        })
    };
    let way =
        || std::iter::successors(next(&start), next).take((steps as usize).min(COLUMNS * ROWS));
    let Some(end) = way().last() else { return play.idle_as(figure, "has nowhere to go") };
    let path: Option<Vec<Hex>> = play.is_told().then(|| [start].into_iter().chain(way()).collect());

    let side = play.rules().side(figure);
    play.board_mut().shift(figure, side, end);
    play.emit(|scene| Event::Forced { by: scene.tag(by), figure: scene.tag(figure), is_push });
    play.emit(|scene| Event::Moved { figure: scene.tag(figure), path: path.unwrap_or_default() });
    play.fire(
        &walking::MOVED,
        TriggerContext { subject: Some(figure), source: Some(by), amount: 0 },
    )?;
    if flies { Ok(()) } else { walking::spring_trap(play, figure, Some(by)) }
}

/// The square of the distance between two hexes' centres, which tells a straight push from a slanting one.
fn crow_flies(one: Hex, other: Hex) -> i32 {
    let ([q, r], [other_q, other_r]) = (one.to_axial(), other.to_axial());
    let (q, r) = (q - other_q, r - other_r);
    q * q + q * r + r * r
}
