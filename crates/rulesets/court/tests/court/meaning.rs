//! That steps do what their text says, wherever they stand.

use undercroft_court::Court;
use undercroft_engine::SeatSet;
use undercroft_harness::{Sweep, TestTable, warnings};

use crate::position::{Board, MODEL, NO_ENEMY_PHASE, changed, load};

/// The Knight's strike is these steps.
fn striking(pieces: &str, steps: &str, rook: &str, changes: &str) -> TestTable<Court> {
    let figures = format!(
        "knight: {{ abilities: {{ strike: {{ do: {steps} }} }} }}, black_rook: {{ {rook} }}"
    );
    let mut table =
        changed(pieces, &format!("{NO_ENEMY_PHASE}figures: {{ {figures} }}\n{changes}"));
    table.choose("knight:strike:black_rook-1", "");
    table
}

const THORNS: &str = "when: damaged, if: subject == self, do: [{ attack: 1, target: source }]";

#[test]
fn the_source_of_an_area_is_its_user() {
    let steps = "[{ each: enemy, steps: [{ attack: 4 }] }]";
    let table = striking("knight C3, king A1, black_rook D4, black_rook H8", steps, THORNS, "");
    assert_eq!(["knight", "black_rook-1", "black_rook-2"].map(|it| table.hp(it)), [18, 26, 26]);
}

#[test]
fn harm_from_the_flow_has_no_source() {
    let burn = "  enemy_turn: { steps: [{ attack: 4 }] }\n";
    let mut table = changed(
        "king A1, black_rook D4",
        &format!("{burn}figures: {{ black_rook: {{ {THORNS} }} }}"),
    );
    table.enemy_phase("");
    assert_eq!(table.hp("black_rook-1"), 26);
    assert!(table.log().contains(&"No effect: there is no target."));
}

#[test]
fn a_fallen_enemy_aims_and_flips_from_where_it_fell() {
    let rook = "deck: spades, when: defeated, if: subject == self, do: [pick_target, flip, { attack: card }]";
    let changes = format!("{NO_ENEMY_PHASE}figures: {{ black_rook: {{ {rook} }} }}");
    let mut table = changed("knight C3, king A1, black_rook D4 1, black_queen H1", &changes);
    table.choose("knight:strike:black_rook-1", "two seven");
    assert_eq!(table.hp("knight"), 13);
}

#[test]
fn a_member_that_is_down_loses_its_statuses_once_its_fall_is_heard_and_hears_no_more() {
    let changes = "
counters: { heard: {}, last_words: {} }
statuses: { fury: { stacks: true } }
figures:
  knight:
    abilities: { strike: { do: [{ gain: fury, amount: 3 }, { attack: 99, target: self }] } }
    triggers:
      dying: { when: defeated, if: subject == self, do: [{ add: status(fury), to: last_words }, { gain: guard }] }
      listening: { when: start_of(enemy_phase), do: [{ add: 1, to: heard }] }";
    let mut table = changed(
        "knight C3, king A1, black_rook D4",
        &format!("  enemy_turn: {{ steps: [] }}{changes}"),
    );
    table.choose("knight:strike:black_rook-1", "");
    assert!(table.log().contains(&"No effect: Knight has fallen."));
    table.enemy_phase("");
    let view = table.view(SeatSet::ALL);
    assert_eq!([0, 1].map(|nth| view["counters"][nth]["amount"].as_i64().unwrap()), [0, 3]);
    assert_eq!(view["figures"][0]["statuses"], serde_json::json!([]));
}

#[test]
fn steps_that_can_never_act_are_warned_of_and_say_why_in_play() {
    let table =
        striking("knight C3, king A1, black_rook D4", "[{ advance: -1 }, { revive: 2 }]", "", "");
    let doubts = warnings(&table.game);
    assert!(
        doubts.contains(&"this `advance` can never do anything, since its `steps` is -1".into())
    );
    assert!(doubts.iter().any(|it| it.ends_with("since the ability is aimed at an enemy")));
    assert!(table.log().contains(&"No effect: the number comes to -1."));
    assert_eq!(warnings(&load("")), [""; 0]);
}

#[test]
fn an_area_reads_as_about_each_figure_and_only_falloff_makes_a_shooter() {
    let game = load(
        "figures: { rook: { abilities: { quake: { target: enemy, range: 3, do: [{ each: enemy, steps: [{ attack: 1 }] }, { each: member, steps: [{ gain: guard }] }] } } } }",
    );
    let text = undercroft_harness::printed(&game);
    assert!(
        text.contains(
            "each enemy, deal 1 damage to it, then for each member, have it do this: gain Guard"
        ),
        "{text}"
    );
    assert_eq!(
        text.matches("It shoots").count(),
        undercroft_harness::printed(&load("")).matches("It shoots").count()
    );
}

#[test]
fn triggers_that_feed_each_other_are_named_as_the_fault() {
    let echo = "triggers: { echo: { when: damaged, do: [{ each: enemy, steps: [{ heal: 1 }, { attack: 1 }] }] } }";
    let pieces =
        "knight C3, black_rook D4, black_rook H1, black_queen H2, black_king H3, black_bishop H4";
    let refusal = changed(pieces, echo).refusal("knight:strike:black_rook-1").to_string();
    assert!(refusal.contains("triggers set each other off"), "{refusal}");
}

const SWEEP: Sweep = Sweep {
    base: MODEL,
    places: &[
        "figures: { rook: { abilities: { guard: { do: STEPS } } } }",
        "figures: { black_rook: { when: start_of(enemy_phase), do: STEPS } }",
        "figures: { rook: { abilities: { guard: { do: [{ each: enemy, steps: STEPS }] } } } }",
        "steps: { clock: { add_before: [{ each: enemy, steps: [{ if: is(black_rook), then: [{ attack: 99 }] }] }] } }
figures: { black_rook: { when: defeated, if: subject == self, do: STEPS } }",
        "figures: { king: { when: defeated, if: subject == self, do: STEPS } }",
    ],
    kind: "black_knight",
    card: "ace",
    silent: &["ready_party", "act_next"],
};

#[test]
fn no_verb_does_nothing_in_silence() {
    SWEEP.verbs::<Court>();
}

#[test]
fn every_fact_can_be_read_and_every_hook_heard() {
    SWEEP.facts::<Court>();
    SWEEP.hooks::<Court>("");
}
