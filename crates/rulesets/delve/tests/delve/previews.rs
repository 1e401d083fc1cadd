//! What the table promises before a choice.

use serde_json::json;

use crate::position::{Campaign, QUIET, on_map};

#[test]
fn an_attack_gives_the_odds_of_felling_its_target() {
    let mut table = on_map("2 1 i . b", QUIET);
    table.lay("cleave rally", "inferno mend", "6 4");
    table.take("top_card:rally top:basic bottom:basic move:B1", "");
    // Attack 2 fells 3 hit points with five +1s, a +2 and the double, of twenty cards.
    assert_eq!(table.outlook()["previews"]["attack:imp-1"]["effects"][0]["falls"], 0.35);
}

#[test]
fn a_heal_counts_only_the_hit_points_that_are_missing() {
    let wound = "cards: { mend: { top: [{ hurt: 2, target: self }, { heal: 3, range: 3 }] } }";
    let mut table = on_map("1 2 . . b", &format!("{QUIET}{wound}"));
    table.lay("last_stand rally", "mend inferno", "6");
    table.take("top_card:mend top:card bottom:basic move:B1", "");
    let outlook = table.outlook();
    let effect = &outlook["previews"]["heal:lanternwright"]["effects"][0];
    assert_eq!(json!([effect["kind"], effect["most"], outlook["limit"]]), json!(["healing", 2, 3]));
}

#[test]
fn a_triangle_lists_the_enemies_that_it_could_hit() {
    let mut table = on_map("1 2 . b . . . . i/. . . . . . . . .", QUIET);
    table.lay("last_stand rally", "lantern_burst inferno", "6 4");
    assert_eq!(table.outlook()["halves"]["lantern_burst"][0]["targets"], json!(["brute-1"]));
}

#[test]
fn the_rounds_left_allow_for_a_card_that_is_half_laid_and_for_a_rest() {
    let mut table = on_map("1 2 . . . . . b", QUIET);
    table.take("1:lead:cleave", "");
    assert_eq!(table.sheet(1, "rounds_left"), 23);
    table.take("1:second:rally 2:lead:inferno 2:second:mend", "6");
    table.pass_round("");
    // The rest leaves seven cards, which last 3, 3, 2, 2, 1 and 1 rounds, each with a rest after.
    table.lay("rest cleave", "flare kindle", "6");
    assert_eq!(table.sheet(1, "rounds_left"), 18);
}

#[test]
fn a_monster_is_forecast_from_where_those_before_it_will_stand() {
    // Both brutes want the one hex beside the Warden, and only the first can have it.
    let mut table = on_map("2 # 1 . b b", "");
    table.lay("hold_the_line cleave", "blinding_glare mend", "5");
    table.take("top_card:mend top:basic bottom:basic move:A1", "");
    table.take("top_card:cleave top:basic bottom:basic", "");
    let forecast = &table.outlook()["previews"]["move:C1"]["forecast"];
    assert_eq!([&forecast[0]["path"], &forecast[1]["path"]], [&json!(["E1", "D1"]), &json!([])]);
    assert_eq!(
        [&forecast[0]["effects"][0]["figure"], &forecast[1]["effects"]],
        [&json!("warden"), &json!([])]
    );
}

#[test]
fn a_monster_that_may_survive_an_area_attack_is_forecast_with_its_chance() {
    let mut table = on_map("2 # 1 i", "");
    table.lay("hold_the_line cleave", "blinding_glare mend", "4");
    table.take("top_card:mend top:basic bottom:basic move:A1", "");
    table.take("top_card:cleave top:card bottom:basic", "");
    // Attack 2 fells 3 hit points with seven cards of twenty.
    let forecast = &table.outlook()["previews"]["move:C1"]["forecast"][0];
    assert_eq!([&forecast["chance"], &forecast["effects"][0]["chance"]], [0.65, 0.65]);
}

#[test]
fn a_half_is_judged_from_wherever_the_move_before_it_can_end() {
    let mut table = on_map("2 1 . . i . . . b", QUIET);
    table.lay("hold_the_line cleave", "inferno mend", "6 4");
    let outlook = table.outlook();
    assert_eq!(outlook["halves"]["cleave"][0]["is_idle"], true);
    let mut turns = outlook["turns"].as_array().unwrap().iter();
    let top = &turns
        .find(|it| it["top_card"] == "cleave" && it["basic"] == json!([false, true]))
        .unwrap()["halves"][0];
    assert_eq!(
        *top,
        json!({ "effects": [], "targets": ["imp-1"], "is_idle": false, "follows_move": true })
    );
}

#[test]
fn a_heros_cards_show_the_numbers_that_its_items_give_them() {
    let mut table =
        on_map("1 2 . . . b", &format!("{QUIET}params: {{ lens_holder: 2, oil_holder: 2 }}"));
    let altered = table.sheet(2, "altered");
    let flare = altered.as_array().unwrap().iter().find(|it| it["card"] == "flare").unwrap();
    assert_eq!(flare["lines"][0]["text"], "Attack 3, range 4");
    assert!(table.sheet(1, "altered").is_null());

    table.lay("last_stand rally", "flare mend", "6");
    table.take("top_card:flare top:card bottom:basic move:B1", "");
    assert_eq!(table.outlook()["limit"], 4);
    table.take("attack:brute-1", "plus_zero");
    assert_eq!(table.hp("brute-1"), 4);
}
