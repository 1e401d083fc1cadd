//! A colour and an emblem for each word and each kind of token, where the model gives none.

use std::collections::BTreeMap;

use undercroft_engine::{Bearer, Id, Program};

use crate::Tabletop;
use crate::data::scenery::{WordLook, is_number};

/// Each colour has a contrast of 4.5 to 1 with the cards' paper, and an emblem so that it is never alone. A word
/// in the list gets that one.
const PALETTE: [(&str, &str, &[&str]); 12] = [
    ("#a8321c", "flame", &["red", "fire"]),
    ("#1f5c99", "drop", &["blue", "water"]),
    ("#2c6b32", "oak-leaf", &["green", "earth"]),
    ("#7a5a00", "sun", &["yellow", "gold", "sun"]),
    ("#6b3a96", "moon", &["purple", "violet", "moon"]),
    ("#0f6668", "round-star", &["teal", "air", "wind"]),
    ("#9c2f68", "flowers", &["pink"]),
    ("#4a4a4a", "cut-diamond", &["grey", "gray", "silver"]),
    ("#9a4a00", "maple-leaf", &["orange"]),
    ("#5c3d22", "acorn", &["brown"]),
    ("#1c1c1c", "raven", &["black"]),
    ("#5b6470", "feather", &["white"]),
];
const SUITS: [(&str, &str); 4] =
    [("hearts", "#a8321c"), ("diamonds", "#a8321c"), ("clubs", "#1c1c1c"), ("spades", "#1c1c1c")];

/// The look that an id asks for by one of its words, as `red_cubes` does.
fn named(id: Id) -> Option<(&'static str, &'static str)> {
    id.as_str().split('_').find_map(|word| {
        let suit = SUITS.iter().find(|it| it.0 == word).map(|it| (it.1, it.0));
        suit.or(PALETTE.iter().find(|it| it.2.contains(&word)).map(|it| (it.0, it.1)))
    })
}

/// The model's own, with all that they lack. Things that must be told apart get different ones, as far as they last.
pub fn looks(rules: &Tabletop, program: &Program) -> BTreeMap<Id, WordLook> {
    let mut looks = rules.scenery.looks.clone();
    for attribute in program.attributes.iter().skip(1) {
        share_out(&mut looks, &attribute.words);
    }
    let tokens = program.attribute_ids().filter(|it| is_number(program, *it));
    let tokens: Vec<_> =
        tokens.map(|it| &program[it]).filter(|it| it.of.contains(&Bearer::Places)).collect();
    for token in &tokens {
        let look = looks.entry(token.label.id).or_default();
        look.emblem = look.emblem.take().or(token.label.emblem.clone());
    }
    share_out(&mut looks, &tokens.iter().map(|it| it.label.id).collect::<Vec<_>>());
    looks
}

fn share_out(looks: &mut BTreeMap<Id, WordLook>, ids: &[Id]) {
    let (by_name, others): (Vec<Id>, Vec<Id>) = ids.iter().partition(|it| named(**it).is_some());
    for (nth, id) in by_name.into_iter().chain(others).enumerate() {
        let is_free = |it: &(&str, &str)| {
            let mut taken = ids.iter().filter(|other| **other != id).filter_map(|it| looks.get(it));
            taken.all(|look| {
                look.colour.as_deref() != Some(it.0) && look.emblem.as_deref() != Some(it.1)
            })
        };
        let all = PALETTE.map(|it| (it.0, it.1));
        let (colour, emblem) =
            named(id).or(all.into_iter().find(is_free)).unwrap_or(all[nth % all.len()]);
        let look = looks.entry(id).or_default();
        look.colour.get_or_insert_with(|| colour.to_owned());
        look.emblem.get_or_insert_with(|| emblem.to_owned());
    }
}
