//! What a designer can add in YAML alone.

use serde_json::{Value, json};
use undercroft_engine::Ruleset;
use undercroft_harness::survives_random_play;

use crate::arena::{Climb, Climbing, fight, load, try_load};

const FIFTH_HERO: &str = "
figures:
  piper: { name: Piper, side: hero, limit: 18, attack: 1, power: 3, kit: [reel, lullaby, rat, encore] }
  rat: { name: Rat, side: ally, limit: 1, attack: 1, dodge: 5, level_2: { attack: 3 } }
cards:
  reel:
    type: ability
    buy: 3
    use: 1
    faces: &faces [1, 1, 2, plain, plain, boosted]
    target: frontline
    plain: [{ damage: own_allies + power }]
    boosted: [{ damage: 2 * own_allies + power }]
  lullaby:
    { type: ability, buy: 2, faces: *faces, target: enemy, plain: [{ turn_intention: 1 }], boosted: [{ turn_intention: 1 }, { give: hushed }] }
  rat: { name: Rat, type: summon, summons: rat, buy: 2, use: 1, faces: *faces }
  encore: { type: trick, buy: 4, faces: *faces, plain: [{ gain_energy: own_allies }], boosted: [{ roll_dice: 3 }] }";

fn catalog(table: &Climb) -> Value {
    json!(table.game.rules().catalog(table.game.program()))
}

#[test]
fn a_fifth_hero_with_a_new_kit() {
    let mut table = fight("piper", "rat reel lullaby").with(FIFTH_HERO).start();
    assert_eq!(table.cards("row", 1), ["reel", "lullaby", "rat", "encore"]);
    let cards = &catalog(&table)["cards"];
    assert_eq!(
        cards["reel"]["lines"][0],
        "Deal (your allies + Power) damage to a frontline enemy."
    );
    assert_eq!(
        cards["lullaby"]["lines"][1],
        "Turn the die of any enemy to 1, then give Hushed to it."
    );
    assert_eq!(cards["rat"]["lines"][1], "Level 2: Attack 3, limit 1, Dodge 5+.");

    table.take("use:1 use:3 aim:warden use:2 aim:post-1", "");
    assert_eq!(table.outlook()["previews"]["fight"]["packets"][0]["wounds"], 4);
    table.take("fight", "");
    assert_eq!(table.why("Piper strikes Post 1: 4 wounds."), ["4 = 1 your allies + 3 Power."]);
    assert_eq!(table.piece("warden")["intention"], 1);
    survives_random_play(&try_load(FIFTH_HERO, &["hero_1=piper"]).unwrap(), 0..2);
}

#[test]
fn energy_gained_outside_a_turn_waits_for_the_next_one() {
    let changes =
        "cards: { ring: { type: equipment, when: minion_defeated, do: [{ gain_energy: 3 }] } }
figures: { post: { limit: 1 } }";
    let mut table = fight("sworn thief", "").with(changes).set("equipment_2=ring").start();
    table.go("fight attack");
    assert!(table.log().contains(&"Thief gains 3 energy for its next turn."), "{:?}", table.log());
    assert_eq!((table.turn("seat"), table.turn("energy")), (json!(2), json!(13)));

    for when in ["dodged", "minion_defeated", "start_of(turn)"] {
        let ring = format!(
            "cards: {{ ring: {{ type: equipment, when: {when}, do: [{{ gain_energy: 1 }}] }} }}"
        );
        survives_random_play(&try_load(&ring, &["equipment_1=ring"]).unwrap(), 0..2);
    }
}

#[test]
fn a_chosen_boss_whose_encounter_is_skipped_comes_at_once() {
    let table = fight("sworn", "").set("first_encounter=3").start();
    assert!(table.places().contains("warden@boss"), "{}", table.places());
}

#[test]
fn invented_cards_read_as_sentences() {
    let changes = "
cards:
  doom:
    type: ability
    faces: [1, 1, 2, plain, plain, boosted]
    target: enemy
    plain: [{ if: is_boss(target), then: [{ damage: 2 }], else: [destroy] }]
    boosted: [{ damage: attack(target) }, { if: not has(weakened), then: [{ roll_dice: 1 }] }]
  salve: { type: equipment, when: wounded, do: [{ heal: 1 }] }";
    let table = fight("sworn", "").with(changes).start();
    let cards = &catalog(&table)["cards"];
    let lines = [
        "Choose any enemy. If it is the boss, deal 2 damage to it; otherwise destroy it.",
        "Deal (Attack of the target) damage to any enemy, then if it does not have Weakened, draw and roll 1 die.",
    ];
    assert_eq!(cards["doom"]["lines"], json!(lines));
    assert_eq!(cards["salve"]["traits"][0], "When a figure is wounded: heal yourself by 1.");
    let explained = &catalog(&table)["figures"]["ferryman"]["faces"][5]["statuses"];
    assert!(explained.as_array().unwrap().contains(&json!("shackled")), "{explained}");
}

