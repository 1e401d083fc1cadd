//! The hooks, facts and corners of verbs that the printed game makes little or no use of.

use serde_json::json;
use undercroft_engine::Refusal;

use crate::arena::{Climbing, fight};

#[test]
fn prevention_of_two_kinds_stops_no_more_than_the_packet() {
    let changes = "statuses: { bark: { stacks: true, absorbs_damage: true } }
cards: { cleave: { plain: [{ gain: prevention }, { gain: bark, amount: 9 }, { damage: 4, to: yourself }] } }";
    let mut table = fight("thief", "cleave").with(changes).start();
    table.take("use:1 fight", "");
    assert_eq!(table.marks(), "thief bark6");
}

#[test]
fn only_real_wounds_and_only_abilities_that_deal_something_are_heard() {
    let heard = |changes: &'static str, ids: &str| {
        let mut table = fight("sworn", "cleave").with(changes).start();
        table.go(ids);
        table.status("post-1", "tide")
    };
    let stopped = "figures: { post: { armor: 2, when: wounded, do: [{ gain: tide }] } }";
    assert_eq!([heard(stopped, "fight attack"), heard(stopped, "use:1 fight attack")], [0, 1]);

    let nothing = "figures: { post: { when: hit_by_ability, do: [{ gain: tide }] } }
cards: { cleave: { plain: [{ damage: 0, to: the_front_enemy }, { gain: trample }] } }";
    assert_eq!(heard(nothing, "use:1 fight attack"), 0);
}

#[test]
fn a_hero_that_has_fallen_neither_falls_again_nor_is_healed() {
    let changes = "steps: { climb: { endings: { hero_fell: { lose: fallen_heroes > 1 } } } }
cards: { cleave: { plain: [{ damage: 30, to: yourself }, { damage: 5, to: yourself }, { heal: 5, to: yourself }] } }";
    let mut table = fight("sworn", "cleave").with(changes).start();
    table.take("use:1 fight", "");
    assert_eq!((table.ending(), table.wounds("sworn")), (None, 20));
}

#[test]
fn destroy_takes_a_minion_and_spares_the_boss() {
    let changes = "cards: { cleave: { target: enemy, plain: [destroy], boosted: [destroy] } }";
    let mut table = fight("sworn", "cleave cleave").with(changes).start();
    table.take("use:1 aim:warden use:2 aim:post-1 fight", "");
    assert_eq!(table.places(), "idol-1@front-2 warden@boss sworn@hero-1");
}

#[test]
fn facts_tell_the_sides_apart_and_an_allys_level() {
    let changes = "cards:
  cleave:
    target: ally
    boosted: []
    plain:
      - { each: enemy, steps: [{ if: is_minion, then: [{ gain: tide }] }, { if: is_boss, then: [{ gain: wrath }] }] }
      - { each: attacker, steps: [{ if: is_hero, then: [{ gain: focus }] }, { if: is_ally, then: [{ gain: tide, amount: level }] }] }";
    let mut table = fight("mourner", "grieving_shade+ cleave").with(changes).start();
    table.take("use:1 use:2", "");
    assert_eq!(table.offered("aim:"), ["aim:grieving_shade"]);
    table.take("aim:grieving_shade fight", "");
    assert_eq!(
        table.marks(),
        "post-1 tide1; idol-1 tide1; warden wrath1; mourner focus1; grieving_shade tide2"
    );
}

#[test]
fn an_entry_fizzles_for_want_of_energy_and_an_empowered_one_is_judged_by_its_boosted_line() {
    let changes = "cards:
  cleave: { plain: [], boosted: [{ gain: focus }] }
  smoke_veil: { use: 0, plain: [{ lose_energy: 99 }] }";
    for (ids, marks) in
        [("use:1 empower:1 fight", "sworn focus1"), ("use:2 use:1 empower:1 fight", "")]
    {
        let mut table = fight("sworn", "cleave smoke_veil").with(changes).start();
        table.take(ids, "");
        assert_eq!(table.marks(), marks);
    }
}

#[test]
fn a_trick_may_cost_all_the_energy_showing_and_a_tray_holds_eight() {
    let exact = fight("thief", "mirror_of_lethe energy=1 energy=1 energy=1").start();
    assert_eq!(exact.offered("trick:"), ["trick:1"]);

    let changes = "cards: { corpse_lantern: { plain: [{ roll_dice: 9 }] } }";
    let mut table = fight("thief", "corpse_lantern").with(changes).start();
    table.go("trick:1");
    assert_eq!(table.count("spent", 1, "energy"), 7);
}

#[test]
fn energy_gained_ahead_outlasts_a_save() {
    let changes = "cards: { ring: { type: equipment, when: bought, do: [{ gain_energy: 3 }] } }";
    let mut table = fight("sworn thief", "").with(changes).set("equipment_2=ring").start();
    table.go("buy:cleave fight attack");
    assert_eq!((table.turn("seat"), table.turn("energy")), (json!(2), json!(13)));
}

#[test]
fn what_trample_carries_on_is_told_as_trample() {
    let mut table = fight("sworn", "cleave").with("figures: { post: { limit: 1 } }").start();
    table.go("use:1 fight attack");
    let events = json!(table.log.entries);
    let struck = events.as_array().unwrap().iter().filter(|it| it["kind"] == "struck");
    assert_eq!(struck.map(|it| &it["blow"]).collect::<Vec<_>>(), ["attack", "trample"]);
}

#[test]
fn an_encounter_past_the_last_is_a_fault() {
    let changes = "cards: { cleave: { plain: [{ gain: focus }, { reveal_boss: 4 }] } }";
    let mut table = fight("sworn", "cleave").with(changes).start();
    table.take("use:1", "");
    let refusal = table.refusal("fight");
    assert!(matches!(refusal, Refusal::Fault(_)) && refusal.to_string().contains("no encounter"));
}

#[test]
fn a_save_with_an_impossible_board_is_refused() {
    let mut table = fight("sworn", "cleave").start();
    table.take("use:1", "");
    for (pointer, value) in [
        ("/pieces/post-1/wounds", json!(5)),
        ("/pieces/post-1/intention", json!(6)),
        ("/pieces/post-1/place", json!("front-10")),
        ("/turn/dice/0/1", json!(6)),
        ("/turn/seat", json!(2)),
        ("/turn/energy", json!(-1)),
        ("/turn/armed", json!("1")),
        ("/turn/armed", json!("9")),
    ] {
        let mut saved = json!(table.game.save(&table.state));
        *saved["board"].pointer_mut(pointer).unwrap() = value;
        let restored = serde_json::from_value(saved).map(|saved| table.game.restore(saved));
        assert!(!matches!(restored, Ok(Ok(_))), "{pointer}");
    }
}

#[test]
fn both_copies_of_a_common_treasure_have_its_trigger() {
    let changes = "cards: { obol: { when: bought, do: [{ gain: focus }] } }
zones: { row: { limit: 99 } }
steps: { packets: { add_after: [{ each: hero, steps: [{ move_all: treasures, to: row }] }] } }";
    let mut table = fight("sworn", "").with(changes).start();
    table.take("buy:cleave", "");
    assert_eq!(table.status("sworn", "focus"), 2);
}

#[test]
fn a_line_that_rolls_does_not_fizzle_for_what_its_lowest_roll_would_do() {
    let changes = "cards: { cleave: { plain: [{ gain: focus, amount: d6 - 1 }] } }";
    let mut table = fight("sworn", "cleave").with(changes).start();
    table.take("use:1 fight", "4");
    assert_eq!(table.marks(), "sworn focus3");
}
