//! Buying, planning and the Fight.

use undercroft_engine::SeatSet;

use crate::arena::{Climbing, fight, lines};

const HITS_FOR_5: &str = "figures: { warden: { attack: 5 } }";

// GL-20
#[test]
fn one_die_is_bought_into_the_bag_and_the_abilities_go_on() {
    let mut table = fight("sworn", "cleave cleave cleave energy=2").start();
    assert_eq!(table.offered("buy"), ["buy:cleave", "buy:hold_the_line", "buy:shieldbearer"]);
    assert_eq!(table.why_not("buy:last_word"), "that costs 4 energy, and you have 3 to spare");
    assert_eq!(table.why_not("buy:ashfire"), "you can buy only from your own row");
    table.take("buy:hold_the_line", "");
    assert_eq!(lines(&table, "buys"), ["Sworn buys one Hold the Line die for 2 energy."]);
    assert_eq!(
        [table.count("bag", 1, "hold_the_line"), table.count("supply", 1, "hold_the_line")],
        [1, 3]
    );
    assert_eq!((table.cards("row", 1).len(), table.turn("energy")), (4, 1.into()));
    assert_eq!(table.ids(), ["use:1", "use:2", "use:3", "fight"]);
}

// GL-20
#[test]
fn a_card_with_no_dice_left_is_sold_out() {
    let mut table = fight("sworn", "").with("figures: { sworn: { attack: 0 } }").start();
    table.go("buy:last_word");
    assert!(table.offered("buy").is_empty());
    table.go("fight attack buy:last_word fight attack");
    assert_eq!(table.why_not("buy:last_word"), "that card is sold out");
}

// GL-21
#[test]
fn planning_a_die_closes_buying_for_good_but_the_potion_does_not() {
    let mut table = fight("sworn", "").with(HITS_FOR_5).start();
    table.go("fight attack");
    table.take("block:sworn", "6 6 6 energy energy energy energy energy 6 6 6 6 6");
    table.take("use:potion aim:sworn", "");
    assert_eq!(table.offered("buy").len(), 4);

    let mut table = fight("sworn", "cleave").start();
    assert!(table.choose("use:1", "").sealed);
    table.take("remove:1", "");
    assert_eq!(
        table.why_not("buy:cleave"),
        "buying is closed: one die a turn, and none after planning a die"
    );
}

// GL-22
#[test]
fn nothing_changes_before_the_fight_and_a_plan_stays_within_the_energy() {
    let mut table = fight("ashcaller", "ashfire ashfire ashfire").start();
    table.take("use:1 aim:warden use:2 aim:post-1", "");
    assert_eq!(
        (table.marks(), table.turn("energy"), table.turn("spare")),
        ("".into(), 4.into(), 0.into())
    );
    assert_eq!(table.why_not("use:3"), "that costs 2 energy, and you have 0 to spare");
    table.take("fight", "");
    assert_eq!(
        lines(&table, "strikes"),
        ["Ashcaller strikes Warden: 3 wounds.", "Ashcaller strikes Post 1: 3 wounds."]
    );
    assert_eq!(table.turn("energy"), 0);
}

// GL-22
#[test]
fn removing_and_cancelling_use_the_allowance_and_cannot_be_undone() {
    let mut table = fight("ashcaller", "ashfire").set("edit_allowance=2").start();
    for id in ["use:1", "cancel", "use:1", "aim:warden", "remove:1", "use:1"] {
        assert!(table.choose(id, "").sealed, "{id} could be undone");
    }
    assert!(table.why_not("cancel").starts_with("this turn's edits are used up"));
    table.take("aim:warden", "");
    assert_eq!(table.ids(), ["empower:1", "fight"]);
    assert_eq!(fight("sworn", "").start().turn("edits_left"), 10);
}

#[test]
fn bots_are_offered_no_edits() {
    let mut table = fight("sworn", "cleave").start();
    table.take("use:1 empower:1", "");
    let offers = table.game.observe(&table.state, SeatSet::ALL).asked().unwrap().unwrap().offers;
    let edits: Vec<_> = offers.iter().filter(|it| it.choice.is_edit()).map(|it| &it.id).collect();
    assert_eq!(edits, ["unempower:1", "remove:1"]);
    let mut choices = Vec::new();
    table.game.decision(&table.state, SeatSet::ALL, &mut choices).unwrap();
    assert_eq!(choices.len(), 1);
}

// GL-22, GL-23, GL-26
#[test]
fn targets_are_chosen_as_earlier_entries_leave_the_board_and_are_not_aimed_anew() {
    let mut table = fight("sworn", "last_word+ last_word+ last_word")
        .with("cards: { last_word: { use: 1 } }")
        .start();
    table.take("use:1", "");
    assert_eq!(table.offered("aim"), ["aim:post-1", "aim:idol-1"]);
    assert_eq!(table.why_not("aim:warden"), "this must hit the frontline while there is one");
    table.take("aim:post-1 use:2", "");
    assert_eq!(table.why_not("aim:post-1"), "an earlier entry takes Post 1 out of play");
    table.take("aim:idol-1 use:3", "");
    assert_eq!(table.offered("aim"), ["aim:warden"]);

    table.take("aim:warden remove:1 fight", "");
    assert_eq!(lines(&table, "nothing"), ["Last Word on Warden does nothing, and costs nothing."]);
    assert_eq!((table.marks(), table.turn("energy")), ("".into(), 3.into()));
    assert_eq!(table.count("spent", 1, "last_word"), 2);
}

