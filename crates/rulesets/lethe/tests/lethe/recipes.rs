//! The cookbook's recipes: their text, what they do, and that a bot uses them.

use undercroft_harness::{recipe, recipe_holds};

use crate::arena::{Climbing, fight, load};

/// Each with some of its text, and some words of the log that show it in use.
pub const RECIPES: [(&str, &str, &str); 6] = [
    (
        "Choose one",
        "Choose one: give 4 Prevention to any hero; or deal 4 damage to the front enemy.",
        "chooses Charge",
    ),
    (
        "When you buy this",
        "When you buy this: deal 3 damage to the front enemy.",
        "When you buy this",
    ),
    ("Counting dice of a kind", "Deal (3 + 2 × your spent Knives) damage", "your spent Knives"),
    ("Drawing more dice", "then draw and roll 2 dice.", "uses Hold the Line"),
    ("A curse in one hero's bag", "Puts a Hex in the bag of a hero", "Drawn from Hexes"),
    ("Takes 1 more from every hit", "Before it is hit: add 1 to that amount.", "+ 1 from triggers"),
];

#[test]
fn each_has_its_text_survives_random_play_and_is_used_by_a_bot() {
    for (heading, text, used) in RECIPES {
        recipe_holds(&load(recipe(heading)), 4, text, used);
    }
}

#[test]
fn a_card_asks_which_of_its_options_and_previews_each() {
    let mut table = fight("sworn", "hold_the_line").with(recipe("Choose one")).start();
    table.take("use:1 aim:sworn fight", "");
    assert_eq!(table.ids(), ["choose:brace", "choose:charge"]);
    let effect = table.outlook()["picks"]["choose:charge"]["effects"][0].take();
    assert_eq!((&effect["figure"], &effect["most"]), (&"post-1".into(), &4.into()));
    table.take("choose:charge", "");
    assert_eq!(table.marks(), "post-1 w4");
}

#[test]
fn only_buying_that_card_sets_its_trigger_off() {
    for (card, marks) in [("hold_the_line", "post-1 w3"), ("cleave", "")] {
        let mut table = fight("sworn", "").with(recipe("When you buy this")).start();
        table.take(&format!("buy:{card}"), "");
        assert_eq!(table.marks(), marks);
    }
}

#[test]
fn dice_of_a_kind_are_counted() {
    let knives = fight("thief", "poisoned_knife poisoned_knife=1");
    let mut table = knives.with(recipe("Counting dice of a kind")).start();
    table.take("use:1 aim:post-1 fight", "");
    assert_eq!(table.log().iter().filter(|it| it.contains("Post 1 is defeated")).count(), 1);
}

#[test]
fn a_curse_goes_into_the_chosen_heros_bag_alone() {
    let cursing = fight("sworn thief", "").against("post idol=3 warden");
    let mut table = cursing.with(recipe("A curse in one hero's bag")).start();
    table.go("fight attack pick:thief");
    assert_eq!(
        [1, 2].map(|seat| table.count("bag", seat, "hex") + table.count("tray", seat, "hex")),
        [0, 1]
    );
}

#[test]
fn a_marked_enemy_takes_one_more_from_every_hit() {
    let mut table =
        fight("thief", "poisoned_knife").with(recipe("Takes 1 more from every hit")).start();
    table.take("use:1 aim:idol-1", "");
    assert_eq!(
        table.outlook()["previews"]["fight"]["effects"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["kind"] == "damage")
            .unwrap()["most"],
        4
    );
    table.take("fight", "");
    assert_eq!(table.marks(), "idol-1 w4 marked1");
}

#[test]
fn a_plan_cannot_spend_one_cost_twice() {
    let changes = "attributes: { soul: { holds: number, of: players, start: 1 } }\ncards: { cleave: { use: 0, cost: { soul: 1 } } }";
    let mut table = fight("sworn", "cleave cleave").with(changes).start();
    table.take("use:1", "");
    assert!(table.why_not("use:2").contains("costs 1 soul, with 0 to pay from"));
}
