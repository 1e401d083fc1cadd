//! The break between two encounters.

use crate::arena::{Climb, Climbing, fight};

const CHANGES: &str = "
figures: { post: { attack: 9 }, idol: { attack: 1 }, thief: { attack: 99, trample: true, dodge: 0 } }
cards: { cleave: { buy: 2 } }";

/// The Sworn has bought a Cleave, taken 8 wounds and been weakened, and its ally is wounded too.
fn at_the_break(set: &'static str, offer: &str) -> Climb {
    let mut table = fight("sworn thief", "grieving_shade")
        .against("post idol=3 warden")
        .with(CHANGES)
        .set(set)
        .start();
    table.go("buy:cleave use:1 fight attack pick:sworn block:sworn block:grieving_shade fight");
    table.take("attack", offer);
    table
}

// GL-39, GL-41, GL-46
#[test]
fn each_hero_in_seat_order_recovers_but_its_allies_do_not() {
    let mut table = at_the_break("", "...");
    assert_eq!(
        (table.board()["actor"].clone(), table.marks()),
        ("sworn".into(), "sworn w2; grieving_shade w1".into())
    );
    table.go("take_nothing keep_all");
    assert_eq!(table.board()["actor"], "thief");
    table.go("take_nothing keep_all");
    assert_eq!(
        (table.board()["encounter"].clone(), table.wounds("grieving_shade")),
        ("stair_of_ash".into(), 1)
    );
    assert_eq!(table.turn("seat"), 2);
}

// GL-05, GL-47
#[test]
fn the_draft_gives_one_of_three_and_the_others_go_back() {
    let mut table = at_the_break("", "obol obol_b hush");
    assert_eq!(table.ids(), ["take:obol", "take:obol_b", "take:hush", "take_nothing"]);
    table.go("take:obol_b");
    assert_eq!(table.cards("row", 1)[4..], ["obol_b"]);
    assert!(table.count("supply", 1, "obol_b") > 0 && table.count("supply", 1, "obol") == 0);
    assert_eq!([table.cards("treasures", 0).len(), table.cards("offer", 0).len()], [29, 0]);
}

// GL-47
#[test]
fn a_full_row_takes_no_treasure() {
    let mut table =
        at_the_break("treasure_1a=obol treasure_1b=obol", "hush stygian_blade stygian_blade");
    assert_eq!(table.ids(), ["take:stygian_blade", "take_nothing"]);
    assert_eq!(table.why_not("take:hush"), "your row is full");
}

// GL-48
#[test]
fn new_equipment_puts_the_old_out_of_the_game() {
    let mut table = at_the_break("equipment_1=seers_circlet", "stygian_blade obol hush");
    table.go("take:stygian_blade");
    assert_eq!(
        [table.cards("equipment", 1), table.cards("gone", 0)],
        [["stygian_blade"], ["seers_circlet"]]
    );
    assert_eq!([&table.piece("sworn")["attack"], &table.piece("sworn")["power"]], [3, 0]);
}

// GL-49
#[test]
fn up_to_two_of_five_dice_are_let_go() {
    let mut table = at_the_break("", "...");
    table.take("take_nothing", "cleave energy energy energy energy");
    assert_eq!(
        table.ids(),
        [
            "keep_all",
            "let_go:cleave",
            "let_go:energy",
            "let_go:cleave+energy",
            "let_go:energy+energy"
        ]
    );
    table.go("let_go:cleave+energy");
    assert_eq!(
        (table.count("supply", 1, "cleave"), table.cards("gone", 0)),
        (4, vec!["energy".to_owned()])
    );
    let piles = |table: &Climb| [table.cards("bag", 1).len(), table.cards("spent", 1).len()];
    assert_eq!(piles(&table), [0, 7]);
    table.go("take_nothing keep_all");
    assert_eq!(piles(&table), [0, 7]);
}
