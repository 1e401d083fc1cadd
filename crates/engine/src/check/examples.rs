//! Checking the form of worked examples. Whether they hold is found out only by playing them.

use super::header::components;
use super::{Checker, Fields, Item};
use crate::{Example, ExampleChoice, Expectation};

const MOST_EXAMPLES: usize = 50;

impl<'m> Checker<'m> {
    pub(super) fn read_examples(&mut self, root: &mut Fields<'m>) {
        for (id, item) in components(root, "examples", MOST_EXAMPLES) {
            let mut fields = item.fields();
            if let Some(position) = fields.get("position").filter(|it| !it.is_map()) {
                position.expected::<()>("changes to the model", "`{ params: { tries: 1 } }`");
            }
            let players = fields.get("players").and_then(|it| it.seat(crate::limits::SEATS as u8));
            let moves = fields.get("play").map(|play| play.list()).unwrap_or_default();
            let example = Example {
                label: self.label(id, &mut fields),
                players: players.map_or(self.program.header.min_players, |seat| seat.number()),
                rolls: rolls(fields.get("rolls")),
                moves: moves.iter().filter_map(read_move).collect(),
                expected: fields.require("expect").map(|it| expectations(&it)).unwrap_or_default(),
                place: item.heading,
            };
            self.program.examples.push(example);
        }
    }
}

/// Words in one text, or a list of them.
fn rolls(item: Option<Item>) -> String {
    let items = item.map(|item| item.list()).unwrap_or_default();
    items.iter().filter_map(Item::text).collect::<Vec<_>>().join(" ")
}

fn read_move(item: &Item) -> Option<ExampleChoice> {
    if !item.is_map() {
        return Some(ExampleChoice {
            choice: item.text()?,
            rolls: String::new(),
            place: item.place(),
        });
    }
    let mut fields = item.fields();
    let rolls = rolls(fields.get("rolls"));
    Some(ExampleChoice { choice: fields.require("choose")?.text()?, rolls, place: item.place() })
}

/// `thief: { wounds: 1 }`, `imp-1: gone`, `ending: slain`, or a counter's value.
fn expectations(item: &Item) -> Vec<Expectation> {
    let mut expected = Vec::new();
    for (subject, item) in item.entries() {
        let parts = if item.is_map() { item.entries() } else { vec![("", item)] };
        expected.extend(parts.into_iter().filter_map(|(key, value)| {
            let (subject, key) = (subject.to_owned(), key.to_owned());
            Some(Expectation { subject, key, value: value.text()?, place: value.place() })
        }));
    }
    if expected.is_empty() {
        item.refuse("this example expects nothing", "name a figure, as in `imp-1: { hp: 2 }`");
    }
    expected
}
