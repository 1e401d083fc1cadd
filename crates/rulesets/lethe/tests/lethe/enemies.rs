//! What the enemies' dice do.

use crate::arena::{Climbing, fight, lines};

// GL-42
#[test]
fn a_fighter_mends_rages_tramples_or_uses_its_signature() {
    let changes = "figures: { post: { attack: 1, signature: { do: [{ gain: prevention }] } } }";
    let faces = [
        ("post=1 idol warden", "post-1 w1"),
        ("post=2 idol warden", "post-1 w1"),
        ("post=3 idol warden", "post-1 w2 fury1"),
        ("post=4 idol warden", "post-1 w2 fury1"),
        ("post=5 idol warden", "post-1 w2 rampage1"),
        ("post=6 idol warden", "post-1 w2 prevention1"),
    ];
    for (enemies, marks) in faces {
        let mut table = fight("sworn", "").against(enemies).with(changes).start();
        table.take("fight attack", "");
        assert_eq!(table.marks(), marks);
        assert_eq!(table.piece("post-1")["attack"], 1 + i32::from(marks.contains("fury")));
        assert_eq!(table.piece("post-1")["trample"], marks.contains("rampage"));
    }
}

// GL-43
#[test]
fn a_caster_heals_the_most_wounded_with_ties_in_frontline_order() {
    for enemies in ["post idol=1 warden", "post idol=2 warden"] {
        let heal = |plan: &str| {
            let mut table = fight("mourner", "ashfire ashfire+").against(enemies).start();
            table.go(&format!("{plan} fight attack"));
            table.marks()
        };
        assert_eq!(heal("use:1 aim:post-1 use:2 aim:warden"), "post-1 w2; warden w2");
        assert_eq!(heal("use:1 aim:warden"), "");
    }
    let mut tied = fight("mourner", "ashfire+ ashfire+").against("post idol=1 warden").start();
    tied.go("use:1 aim:warden use:2 aim:idol-1 fight attack");
    assert_eq!(tied.marks(), "idol-1 w2; warden w4");
}

// GL-43, GL-44
#[test]
fn a_summoned_soul_takes_the_first_free_slot_and_waits_for_the_next_round() {
    let changes = "figures: { post: { limit: 2 }, lost_soul: { attack: 1, limit: 5, signature: { do: [] } } }";
    let mut table = fight("sworn thief", "").against("post idol=5 warden").with(changes).start();
    table.go("fight attack");
    assert!(table.places().starts_with("lost_soul-1@front-1 idol-1@front-2"));
    assert!(table.piece("lost_soul-1")["intention"].is_null() && table.turn("seat") == 2);
    table.go("fight attack");
    assert_eq!(
        (table.marks(), table.count("minions", 0, "lost_soul")),
        ("lost_soul-1 w2".into(), 1)
    );
    table.go("fight attack");
    assert_eq!(table.board()["actor"], "lost_soul-1");
    assert!(table.ids()[0].starts_with("block"));
}

// GL-32, GL-44
#[test]
fn a_summons_fails_visibly_with_a_full_board_or_an_empty_reserve() {
    let mut full = fight("mourner", "")
        .against("post post post post post idol=5 idol=5 warden")
        .with("figures: { post: { count: 20 } }")
        .start();
    full.go("fight attack");
    assert_eq!(lines(&full, "No Lost"), ["No Lost Soul comes: the frontline is full."; 2]);

    let changes = "figures: { lost_soul: { count: 1, limit: 2 } }";
    let mut spent =
        fight("ashcaller", "ashfire").against("post lost_soul idol=5 warden").with(changes).start();
    spent.go("use:1 aim:lost_soul fight attack");
    assert_eq!(lines(&spent, "No Lost"), ["No Lost Soul comes: the reserve has none left."]);
    assert_eq!(spent.cards("defeated", 0), ["lost_soul"]);
}

// GL-45
#[test]
fn only_the_warden_of_the_gate_escalates() {
    let attacks = |set: &'static str, changes: &'static str| {
        let mut table = fight("mourner", "").set(set).with(changes).start();
        let mut round = || {
            let attacks = [&table.piece("warden")["attack"], &table.piece("post-1")["attack"]]
                .map(|it| it.to_string());
            table.go("fight attack");
            table.offered("block").iter().for_each(|id| table.go(id));
            attacks.join("/")
        };
        (1..=8).map(|_| round()).collect::<Vec<_>>().join(" ")
    };
    let at_the_gate = attacks("first_encounter=3", "figures: { warden: { deck: gate_deck } }");
    assert_eq!(at_the_gate, "0/0 0/0 0/0 1/0 1/0 1/0 2/0 2/0");
    assert_eq!(
        attacks("first_encounter=2", "figures: { warden: { deck: stair_deck } }"),
        ["0/0"; 8].join(" ")
    );
}
