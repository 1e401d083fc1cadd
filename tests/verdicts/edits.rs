//! Edits that only pay off later are found, and one that only does harm is left alone.

use crate::program::Desk;
use crate::{GAMES, points, run, summary};

const FAMILIES: [&str; 3] = ["court", "delve", "lethe"];

/// How often the game is lost, in percent, before an edit of the folder `edits` and after.
fn losses(family: usize, edit: &str, options: &str) -> [f64; 2] {
    let path = format!(
        "{}/tests/verdicts/edits/{}-{edit}.yaml",
        env!("CARGO_MANIFEST_DIR"),
        FAMILIES[family]
    );
    let desk = Desk::new();
    desk.write("edit.yaml", &std::fs::read_to_string(path).unwrap());
    let found = run(&desk, &format!("compare {} edit.yaml {options}", GAMES[family]));
    println!("{} {edit}: {}", FAMILIES[family], summary(&found));
    ["a", "b"].map(|side| 100.0 - points(&found[side]["win_rate"]))
}

#[test]
fn a_counter_that_wins_at_its_third_use_is_found() {
    let [before, after] = losses(0, "counter", "--practice 100 --games 150");
    assert!(after <= before / 2.0, "{before} to {after}");
}

#[test]
fn an_ability_that_only_does_harm_is_left_alone() {
    let desk = Desk::new();
    desk.write("edit.yaml", include_str!("edits/court-harmful.yaml"));
    let found = run(&desk, "sim edit.yaml --bot greedy --practice 200 --games 100");
    let warnings = found["warnings"].as_array().unwrap();
    let warning =
        warnings.iter().find(|it| it["path"] == "figures.knight.abilities.gorge").unwrap();
    assert_eq!(warning["kind"], "hardly_used");
    assert!(
        warning["says"].as_str().unwrap().contains("Forced to in practice, the bots won"),
        "{warning}"
    );
}

#[test]
#[ignore = "it takes ten minutes"]
fn every_strong_edit_at_least_halves_the_losses() {
    let cases =
        (0..3).flat_map(|family| ["delayed", "counter", "combination"].map(|edit| (family, edit)));
    let missed = cases.filter(|(family, edit)| {
        let [before, after] = losses(*family, edit, "--games 1000");
        after > before / 2.0
    });
    assert_eq!(missed.collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "it takes five minutes"]
fn no_harmful_option_costs_two_points() {
    let costly = (0..3).filter(|family| {
        let [before, after] = losses(*family, "harmful", "--games 6000");
        after - before >= 2.0
    });
    assert_eq!(costly.collect::<Vec<_>>(), [0; 0]);
}
