//! Scenarios, tries, what carries over, the key and the town: AD-01 to AD-05.

use serde_json::json;
use undercroft_delve::Delve;
use undercroft_harness::TestTable;

use crate::position::{Campaign, QUIET, load};

/// Three tiny scenarios with the real goals, each of one round.
pub const TINY: &str = "
scenarios:
  hall: { last_round: 1, map: 2 $ 1 i }
  archive: { last_round: 1, map: '> 2 1 > *' }
  throne: { last_round: 1, map: 2 1 K . i }
";

pub fn tiny(changes: &str) -> TestTable<Delve> {
    TestTable::start(load(&format!("{QUIET}{changes}{TINY}")), 2, "")
}

/// The Warden picks up a coin, steps back and wins with a blow worth 2 experience.
pub fn win_the_hall(table: &mut TestTable<Delve>) {
    table.lay("rally last_stand", "flare mend", "4");
    table.take("top_card:flare top:basic bottom:basic move:B1", "");
    table.take("top_card:last_stand top:card bottom:basic move:C1 attack:imp-1", "plus_zero");
}

/// The Warden loots from `hex`, and the Lanternwright then ends on `last`.
fn cross_the_archive(table: &mut TestTable<Delve>, hex: &str, last: &str) {
    table.lay("steady_advance iron_will", "inferno mend", "");
    table.take(&format!("top_card:steady_advance top:card bottom:card move:{hex} move:D1"), "");
    table.take(&format!("top_card:mend top:basic bottom:basic move:{last}"), "");
}

pub fn escape(table: &mut TestTable<Delve>) {
    cross_the_archive(table, "C1", "A1");
}

pub fn fell_the_king(table: &mut TestTable<Delve>) {
    table.lay("rally last_stand", "inferno mend", "4 6");
    table.take("top_card:last_stand top:card bottom:basic move:B1 attack:ash_king", "double");
}

// AD-01, AD-02
#[test]
fn three_wins_by_slaying_escaping_and_felling_the_boss_win_the_campaign() {
    let mut table = tiny("figures: { ash_king: { hp: 8 } }");
    win_the_hall(&mut table);
    assert!(table.log().contains(&"Scenario won: no monster is left."));
    table.take("leave leave", "");
    escape(&mut table);
    assert!(table.log().contains(&"Scenario won: every standing hero is on an exit."));
    table.take("leave leave", "");
    fell_the_king(&mut table);
    assert_eq!((table.ending(), table.hp("imp-1")), (Some("campaign_won"), 3));
}

// AD-01, AD-02, AD-05
#[test]
fn a_scenario_lost_after_its_last_round_is_tried_again_with_no_town_and_twice_loses() {
    let mut table = tiny("params: { first_scenario: 2 }");
    cross_the_archive(&mut table, "C1", "B1");
    assert!(table.log().contains(&"Scenario lost: the last round is over."));
    assert_eq!((table.counter("losses"), table.ids().len()), (1, 16));
    let once_lost = table.state.clone();
    cross_the_archive(&mut table, "C1", "B1");
    assert_eq!(table.ending(), Some("campaign_lost"));

    table.state = once_lost;
    escape(&mut table);
    assert_eq!((table.counter("losses"), table.counter("scenario")), (0, 3));
}

// AD-02, AD-09
#[test]
fn a_hero_at_no_hit_points_leaves_the_map_and_the_other_may_still_escape() {
    let changes = "params: { first_scenario: 2 }\nscenarios: { archive: { trap_damage: 12, map: '> 2 1 ^ >' } }";
    let mut table = TestTable::start(load(changes), 2, "");
    table.lay("cleave rally", "flare mend", "");
    table.take("top_card:flare top:basic bottom:basic move:A1", "");
    table.take("top_card:cleave top:basic bottom:basic move:D1", "");
    assert!(table.log().contains(&"Scenario won: every standing hero is on an exit."));
}

