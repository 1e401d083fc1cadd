//! Every card and piece of equipment of the real game, played as it is printed.

use std::collections::BTreeSet;

use serde_json::json;
use undercroft_engine::Ruleset;

use crate::arena::{Climbing, fight, lines, load};

/// Before the first roll the Thief, who has Power 1, and every enemy are hurt.
const BRUISED: &str = "
figures: { post: { limit: 20 }, idol: { limit: 20 } }
steps:
  intentions:
    add_before: [{ if: round == 1, then: [{ each: hero, steps: [{ damage: 6 }, { damage: 1, to: every_enemy }] }] }]";

/// A card, what it is aimed at, and the marks after its plain and its boosted line.
const ABILITIES: [(&str, &str, [&str; 2]); 15] = [
    ("cleave", "", ["thief w6 bonus_attack2 trample1", "thief w6 bonus_attack4 trample1"]),
    ("hold_the_line", "thief", ["thief w6 prevention4", "thief w6 prevention6"]),
    ("last_word", "idol-1", ["idol-1 w5", "idol-1 w7"]),
    ("poisoned_knife", "idol-1", ["idol-1 w3 poison2", "idol-1 w4 poison3"]),
    (
        "smoke_veil",
        "",
        ["thief w6 dodge_bonus2 opening1", "thief w6 dodge_bonus2 opening1 prevention4"],
    ),
    ("backstab", "warden", ["warden w4", "warden w6"]),
    ("kindle", "", ["post-1 w3; thief w6 focus2", "post-1 w4; thief w6 focus3"]),
    ("ashfire", "warden", ["warden w4", "warden w6"]),
    ("cinder_storm", "", ["post-1 w2; idol-1 w2; warden w2", "post-1 w3; idol-1 w3; warden w3"]),
    ("remembrance", "thief", ["thief w3", "thief w1"]),
    ("sunder", "warden", ["warden w4 sundered1", "warden w5 sundered2"]),
    ("asphodel", "", ["thief w4 prevention1", "thief w3 prevention2"]),
    (
        "hush",
        "warden",
        ["warden w2 hushed1", "post-1 w1 hushed1; idol-1 w1 hushed1; warden w3 hushed1"],
    ),
    ("reapers_due", "warden", ["warden w4", "warden w6"]),
    ("knucklebone", "idol-1", ["idol-1 w8", "idol-1 w14"]),
];

/// A card, and its ally's Attack and limit at each level.
const SUMMONS: [(&str, [(i32, i32); 2]); 7] = [
    ("shieldbearer", [(1, 3), (2, 4)]),
    ("ash_effigy", [(1, 2), (2, 3)]),
    ("grieving_shade", [(1, 2), (2, 3)]),
    ("legion_shade", [(2, 2), (3, 4)]),
    ("wailing_choir", [(2, 3), (3, 3)]),
    ("grave_ward", [(0, 5), (0, 8)]),
    ("stray_hound", [(3, 3), (4, 4)]),
];

/// Those that have a test of their own, here or among the rules.
const OTHERS: [&str; 14] = [
    "dirge",
    "energy",
    "potion",
    "second_chance",
    "mirror_of_lethe",
    "obol",
    "corpse_lantern",
    "blood_price",
    "pyre_offering",
    "stygian_blade",
    "seers_circlet",
    "ferry_purse",
    "burial_shroud",
    "bone_whistle",
];

fn showing(card: &str, boosted: bool) -> &'static str {
    format!("{card}{}", if boosted { "+" } else { "" }).leak()
}

// GL-03
#[test]
fn every_card_is_played_by_some_test() {
    let game = load("");
    let catalog = json!(game.rules().catalog(game.program()));
    let cards = catalog["cards"].as_object().unwrap().iter().filter(|(_, it)| it["letter"] != "B");
    let tested = ABILITIES.map(|it| it.0).into_iter().chain(SUMMONS.map(|it| it.0)).chain(OTHERS);
    assert_eq!(cards.map(|(id, _)| id.as_str()).collect::<BTreeSet<_>>(), tested.collect());
}

// GL-03, GL-26
#[test]
fn each_ability_does_what_its_two_lines_say() {
    for (card, target, expected) in ABILITIES {
        for (boosted, expected) in [false, true].into_iter().zip(expected) {
            let mut table =
                fight("thief", showing(card, boosted)).as_printed().with(BRUISED).start();
            let before = table.marks();
            let aim = if target.is_empty() { String::new() } else { format!("aim:{target}") };
            table.go(&format!("use:1 {aim} fight"));
            let after = table.marks();
            let changed =
                after.split("; ").filter(|mark| !before.split("; ").any(|it| it == *mark));
            assert_eq!(
                changed.collect::<Vec<_>>().join("; "),
                expected,
                "{card}, boosted: {boosted}"
            );
        }
    }
}

#[test]
fn each_summon_brings_its_ally_at_either_level() {
    for (card, levels) in SUMMONS {
        for (boosted, (attack, limit)) in [false, true].into_iter().zip(levels) {
            let mut table = fight("mourner", showing(card, boosted)).as_printed().start();
            table.go("use:1 fight attack");
            assert_eq!(
                (table.wounds("post-1"), &table.piece(card)["limit"]),
                (attack.into(), &limit.into()),
                "{card}"
            );
        }
    }
}

#[test]
fn the_shieldbearer_has_armor_the_hound_tramples_and_the_effigy_bursts() {
    let changes = "figures: { post: { limit: 2 }, warden: { attack: 2 } }";
    let after = |roll: &'static str| {
        let mut table = fight("mourner", roll).as_printed().with(changes).start();
        table.go(&format!("use:1 fight attack block:{roll}"));
        table.marks()
    };
    assert_eq!(after("shieldbearer"), "post-1 w1; shieldbearer w1");
    assert_eq!(after("stray_hound"), "idol-1 w1; stray_hound w2");
    assert_eq!(after("ash_effigy"), "idol-1 w1; warden w1");
}

