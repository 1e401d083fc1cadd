//! Hits, conditions, traps, coins and summons: AD-19 to AD-25, and AD-31.

use serde_json::json;
use undercroft_delve::Delve;
use undercroft_harness::TestTable;

use crate::position::{Campaign, QUIET, on_map};

/// The Warden is about to attack a sturdy brute with Shield Bash, after `before` has been done to it.
fn about_to_bash(before: &str) -> TestTable<Delve> {
    let changes = format!(
        "figures: {{ brute: {{ hp: 30 }} }}
steps:
  monster_acts: {{ steps: [] }}
  order: {{ add_after: [{{ each: monster, steps: [{before}] }}] }}"
    );
    let mut table = on_map("2 . 1 b", &changes);
    table.lay("shield_bash rally", "mend inferno", "6");
    table.take("top_card:shield_bash top:card bottom:basic move:C1", "");
    table
}

// AD-19
#[test]
fn the_modifier_deck_gives_a_hits_odds() {
    let effect = &about_to_bash("").outlook()["previews"]["attack:brute-1"]["effects"][0];
    assert_eq!(json!([effect["least"], effect["most"], effect["mean"]]), json!([0, 6, 3.0]));
    let deck = about_to_bash("").cards("monster_mod_deck", 0);
    let counts: Vec<usize> = deck.chunk_by(String::eq).map(<[String]>::len).collect();
    assert_eq!(counts, [6, 5, 5, 1, 1, 1, 1]);
}

// AD-19
#[test]
fn a_deck_is_reshuffled_at_the_end_of_a_round_in_which_its_double_or_miss_came_up() {
    for (card, left) in [("plus_two", 19), ("double", 20), ("miss", 20)] {
        let mut table = about_to_bash("");
        table.take("attack:brute-1", card);
        assert_eq!(table.cards("hero_mod_deck", 0).len(), 19);
        table.pass_round("");
        assert_eq!(table.cards("hero_mod_deck", 0).len(), left, "{card}");
    }
}

// AD-20, AD-23
#[test]
fn damage_is_the_modified_attack_less_shields_then_plus_poison_and_a_miss_does_none() {
    let damage = |before: &str, card| {
        let mut table = about_to_bash(before);
        table.take("attack:brute-1", card);
        assert_eq!(table.status("brute-1", "stun"), 1);
        30 - table.hp("brute-1")
    };
    assert_eq!(
        ["plus_one", "minus_two", "double", "miss"].map(|card| damage("", card)),
        [4, 1, 6, 0]
    );
    assert_eq!(damage("{ gain: shield }, { gain: shield }", "double"), 4);
    assert_eq!(damage("{ gain: shield, amount: 5 }, { gain: poison }", "plus_zero"), 1);
    assert_eq!(damage("{ gain: poison }", "miss"), 0);

    let mut table = about_to_bash("{ gain: shield }, { gain: poison }");
    table.take("attack:brute-1", "plus_one");
    assert_eq!(
        table.why("Warden hits Slag Brute 1 for 4."),
        ["4 = 3 + 1 modifier − 1 Shield + 1 Poison."]
    );
}

// AD-21
#[test]
fn a_stun_costs_a_monster_its_next_turn_whether_or_not_it_has_acted_this_round() {
    // With Brace (4) the brute acts before the Warden's Cleave, and with Roar (6) after it.
    for (roll, before, still_stunned) in [("4", "plus_zero", 1), ("6", "", 0)] {
        let mut table = on_map("2 . 1 b", "");
        table.lay("cleave shield_bash", "inferno mend", &format!("{roll} {before}"));
        table.take("top_card:shield_bash top:card bottom:basic move:C1 attack:brute-1", "miss");
        table.pass_round("");
        assert_eq!(table.status("brute-1", "stun"), still_stunned);

        table.lay(
            "last_stand rally",
            "ember_lance flare",
            if still_stunned == 1 { "4" } else { "4 plus_zero" },
        );
        assert_eq!(table.status("brute-1", "stun"), 0);
    }
}

// AD-21, AD-14
#[test]
fn a_stunned_hero_discards_with_no_choices_and_an_immobilized_one_is_not_asked_to_move() {
    let cursed = |status| {
        format!(
            "steps: {{ monster_acts: {{ steps: [] }}, order: {{ add_after: [{{ each: hero, steps: [{{ give: {status} }}] }}] }} }}"
        )
    };
    let mut table = on_map("1 2 . b", &cursed("stun"));
    table.lay("cleave rally", "flare mend", "1");
    assert_eq!(
        (table.state.rounds(), table.cards("discard", 1)),
        (2, vec!["cleave".into(), "rally".into()])
    );

    let mut table = on_map("1 2 . b", &cursed("immobilize"));
    table.lay("cleave rally", "flare mend", "1");
    table.take("top_card:flare top:basic bottom:card", "");
    assert_eq!(
        (&table.board()["turn"]["hero"], table.status("lanternwright", "immobilize")),
        (&json!("warden"), 0)
    );
}

