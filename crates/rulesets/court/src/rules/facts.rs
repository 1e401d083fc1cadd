//! What a model's expressions can ask about the board.

use undercroft_engine::{Arg, Figure, Namespace, Scene, Term, Value, Vocabulary};

use crate::Court;
use crate::data::board::{figures, last_tile};
use crate::data::content::{FigureRules, Side};
use crate::data::set::Numbered;
use crate::data::tile::{TILE, Tile};

const WHO: Arg = Arg::figure("who", "self");
const PAIR: [Arg; 2] = [Arg::figure("to", "target"), Arg::figure("from", "self")];
const KIND: Arg = Arg::named("kind", Namespace::Figure);

pub fn declare(words: &mut Vocabulary<Court>) {
    declare_counts(words);
    declare_pieces(words);
    declare_lines(words);
    declare_places(words);
}

fn declare_counts(words: &mut Vocabulary<Court>) {
    words.number(
        Term::new("card", "The value of the card that was flipped last.").reads("card value"),
        [],
        |scene, []| scene.board().card,
    );
    words.number(
        Term::new("enemies", "How many enemies are on the board.").counts("enemies left").steady(),
        [],
        |scene, []| scene.board().enemies().len() as i32,
    );
    words.number(
        Term::new("members", "How many members are standing.").counts("members standing").steady(),
        [],
        |scene, []| scene.board().standing().len() as i32,
    );
    words.number(
        Term::new("members_to_act", "How many members have yet to act.").counts("members to act"),
        [],
        |scene, []| scene.board().to_act.len() as i32,
    );
    words.number(
        Term::new("standing", "How many pieces of this kind are standing.")
            .reads("{kind} standing")
            .steady(),
        [KIND],
        |scene, [kind]| standing(scene, kind).count() as i32,
    );
    words.number(
        Term::new("total_hp", "The hit points of all pieces of this kind.").reads("HP of {kind}"),
        [KIND],
        |scene, [kind]| standing(scene, kind).map(|piece| scene.board().hp(piece)).sum(),
    );
    words.truth(
        Term::new("stands_on", "Whether a piece of this kind is standing on a tile.")
            .reads("{kind} stands on {tile}"),
        [KIND, Arg::new("tile", TILE)],
        |scene, [kind, tile]| {
            standing(scene, kind).any(|it| scene.board().tile(it) == Tile::of(tile))
        },
    );
}

fn standing<'a>(scene: &'a Scene<Court>, kind: Value) -> impl Iterator<Item = Figure> + 'a {
    let board = scene.board();
    let side = match scene.rules().figures[kind.kind().index()].side {
        Side::Party => board.standing(),
        Side::Enemy => board.enemies(),
    };
    figures(scene, side).filter(move |figure| figure.kind() == kind.kind())
}

/// What the model says of a piece, which holds even once it has left the board.
fn printed<T: Default>(scene: &Scene<Court>, who: Value, read: fn(&FigureRules) -> T) -> T {
    who.figure().map(|who| read(scene.rules().figure_rules(who))).unwrap_or_default()
}

fn declare_pieces(words: &mut Vocabulary<Court>) {
    words.number(
        Term::new("hp", "A piece's hit points.").reads("HP[ of {who}]"),
        [WHO],
        |scene, [who]| scene.in_play(who.figure()).map_or(0, |who| scene.board().hp(who)),
    );
    words.number(
        Term::new("full_hp", "A piece's full hit points.").reads("full HP[ of {who}]"),
        [WHO],
        |scene, [who]| printed(scene, who, |piece| piece.hp),
    );
    words.number(Term::new("speed", "A piece's `speed`."), [WHO], |scene, [who]| {
        printed(scene, who, |piece| piece.speed)
    });
    words.number(Term::new("falloff", "A piece's `falloff`."), [WHO], |scene, [who]| {
        printed(scene, who, |piece| piece.falloff)
    });
    words.truth(
        Term::new("ranged", "Whether a piece is `ranged`.").reads("{who} is ranged"),
        [WHO],
        |scene, [who]| printed(scene, who, |piece| piece.ranged),
    );
    words.truth(
        Term::new("is_enemy", "Whether a piece is an enemy.").reads("{who} is an enemy"),
        [WHO],
        |scene, [who]| printed(scene, who, |piece| piece.side == Side::Enemy),
    );
    words.truth(
        Term::new("is_member", "Whether a piece is of the party.").reads("{who} is a member"),
        [WHO],
        |scene, [who]| printed(scene, who, |piece| piece.side == Side::Party),
    );
}

