//! The verbs that put walls and pieces on the board.

use undercroft_engine::{
    Arg, Cause, Formula, KindId, Namespace, Play, Seat, StepResult, Term, Vocabulary,
};

use crate::Court;
use crate::data::board::last_tile;
use crate::data::content::Side;
use crate::data::events::Event;
use crate::data::tile::{Direction, TILE, Tile, TileSet};

const KIND: Arg = Arg::named("kind", Namespace::Figure);

pub fn declare(words: &mut Vocabulary<Court>) {
    words.verb(
        Term::new(
            "lay_walls",
            "Goes along the scan (H8 … A8, H7 … A1), leaving `gap` tiles empty before each wall. \
             A wall that would be beside another, or in the start area, goes on the next tile \
             that will do.",
        )
        .for_flow()
        .reads("lay up to {most} walls, {gap} tiles apart"),
        [Arg::number("gap"), Arg::number("most")],
        lay_walls,
    );
    words.verb(
        Term::new("wall", "Puts a wall on a tile, if it is free.").reads("put a wall on {at}"),
        [Arg::new("at", TILE)],
        |play, [at]| {
            let tile = Tile::of(play.value(at)?);
            if !play.board().free().has(tile) {
                return play.idle(|_| format!("{tile} is taken"));
            }
            build_wall(play, tile);
            Ok(())
        },
    );
    words.verb(
        Term::new(
            "place_enemies",
            "Sets up `count` of each enemy in model order: one on `first`, and each other \
             `further` tiles along the scan from the one before, or on the next free tile outside \
             the start area.",
        )
        .for_flow()
        .reads("set up the enemies from {first}, {further} tiles apart"),
        [Arg::number("further"), Arg::new("first", TILE)],
        place_enemies,
    );
    words.verb(
        Term::new(
            "place_party",
            "Sets up `count` of each member on one tile, dealt round the seats.",
        )
        .for_flow()
        .reads("set up the party on {at}"),
        [Arg::new("at", TILE)],
        |play, [at]| {
            let tile = Tile::of(play.value(at)?);
            boxed(play, Side::Party).try_for_each(|kind| place(play, kind, tile, None))
        },
    );
    words.verb(
        Term::new("place", "Puts one piece on a tile, with full hit points unless `hp` is given.")
            .reads("put {kind} on {at}")
            .may_end(),
        [KIND, Arg::new("at", TILE), Arg::number("hp").optional()],
        |play, [kind, at, hp]| {
            let (kind, tile) = (play.value(kind)?.kind(), Tile::of(play.value(at)?));
            let hp = if hp.is_given() { Some(play.number(hp)?) } else { None };
            place(play, kind, tile, hp)
        },
    );
    words.verb(
        Term::new(
            "summon",
            "Puts a new piece on a free tile next to `beside`, north first, turning \
             counter-clockwise. Next to one that has just left the board means in its place.",
        )
        .reads("summon {kind} next to {beside}")
        .may_end(),
        [KIND, Arg::figure("beside", "self")],
        summon,
    );
    words.verb(
        Term::new("become", "Puts a new piece of the same side, with full hit points, in a piece's place. It keeps the statuses, and later steps mean it.")
            .reads("[have {who} ]become {kind}")
            .may_end(),
        [KIND, Arg::figure("who", "self")],
        promote,
    );
}

fn build_wall(play: &mut Play<Court>, tile: Tile) {
    play.board_mut().walls.add(tile);
    play.emit(|_| Event::Wall { tile });
}

fn lay_walls(play: &mut Play<Court>, [gap, most]: &[Formula; 2]) -> StepResult {
    let mut position = 0;
    for _ in 0..play.number(most)? {
        if position >= 64 {
            break;
        }
        position += play.number(gap)?.clamp(0, 64) as usize;
        let (walls, open) = (play.board().walls, play.board().free() - play.rules().start_area);
        let will_do = |tile: &Tile| open.has(*tile) && (tile.beside() & walls).is_empty();
        let Some(tile) = (position..64).map(Tile::in_scan).find(will_do) else { break };
        build_wall(play, tile);
        position = tile.scan_position() + 1;
    }
    Ok(())
}

