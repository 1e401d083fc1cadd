//! The round, the enemy cycle, and how a climb ends.

use crate::arena::{Climbing, fight, lines};

// GL-12, GL-13, GL-14
#[test]
fn enemies_act_after_each_hero_with_the_same_faces_and_the_lead_passes_each_round() {
    let mut table = fight("mourner ashcaller", "").against("post=3 idol warden").start();
    let mut turn = |block: &str| {
        let (round, seat, face) = (
            table.table()["round"].clone(),
            table.turn("seat"),
            table.piece("post-1")["intention"].clone(),
        );
        table.go("fight attack");
        let attack = table.piece("post-1")["attack"].clone();
        table.go(block);
        format!("round {round}, seat {seat}, face {face}, Attack {attack}")
    };
    assert_eq!(turn("block:mourner"), "round 1, seat 1, face 3, Attack 1");
    assert_eq!(turn("block:mourner"), "round 1, seat 2, face 3, Attack 1");
    assert_eq!(turn(""), "round 2, seat 2, face 6, Attack 0");
    assert_eq!(turn(""), "round 2, seat 1, face 6, Attack 0");
    assert_eq!(turn(""), "round 3, seat 1, face 6, Attack 0");
}

// GL-13
#[test]
fn all_abilities_come_before_any_attack_and_the_defeated_do_nothing() {
    let changes = "figures: { post: { attack: 1, limit: 2 }, idol: { attack: 1 } }";
    let mut table = fight("sworn", "").against("post=3 post=3 idol warden=3").with(changes).start();
    table.take("fight attack", "");
    assert_eq!(lines(&table, ": Rage"), ["Post 2: Rage.", "Warden: Rage."]);
    for attacker in ["post-2", "idol-1", "warden"] {
        assert_eq!(table.board()["actor"], attacker);
        table.go("block:sworn");
    }
}

// GL-13, GL-31
#[test]
fn prevention_lasts_through_every_cycle_of_the_round() {
    let mut table = fight("mourner ashcaller", "hold_the_line").start();
    table.go("use:1 aim:mourner fight attack");
    assert_eq!(table.status("mourner", "prevention"), 2);
    table.go("fight attack");
    assert_eq!(table.status("mourner", "prevention"), 0);
}

// GL-08, GL-14
#[test]
fn minions_fight_on_without_their_boss_and_clearing_ends_the_round() {
    let changes = "figures: { warden: { limit: 1 }, post: { limit: 1 }, idol: { limit: 1 } }";
    let mut table =
        fight("sworn thief", "ashfire grieving_shade grieving_shade").with(changes).start();
    table.take("use:1 aim:warden use:2 use:3 fight", "");
    assert_eq!(table.ids(), ["attack"]);
    table.go("attack");
    assert_eq!(lines(&table, "attacks").len(), 2);
    assert_eq!(lines(&table, "lead"), ["The lead passes to Thief."]);
    assert_eq!((table.table()["phase"].clone(), table.cards("tray", 1).len()), ("Break".into(), 0));
}

// GL-08, GL-12
#[test]
fn three_encounters_and_two_breaks_win_the_climb() {
    let changes = "figures: { sworn: { attack: 99, trample: true } }";
    let mut table = fight("sworn", "").with(changes).start();
    for encounter in ["drowned_halls", "stair_of_ash", "gate"] {
        assert_eq!(
            (table.board()["encounter"].clone(), table.table()["round"].clone()),
            (encounter.into(), 1.into())
        );
        table.go("fight attack");
        if encounter != "gate" {
            table.go("take_nothing keep_all");
        }
    }
    assert_eq!((table.ending(), table.state.rounds()), (Some("gate_opened"), 3));
}

// GL-08
#[test]
fn all_lose_the_moment_one_hero_falls() {
    let mut table = fight("ashcaller sworn", "")
        .with("figures: { post: { attack: 20 }, warden: { attack: 1 } }")
        .start();
    table.take("fight attack block:ashcaller", "");
    assert_eq!(table.ending(), Some("hero_fell"));

    let changes = "cards: { cleave: { plain: [{ damage: 99, to: yourself }, { damage: 99, to: every_enemy }] } }";
    let mut table = fight("sworn", "cleave").with(changes).start();
    table.take("use:1 fight", "");
    assert_eq!((table.ending(), table.wounds("warden")), (Some("hero_fell"), 0));
}
