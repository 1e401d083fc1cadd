//! What a model's expressions can ask about the climb and its figures.

use undercroft_engine::{Arg, Scene, Term, Vocabulary};

use crate::Lethe;
use crate::data::board::Piece;
use crate::data::content::{Side, Stat};
use crate::data::queries::SceneExt;

const WHO: Arg = Arg::figure("who", "self");

pub fn declare(words: &mut Vocabulary<Lethe>) {
    declare_counts(words);
    declare_figures(words);
}

fn declare_counts(words: &mut Vocabulary<Lethe>) {
    let mut count = |name, about, phrase, read: fn(&Scene<Lethe>) -> usize| {
        words
            .number(Term::new(name, about).counts(phrase), [], move |scene, []| read(scene) as i32);
    };
    count("encounters", "How many encounters the climb has.", "encounters", |scene| {
        scene.rules().encounters.len()
    });
    count("minions_due", "This encounter's `minions`.", "minions due", |scene| {
        scene.encounter().minions.at(scene.players()) as usize
    });
    count("enemies", "How many enemies are in play.", "enemies", |it| it.board().enemies().count());
    count("minions", "How many minions are in play.", "minions", |it| it.board().minions().count());
    count("heroes", "How many heroes are seated.", "heroes", |it| it.board().heroes().count());
    count("fallen_heroes", "How many heroes have reached their limit.", "fallen heroes", |scene| {
        scene.board().fallen_heroes.into()
    });
    count("allies", "How many allies the whole party has.", "allies in play", |scene| {
        scene.board().allies().count()
    });
    count("own_allies", "How many allies the acting seat has.", "your allies", |scene| {
        scene.seat().map_or(0, |seat| scene.board().allies_of(seat).count())
    });
    count(
        "energy",
        "The energy that the hero whose turn it is has banked.",
        "energy left",
        |scene| scene.board().turn.energy as usize,
    );
}

fn declare_figures(words: &mut Vocabulary<Lethe>) {
    let mut of_piece = |name, about, phrase, read: fn(&Piece) -> i16| {
        words.number(Term::new(name, about).reads(phrase), [WHO], move |scene, [who]| {
            scene.in_play(who.figure()).map_or(0, |who| read(scene.board().piece(who)).into())
        });
    };
    of_piece("wounds", "A figure's wounds.", "wounds[ on {who}]", |piece| piece.wounds);
    of_piece("limit", "A figure's wound limit.", "wound limit[ of {who}]", |piece| piece.limit);
    of_piece("level", "An ally's level: 1 or 2.", "Level[ of {who}]", |it| {
        1 + i16::from(it.boosted)
    });

    let stats = [
        (
            Stat::Attack,
            "attack",
            "A figure's Attack, with all that adds to it.",
            "Attack[ of {who}]",
        ),
        (
            Stat::Power,
            "power",
            "Its Power, which counts only where it is named.",
            "Power[ of {who}]",
        ),
        (Stat::Armor, "armor", "Its Armor.", "Armor[ of {who}]"),
    ];
    for (stat, name, about, phrase) in stats {
        words.number(Term::new(name, about).reads(phrase), [WHO], move |scene, [who]| {
            who.figure().map_or(0, |who| scene.stat(who, stat))
        });
    }

    let mut is = |name, about, phrase, holds: fn(Side) -> bool| {
        words.truth(Term::new(name, about).reads(phrase), [WHO], move |scene, [who]| {
            who.figure().is_some_and(|who| holds(scene.side(who)))
        });
    };
    is("is_hero", "Whether a figure is a hero.", "[{who}|it] is a hero", |it| it == Side::Hero);
    is("is_ally", "Whether it is an ally.", "[{who}|it] is an ally", |it| it == Side::Ally);
    is("is_minion", "Whether it is a minion.", "[{who}|it] is a minion", |it| it == Side::Minion);
    is("is_boss", "Whether it is a boss.", "[{who}|it] is the boss", |it| it == Side::Boss);
    is("is_enemy", "Whether it is a minion or a boss.", "[{who}|it] is an enemy", Side::is_enemy);
}
