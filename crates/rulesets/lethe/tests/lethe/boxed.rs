//! What is in the box, and how it is set up.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};
use undercroft_engine::Ruleset;
use undercroft_harness::{TestTable, errors};

use crate::arena::{Climb, Climbing, load, try_load};

fn catalog() -> Value {
    let game = load("");
    json!(game.rules().catalog(game.program()))
}

fn those(section: &str, wanted: impl Fn(&Value) -> bool) -> Vec<(String, Value)> {
    let all = catalog()[section].as_object().unwrap().clone();
    all.into_iter().filter(|(_, it)| wanted(it)).collect()
}

fn started(players: u8, set: &[&str]) -> Climb {
    TestTable::start(try_load("", set).unwrap(), players, "...")
}

fn drafted(players: u8) -> Climb {
    let mut table = started(players, &[]);
    for hero in ["mourner", "sworn", "thief", "ashcaller"].iter().take(players.into()) {
        table.go(&format!("hero:{hero}"));
    }
    table
}

// GL-01
#[test]
fn the_box_holds_what_the_lid_says() {
    let figures = |side: &str| those("figures", |it| it["side"] == side).len();
    assert_eq!([figures("hero"), figures("boss"), figures("minion")], [4, 11, 6]);
    let cards = |family: &str| {
        those("cards", |it| it["family"].as_str().unwrap().starts_with(family)).len()
    };
    assert_eq!([cards("kit"), cards("common"), cards("rare")], [16, 14, 6]);

    let table = started(4, &[]);
    let equipment = those("cards", |it| it["sort"] == "equipment");
    assert_eq!(
        equipment.iter().map(|(id, _)| table.count("treasures", 0, id)).collect::<Vec<_>>(),
        [2; 5]
    );
    assert_eq!(table.cards("treasures", 0).len(), 30);
    assert_eq!(table.cards("minions", 0).len(), 18);
    assert!((1..=4).all(|seat| table.cards("potion", seat) == ["potion"]));
    let dice = those("cards", |it| !matches!(it["sort"].as_str(), Some("potion" | "equipment")));
    let enemies = those("figures", |it| !it["role"].is_null());
    assert!(dice.iter().chain(&enemies).all(|(_, it)| it["faces"].as_array().unwrap().len() == 6));
}

#[test]
fn no_card_or_boss_is_a_renamed_copy_of_another() {
    let cards = those("cards", |it| it["letter"] != "B" && it["lines"] != json!([]));
    let texts: HashSet<String> =
        cards.iter().map(|(_, it)| json!([it["lines"][0], it["traits"]]).to_string()).collect();
    assert_eq!(texts.len(), cards.len());
    let enemies = those("figures", |it| !it["role"].is_null());
    let signatures: HashSet<_> =
        enemies.iter().map(|(_, it)| it["faces"][5]["text"].to_string()).collect();
    assert_eq!(signatures.len(), enemies.len());
}

// GL-02
#[test]
fn the_thief_dodges_without_armor_and_the_summoner_has_the_most_allies() {
    let table = drafted(4);
    assert_eq!(
        (&table.piece("thief")["dodge"], &table.piece("thief")["armor"]),
        (&json!(4), &json!(0))
    );
    let catalog = catalog();
    let summons = |hero: &str| {
        let kit = catalog["figures"][hero]["kit"].as_array().unwrap().iter();
        kit.filter(|card| catalog["cards"][card.as_str().unwrap()]["sort"] == "summon").count()
    };
    assert!(["sworn", "thief", "ashcaller"].iter().all(|hero| summons(hero) < summons("mourner")));
}

// GL-04, GL-09
#[test]
fn each_seat_in_turn_takes_another_hero_with_its_kit_bag_and_potion() {
    let mut table = started(2, &[]);
    table.go("hero:sworn");
    assert_eq!(table.ids(), ["hero:thief", "hero:ashcaller", "hero:mourner"]);
    table.go("hero:thief");
    assert!(table.places().ends_with("sworn@hero-1 thief@hero-2"));
    assert_eq!(table.board()["lead"], 1);
    assert_eq!(
        table.cards("row", 2),
        ["second_chance", "poisoned_knife", "smoke_veil", "backstab"]
    );
    assert_eq!(table.cards("bag", 2), ["energy"; 8]);

    let (table, catalog) = (drafted(4), catalog());
    for seat in 1..=4 {
        for card in table.cards("row", seat) {
            let cost = catalog["cards"][&card]["buy"].as_u64().unwrap();
            assert_eq!(table.count("supply", seat, &card), [4, 3, 2][cost as usize - 2], "{card}");
        }
    }
}