// AD-22
#[test]
fn poison_adds_nothing_to_the_hit_that_brings_it_and_a_heal_removes_it_instead_of_healing() {
    let mut table = on_map("s . 1 . . . 2", "");
    table.lay("last_stand iron_will", "inferno mend", "3 plus_zero");
    assert_eq!((table.hp("warden"), table.status("warden", "poison")), (10, 1));
    table.take("top_card:iron_will top:card bottom:card", "");
    assert_eq!((table.hp("warden"), table.status("warden", "poison")), (10, 0));
    table.pass_round("");
    table.lay("rally cleave", "ember_lance flare", "4");
    table.take("top_card:rally top:card bottom:basic move:C1 heal:warden", "");
    assert_eq!(table.hp("warden"), 12);
}

// AD-23
#[test]
fn a_shield_counts_against_every_hit_and_ends_with_the_round() {
    let mut table = on_map("b 1 b . . 2", "");
    table.lay("hold_the_line last_stand", "inferno mend", "1");
    table.take("top_card:hold_the_line top:card bottom:card", "plus_two plus_one");
    assert_eq!((table.status("warden", "shield"), table.hp("warden")), (4, 11));
    table.pass_round("");
    assert_eq!(table.status("warden", "shield"), 0);
}

// AD-24
#[test]
fn a_trap_goes_off_once_where_a_hero_ends_a_move_and_monsters_ignore_it() {
    let mut table = on_map("1 ^ ^ . . ^ b # 2", "params: { plate_holder: 1, boots_holder: 1 }");
    table.lay("iron_will cleave", "inferno mend", "1");
    table.take("top_card:iron_will top:basic bottom:card move:C1", "");
    assert_eq!((table.hp("warden"), table.board()["traps"].clone()), (10, json!(["B1", "F1"])));
    assert_eq!((table.hex("brute-1").as_str(), table.hp("brute-1")), ("F1", 7));
}

// AD-25
#[test]
fn a_defeated_monster_leaves_a_coin_and_loot_takes_all_in_range() {
    let mut table = on_map("2 $ $ 1 i . b", QUIET);
    table.lay("iron_will steady_advance", "inferno mend", "6 4");
    table.take("top_card:iron_will top:basic bottom:card attack:imp-1", "plus_one");
    assert_eq!(
        (table.sheet(1, "gold"), table.board()["coins"].clone()),
        (json!(6), json!({ "B1": 1 }))
    );
    assert_eq!(table.cards("defeated", 0), ["imp"]);
    table.take("top_card:mend top:basic bottom:basic move:B1", "");
    assert_eq!(table.sheet(2, "gold"), 3);
}

// AD-22
#[test]
fn a_rest_removes_poison_instead_of_healing() {
    let poisoned = "steps:
  monster_acts: { steps: [] }
  set_up: { add_after: [{ each: hero, steps: [{ hurt: 3 }, { give: poison }] }] }";
    let mut table = on_map("1 2 . . b", poisoned);
    table.lay("cleave rally", "flare mend", "1");
    table.pass_round("");
    table.lay("rest rally", "rest mend", "1");
    assert_eq!((table.hp("warden"), table.status("warden", "poison")), (9, 0));
}

// AD-30
#[test]
fn ash_wave_stops_at_range_two_and_spares_a_hero_beyond_it() {
    let mut table = on_map("2 1 . . K", "");
    table.lay("last_stand rally", "inferno mend", "2 plus_zero");
    assert_eq!(
        (table.hex("ash_king").as_str(), table.hp("warden"), table.hp("lanternwright")),
        ("D1", 10, 9)
    );
}

// AD-31
#[test]
fn the_brood_comes_nearest_a_hero_acts_next_round_and_leaves_no_coin() {
    let rooted = "figures: { ash_king: { move: 0 } }\n";
    let mut table = on_map("2 1 . . . K .", rooted);
    table.lay("last_stand rally", "inferno ember_lance", "3");
    assert_eq!(
        (table.hex("imp-1").as_str(), table.board()["order"].as_array().unwrap().len()),
        ("E1", 3)
    );
    table.take("top_card:rally top:basic bottom:basic move:B1", "");
    table.take("top_card:ember_lance top:card bottom:basic move:A1 attack:imp-1", "plus_zero");
    assert_eq!((table.hp("imp-1"), table.board()["coins"].clone()), (0, json!({})));
    table.lay("crushing_strike cleave", "lantern_burst mend", "3");
    table.pass_round("");
    assert_eq!(table.hex("imp-1"), "E1");

    for (map, rolls, cause) in [
        ("2 1 . # K", "3", "no adjacent hex is free"),
        ("2 1 # i i i i K .", "1 3", "every such figure is on the map"),
    ] {
        let mut table = on_map(map, rooted);
        table.lay("last_stand rally", "inferno mend", rolls);
        assert!(table.log().contains(&format!("No Imp comes: {cause}.").as_str()));
    }
}