#[test]
fn equipment_that_mourns_its_wearers_allies() {
    let changes = "
figures: { post: { attack: 2 }, warden: { attack: 3 } }
cards:
  black_band: { name: Black Band, type: equipment, when: ally_destroyed, if: subject == self, do: [{ gain: prevention }] }";
    let blocked = |set: &'static str| {
        let mut table = fight("mourner sworn", "grieving_shade").with(changes).set(set).start();
        table.take("use:1 fight attack", "");
        let effects = table.outlook()["previews"]["block:grieving_shade"]["effects"].clone();
        table.take("block:grieving_shade", "");
        (table, effects)
    };
    let (table, effects) = blocked("equipment_1=black_band");
    assert_eq!([&effects[1]["figure"], &effects[1]["status"]], ["mourner", "prevention"]);
    assert_eq!(
        table.why("Mourner: Black Band."),
        ["When one of your allies is destroyed: gain 1 Prevention."]
    );
    assert_eq!(table.marks(), "post-1 w1; mourner prevention1");
    assert_eq!(blocked("equipment_2=black_band").0.marks(), "post-1 w1");
}

#[test]
fn a_boss_that_gathers_counters_and_spends_them() {
    let changes = "
statuses: { grudge: { stacks: true } }
figures:
  hoarder:
    name: Hoarder
    side: boss
    deck: halls_deck
    role: fighter
    attack: 1
    when: wounded
    if: subject == self
    do: [{ gain: grudge, amount: amount }]
    signature: { name: Repay, do: [{ damage: status(grudge), to: every_hero }, { lose: grudge }] }";
    let mut table =
        fight("ashcaller", "ashfire").against("post idol hoarder").with(changes).start();
    assert_eq!(
        catalog(&table)["figures"]["hoarder"]["faces"][5]["text"],
        "Deal Grudge damage to every hero, then lose Grudge."
    );
    table.take("use:1 aim:hoarder", "");
    let effect = &table.outlook()["previews"]["fight"]["effects"][1];
    assert_eq!([&effect["status"], &effect["most"]], [&json!("grudge"), &json!(3)]);
    table.take("fight", "");
    assert_eq!(table.why("Hoarder: gain (that amount) Grudge."), ["When it is wounded."]);
    table.take("attack", "");
    assert_eq!(table.why("Hoarder strikes Ashcaller: 3 wounds."), ["3 = 3 Grudge."]);
    assert_eq!(table.status("hoarder", "grudge"), 0);
}

#[test]
fn reordering_the_flow_changes_the_game() {
    let game = load("steps: { enemy_cycle: { move_before: turn } }");
    let mut table = undercroft_harness::TestTable::start(game, 1, "");
    table.go("hero:sworn");
    assert!(table.turn("seat").is_null() && table.table()["phase"] == "Enemy cycle");
}

#[test]
fn a_number_may_depend_on_the_party() {
    let changes = "figures: { post: { attack: [1, 4, 4, 4], limit: 3 * players } }";
    let numbers = |heroes| {
        let post = fight(heroes, "").with(changes).start().piece("post-1");
        [post["attack"].clone(), post["limit"].clone()]
    };
    assert_eq!([numbers("sworn"), numbers("sworn thief")], [[1, 3], [4, 6]]);
    let table = fight("sworn", "").with(changes).start();
    assert_eq!(
        catalog(&table)["figures"]["post"]["levels"][0],
        "Attack 1, 4, 4 or 4 by the size of the party, limit 3, 6, 9 or 12 by the size of the party."
    );
}

#[test]
fn both_copies_of_a_common_treasure_have_its_trigger() {
    let changes =
        "cards: { obol: { when: start_of(turn), if: subject == self, do: [{ gain: focus }] } }";
    let mut table =
        fight("sworn thief", "").with(changes).set("treasure_1a=obol treasure_2a=obol").start();
    assert_eq!([table.count("row", 1, "obol"), table.count("row", 2, "obol_b")], [1, 1]);
    assert_eq!(table.marks(), "sworn focus1");
    table.go("fight attack");
    assert_eq!(table.status("thief", "focus"), 1);
}
