//! Each mistake in a model gets its place, its cause and a hint.

use undercroft_harness::try_load;

use crate::cellar::{BASE, Cellar, errors, rounds_of};

/// The errors of one step, which starts at line 5, column 9.
fn step_errors(step: &str) -> Vec<String> {
    errors(&rounds_of(&format!("- {step}\n- ask: go")))
}

#[test]
fn a_misspelt_key_gets_one_error_even_if_the_key_is_required() {
    assert_eq!(
        errors("figures:\n  elk: { hpp: 2 }"),
        ["changes.yaml:3:10: there is no key `hpp` (did you mean `hp`?)"]
    );
}

#[test]
fn a_misspelt_verb_is_caught_in_each_way_of_writing_it() {
    assert_eq!(
        step_errors("{ do: spwan, kind: rat }"),
        ["changes.yaml:5:15: there is no verb `spwan` (did you mean `spawn`?)"]
    );
    assert_eq!(
        step_errors("{ spwan: rat }"),
        ["changes.yaml:5:11: there is no verb or step `spwan` (did you mean `spawn`?)"]
    );
    assert_eq!(
        step_errors("baost"),
        ["changes.yaml:5:9: there is no verb `baost` (did you mean `boast`?)"]
    );
}

#[test]
fn a_misspelt_fact_is_placed_inside_its_expression() {
    assert_eq!(
        step_errors("{ if: \"1 + cuont(rat) > 0\", then: [] }"),
        ["changes.yaml:5:20: there is no fact or parameter `cuont` (did you mean `count`?)"]
    );
    assert_eq!(
        step_errors("{ if: count(rats) > 0, then: [] }"),
        ["changes.yaml:5:21: there is no figure `rats` (did you mean `rat`?)"]
    );
}

#[test]
fn all_errors_are_reported_together_in_file_order() {
    let found = errors(
        "statuses: { dazed: { until_end_of: gmae } }
figures: { rat: { hp: lots, when: hrut, do: [] } }
zones: { deck: { shuffled: maybe } }",
    );
    let places: Vec<&str> = found.iter().map(|error| error.split(": ").next().unwrap()).collect();
    assert_eq!(
        places,
        ["changes.yaml:2:36", "changes.yaml:3:23", "changes.yaml:3:35", "changes.yaml:4:28"]
    );
}

#[test]
fn each_kind_of_mistake_names_its_cause() {
    let cases = [
        ("{ if: round, then: [] }", "expected a condition, but `round` is a number"),
        ("{ add: cruel, to: tries }", "expected a number, but `cruel` is a condition"),
        ("{ add: [1], to: tries }", "expected a number, found a list"),
        ("{ add: 1.5, to: tries }", "numbers are whole"),
        ("{ add: “3”, to: tries }", "typographic quotes"),
        ("{ add: 99999999999, to: tries }", "is not a whole number up to"),
        ("{ add: 50d6, to: tries }", "a roll has 1 to 20 dice"),
        ("{ add: 1 }", "has no `to`"),
        ("{ if: d6 > 3, then: [] }", "dice cannot be rolled here"),
        ("{ if: round = 3, then: [] }", "compare with `==`"),
        ("{ if: count > 0, then: [] }", "write `count(KIND)`"),
        ("{ if: amount > 0, then: [] }", "only in a trigger"),
        ("{ if: hp > 0, then: [] }", "none is acting here"),
        ("{ if: hp(target) > 0, then: [] }", "none is acting here"),
        ("{ boast: 1 }", "takes no argument"),
        ("{ id: game, ask: go }", "another step has the id `game`"),
        ("{ each: heor, steps: [] }", "did you mean `hero`?"),
        ("{ check: dwan }", "did you mean `dawn`?"),
        ("{ together: T, steps: [{ spawn: rat }] }", "cannot be used inside `together`"),
        ("{ scope: S, steps: [], endings: { e: { win: true, waits: true } } }", "never checked"),
        ("{ scope: S, steps: [], endings: { e: {} } }", "either `win` or `lose`"),
        ("{ ask: go, prompt: Move 2, then attack }", "a comma starts a new key"),
        ("7", "expected a step, found `7`"),
    ];
    for (step, cause) in cases {
        let found = step_errors(step);
        assert!(found.len() == 1 && found[0].contains(cause), "{step}: {found:#?}");
    }
}

#[test]
fn mistakes_in_components_name_their_cause() {
    let cases = [
        ("params: { rat_hp: 21 }", "21 is out of range for `params.rat_hp.value`"),
        ("params: { d6: 1 }", "already means something"),
        ("presets: { grim: { set: { rat_pp: 1 } } }", "did you mean `rat_hp`?"),
        ("figures: { giant-rat: { hp: 1 } }", "cannot be an id"),
        ("figures: { rat: { hp: round } }", "must be known before the game starts"),
        ("figures: [rat]\nflow: []", "expected a map, found a list"),
        ("zones: { waste: { seen_by: owner } }", "no owner"),
        ("zones: { deck: { holds: { jab: 1020 } } }", "1024 cards in all"),
        ("players: 9", "from 1 to 6"),
        ("format: 2", "upgrade Undercroft"),
        ("ruleset: celar", "did you mean `cellar`?"),
    ];
    for (changes, cause) in cases {
        let found = errors(changes);
        assert!(found[0].contains(cause), "{changes}: {found:#?}");
    }
}

#[test]
fn a_flow_with_no_question_or_no_ending_is_refused() {
    assert!(errors("steps: { play: { remove: true } }")[0].contains("never reaches a decision"));
    assert!(errors("flow: [{ ask: go }]")[0].contains("the game has no ending"));
}

#[test]
fn an_error_shows_its_line() {
    let errors = try_load::<Cellar>(BASE, "figures:\n  rat: { hp: rat_pp }", &[]).err().unwrap();
    let expected = "\
error: there is no fact or parameter `rat_pp`
 --> changes.yaml:3:14
  |
3 |   rat: { hp: rat_pp }
  |              ^^^^^^
  |
  = help: did you mean `rat_hp`?";
    assert_eq!(errors.to_string(), expected);
}

#[test]
fn a_zone_and_the_box_hold_as_many_cards_as_their_limits_and_no_more() {
    let fits = |changes: &str| try_load::<Cellar>(BASE, changes, &[]).is_ok();
    let holding = |count: usize| format!("zones: {{ played: {{ holds: {{ jab: {count} }} }} }}");
    assert_eq!([2, 3].map(|count| fits(&holding(count))), [true, false]);

    let dealt = |seat: u8| {
        format!(
            "{}\ncards: {{ kick: {{ starts_in: played, seat: 1 }}, lunge: {{ starts_in: played, seat: {seat} }} }}",
            holding(1)
        )
    };
    assert_eq!([2, 1].map(|seat| fits(&dealt(seat))), [true, false]);

    // The base game has 9 cards, and a per-player zone counts once for each of the two seats.
    let boxed = |count: usize, more: &str| {
        format!(
            "zones: {{ discard: {{ holds: {{ jab: 500 }} }}, waste: {{ holds: {{ jab: {count} }} }} }}\n{more}"
        )
    };
    assert_eq!([15, 16].map(|count| fits(&boxed(count, ""))), [true, false]);
    let more = "cards: { jab: { starts_in: played }, kick: { starts_in: waste } }";
    assert_eq!([12, 13].map(|count| fits(&boxed(count, more))), [true, false]);
}
