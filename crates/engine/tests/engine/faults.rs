//! A faulty model stops one choice. `Table::refusal` also holds that nothing changed.

use undercroft_engine::{Cause, Fault, Luck, Refusal};

use crate::cellar::{load, rounds_of, table};

fn fault_after_go(steps: &str) -> Fault {
    match table(&rounds_of(&format!("- ask: go\n{steps}"))).refusal("go") {
        Refusal::Fault(fault) => fault,
        other => panic!("not a fault: {other}"),
    }
}

#[test]
fn a_loop_with_no_decision_names_its_step() {
    let fault = fault_after_go("- { id: spin, repeat: Spin, steps: [] }");
    assert_eq!(
        fault.to_string(),
        "the flow ran 100000 steps without reaching a decision, \
         at step `flow.game.steps.spin` (changes.yaml:6:11)"
    );
}

#[test]
fn a_question_with_no_answer_is_a_fault() {
    let fault = fault_after_go("- { id: aim, ask: foe }");
    assert_eq!(fault.cause, Cause::NoAnswer);
    assert!(fault.to_string().contains("`flow.game.steps.aim`"));
}

#[test]
fn dividing_by_zero_is_a_fault() {
    assert_eq!(fault_after_go("- { add: d6 / tries, to: tries }").cause, Cause::DivisionByZero);
}

#[test]
fn a_full_zone_is_a_fault() {
    let fault = fault_after_go("- { each: hero, steps: [{ move_all: hand, to: played }] }");
    assert_eq!(fault.cause, Cause::Full(&"cards in this zone"));
}

#[test]
fn a_per_player_zone_needs_a_player() {
    assert_eq!(fault_after_go("- { move_all: hand, to: waste }").cause, Cause::NoSeat);
}

#[test]
fn a_secret_step_may_not_touch_a_shared_zone() {
    let steps = "- { together: Pick, steps: [{ ask: card, from: hand, to: waste }] }";
    let refusal = table(&rounds_of(steps)).refusal("1:jab");
    assert!(matches!(refusal, Refusal::Fault(Fault { cause: Cause::NotPrivate, .. })));
}

#[test]
fn running_out_of_steps_is_a_fault() {
    let flow = "flow: [{ scope: Once, endings: { no: { win: false } }, steps: [{ ask: go }] }]";
    let refusal = table(flow).refusal("go");
    assert!(matches!(refusal, Refusal::Fault(Fault { cause: Cause::NoEnding, .. })));
}

#[test]
fn a_game_that_loops_before_its_first_decision_does_not_start() {
    let game = load(&rounds_of("[{ repeat: Spin, steps: [] }, { ask: go }]"));
    let refusal = game.start(2, &mut Luck::new(game.program(), 1), None).err().unwrap();
    assert!(matches!(refusal, Refusal::Fault(Fault { cause: Cause::NoDecision, .. })));
}

#[test]
fn the_wrong_number_of_players_an_unknown_choice_and_a_finished_game_are_refused() {
    let mut table = table("");
    let refusal = table.game.start(3, &mut Luck::new(table.game.program(), 1), None).err();
    assert_eq!(refusal, Some(Refusal::Players { asked: 3, min: 2, max: 2 }));
    assert_eq!(table.refusal("stay"), Refusal::Unknown("stay".into()));
    for _ in 0..9 {
        table.choose("go", "");
    }
    assert_eq!(table.refusal("go"), Refusal::GameOver);
}
