//! Every signature and lasting trait of the real enemies, in play.

use serde_json::json;
use undercroft_engine::Ruleset;

use crate::arena::{Climb, Climbing, Fight, fight, load};

/// Stands a real enemy in the arena, showing this face.
fn facing(enemy: &str, face: u8, fight: Fight) -> Climb {
    let game = load("");
    let sheet = &json!(game.rules().catalog(game.program()))["figures"][enemy];
    let enemies = match (sheet["side"].as_str(), sheet["role"].as_str()) {
        (Some("boss"), _) => format!("post idol {enemy}={face}"),
        (_, Some("fighter")) => format!("{enemy}={face} idol warden"),
        _ => format!("post {enemy}={face} warden"),
    };
    // Each stands in the first encounter, and has an attack at which the cycle will wait.
    let mut set = format!("figures.{enemy}.attack=1 figures.{enemy}.limit=30");
    if sheet["side"] == "boss" {
        set += &format!(" figures.{enemy}.deck=halls_deck");
    }
    fight.against(enemies.leak()).set(set.leak()).start()
}

/// An enemy, and the marks once it has used its signature on the Mourner and a Shieldbearer.
const SIGNATURES: [(&str, &str); 17] = [
    ("chainbearer", "mourner shackled1"),
    ("marrow_guard", "warden prevention2"),
    ("veil_skulker", "mourner w2"),
    ("lost_soul", "mourner w1"),
    ("drowned_cantor", "post-1 fury1; drowned_cantor-1 fury1; warden fury1"),
    ("ash_wisp", "grave_ward w2"),
    ("drowned_king", "post-1 fury1; idol-1 fury1; drowned_king retinue2"),
    ("ferryman", "mourner shackled1"),
    ("lamprey_mother", "lamprey_mother fury1; grave_ward w1"),
    ("tide_singer", "tide_singer tide2"),
    ("cinder_colossus", "cinder_colossus fury2 rampage1"),
    ("ash_widow", "mourner poison2"),
    ("pyre_shepherd", "post-1 prevention2; idol-1 prevention2"),
    ("brazier_knight", "mourner w1; grave_ward w1"),
    ("three_throats", ""),
    ("pale_judge", "mourner w1 weakened1 shackled1"),
    ("forgetting", "grave_ward w2"),
];

// GL-06, GL-07
#[test]
fn each_enemy_has_its_own_signature_on_the_six() {
    for (enemy, marks) in SIGNATURES {
        let warded = fight("mourner", "grave_ward").with("figures: { grave_ward: { armor: 0 } }");
        let mut table = facing(enemy, 6, warded);
        table.take("use:1 fight attack", "");
        table.offered("pick").iter().for_each(|id| table.take(id, ""));
        assert_eq!(table.marks(), marks, "{enemy}");
    }
}

#[test]
fn shackles_cost_two_energy_once() {
    let mut table = facing("chainbearer", 6, fight("mourner", ""));
    table.go("fight attack pick:mourner block:mourner");
    assert_eq!((table.turn("energy"), table.status("mourner", "shackled")), (8.into(), 0));
}

#[test]
fn the_drowned_king_loses_armor_with_his_court() {
    let mut table = facing("drowned_king", 1, fight("ashcaller", "ashfire+"));
    assert_eq!(table.piece("drowned_king")["armor"], 2);
    table.take("use:1 aim:post-1 fight", "");
    assert_eq!(table.piece("drowned_king")["armor"], 1);
}

#[test]
fn the_ferryman_hits_harder_after_a_purchase() {
    let mut table = facing("ferryman", 1, fight("mourner", ""));
    table.go("buy:dirge fight attack block:mourner");
    assert_eq!((table.wounds("mourner"), &table.piece("ferryman")["attack"]), (3, &1.into()));
}

#[test]
fn the_lamprey_mother_feeds_on_a_destroyed_ally() {
    let mut table = facing("lamprey_mother", 3, fight("ashcaller", "ashfire+ grieving_shade"));
    table.go("use:1 aim:lamprey_mother use:2 fight attack block:grieving_shade");
    assert_eq!(table.wounds("lamprey_mother"), 2);
}

#[test]
fn the_tide_breaks_at_three() {
    let mut table = facing("tide_singer", 1, fight("mourner", ""));
    table.go("fight attack block:mourner");
    assert_eq!(table.marks(), "tide_singer tide2; mourner w1");
    table.go("fight attack");
    assert_eq!(table.marks(), "mourner w4");
}

#[test]
fn the_colossus_has_armor_and_the_widow_dodges() {
    assert_eq!(
        facing("cinder_colossus", 1, fight("mourner", "")).piece("cinder_colossus")["armor"],
        1
    );
    assert_eq!(facing("ash_widow", 1, fight("mourner", "")).piece("ash_widow")["dodge"], 4);
}

#[test]
fn the_shepherd_avenges_his_flock() {
    let mut table = facing("pyre_shepherd", 1, fight("ashcaller", "ashfire+ ashfire+"));
    table.take("use:1 aim:post-1 use:2 aim:idol-1 fight", "");
    assert_eq!(table.piece("pyre_shepherd")["attack"], 3);
}

#[test]
fn the_brazier_knight_throws_abilities_back_but_not_attacks() {
    let slight = "figures: { post: { limit: 1 }, idol: { limit: 1 }, ashcaller: { attack: 3, trample: true } }";
    let mut table = facing("brazier_knight", 3, fight("ashcaller", "ashfire").with(slight));
    table.take("use:1 aim:brazier_knight fight attack", "");
    assert_eq!(table.marks(), "brazier_knight w4 fury1; ashcaller w2");
}

#[test]
fn three_throats_bites_twice_and_on_a_six_thrice() {
    for (face, bites) in [(1, 2), (6, 3)] {
        let mut table = facing("three_throats", face, fight("mourner", ""));
        table.go(&format!("fight attack {}", "block:mourner ".repeat(bites)));
        assert_eq!(
            (table.wounds("mourner"), table.turn("stage")),
            (bites as i64, "planning".into())
        );
    }
}

#[test]
fn the_judge_strikes_the_most_wounded_hero_past_any_blocker() {
    let mut table = facing("pale_judge", 1, fight("mourner sworn", ""));
    table.go("fight attack block:sworn fight attack");
    assert_eq!(table.wounds("mourner"), 2);
}

#[test]
fn the_forgetting_heals_at_the_end_of_the_round() {
    let mut table = facing("forgetting", 3, fight("ashcaller", "ashfire+"));
    table.go("use:1 aim:forgetting fight attack pick:ashcaller block:ashcaller");
    assert_eq!(table.wounds("forgetting"), 3);
}
