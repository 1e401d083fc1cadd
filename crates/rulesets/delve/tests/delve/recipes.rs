//! The cookbook's recipes: their text, what they do, and that a bot uses them.

use undercroft_delve::Delve;
use undercroft_engine::SeatSet;
use undercroft_harness::{TestTable, recipe, recipe_holds, try_load_layers};

use crate::position::{Campaign, MODEL, QUIET, hall, load};

/// Each with some of its text, and some words of the log that show it in use.
pub const RECIPES: [(&str, &str, &str); 12] = [
    ("Push and pull", "Attack 2, then push the target 2.", "Warden pushes"),
    ("Pierce and advantage", "Attack 2, range 3, with advantage.", "It drew two modifiers"),
    ("Invisibility", "Its foes can neither focus on it nor attack it.", "Unseen"),
    ("Jumping and flying", "Move 3, jumping.", "the bottom of Cleave"),
    ("Elites", "It follows the cards of Slag Brute, and acts before those.", "hits Slag Foreman"),
    (
        "Bless and curse",
        "Double the attack. Once drawn, it goes to Blessings.",
        "Drawn from Curses",
    ),
    ("Allies", "Top: Summon Lamp Wisp.", "Lamp Wisp 1 hits"),
    ("Doors", "A hero opens a door by ending a move on it.", "opens the door"),
    ("A roster of heroes", "Scout · initiative 11", "Player 2 plays the"),
    ("A card on gaining a level", "choose a card in Training", "from Warden's Training to"),
    ("A choice of the next scenario", "Make for the throne", "chooses"),
    ("Gold and experience", "Attack (2 + gold ÷ 3), range 3, then gain 1 gold.", "gains 1 gold"),
];

#[test]
fn each_has_its_text_survives_random_play_and_is_used_by_a_bot() {
    for (heading, text, used) in RECIPES {
        recipe_holds(&load(recipe(heading)), 2, text, used);
    }
}

/// Slag Brutes have 9 hit points and the Warden 10.
fn table(heading: &str, map: &str, changes: &str) -> TestTable<Delve> {
    let game = try_load_layers(MODEL, &[recipe(heading), &(hall(map) + changes)], &[]).unwrap();
    TestTable::start(game, 2, "")
}

/// The Warden, who goes first, stays and plays the top of Cleave.
fn cleave(table: &mut TestTable<Delve>) {
    table.lay("hold_the_line cleave", "inferno mend", "...");
    let stay = format!("move:{}", table.hex("warden"));
    table.take(&format!("top_card:cleave top:card bottom:basic {stay}"), "");
}

/// The Lanternwright, who goes first, stays and plays the top of one card.
fn lanternwright_plays(table: &mut TestTable<Delve>, card: &str) {
    table.lay("last_stand rally", &format!("blinding_glare {card}"), "...");
    let stay = format!("move:{}", table.hex("lanternwright"));
    table.take(&format!("top_card:{card} top:card bottom:basic {stay}"), "");
}

#[test]
fn a_push_stops_on_a_trap_and_a_pull_beside_the_hero() {
    let mut pushing = table("Push and pull", "2 1 b ^ .", QUIET);
    cleave(&mut pushing);
    pushing.take("attack:brute-1", "plus_zero");
    assert_eq!((pushing.hex("brute-1"), pushing.hp("brute-1")), ("D1".into(), 5));

    let mut pulling = table("Push and pull", "1 2 . b", QUIET);
    lanternwright_plays(&mut pulling, "flare");
    pulling.take("attack:brute-1", "plus_zero");
    assert_eq!(pulling.hex("brute-1"), "C1");
}

#[test]
fn pierce_ignores_shield_and_advantage_takes_the_better_card() {
    let armoured = "figures: { brute: { when: end_of(set_up), do: [{ gain: ward, amount: 3 }] } }";
    let mut piercing = table("Pierce and advantage", "2 1 b", &format!("{QUIET}{armoured}"));
    cleave(&mut piercing);
    piercing.take("attack:brute-1", "plus_zero");
    assert_eq!(piercing.hp("brute-1"), 7);

    let mut favoured = table("Pierce and advantage", "1 2 . b", QUIET);
    lanternwright_plays(&mut favoured, "flare");
    assert_eq!(favoured.outlook()["previews"]["attack:brute-1"]["effects"][0]["chance"], 1.0);
    favoured.take("attack:brute-1", "miss plus_one");
    assert_eq!(favoured.hp("brute-1"), 6);
}

#[test]
fn a_monster_passes_over_one_that_it_cannot_see() {
    let mut table = table("Invisibility", "1 . . . . . 2 b", "");
    lanternwright_plays(&mut table, "flare");
    table.take("attack:brute-1", "plus_zero ...");
    assert_eq!(table.hp("lanternwright"), 8);
    assert!(table.log().iter().all(|it| !it.contains("hits Lanternwright")));
}

#[test]
fn a_jump_clears_monsters_and_rubble() {
    let mut table = table("Jumping and flying", "2 1 b o . .", QUIET);
    table.lay("hold_the_line cleave", "inferno mend", "...");
    table.take("top_card:hold_the_line top:card bottom:card", "");
    assert_eq!(table.ids(), ["move:B1", "move:E1"]);
}

