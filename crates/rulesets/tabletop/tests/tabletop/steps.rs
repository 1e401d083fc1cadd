//! Steps and wordings that only a game written from nothing has much need of.

use undercroft_harness::{TestTable, printed};

use crate::{BARE, after, load, view};

fn seen_after(changes: &str, steps: &str) -> i64 {
    view(&after(changes, steps, ""))["counters"][0]["amount"].as_i64().unwrap()
}

#[test]
fn leave_ends_a_loop_from_any_depth_and_runs_its_closing_steps() {
    let steps = "[{ id: outer, repeat: Lap, closing: [{ add: 100, to: seen }], steps: [
        { each: n, from: 1..5, steps: [{ add: 1, to: seen }, { if: seen == 7, then: [{ leave: outer }] }] }] },
        { leave: outer }, { add: 1000, to: seen }]";
    assert_eq!(seen_after("", steps), 1107);
}

#[test]
fn else_runs_only_when_there_is_nothing_to_choose() {
    let choice = |test| {
        format!(
            "[{{ choose: n, from: 1..3, where: {test}, else: [{{ add: 5, to: seen }}] }}, {{ add: 1, to: seen }}]"
        )
    };
    assert_eq!(seen_after("", &choice("n > 3")), 6);
    let mut table = after("", &choice("n > 1"), "");
    table.choose("choose:2", "");
    assert_eq!(view(&table)["counters"][0]["amount"], 1);
}

#[test]
fn a_zone_in_a_test_of_players_is_each_ones_own() {
    let changes = "
zones: { hand: { per_player: true } }
cards: { gem: { starts_in: hand, seat: 2 } }
steps: { act: { choose_one: { go: [{ each: player, where: any(hand), steps: [{ add: 1, to: seen }] }] } } }";
    let mut table = TestTable::start(load(BARE, changes), 3, "");
    table.choose("choose:go", "");
    assert_eq!(view(&table)["counters"][0]["amount"], 1);
}

#[test]
fn a_prompt_has_numbers_and_stays_short() {
    let steps =
        "[{ add: 4, to: seen }, { choose: n, from: 1..3, prompt: 'Beat {seen}, or {twice}' }]";
    assert_eq!(after("facts: { twice: 2 * seen }", steps, "").prompt(), "Beat 4, or 8");
    let steps = "[{ choose: pick, from: 1..3, where: pick > seen and pick > spills and pick > round - 5 and pick < round + 5 }]";
    assert_eq!(after("", steps, "").prompt(), "Player 1: choose a number from 1 to 3 (the pick)");
}

#[test]
fn an_ending_with_no_wording_tells_its_condition() {
    assert!(printed(&load(BARE, "")).contains("**Loss**: round number is more than 9"));
}
