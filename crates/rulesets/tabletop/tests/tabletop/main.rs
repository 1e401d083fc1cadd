//! The words of the `tabletop` ruleset, on small games of the tests' own, and the games that ship with it.

mod dice;
mod known_answers;
mod maps;
mod promises;
mod scenery;
mod secrets;
mod steps;
mod stored;

use serde_json::Value;
use undercroft_engine::{Game, SeatSet};
use undercroft_harness::TestTable;
use undercroft_tabletop::Tabletop;

const FIREWORKS: &str = include_str!("../models/fireworks.yaml");
const MIRELIGHT: &str = include_str!("../../../../../games/mirelight/game.yaml");
const PEAL: &str = include_str!("../../../../../games/orrins-peal/game.yaml");

/// A game that does nothing but ask, for `changes` to fill.
const BARE: &str = "
format: 1
id: bare
name: Bare
ruleset: tabletop
players: { min: 1, max: 6 }
counters: { seen: {}, spills: {} }
flow:
  - repeat: Round
    rounds: true
    endings: { over: { lose: round > 9 } }
    steps:
      - each: player
        steps: [{ id: act, choose_one: { pass: [] } }]
";

fn load(base: &str, changes: &str) -> Game<Tabletop> {
    undercroft_harness::load(base, changes)
}

/// The bare game, where the option `go` has just run these steps.
fn after(changes: &str, steps: &str, rolls: &str) -> TestTable<Tabletop> {
    let changes = format!("{changes}\nsteps:\n  act:\n    choose_one:\n      go: {steps}");
    let mut table = TestTable::start(load(BARE, &changes), 1, "");
    table.choose("choose:go", rolls);
    table
}

fn view(table: &TestTable<Tabletop>) -> Value {
    table.view(SeatSet::ALL)
}

/// What an expression comes to.
fn value_of(changes: &str, expression: &str) -> i64 {
    let table = after(changes, &format!("[{{ set: seen, to: \"{expression}\" }}]"), "");
    view(&table)["counters"][0]["amount"].as_i64().unwrap()
}

fn errors(changes: &str) -> String {
    undercroft_harness::errors(undercroft_harness::try_load::<Tabletop>(BARE, changes, &[]))
        .join("\n")
}
