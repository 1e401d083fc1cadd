//! Scopes, endings, `each` and effects. Every table here is saved and restored after each choice.

use serde_json::json;
use undercroft_engine::SeatSet;

use crate::cellar::{hp, rounds_of, table};

const CAMPAIGN: &str = "
flow:
  - seat_heroes: hero
  - repeat: Campaign
    endings:
      through: { win: won(fight) }
      twice: { lose: tries == 2 }
    steps:
      - spawn: rat
      - id: fight
        repeat: Fight
        rounds: true
        endings:
          cleared: { win: count(rat) == 0 }
          late: { lose: round == 2, waits: true }
        steps:
          - ask: foe
          - hurt: d6
          - check: late
        closing:
          - each: foe
            steps: [{ hurt: 99 }]
          - if: lost(fight)
            then: [{ add: 1, to: tries }]
";

#[test]
fn a_lost_scope_runs_its_closing_steps_and_is_tried_again() {
    let mut table = table(CAMPAIGN);
    table.choose("rat-1", "1");
    table.choose("rat-1", "1");
    let log = table.log();
    assert_eq!(log[2..], ["Fight lost: late.", "Rat 1 takes 99.", "Tries are now 1.", "Fight 1"]);
    assert_eq!((table.ending(), hp(&table, "rat-1")), (None, Some(3)));

    table.choose("rat-1", "6");
    assert_eq!((table.ending(), table.state.rounds()), (Some("through"), 3));
}

#[test]
fn an_outer_ending_is_live_in_an_inner_scopes_closing_steps() {
    let mut table = table(CAMPAIGN);
    for _ in 0..4 {
        table.choose("rat-1", "1");
    }
    assert_eq!(table.ending(), Some("twice"));
    assert_eq!(table.ids(), [""; 0]);
}

#[test]
fn an_ending_that_waits_lets_the_steps_before_its_check_finish() {
    let mut table = table(
        "
flow:
  - seat_heroes: hero
  - spawn: rat
  - repeat: Turn
    endings:
      cleared: { win: count(rat) == 0, waits: true }
      wiped: { lose: count(hero) == 0 }
    steps:
      - ask: foe
      - hurt: 3
      - ask: go
      - { each: hero, steps: [{ hurt: 2d6 }] }
      - check: cleared
      - ask: go
",
    );
    table.choose("rat-1", "");
    assert_eq!((hp(&table, "rat-1"), table.ending()), (None, None));
    let won_but_for_the_check = table.state.clone();

    table.choose("go", "1 1 1 1");
    assert_eq!((table.ending(), hp(&table, "hero-2")), (Some("cleared"), Some(8)));

    table.state = won_but_for_the_check;
    table.choose("go", "6 6 6 6");
    assert_eq!(table.ending(), Some("wiped"));
}

#[test]
fn of_two_endings_met_at_once_the_first_listed_wins() {
    let ending = |position: &str| {
        let mut table = table(&format!(
            "steps:
  game: {{ endings: {{ glory: {{ win: count(hero) == 0, {position} }} }} }}
  play: {{ add_after: [{{ each: hero, steps: [{{ hurt: 10 }}] }}] }}"
        ));
        table.choose("go", "");
        table.ending().unwrap().to_owned()
    };
    assert_eq!(ending(""), "wiped");
    assert_eq!(ending("list_before: wiped"), "glory");
}

#[test]
fn an_ending_is_not_live_outside_its_scope() {
    let mut table = table(&rounds_of(
        "
- scope: Watch
  endings: { struck: { lose: tries == 1 } }
  steps: [{ ask: go }]
- { add: 1, to: tries }
- ask: go
",
    ));
    table.choose("go", "");
    assert_eq!(table.log(), ["Tries are now 1."]);
}

#[test]
fn each_skips_a_figure_that_died_and_the_newcomer_in_its_slot() {
    let mut table = table(&rounds_of(
        "
- if: round == 1
  then: [{ spawn: rat }, { spawn: rat }, { spawn: rat }]
- each: foe
  steps:
    - { ask: go, prompt: '{self} acts' }
    - if: tries == 0
      then: [{ add: 1, to: tries }, { ask: foe }, { hurt: 3 }, { spawn: rat }]
",
    ));
    let prompt = |table: &undercroft_harness::TestTable<_>| {
        table.game.observe(&table.state, SeatSet::ALL).asked().unwrap().unwrap().prompt
    };
    assert_eq!(prompt(&table), "Rat 1 acts");
    table.choose("go", "");
    table.choose("rat-2", "");
    // The summoned rat has the dead one's slot and even its number, and still gets no pass.
    assert_eq!(hp(&table, "rat-2"), Some(3));
    assert_eq!(prompt(&table), "Rat 3 acts");

    table.choose("go", "");
    table.choose("go", "");
    assert_eq!((table.state.rounds(), prompt(&table).as_str()), (2, "Rat 2 acts"));
}

#[test]
fn a_cards_effect_may_ask_and_the_flow_then_goes_on() {
    let mut table = table(&rounds_of(
        "
- spawn: rat
- spawn: rat
- each: hero
  steps: [{ ask: card, from: hand, to: discard }]
",
    ));
    table.choose("lunge", "");
    assert_eq!(table.ids(), ["rat-1", "rat-2"]);
    table.choose("rat-2", "");
    assert_eq!((hp(&table, "rat-1"), hp(&table, "rat-2")), (Some(3), Some(1)));

    let asked = table.game.observe(&table.state, SeatSet::ALL).asked().unwrap().unwrap();
    assert!(asked.offers.iter().all(|offer| offer.choice.seat.number() == 2));
}

#[test]
fn a_target_picked_in_a_scope_outlives_it_but_not_an_each() {
    let mut table = table(&rounds_of(
        "
- spawn: rat
- each: hero
  steps:
    - { scope: Aim, steps: [{ ask: foe }] }
    - { each: hero, steps: [{ hurt: 0 }] }
    - hurt: 1
",
    ));
    table.choose("rat-1", "");
    assert_eq!(table.log(), ["Hero 1 takes 0.", "Hero 2 takes 0.", "Rat 1 takes 1."]);
}

#[test]
fn a_draw_that_finds_the_deck_empty_reshuffles_first() {
    let mut table = table(&rounds_of("[{ ask: go }, { draw: 2, from: deck, to: waste }]"));
    table.choose("go", "kick jab");
    let deck =
        |table: &undercroft_harness::TestTable<_>| table.view(SeatSet::NONE)["zones"][6].clone();
    assert_eq!(deck(&table)["cards"], json!(["jab"]));

    table.choose("go", "jab kick");
    assert_eq!(table.log()[1], "Reshuffled: Waste into Deck.");
    assert_eq!(deck(&table)["next_draw"], json!(["jab", "jab"]));
}

#[test]
fn only_a_roll_a_draw_or_a_final_choice_seals_the_game_against_undo() {
    let sealed = |steps, script| table(&rounds_of(steps)).choose("go", script).sealed;
    assert!(!sealed("[{ ask: go }, { add: 1, to: tries }]", ""));
    assert!(sealed("[{ ask: go }, { add: d6, to: tries }]", "4"));
    assert!(sealed("[{ ask: go }, { draw: 1, from: deck, to: waste }]", "jab"));
    assert!(sealed("[{ ask: go, final: true }]", ""));
    assert!(sealed("[{ ask: go }, { each: hero, steps: [{ move_all: hand, to: discard }] }]", ""));
}
