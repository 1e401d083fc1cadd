//! Facts about the way from place to place.

use undercroft_engine::{Arg, Scene, Term, Type, Value, Vocabulary};

use crate::Tabletop;
use crate::data::map::FAR;

const ENDS: [Arg; 2] = [Arg::new("to", Type::PLACE), Arg::new("from", Type::PLACE).or("you.place")];

pub fn declare(words: &mut Vocabulary<Tabletop>) {
    words.number(
        Term::new(
            "distance",
            "The links on a shortest path between two places, or 255 if there is none.",
        )
        .reads("the distance to {to} from {from}"),
        ENDS,
        |scene, ends| distance(scene, ends).into(),
    );
    words.truth(
        Term::new("linked", "Whether two places are neighbours.").reads("{to} is next to {from}"),
        ENDS,
        |scene, ends| distance(scene, ends) == 1,
    );
    let of = [Arg::new("of", Type::PLACE).or("you.place")];
    words.number(
        Term::new("column", "A grid cell's column, from 1 at the left, or 0 for any other place.")
            .reads("the column of {of}"),
        of,
        |scene, [of]| scene.rules().map.coordinates(of.place())[0],
    );
    words.number(
        Term::new("row", "A grid cell's row, from 1 at the top, or 0 for any other place.")
            .reads("the row of {of}"),
        of,
        |scene, [of]| scene.rules().map.coordinates(of.place())[1],
    );
    words.fact(
        Term::new("cell", "The grid's cell in a column and a row, or `none` off its edge.")
            .reads("the cell in column {column} and row {row}"),
        Type::PLACE,
        [Arg::number("column"), Arg::number("row")],
        |scene, [column, row]| {
            scene
                .rules()
                .map
                .cell(column.number(), row.number())
                .map_or(0, |it| Value::of_place(it).number())
        },
    );
    words.fact(
        Term::new("toward", "The next place on a shortest path, or `from` if there is none. The first in model order wins a tie.")
            .reads("the next place from {from} toward {to}"),
        Type::PLACE,
        ENDS,
        |scene, [to, from]| {
            let next = from.place().zip(to.place()).map(|(from, to)| scene.rules().map.step(from, to));
            next.map_or(from, Value::of_place).number()
        },
    );
}

fn distance(scene: &Scene<Tabletop>, [to, from]: [Value; 2]) -> u8 {
    to.place().zip(from.place()).map_or(FAR, |(to, from)| scene.rules().map.distance(from, to))
}