fn tiles(scene: &Scene<Court>, pair: [Value; 2]) -> Option<(Tile, Tile)> {
    let tile = |who: Value| Some(last_tile(scene, who.figure()?));
    tile(pair[0]).zip(tile(pair[1]))
}

fn declare_places(words: &mut Vocabulary<Court>) {
    let tile = |scene: &Scene<Court>, who: Value| who.figure().map(|who| last_tile(scene, who));
    words.number(
        Term::new("row", "The rank that a piece stands on, from 1 to 8.")
            .reads("[the rank of {who}|its rank]"),
        [WHO],
        move |scene, [who]| tile(scene, who).map_or(0, |it| it.number() as i32 / 8 + 1),
    );
    words.number(
        Term::new("column", "Its file, from 1 for A to 8 for H.")
            .reads("[the file of {who}|its file]"),
        [WHO],
        move |scene, [who]| tile(scene, who).map_or(0, |it| it.number() as i32 % 8 + 1),
    );
    words.number(
        Term::new("row_of", "The rank of a tile.").reads("the rank of {tile}"),
        [Arg::new("tile", TILE)],
        |_, [tile]| Tile::of(tile).number() as i32 / 8 + 1,
    );
    words.number(
        Term::new("column_of", "The file of a tile.").reads("the file of {tile}"),
        [Arg::new("tile", TILE)],
        |_, [tile]| Tile::of(tile).number() as i32 % 8 + 1,
    );
    let place = [Arg::new("tile", TILE), Arg::figure("from", "self")];
    words.number(
        Term::new("steps_to", "King's steps from a piece to a tile, on an empty board.")
            .reads("the distance to {tile}[ from {from}]"),
        place,
        move |scene, [to, from]| tile(scene, from).map_or(0, |it| it.distance(Tile::of(to))),
    );
    words.truth(
        Term::new("in_line", "Whether a tile is on a piece's rank, file or diagonal.")
            .reads("{tile} is in line[ with {from}]"),
        place,
        move |scene, [to, from]| {
            tile(scene, from).is_some_and(|it| it.between(Tile::of(to)).is_some())
        },
    );
}

fn declare_lines(words: &mut Vocabulary<Court>) {
    words.truth(
        Term::new("has_target", "Whether `target` is another piece, and standing.")
            .reads("it has a target")
            .needs_self(),
        [],
        |scene, []| {
            let target = scene.target().filter(|target| !scene.board().is_down(*target));
            target.is_some() && target != scene.actor()
        },
    );
    words.number(
        Term::new(
            "distance",
            "King's steps between two pieces on an empty board, from where one fell if it \
             has gone; 0 if one is nobody.",
        )
        .reads("the distance to {to}"),
        PAIR,
        |scene, pair| tiles(scene, pair).map_or(0, |(to, from)| from.distance(to)),
    );
    words.number(
        Term::new("gap", "The tiles between two pieces: their distance less 1.")
            .reads("tiles between"),
        PAIR,
        |scene, pair| tiles(scene, pair).map_or(0, |(to, from)| (from.distance(to) - 1).max(0)),
    );
    words.truth(
        Term::new(
            "in_sight",
            "Whether a rank, file or diagonal joins two pieces with no wall or \
             standing piece between.",
        )
        .reads("{to} is in sight"),
        PAIR,
        |scene, pair| tiles(scene, pair).is_some_and(|(to, from)| scene.board().sees(from, to)),
    );
}
