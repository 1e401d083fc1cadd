//! Moves that are not steps: leaps, pushes and pulls.

use undercroft_engine::{Arg, Formula, Listing, Play, StepResult, Term, Vocabulary};

use crate::Court;
use crate::data::board::last_tile;
use crate::data::events::MoveReason;
use crate::data::set::Numbered;
use crate::data::tile::{TILE, Tile};
use crate::rules::combat::TARGET;
use crate::rules::hunting::go;

pub fn declare(words: &mut Vocabulary<Court>) {
    words.listing(
        Listing {
            term: Term::new(
                "free_tile",
                "The tiles with no wall and no piece, from A1 … H1 to A8 … H8.",
            ),
            holds: TILE,
            word: |tile| Tile::of(tile).to_string(),
        },
        |scene, tiles| tiles.extend(scene.board().free().iter().map(|tile| tile.number() as i32)),
    );
    words.verb(
        Term::new("leap", "Puts a piece on a free tile, over whatever lies between.")
            .reads("[have {who} ]leap to {to}")
            .may_end(),
        [Arg::new("to", TILE), Arg::figure("who", "self")],
        |play, [to, who]| {
            let (Some(piece), to) = (play.standing(who)?, Tile::of(play.value(to)?)) else {
                return Ok(());
            };
            if !play.board().free().has(to) {
                return play.idle(|_| format!("{to} is taken"));
            }
            go(play, piece, to, MoveReason::Leap)
        },
    );
    let args = [Arg::positive("steps"), TARGET, Arg::figure("from", "self")];
    words.verb(
        Term::new("push", "Moves a piece straight away from another, stopping before anything.")
            .reads("push {target} {steps} {steps#tile/tiles} away[ from {from}]")
            .may_end(),
        args,
        |play, args| force(play, args, true),
    );
    words.verb(
        Term::new("pull", "As `push`, but toward it.")
            .reads("pull {target} {steps} {steps#tile/tiles} nearer[ to {from}]")
            .may_end(),
        args,
        |play, args| force(play, args, false),
    );
}

fn force(
    play: &mut Play<Court>,
    [steps, target, from]: &[Formula; 3],
    is_push: bool,
) -> StepResult {
    let Some(piece) = play.standing(target)? else { return Ok(()) };
    let Some(steps) = play.positive(steps)? else { return Ok(()) };
    let Some(by) = play.value(from)?.figure().filter(|by| *by != piece) else {
        return play.idle_as(piece, "has no other piece to be moved by");
    };
    let (board, origin) = (play.board(), last_tile(&play.scene(), by));
    let away = origin.toward(board.tile(piece));
    let next = |at: &Tile| {
        at.step(if is_push { away? } else { at.toward(origin)? }).filter(|it| board.free().has(*it))
    };
    match std::iter::successors(next(&board.tile(piece)), next).take(steps as usize).last() {
        Some(to) => go(play, piece, to, MoveReason::Forced { by, is_push }),
        None => play.idle_as(piece, "has something in its way"),
    }
}
