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