// GL-05, GL-58
#[test]
fn a_common_treasure_has_two_copies_with_their_own_dice() {
    let table = started(1, &["hero_1=sworn", "treasure_1a=obol", "treasure_1b=obol"]);
    assert_eq!(table.cards("row", 1)[4..], ["obol", "obol_b"]);
    let cards = &catalog()["cards"];
    let supply = cards["obol"]["supply"].as_u64().unwrap() as usize;
    assert_eq!([table.count("supply", 1, "obol"), table.count("supply", 1, "obol_b")], [supply; 2]);
    let mut twin = cards["obol_b"].clone();
    assert_eq!(std::mem::replace(&mut twin["letter"], json!("A")), "B");
    assert_eq!(twin, cards["obol"]);
    assert_eq!(
        [&cards["cleave"]["family"], &cards["shieldbearer"]["family"]],
        ["kit_ability", "kit_ally"]
    );
}

// GL-06
#[test]
fn bosses_have_limits_of_8_12_and_16_and_2_more_for_each_further_hero() {
    let table = started(1, &[]);
    assert_eq!(
        ["halls_deck", "stair_deck", "gate_deck"].map(|it| table.cards(it, 0).len()),
        [4, 4, 3]
    );
    for (encounter, limit) in [(1, 8), (2, 12), (3, 16)] {
        for players in 1..=4 {
            let mut table = started(players, &[&format!("first_encounter={encounter}")]);
            (0..players).for_each(|_| table.go(&table.ids()[0]));
            let pieces = table.board()["pieces"].as_array().unwrap().clone();
            let boss = pieces.iter().find(|it| it["place"] == "boss").unwrap();
            assert_eq!(boss["limit"], limit + 2 * (players - 1));
        }
    }
}

// GL-07
#[test]
fn three_types_of_minion_fight_and_three_cast() {
    let minions = |role: &str| those("figures", |it| it["side"] == "minion" && it["role"] == role);
    let ids = |role| minions(role).into_iter().map(|(id, _)| id).collect::<Vec<_>>();
    assert_eq!(ids("fighter"), ["chainbearer", "marrow_guard", "veil_skulker"]);
    assert_eq!(ids("caster"), ["ash_wisp", "drowned_cantor", "lost_soul"]);
    let printed = json!(minions("fighter")).to_string();
    assert!(printed.contains("Armor 1") && printed.contains("Dodge"));
}

// GL-10, GL-11
#[test]
fn an_encounter_opens_with_a_fighter_extras_and_a_caster() {
    let game = || try_load("", &["hero_1=sworn", "hero_2=thief", "hero_3=mourner"]).unwrap();
    let script = "lost_soul ash_wisp ferryman marrow_guard lost_soul drowned_cantor ...";
    let table = TestTable::start(game(), 3, script);
    assert!(table.places().starts_with(
        "marrow_guard-1@front-1 lost_soul-1@front-2 drowned_cantor-1@front-3 ferryman@boss"
    ));
    assert_eq!(
        [table.cards("stair_packet", 0), table.cards("gate_packet", 0)],
        [["lost_soul"], ["ash_wisp"]]
    );
    let mut left = BTreeMap::new();
    table.cards("minions", 0).into_iter().for_each(|card| *left.entry(card).or_insert(0) += 1);
    assert_eq!((left["lost_soul"], left["ash_wisp"], left["chainbearer"]), (1, 2, 3));

    let alone = try_load("", &["hero_1=sworn", "first_encounter=3"]).unwrap();
    let table = TestTable::start(alone, 1, "lost_soul ash_wisp pale_judge veil_skulker ...");
    assert_eq!(
        table.places(),
        "veil_skulker-1@front-1 ash_wisp-1@front-2 pale_judge@boss sworn@hero-1"
    );
}

#[test]
fn a_game_starts_anywhere_with_chosen_heroes_boss_and_treasures() {
    let set = [
        "first_encounter=2",
        "boss=ash_widow",
        "hero_2=thief",
        "treasure_2a=hush",
        "equipment_2=stygian_blade",
    ];
    let mut table = started(2, &set);
    assert_eq!(table.ids(), ["hero:sworn", "hero:ashcaller", "hero:mourner"]);
    table.go("hero:mourner");
    assert!(table.places().ends_with("ash_widow@boss mourner@hero-1 thief@hero-2"));
    assert_eq!(
        (&*table.cards("row", 2)[4], &*table.cards("equipment", 2)[0]),
        ("hush", "stygian_blade")
    );
    assert_eq!(table.count("treasures", 0, "hush"), 0);
}

#[test]
fn an_impossible_start_is_refused() {
    let error = |set: &[&str]| errors(try_load("", set)).join("\n");
    assert!(error(&["hero_1=thief", "hero_3=thief"]).contains("Thief is chosen for two seats"));
    assert!(error(&["treasure_1a=hush", "treasure_2a=hush"]).contains("no copy of Hush is left"));
    assert_eq!(
        error(&["boss=feryman"]),
        "--set:1:6: there is no choice `feryman` (did you mean `ferryman`?)"
    );
}