#[test]
fn a_flier_crosses_rubble() {
    let mut table = table("Jumping and flying", "2 1 . o i", "");
    table.lay("last_stand rally", "inferno mend", "5 plus_zero");
    assert_eq!(table.hex("imp-1"), "C1");
}

#[test]
fn an_elite_shares_its_types_card_and_acts_first() {
    let mut table = table("Elites", "1 2 . . . . . . b B", QUIET);
    table.lay("last_stand rally", "inferno mend", "4");
    assert_eq!(
        table.board()["order"],
        serde_json::json!(["foreman", "brute-1", "warden", "lanternwright"])
    );
    assert_eq!(table.piece("foreman")["card"], "brace");
}

#[test]
fn a_bless_leaves_the_deck_once_it_is_drawn() {
    let blessing = "rules: { basic_bottom: [{ draw: 1, from: blessings, to: hero_mod_deck }] }\n";
    let mut table = table("Bless and curse", "2 1 b", &format!("{QUIET}{blessing}"));
    table.lay("hold_the_line rally", "inferno mend", "...");
    table.take("top_card:hold_the_line top:card bottom:basic", "");
    assert_eq!(table.cards("blessings", 0).len(), 5);
    table.take("top_card:mend top:basic bottom:basic", "");
    table.lay("iron_will cleave", "flare kindle", "...");
    table.take("top_card:flare top:card bottom:card move:A1 attack:brute-1", "bless");
    assert_eq!((table.hp("brute-1"), table.cards("blessings", 0).len()), (5, 5));
}

#[test]
fn an_ally_fights_just_before_its_hero() {
    let mut table = table("Allies", "1 2 . . b", "figures: { brute: { move: 0 } }");
    lanternwright_plays(&mut table, "mend");
    assert_eq!(table.hex("wisp-1"), "C1");
    table.pass_round("");
    table.lay("crushing_strike cleave", "flare kindle", "1 plus_one");
    assert_eq!((table.hex("wisp-1"), table.hp("brute-1")), ("D1".into(), 6));
}

#[test]
fn a_room_is_set_up_when_its_door_opens_and_counts_before() {
    let mut table = table("Doors", "2 1 + . b", QUIET);
    assert_eq!(
        (table.hp("brute-1"), table.board()["dark"].clone()),
        (0, serde_json::json!(["D1", "E1"]))
    );
    table.lay("hold_the_line rally", "inferno mend", "");
    table.take("top_card:hold_the_line top:card bottom:basic", "");
    assert_eq!(table.ids(), ["move:B1", "move:C1"]);
    table.take("move:C1", "");
    assert_eq!((table.hp("brute-1"), table.board()["dark"].is_null()), (9, true));
}

#[test]
fn each_of_one_to_four_players_picks_a_hero_with_its_cards() {
    for players in 1..=4 {
        let mut table = TestTable::start(load(recipe("A roster of heroes")), players, "");
        for hero in ["scout", "warden", "delver", "lanternwright"].iter().take(players.into()) {
            assert!(table.ids().contains(&"choose:lanternwright".to_owned()));
            table.take(&format!("choose:{hero}"), "");
        }
        assert_eq!(table.cards("hand", 1)[0], "arrow_11");
        assert_eq!(
            table.view(SeatSet::NONE)["board"]["sheets"].as_array().unwrap().len(),
            usize::from(players)
        );
        assert_eq!(table.hp("warden") > 0, players > 1);
    }
}

#[test]
fn a_new_level_brings_a_chosen_card() {
    let mut table =
        table("A card on gaining a level", "2 1 b", &format!("{QUIET}params: {{ start_xp: 3 }}"));
    table.lay("hold_the_line crushing_strike", "inferno mend", "...");
    table.take("top_card:crushing_strike top:card bottom:basic", "");
    assert_eq!(table.ids(), ["choose:second_wind", "choose:sweep"]);
    table.take("choose:sweep", "");
    assert!(table.cards("hand", 1).contains(&"sweep".to_owned()));
}

#[test]
fn the_party_picks_the_next_scenario() {
    let mut table = table(
        "A choice of the next scenario",
        "2 1 b",
        &format!("{QUIET}figures: {{ brute: {{ hp: 1 }} }}"),
    );
    table.lay("hold_the_line cleave", "inferno mend", "...");
    table.take("top_card:cleave top:card bottom:basic move:B1", "plus_zero");
    assert_eq!(table.ids(), ["choose:archive", "choose:throne"]);
    table.take("choose:throne", "");
    assert_eq!(table.counter("scenario"), 3);
}

#[test]
fn gold_is_a_fact_and_can_be_gained() {
    let mut table =
        table("Gold and experience", "1 2 . b", &format!("{QUIET}params: {{ start_gold: 6 }}"));
    lanternwright_plays(&mut table, "flare");
    table.take("attack:brute-1", "plus_zero");
    assert_eq!((table.hp("brute-1"), table.sheet(2, "gold")), (5, 7.into()));
}
