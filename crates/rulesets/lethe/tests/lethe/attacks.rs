//! Standard attacks, blocks, and the damage pipeline.

use crate::arena::{Climbing, fight, lines};

// GL-28, GL-29
#[test]
fn the_hero_attacks_and_then_each_ally_for_free() {
    let mut table = fight("sworn", "grieving_shade+ grieving_shade cleave").start();
    table.take("use:1 use:2 fight", "");
    assert_eq!(table.ids(), ["attack"]);
    assert!(table.choose("attack", "...").sealed);
    let hits = [
        "Sworn hits Post 1: 2 wounds.",
        "Grieving Shade hits Post 1: 2 wounds.",
        "Grieving Shade 2 hits Post 1: 1 wound.",
    ];
    assert_eq!(lines(&table, "hits"), hits);
    assert_eq!(lines(&table, "tray"), ["Sworn clears the tray, and loses 2 energy."]);
    assert_eq!(
        lines(&table, "Cleave goes"),
        ["Cleave goes from Sworn's Tray to Sworn's Spent heap."]
    );
    assert_eq!(table.turn("energy"), 10);
}

// GL-28
#[test]
fn zero_attack_deals_nothing_and_asks_for_no_dodge() {
    let mut table = fight("mourner", "").with("figures: { post: { dodge: 4, attack: 1 } }").start();
    table.take("fight attack", "");
    assert_eq!(
        (table.marks(), lines(&table, "no Attack")),
        ("".into(), vec!["Mourner has no Attack."])
    );
}

// GL-30
#[test]
fn excess_is_lost_without_trample_and_survivors_do_not_slide() {
    let mut table =
        fight("sworn", "grieving_shade").with("figures: { sworn: { attack: 9 } }").start();
    table.go("use:1 fight attack");
    assert_eq!(table.marks(), "idol-1 w1");
    assert!(table.places().starts_with("idol-1@front-2 warden@boss"));
}

// GL-30
#[test]
fn trample_goes_through_the_minions_to_the_boss_against_each_ones_defenses() {
    let changes = "figures: { sworn: { attack: 15, trample: true }, idol: { armor: 1, dodge: 5 }, warden: { armor: 2 } }";
    let attack = |dodge: &str| {
        let mut table = fight("sworn", "").with(changes).start();
        table.take("fight attack", &format!("{dodge} ..."));
        (table.piece("idol-1").is_null(), table.wounds("warden"))
    };
    assert_eq!(attack("4"), (true, 2));
    assert_eq!(attack("5"), (false, 0));
}

// GL-31
#[test]
fn armor_comes_off_first_then_prevention_and_the_rest_are_wounds() {
    let mut table = fight("sworn", "hold_the_line")
        .with("figures: { post: { attack: 2 }, warden: { attack: 5 } }")
        .start();
    table.take("use:1 aim:sworn fight attack block:sworn", "");
    assert_eq!(table.marks(), "post-1 w2; sworn prevention1");
    table.go("block:sworn");
    assert_eq!(
        table.why("Warden hits Sworn: 3 wounds."),
        ["3 = 5 damage − 1 Armor − 1 prevented."]
    );
    assert_eq!(table.marks(), "post-1 w2; sworn w3");
}

// GL-31, GL-33, GL-52
#[test]
fn a_spell_meets_armor_but_no_dodge_and_lands_even_for_no_wounds() {
    let mut table =
        fight("ashcaller", "ashfire").with("figures: { warden: { armor: 4, dodge: 2 } }").start();
    table.take("use:1 aim:warden fight", "");
    assert_eq!(
        table.why("Ashcaller strikes Warden: no wounds."),
        ["3 = 1 + 2 Power.", "0 = 3 damage − 3 Armor."]
    );
    assert_eq!(table.turn("energy"), 6);
}

// GL-32, GL-36
#[test]
fn an_ally_takes_the_whole_packet_without_its_owners_prevention() {
    let mut table = fight("sworn", "grieving_shade hold_the_line")
        .with("figures: { post: { attack: 6 }, warden: { attack: 1 } }")
        .start();
    table.take("use:1 use:2 aim:sworn fight attack block:grieving_shade", "");
    assert_eq!(table.marks(), "post-1 w3; sworn prevention2");
    assert!(table.cards("allies", 1).is_empty() && table.count("spent", 1, "grieving_shade") == 1);
}

// GL-36
#[test]
fn enemy_trample_reaches_the_allys_owner_who_may_dodge_and_stops_there() {
    let block = |dodge: &str| {
        let mut table = fight("thief sworn", "grieving_shade hold_the_line")
            .against("post=5 idol warden")
            .with("figures: { post: { attack: 6 }, warden: { attack: 1 } }")
            .start();
        table.take("use:1 use:2 aim:thief fight attack block:grieving_shade", dodge);
        (table.wounds("thief"), table.wounds("sworn"))
    };
    assert_eq!([block("3"), block("4")], [(2, 0), (0, 0)]);
}