/// The kind of each piece that one side starts with.
fn boxed<'a>(play: &Play<'a, Court>, side: Side) -> impl Iterator<Item = KindId> + use<'a> {
    let (program, rules) = (play.program(), play.rules());
    let kinds = program.kind_ids().filter(move |kind| rules.figures[kind.index()].side == side);
    kinds.flat_map(|kind| std::iter::repeat_n(kind, program[kind].count.into()))
}

fn place_enemies(play: &mut Play<Court>, [further, first]: &[Formula; 2]) -> StepResult {
    let mut position = Tile::of(play.value(first)?).scan_position();
    for (nth, kind) in boxed(play, Side::Enemy).enumerate() {
        if nth > 0 {
            position += play.number(further)?.max(0) as usize;
        }
        let open = play.board().free() - play.rules().start_area;
        let tile = (position..position + 64).map(Tile::in_scan).find(|tile| open.has(*tile));
        let tile = tile.ok_or(Cause::Full(&"enemies on the board"))?;
        place(play, kind, tile, None)?;
        position = tile.scan_position();
    }
    Ok(())
}

fn summon(play: &mut Play<Court>, [kind, beside]: &[Formula; 2]) -> StepResult {
    let kind = play.value(kind)?.kind();
    let Some(beside) = play.value(beside)?.figure() else {
        return play.idle(|_| "there is no piece to put it beside".into());
    };
    let (board, at) = (play.board(), last_tile(&play.scene(), beside));
    let tile = if board.free().has(at) { Some(at) } else { board.first_free(at, Direction::North) };
    match tile {
        Some(tile) => place(play, kind, tile, None)?,
        None => play.emit(|scene| Event::NoRoom { piece: scene.program()[kind].label.id }),
    }
    Ok(())
}

fn promote(play: &mut Play<Court>, [kind, who]: &[Formula; 2]) -> StepResult {
    let (Some(old), kind) = (play.standing(who)?, play.value(kind)?.kind()) else { return Ok(()) };
    let piece = &play.rules().figures[kind.index()];
    if piece.side != play.rules().figure_rules(old).side {
        return play.idle_as(old, "cannot change sides");
    }
    let board = *play.board();
    play.emit(|scene| Event::Became {
        figure: scene.tag(old),
        piece: scene.program()[kind].label.id,
    });
    play.board_mut().lift(old);
    let figure = play.replace(old, kind)?;
    let after = play.board_mut();
    after.put(figure, piece.side, board.tile(old), piece.hp);
    if board.to_act.has(old.into()) {
        after.to_act.add(figure.into());
    }
    after.next = board.next.map(|next| if next == old { figure } else { next });
    play.emit(|_| Event::Placed { figure });
    Ok(())
}

fn place(play: &mut Play<Court>, kind: KindId, tile: Tile, hp: Option<i32>) -> StepResult {
    let piece = &play.rules().figures[kind.index()];
    let board = play.board();
    let (open, least_hp, owner) = match piece.side {
        Side::Enemy => (board.free(), 1, None),
        Side::Party => {
            let seat = Seat::dealt(board.party().len(), play.scene().players());
            (TileSet::ALL - board.walls - board.enemy_tiles(), 0, Some(seat))
        }
    };
    if !open.has(tile) {
        return Err(Cause::Misuse(&"a piece was placed on a tile that is taken"));
    }
    let figure = play.enter(kind, owner)?;
    let hp = hp.map_or(piece.hp, |hp| hp.clamp(least_hp, piece.hp));
    play.board_mut().put(figure, piece.side, tile, hp);
    play.emit(|_| Event::Placed { figure });
    Ok(())
}
