//! What a model's expressions can ask about the campaign and the map.

use undercroft_engine::{Arg, Figure, Scene, Term, Type, Value, Vocabulary};

use crate::Delve;
use crate::data::board::{Piece, SceneExt};
use crate::data::content::{GOALS, Side};

const WHO: Arg = Arg::figure("who", "self");
const GOAL: Type = Type::Word("slay, escape or boss", |word| {
    GOALS.iter().find(|(name, _)| *name == word).map(|(_, goal)| *goal as i32)
});

pub fn declare(words: &mut Vocabulary<Delve>) {
    declare_scenario(words);
    declare_figures(words);
}

fn declare_scenario(words: &mut Vocabulary<Delve>) {
    words.number(
        Term::new("scenarios", "How many scenarios the campaign has.").steady(),
        [],
        |scene, []| scene.rules().scenarios.len() as i32,
    );
    words.truth(
        Term::new("goal", "Whether this is the scenario's goal.")
            .reads("the goal is {goal}")
            .steady(),
        [Arg::new("goal", GOAL)],
        |scene, [goal]| scene.scenario().goal as i32 == goal.number(),
    );
    words.number(
        Term::new("last_round", "The scenario's `last_round`.").reads("last round"),
        [],
        |scene, []| scene.scenario().last_round,
    );
    words.truth(
        Term::new("key_found", "Whether the key has been picked up in this try.")
            .reads("the key was found"),
        [],
        |scene, []| scene.board().key_found,
    );
    words.number(
        Term::new("heroes", "How many heroes are standing.").counts("heroes").steady(),
        [],
        |scene, []| scene.board().hero_hexes.len() as i32,
    );
    words.number(
        Term::new("heroes_at_exit", "How many heroes stand on an exit.")
            .counts("heroes on an exit"),
        [],
        |scene, []| (scene.board().hero_hexes & scene.scenario().exits).len() as i32,
    );
    words.number(
        Term::new("monsters", "How many monsters are on the map, or still behind its doors.")
            .counts("monsters")
            .steady(),
        [],
        |scene, []| (scene.board().monster_hexes.len() + scene.lurking().count()) as i32,
    );
    words.number(
        Term::new("bosses", "How many of those have `boss: true`.").counts("bosses").steady(),
        [],
        |scene, []| {
            let kinds = scene.figures().map(Figure::kind).chain(scene.lurking());
            kinds
                .filter(|it| scene.rules().figures[it.index()].monster().is_some_and(|it| it.boss))
                .count() as i32
        },
    );
}

fn piece(scene: &Scene<Delve>, who: Value) -> Option<Piece> {
    scene.in_play(who.figure()).map(|who| *scene.board().piece(who))
}

fn declare_figures(words: &mut Vocabulary<Delve>) {
    words.truth(
        Term::new("on_map", "Whether a figure is still in play.").reads("{who} is on the map"),
        [WHO],
        |scene, [who]| piece(scene, who).is_some(),
    );
    words.truth(
        Term::new("is_hero", "Whether a figure is a hero.").reads("{who} is a hero"),
        [WHO],
        |scene, [who]| who.figure().is_some_and(|who| scene.rules().is_hero(who)),
    );
    words.truth(
        Term::new("is_ally", "Whether a figure is an ally of the heroes.")
            .reads("{who} is an ally"),
        [WHO],
        |scene, [who]| who.figure().is_some_and(|who| scene.rules().side(who) == Side::Ally),
    );
    words.truth(
        Term::new("is_elite", "Whether a figure is an elite.").reads("{who} is an elite"),
        [WHO],
        |scene, [who]| who.figure().is_some_and(|who| scene.rules().type_of(who) != who.kind()),
    );
    words.truth(
        Term::new("resting", "Whether a hero's turn this round is a rest.")
            .reads("{who} is resting"),
        [WHO],
        |scene, [who]| {
            who.figure().is_some_and(|who| scene.rules().is_hero(who))
                && piece(scene, who).is_some_and(|piece| piece.card.is_some())
        },
    );
    words.truth(
        Term::new("shopping", "Whether a hero in town has yet to choose nothing.")
            .reads("{who} wants to buy more"),
        [WHO],
        |scene, [who]| {
            let seat = who.figure().and_then(|who| scene.owner(who));
            seat.is_some_and(|seat| scene.board().sheet(seat).shopping)
        },
    );
    words.number(
        Term::new("hp", "A figure's hit points.").reads("HP[ of {who}]"),
        [WHO],
        |scene, [who]| piece(scene, who).map_or(0, |piece| piece.hp.into()),
    );
    words.number(
        Term::new("full_hp", "A figure's full hit points.").reads("full HP[ of {who}]"),
        [WHO],
        |scene, [who]| piece(scene, who).map_or(0, |piece| piece.full_hp.into()),
    );
    words.number(
        Term::new(
            "distance",
            "The range between two figures, from where one fell if it has gone; 0 if one is nobody \
             or there is no way round.",
        )
        .reads("the range to {to}"),
        [Arg::figure("to", "target"), Arg::figure("from", "self")],
        |scene, [to, from]| {
            let hex = |who: Value| Some(scene.last_hex(who.figure()?));
            let range =
                hex(from).zip(hex(to)).and_then(|(from, to)| scene.scenario().map.range(from, to));
            range.unwrap_or(0) as i32
        },
    );
}