// AD-03
#[test]
fn gold_and_experience_outlast_a_lost_try_and_all_else_starts_afresh() {
    let mut table = tiny("params: { start_xp: 2 }");
    table.lay("rally last_stand", "flare mend", "4");
    table.take("top_card:flare top:basic bottom:basic move:B1", "");
    assert_eq!(table.hp("warden"), 12);
    table.take("top_card:last_stand top:card bottom:basic move:C1 attack:imp-1", "miss");
    assert_eq!(
        (table.sheet(1, "xp"), table.sheet(2, "xp"), table.sheet(2, "gold")),
        (json!(4), json!(2), json!(3))
    );
    assert_eq!(
        (table.hp("warden"), table.hp("lanternwright"), table.hex("lanternwright").as_str()),
        (14, 9, "A1")
    );
    assert_eq!((table.cards("hand", 1).len(), table.cards("hero_mod_deck", 0).len()), (8, 20));
    assert_eq!(table.board()["coins"], json!({ "B1": 1 }));
}

// AD-04
#[test]
fn the_key_breaks_the_ward_only_if_the_try_in_which_it_was_found_is_won() {
    let ward_after = |tries: &[(&str, &str)]| {
        let mut table =
            tiny("params: { first_scenario: 2 }\ncards: { iron_will: { bottom: [{ move: 2 }] } }");
        tries.iter().for_each(|(hex, last)| cross_the_archive(&mut table, hex, last));
        table.take("leave leave", "");
        table.status("ash_king", "ward")
    };
    assert_eq!(ward_after(&[("E1", "A1")]), 0);
    assert_eq!(ward_after(&[("C1", "A1")]), 2);
    assert_eq!(ward_after(&[("E1", "B1"), ("C1", "A1")]), 2);
}

// AD-05
#[test]
fn heroes_shop_in_seat_order_from_one_stock_and_items_last() {
    let mut table = tiny("params: { start_gold: 9 }");
    win_the_hall(&mut table);
    assert!(!table.ids().contains(&"buy:whetstone".to_owned()));
    table.take("buy:jack", "");
    assert_eq!(table.ids(), ["leave", "buy:scales"]);
    table.take("leave", "");
    assert!(
        table.ids().contains(&"buy:whetstone".to_owned())
            && !table.ids().contains(&"buy:jack".to_owned())
    );
    table.take("leave", "");
    assert_eq!(
        (table.hp("warden"), table.sheet(1, "gold"), table.sheet(1, "items")),
        (15, json!(3), json!(["jack"]))
    );
}

// AD-05
#[test]
fn items_work_by_themselves() {
    let held = |seat, items: &str| {
        items.split(' ').map(|it| format!("{it}_holder: {seat}, ")).collect::<String>()
    };
    let params = held(1, "whetstone plate collar locket scales") + &held(2, "boots lens oil salve");
    let mut table = crate::position::on_map(
        "2 . . . . b/. . . . $ 1/. . . . . i",
        &format!("params: {{ {params} }}"),
    );
    table.lay("crushing_strike rally", "flare mend", "1 6");
    table.take("top_card:flare top:card bottom:basic", "");
    assert!(table.ids().contains(&"move:D1".to_owned()));
    table.take("move:B1 attack:brute-1", "plus_zero plus_two plus_zero");
    // The shot of 2 + 1 at range 4; then 1 + 2 − 1 and 3 − 1 to the Warden, and 1 back to each.
    assert_eq!((table.hp("brute-1"), table.hp("imp-1"), table.hp("warden")), (3, 2, 8));
    table.take("top_card:rally top:basic bottom:basic", "");
    assert!(!table.ids().contains(&"move:D2".to_owned()));
    table.take("move:E2 attack:brute-1", "plus_zero");
    assert_eq!((table.sheet(1, "gold"), table.hp("brute-1"), table.hp("warden")), (json!(5), 0, 9));
}