// GL-41
#[test]
fn dirge_and_remembrance_heal_allies() {
    let changes = "cards: { grave_ward: { plain: [{ damage: 5 }] } }";
    let after = |roll: &'static str, aim: &str| {
        let mut table = fight("mourner", roll).as_printed().with(changes).start();
        table.take(&format!("use:1 use:2 {aim} fight"), "");
        table.marks()
    };
    assert_eq!(after("grave_ward dirge", ""), "grave_ward w2 rally2");
    assert_eq!(after("grave_ward dirge+", ""), "grave_ward w1 rally3");
    assert_eq!(after("grave_ward remembrance", "aim:grave_ward"), "grave_ward w1");
}

#[test]
fn cards_build_on_one_another() {
    let after = |roll: &'static str, plan: &str| {
        let mut table = fight("thief", roll).as_printed().with(BRUISED).start();
        table.take(&format!("{plan} fight"), "");
        table.wounds("idol-1") - 1
    };
    assert_eq!(after("hold_the_line last_word", "use:1 aim:thief use:2 aim:idol-1"), 8);
    assert_eq!(after("poisoned_knife+ backstab", "use:1 aim:idol-1 use:2 aim:idol-1"), 9);
    assert_eq!(after("kindle+ ashfire", "use:1 use:2 aim:idol-1"), 6);
    assert_eq!(after("last_word+ reapers_due", "use:1 aim:idol-1 use:2 aim:idol-1"), 13);
    assert_eq!(after("last_word+ reapers_due+", "use:1 aim:idol-1 use:2 aim:idol-1"), 16);
    assert_eq!(after("grieving_shade pyre_offering", "use:1 use:2"), 4);
    assert_eq!(after("grieving_shade pyre_offering+", "use:1 use:2"), 6);
}

#[test]
fn poison_bites_before_each_enemy_cycle_and_fades() {
    let tough = "figures: { idol: { limit: 20 } }";
    let mut table = fight("mourner", "poisoned_knife+").as_printed().with(tough).start();
    table.go("use:1 aim:idol-1 fight attack");
    assert_eq!(table.marks(), "idol-1 w6 poison2");
    table.go("fight attack fight attack");
    assert_eq!(table.marks(), "idol-1 w9");
}

#[test]
fn an_opening_turns_each_dodge_into_attack() {
    let mut table = fight("thief", "smoke_veil")
        .as_printed()
        .with("figures: { idol: { attack: 1 }, warden: { attack: 1 } }")
        .start();
    table.go("use:1 fight attack block:thief block:thief");
    assert_eq!(table.piece("thief")["attack"], 4);
}

#[test]
fn a_hushed_enemy_skips_its_intention_and_a_sundered_one_is_softer() {
    let changes = "figures: { warden: { attack: 3, armor: 1 } }";
    let mut table = fight("mourner", "hush sunder")
        .as_printed()
        .against("post idol warden=3")
        .with(changes)
        .start();
    table.take("use:1 aim:warden use:2 aim:warden fight attack", "");
    assert_eq!((&table.piece("warden")["attack"], table.wounds("warden")), (&2.into(), 3));
}

#[test]
fn the_obol_guards_its_holder_at_each_purchase() {
    let mut table = fight("mourner", "dirge").as_printed().set("treasure_1a=obol").start();
    table.take("buy:dirge", "");
    assert_eq!(table.marks(), "mourner prevention2");
}

#[test]
fn the_treasures_of_the_roll_give_energy_dice_and_a_boon() {
    assert_eq!(fight("mourner", "obol=6").as_printed().start().turn("energy"), 11);
    for (roll, prevention) in [("corpse_lantern", 2), ("corpse_lantern+", 4)] {
        let mut table = fight("mourner", roll).as_printed().start();
        table.go("trick:1");
        assert_eq!(table.turn("energy"), 14);
        assert_eq!(table.marks(), format!("mourner prevention{prevention}"));
    }
    for (roll, wounds) in [("blood_price", 1), ("blood_price+", 0)] {
        let mut table = fight("mourner", roll).as_printed().start();
        table.take("trick:1", "");
        assert_eq!((table.turn("energy"), table.wounds("mourner")), (11.into(), wounds));
        assert!(table.marks().ends_with("bonus_attack4"));
    }
}

// GL-48
#[test]
fn each_piece_of_equipment_works_with_no_die_or_energy() {
    let wearing = |set: &'static str| {
        let mut table =
            fight("thief sworn", "ashfire grieving_shade").as_printed().set(set).start();
        let energy = lines(&table, "gains").len();
        table.take("use:1 aim:warden use:2 fight", "");
        (table.marks(), table.piece("thief")["attack"].clone(), table.turn("energy"), energy)
    };
    let bare = |marks: &str| (marks.to_owned(), json!(2), json!(4), 0);
    assert_eq!(wearing(""), bare("warden w3"));
    assert_eq!(wearing("equipment_1=stygian_blade").1, 3);
    assert_eq!(wearing("equipment_1=seers_circlet"), bare("warden w4"));
    assert_eq!(wearing("equipment_1=ferry_purse").2, 6);
    assert_eq!(wearing("equipment_1=burial_shroud"), bare("warden w3; thief prevention1"));
    assert_eq!(wearing("equipment_1=bone_whistle"), bare("warden w3; grieving_shade rally1"));
    for another in
        ["equipment_2=stygian_blade", "equipment_2=ferry_purse", "equipment_2=bone_whistle"]
    {
        assert_eq!(wearing(another), bare("warden w3"), "{another}");
    }
}