// GL-22
#[test]
fn a_source_with_no_target_cannot_be_armed() {
    let mut table = fight("sworn", "remembrance").start();
    assert!(table.offered("use").is_empty());
    assert_eq!(
        table.why_not("use:potion"),
        "it needs a wounded hero, and as planned there is none"
    );
}

#[test]
fn an_ally_that_an_earlier_entry_summons_can_be_aimed_at() {
    let changes = "cards: { dirge: { target: own_ally, plain: [destroy], boosted: [destroy] } }";
    let mut table = fight("mourner", "grieving_shade dirge").with(changes).start();
    assert_eq!(table.offered("use"), ["use:1"]);
    table.take("use:1 use:2 aim:grieving_shade fight", "");
    assert_eq!(lines(&table, "destroyed"), ["Grieving Shade is destroyed."]);
}

// GL-23
#[test]
fn entries_go_on_after_the_last_enemy_falls_and_idle_ones_are_free() {
    let changes = "cards: { cinder_storm: { use: 1, plain: [{ damage: 30, to: every_enemy }] } }";
    let mut table =
        fight("mourner", "cinder_storm cinder_storm grieving_shade").with(changes).start();
    table.go("use:1 use:2 use:3 fight");
    assert_eq!(lines(&table, "nothing"), ["Cinder Storm does nothing, and costs nothing."]);
    assert_eq!(table.places(), "mourner@hero-1 grieving_shade@ally-1-1");
    assert_eq!(lines(&table, "tray"), ["Mourner clears the tray, and loses 2 energy."]);
}

// GL-24
#[test]
fn empowering_costs_two_more_and_gives_the_boosted_line() {
    let mut table = fight("sworn", "cleave grieving_shade")
        .with("cards: { energy: { faces: [2, 2, 2, 2, 2, 2] } }")
        .start();
    table.take("use:1 use:2 empower:1 unempower:1 empower:1 empower:2", "");
    assert_eq!([table.turn("spare"), table.turn("edits_left")], [0, 10]);
    table.take("fight", "");
    assert_eq!(lines(&table, "uses Cleave"), ["Sworn uses Cleave, empowered, for 3 energy."]);
    assert_eq!(table.piece("grieving_shade")["level"], 2);

    let mut table = fight("sworn", "cleave+").start();
    table.take("use:1", "");
    assert_eq!(table.why_not("empower:1"), "only an unboosted ability or summon can be empowered");
}

// GL-24, GL-25, GL-59
#[test]
fn the_potion_heals_any_wounded_hero_by_three_once() {
    let mut table = fight("thief ashcaller", "").with(HITS_FOR_5).start();
    table.go(
        "fight attack block:ashcaller fight attack block:ashcaller fight attack block:ashcaller",
    );
    table.take("use:potion", "");
    assert_eq!(
        (table.turn("seat"), table.offered("aim")),
        (1.into(), vec!["aim:ashcaller".to_owned()])
    );
    table.take("aim:ashcaller", "");
    assert!(table.offered("empower").is_empty());
    table.take("fight", "");
    assert_eq!((table.wounds("ashcaller"), table.turn("energy")), (12, 10.into()));
    assert!(table.cards("potion", 1).is_empty() && table.cards("gone", 0) == ["potion"]);
}

// GL-23
#[test]
fn a_potion_that_finds_no_wounds_is_kept() {
    let changes = "cards: { blood_price: { type: ability, plain: [{ damage: 2, to: yourself }] } }";
    let mut table = fight("thief", "blood_price").with(changes).start();
    table.take("use:1 use:potion aim:thief remove:1 fight", "");
    assert_eq!(lines(&table, "nothing"), ["Potion on Thief does nothing, and costs nothing."]);
    assert_eq!(table.cards("potion", 1), ["potion"]);
}

// GL-26
#[test]
fn ashfire_and_backstab_reach_behind_the_line_and_the_knife_does_not() {
    let mut table = fight("thief", "ashfire backstab poisoned_knife").start();
    for (die, reaches) in [(1, true), (2, true), (3, false)] {
        table.take(&format!("use:{die}"), "");
        assert_eq!(table.ids().contains(&"aim:warden".to_owned()), reaches);
        table.take("cancel", "");
    }
}

// GL-27
#[test]
fn power_adds_only_where_it_is_printed() {
    let mut table = fight("ashcaller", "ashfire grieving_shade")
        .with("figures: { ashcaller: { power: 7 } }")
        .start();
    table.take("use:1 aim:warden use:2 fight", "");
    assert_eq!(table.why("Ashcaller strikes Warden: 8 wounds."), ["8 = 1 + 7 Power."]);
    table.go("attack");
    assert_eq!(table.wounds("post-1"), 2);
}

#[test]
fn an_empowering_or_a_block_that_is_out_of_place_has_its_reason() {
    let mut table = fight("sworn", "cleave cleave+ energy=1 energy=1 energy=6").start();
    assert!(table.why_not("empower:1").contains("plan that die first"));
    assert!(table.why_not("empower:2").contains("only an unboosted ability"));
    table.take("use:1", "");
    assert!(table.why_not("empower:1").contains("costs 2 energy, and you have 1 to spare"));
    assert!(table.why_not("block:sworn").contains("no enemy is attacking"));
    assert!(table.why_not("block:warden").contains("only a hero or an ally"));
}
