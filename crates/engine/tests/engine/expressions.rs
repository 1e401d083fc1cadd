//! What expressions come to, and how their working reads.

use undercroft_engine::SeatSet;
use undercroft_harness::TestTable;

use crate::cellar::{load, rounds_of, table};

fn value(expression: &str) -> i64 {
    let table =
        table(&rounds_of(&format!("[{{ set: tries, to: '{expression}' }}, {{ ask: go }}]")));
    table.view(SeatSet::NONE)["counters"][0]["amount"].as_i64().unwrap()
}

fn holds(condition: &str) -> bool {
    let steps =
        format!("[{{ if: '{condition}', then: [{{ add: 1, to: tries }}] }}, {{ ask: go }}]");
    table(&rounds_of(&steps)).log().contains(&"Tries are now 1.")
}

#[test]
fn arithmetic_binds_as_usual() {
    assert_eq!(value("2 + 3 * 4"), 14);
    assert_eq!(value("(2 + 3) * -rat_hp"), -15);
    assert_eq!(value("10 - 3 - 2"), 5);
    assert_eq!(value("-7 / 2 + 7 % 4"), 0);
    assert_eq!(value("max(1, min(9, 4), 2) + players"), 6);
}

#[test]
fn arithmetic_saturates() {
    assert_eq!(value("2147483647 + 1"), i64::from(i32::MAX));
    assert_eq!(value("-2147483647 * 5"), i64::from(i32::MIN));
    assert_eq!(value("(-2147483647 - 5) / -1"), i64::from(i32::MAX));
    assert_eq!(value("(-2147483647 - 5) % -1"), 0);
}

#[test]
fn conditions_bind_as_usual_and_stop_early() {
    assert!(holds("true or false and false"));
    assert!(holds("false and true and true or true"));
    assert!(holds("not (false and true) and (true or false or false) and (false or true)"));
    assert!(!holds("(true or false) and false"));
    assert!(holds("not cruel and not 1 > 2"));
    assert!(holds("1 <= 1 and 1 >= 1 and 1 != 2 and 1 < 2"));
    assert!(!holds("1 < 1 or 1 > 1 or 1 == 2"));
    assert!(!holds("tries > 0 and 1 / tries > 0"));
    assert!(holds("tries == 0 or 1 / tries > 0"));
}

#[test]
fn the_working_shows_each_value_and_leaves_out_what_made_no_difference() {
    let working = |expression: &str, script, text| {
        let steps =
            format!("[{{ each: hero, steps: [{{ hurt: '{expression}' }}, {{ ask: go }}] }}]");
        TestTable::start(load(&rounds_of(&steps)), 2, script).why(text).join(" ")
    };
    assert_eq!(
        working("max(0, 2d6 - 1 * round + tries)", "4 5", "Hero 1 takes 8."),
        "8 = 9 on 2d6 − 1 round number."
    );
    assert_eq!(
        working("max(0, d6 - hp)", "4", "Hero 1 takes 0."),
        "0 = 4 on d6 − 10 hp, at least 0."
    );
    assert_eq!(working("2 * (d4 + 1)", "2", "Hero 1 takes 6."), "6 = 2 × (2 on d4 + 1).");
    assert_eq!(working("3", "", "Hero 1 takes 3."), "");
}

#[test]
fn brackets_side_by_side_do_not_count_as_nesting() {
    assert_eq!(value(&["(1)"; 40].join(" + ")), 40);
}

#[test]
fn a_branch_that_the_parameters_rule_out_is_known() {
    let is_unused = |condition: &str| {
        let steps =
            format!("[{{ if: '{condition}', then: [{{ add: 1, to: tries }}] }}, {{ ask: go }}]");
        load(&rounds_of(&steps)).program().outline()[1].steps[0].unused
    };
    assert_eq!(["cruel", "not cruel", "not not cruel"].map(is_unused), [true, false, true]);
    assert_eq!(
        ["cruel or true", "true or true", "cruel or false"].map(is_unused),
        [false, false, true]
    );
    assert_eq!(["cruel and true", "true and true"].map(is_unused), [true, false]);
}
