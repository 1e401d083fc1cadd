//! Statuses and counters, and when they run out.

use serde_json::json;
use undercroft_engine::SeatSet;
use undercroft_harness::TestTable;

use crate::cellar::{Cellar, rounds_of, table};

/// Each hero's turn stops at a question. `steps` come before it, and `status` declares `dazed`.
fn turns(status: &str, steps: &str) -> TestTable<Cellar> {
    let flow = rounds_of(&format!("- {{ id: turn, each: hero, steps: [{steps}, {{ ask: go }}] }}"));
    table(&format!("{flow}statuses:\n  dazed: {status}"))
}

/// How dazed the two heroes are at each of the next `count` questions.
fn dazed_over(table: &mut TestTable<Cellar>, count: usize) -> Vec<[i64; 2]> {
    let mut amounts = Vec::new();
    for _ in 0..count {
        let view = table.view(SeatSet::ALL);
        let amount = |hero: usize| view["figures"][hero]["statuses"][0]["amount"].as_i64();
        amounts.push([0, 1].map(|hero| amount(hero).unwrap_or(0)));
        table.choose("go", "");
    }
    amounts
}

/// In the first hero's first turn, both heroes become dazed.
const DAZE_BOTH: &str =
    "{ if: tries == 0, then: [{ add: 1, to: tries }, { each: hero, steps: [{ give: dazed }] }] }";

#[test]
fn a_status_runs_out_for_everyone_at_the_end_of_its_scope() {
    let mut table = turns("{ until_end_of: game }", DAZE_BOTH);
    assert_eq!(dazed_over(&mut table, 2), [[1, 1], [1, 1]]);
    assert_eq!(table.log(), ["Dazed runs out on Hero 1.", "Dazed runs out on Hero 2.", "Round 2"]);
    assert_eq!(table.why("Dazed runs out on Hero 1."), ["Lasts until the end of the Round."]);
}

#[test]
fn one_gained_in_its_holders_own_turn_lasts_through_the_next() {
    let mut table = turns("{ until_end_of_own: turn }", DAZE_BOTH);
    assert_eq!(dazed_over(&mut table, 4), [[1, 1], [1, 1], [1, 0], [0, 0]]);
}

#[test]
fn a_duration_may_count_several_passes() {
    let mut table = turns("{ until_end_of: turn, times: 3 }", DAZE_BOTH);
    assert_eq!(dazed_over(&mut table, 4), [[1, 1], [1, 1], [1, 1], [0, 0]]);
}

#[test]
fn gaining_a_status_again_renews_it_and_adds_up_only_if_it_stacks() {
    let give = "{ if: round < 3, then: [{ give: dazed, amount: 3 - round }] }";
    let first_hero = |status| {
        let amounts = dazed_over(&mut turns(status, give), 7);
        amounts.iter().step_by(2).map(|both| both[0]).collect::<Vec<_>>()
    };
    assert_eq!(first_hero("{ until_end_of_own: turn }"), [2, 2, 2, 0]);
    assert_eq!(first_hero("{ until_end_of_own: turn, stacks: true }"), [2, 3, 3, 0]);
}

#[test]
fn take_removes_some_of_a_status_or_all() {
    let table =
        turns("{}", "{ give: dazed, amount: 5 }, { take: dazed, amount: 2 }, { take: dazed }");
    let log = table.log();
    assert_eq!(log[1..], ["Hero 1 has Dazed 5.", "Hero 1 loses Dazed 2.", "Hero 1 loses Dazed 3."]);
}

#[test]
fn a_pass_that_an_ending_cuts_short_still_ends_its_statuses() {
    let flow = rounds_of(
        "
- scope: Fight
  endings: { over: { win: tries == 1 } }
  steps:
    - { id: turn, each: hero, steps: [{ give: dazed }, { ask: go }, { add: 1, to: tries }] }
- ask: go
",
    );
    let mut table = table(&format!("{flow}statuses:\n  dazed: {{ until_end_of: turn }}"));
    table.choose("go", "");
    assert_eq!(table.log(), ["Tries are now 1.", "Fight won: over.", "Dazed runs out on Hero 1."]);
}

#[test]
fn a_counter_may_go_back_to_its_start_at_the_end_of_a_scope() {
    let flow = rounds_of("[{ add: 3, to: tries }, { ask: go }]");
    let mut table = table(&format!("{flow}counters:\n  tries: {{ start: 1, until_end_of: game }}"));
    table.choose("go", "");
    assert_eq!(table.view(SeatSet::NONE)["counters"], json!([{ "id": "tries", "amount": 4 }]));
}

#[test]
fn a_trigger_at_the_end_of_a_scope_still_sees_what_lapses_there() {
    let changes = "statuses: { glow: { stacks: true, until_end_of: game, when: end_of(game), do: [{ add: status(glow), to: tries }] } }
steps: { play: { add_after: [{ each: hero, steps: [{ gain: glow, amount: 2 }, { gain: glow }] }] } }";
    let mut table = table(changes);
    table.choose("go", "");
    assert!(table.log().contains(&"Tries are now 6."), "{:?}", table.log());

    let events = json!(table.log.entries);
    let own = events
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["kind"] == "status" && it["figure"] == "hero-1");
    assert_eq!(own.map(|it| &it["change"]).collect::<Vec<_>>(), [2, 1, -3]);
}
