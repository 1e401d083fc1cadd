//! Dice with any faces, and expressions that choose.

use serde_json::json;

use crate::{after, errors, value_of, view};

const DICE: &str = "
attributes: { pips: number, sign: [coin, skull] }
zones: { tray: {}, kept: {} }
cards:
  plain: { sides: { pips: 1..6 }, count: 2, starts_in: tray }
  odd: { sides: { sign: [coin, coin, skull] }, starts_in: tray }";

#[test]
fn a_die_shows_the_side_that_was_rolled() {
    let table = after(DICE, "[{ roll: tray }]", "6 2 3");
    assert_eq!(view(&table)["zones"][0]["cards"], json!(["plain_6", "plain_2", "odd_skull"]));
}

#[test]
fn a_side_that_is_listed_twice_comes_up_twice() {
    let table = after(DICE, "[{ roll: tray where sign != none }]", "2");
    assert_eq!(view(&table)["zones"][0]["cards"][2], "odd_coin");
}

#[test]
fn kept_dice_stay_as_they_are() {
    let steps = "[{ roll: tray }, { move_card: tray where pips == 6, to: kept }, { roll: tray }]";
    let zones = view(&after(DICE, steps, "6 2 3 4 1"))["zones"].take();
    assert_eq!(
        [&zones[0]["cards"], &zones[1]["cards"]],
        [&json!(["plain_4", "odd_coin"]), &json!(["plain_6"])]
    );
}

#[test]
fn a_die_can_be_turned_by_hand() {
    let table = after(DICE, "[{ turn: first(tray), to: first(tray).pips + 9 }]", "");
    assert_eq!(view(&table)["zones"][0]["cards"][0], "plain_6");
    assert!(table.log().contains(&"Turned: Plain 6."), "{:?}", table.log());
}

#[test]
fn a_conditional_works_out_only_its_own_branch() {
    assert_eq!(value_of("", "1 + (if seen == 0 then 4 else 8 / seen)"), 5);
    assert_eq!(value_of("", "if seen > 0 then 1 else if spills > 0 then 2 else 3"), 3);
    assert_eq!(value_of(DICE, "count(tray where sign == (if seen == 0 then coin else skull))"), 1);
    assert!(errors("score: if seen > 0 then 1").contains("`else`"));
    assert!(errors("score: if seen > 0 then 1 else true").contains("expected a number"));
}

#[test]
fn a_zone_comes_before_an_attribute_of_the_same_name() {
    let changes = "attributes: { role: [a, b, c] }\nzones: { roles: {} }\ncards: { one: { role: a, starts_in: roles } }";
    assert_eq!(value_of(changes, "count(roles)"), 1);
}