// GL-33
#[test]
fn dodge_bonuses_stop_at_two_and_a_natural_one_always_fails() {
    let dodges = |changes: &'static str, roll: &str| {
        let mut table = fight("thief", "smoke_veil+ smoke_veil+").with(changes).start();
        table.take("use:1 use:2 fight attack block:thief", &format!("{roll} ..."));
        assert_eq!(table.status("thief", "dodge_bonus"), 0, "the bonus outlasted the round");
        table.wounds("thief") == 0
    };
    let poor = "figures: { warden: { attack: 3 }, thief: { dodge: 6 } }";
    assert_eq!([dodges(poor, "3"), dodges(poor, "4")], [false, true]);
    let good = "figures: { warden: { attack: 3 }, thief: { dodge: 2 } }";
    assert_eq!([dodges(good, "1"), dodges(good, "2")], [false, true]);
    let hindered =
        "figures: { warden: { attack: 3 } }\nstatuses: { dodge_bonus: { adds: { dodge: -3 } } }";
    assert_eq!([dodges(hindered, "5"), dodges(hindered, "6")], [false, true]);
}

// GL-33
#[test]
fn a_bonus_is_nothing_without_dodge() {
    let mut table = fight("ashcaller", "smoke_veil+")
        .with("figures: { post: { attack: 3 }, warden: { attack: 1 } }")
        .start();
    table.take("use:1 fight attack block:ashcaller", "");
    assert_eq!(table.wounds("ashcaller"), 3);
}

// GL-34, GL-35
#[test]
fn the_lead_picks_a_blocker_for_each_attack_in_turn_and_the_roll_waits_for_it() {
    let mut table = fight("sworn thief", "grieving_shade")
        .with("figures: { post: { attack: 2 }, warden: { attack: 2 } }")
        .start();
    table.take("use:1 fight attack", "");
    assert_eq!(table.ids(), ["block:sworn", "block:grieving_shade", "block:thief"]);
    assert!(table.choose("block:thief", "3").sealed);
    assert_eq!(lines(&table, "dodge"), ["Thief fails to dodge Post 1, with a 3."]);
    assert_eq!([&table.board()["actor"], &table.board()["last_blocker"]], ["warden", "thief"]);
    table.take("block:thief", "2 ...");
    assert_eq!(table.marks(), "post-1 w3; thief w4");

    table.go("fight attack");
    let offers = table
        .game
        .observe(&table.state, undercroft_engine::SeatSet::ALL)
        .asked()
        .unwrap()
        .unwrap()
        .offers;
    assert!(offers.iter().all(|it| it.id.starts_with("block") && it.choice.seat.number() == 1));
}

// GL-37
#[test]
fn weakened_takes_one_off_the_next_attack_and_does_not_stack() {
    let mut table = fight("sworn mourner", "").against("post idol=3 idol=4 warden").start();
    table.go("fight attack pick:mourner pick:sworn fight attack");
    assert_eq!(table.marks(), "post-1 w2; sworn weakened1");
    table.go("pick:sworn pick:sworn fight attack");
    assert_eq!(table.piece("sworn")["attack"], 1);
    table.go("fight attack");
    assert_eq!(table.marks(), "post-1 w3");
}

// GL-02, GL-38
#[test]
fn the_sworn_cleaves_through_an_armoured_minion() {
    let mut table = fight("sworn", "cleave")
        .as_printed()
        .with("figures: { post: { armor: 1, limit: 1 } }")
        .start();
    table.take("use:1 fight", "");
    assert_eq!(
        (&table.piece("sworn")["attack"], &table.piece("sworn")["trample"]),
        (&4.into(), &true.into())
    );
    table.go("attack");
    assert_eq!(
        table.why("Sworn hits Post 1: 1 wound."),
        ["1 = 4 damage − 1 Armor − 2 past its limit."]
    );
    assert_eq!(lines(&table, "defeated"), ["Post 1 is defeated."]);
    assert_eq!(table.marks(), "idol-1 w2");
}

// GL-38
#[test]
fn the_thief_blocks_an_attack_of_three() {
    for (roll, marks) in
        [(1, "thief w1"), (3, "thief w1"), (4, "thief prevention2"), (6, "thief prevention2")]
    {
        let changes = "figures: { post: { attack: 3 }, warden: { attack: 1 } }";
        let mut table = fight("thief", "hold_the_line").with(changes).start();
        table.take("use:1 aim:thief fight attack block:thief", &roll.to_string());
        assert_eq!(table.marks(), format!("post-1 w2; {marks}"));
    }
}
