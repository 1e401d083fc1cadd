//! The Roll: the bag, tricks and keeping.

use crate::arena::{Climbing, fight, lines};

// GL-15
#[test]
fn an_empty_bag_takes_the_spent_heap_back_and_the_draw_goes_on() {
    let mut table = fight("mourner", "").start();
    assert_eq!([table.cards("bag", 1).len(), table.cards("spent", 1).len()], [3, 5]);
    table.take("fight attack", "6 6 6 energy energy energy energy energy 2 2 2 2 2");
    let draws: Vec<_> =
        table.log().into_iter().filter(|it| it.contains("Bag")).map(|it| &it[..5]).collect();
    assert_eq!(draws, ["Drawn", "Drawn", "Drawn", "Reshu", "Drawn", "Drawn"]);
    assert_eq!((table.cards("bag", 1).len(), table.turn("energy")), (3, 5.into()));
}

// GL-15
#[test]
fn with_fewer_than_five_dice_all_are_drawn() {
    let game = crate::arena::try_load("", &["hero_1=sworn", "zones.bag.holds.energy=3"]).unwrap();
    let table = undercroft_harness::TestTable::start(game, 1, "...");
    assert_eq!(table.turn("dice").as_array().unwrap().len(), 3);
}

// GL-16
#[test]
fn second_chance_rerolls_another_die_for_free_and_only_once() {
    let mut table = fight("thief", "second_chance energy=1").start();
    assert_eq!(table.ids(), ["trick:1", "keep"]);
    assert!(!table.choose("trick:1", "").sealed);
    assert_eq!(table.ids(), ["reroll:2", "reroll:3", "reroll:4", "reroll:5"]);
    assert_eq!(table.why_not("reroll:1"), "a trick is used once, and cannot be rerolled after");
    table.take("reroll:2", "5");
    assert_eq!((table.turn("stage"), table.turn("energy")), ("planning".into(), 8.into()));
}

// GL-16
#[test]
fn boosted_it_may_reroll_once_more_even_the_same_die() {
    let start = || {
        let mut table = fight("thief", "second_chance+ energy=1").start();
        table.take("trick:1 reroll:2", "1");
        table
    };
    let (mut again, mut declined) = (start(), start());
    again.take("reroll:2", "2");
    declined.take("no_reroll", "");
    assert_eq!([again.turn("energy"), declined.turn("energy")], [7, 6]);
}

// GL-17
#[test]
fn the_mirror_rerolls_one_intention_or_all_for_a_debt_of_two() {
    let mut table = fight("sworn", "mirror_of_lethe mirror_of_lethe+").start();
    table.take("trick:1", "");
    assert_eq!(table.ids(), ["intention:post-1", "intention:idol-1", "intention:warden"]);
    table.take("intention:warden", "3");
    let faces = |table: &crate::arena::Climb| {
        ["post-1", "idol-1", "warden"].map(|it| table.piece(it)["intention"].clone())
    };
    assert_eq!(faces(&table), [6, 6, 3]);
    assert_eq!([table.turn("debt"), table.turn("energy")], [2, 0]);
    table.take("trick:2", "1 2 4");
    assert_eq!(faces(&table), [1, 2, 4]);
    assert_eq!(table.why("Sworn banks 2 energy."), ["2 = 6 showing − 4 for tricks."]);
}

// GL-17
#[test]
fn the_energy_showing_must_cover_every_debt() {
    let mut table =
        fight("thief", "mirror_of_lethe+ mirror_of_lethe+ second_chance energy=2").start();
    table.take("trick:1", "6 6 6");
    assert_eq!(table.why_not("trick:2"), "the energy showing would not cover its cost");
}

// GL-18
#[test]
fn a_die_that_the_debt_needs_cannot_be_rerolled() {
    let mut table = fight("thief", "mirror_of_lethe+ second_chance cleave energy=2").start();
    table.take("trick:1", "6 6 6");
    table.take("trick:2", "");
    assert_eq!(table.ids(), ["reroll:3", "reroll:4"]);
    assert_eq!(table.why_not("reroll:5"), "its energy is needed to pay the debt");
}

// GL-19
#[test]
fn keeping_banks_every_energy_face_and_spends_those_dice_and_the_tricks() {
    let changes = "cards: { cleave: { faces: [3, 1, plain, plain, plain, boosted] } }";
    let mut table =
        fight("thief", "cleave=1 cleave grieving_shade second_chance").with(changes).start();
    table.take("keep", "");
    assert_eq!(table.turn("energy"), 5);
    assert_eq!(table.cards("spent", 1), ["cleave", "second_chance", "energy"]);
    assert_eq!(table.cards("tray", 1), ["cleave", "grieving_shade"]);
}

// GL-19
#[test]
fn a_roll_with_no_usable_trick_keeps_itself() {
    let table = fight("sworn", "mirror_of_lethe cleave cleave cleave energy=2").start();
    assert_eq!(lines(&table, "banks"), ["Sworn banks 1 energy."]);
    assert!(table.ids().contains(&"fight".to_owned()));
}
