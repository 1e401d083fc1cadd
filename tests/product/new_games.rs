//! Starting a game of one's own: the starters, and the tutorial's snippets.

use crate::program::Desk;
use crate::serving::Server;

#[test]
fn each_starter_is_written_out_and_plays_with_no_warning() {
    for starter in ["cards", "dice", "map"] {
        let desk = Desk::new();
        assert_eq!(desk.run(&format!("new mine --from {starter}")).status, 0);
        let checked = desk.run("check mine");
        assert_eq!((checked.status, &*checked.err), (0, ""));
        assert_eq!(desk.run("print mine --out mine.html").status, 0);
        desk.run("new mine").failed(1, "mine");
    }
    Desk::new().run("new mine --from dise").failed(1, "did you mean `dice`");
}

#[test]
fn each_step_of_the_tutorial_plays_and_does_what_it_says() {
    let blocks = include_str!("../../docs/new-games.md").split("```yaml\n").skip(1);
    let snippets: Vec<&str> = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    let said = [
        "**Win**: the tower is finished",
        "**Score.** It is the number of cards in Tower",
        "**Pass**. Costs 1 Favour. Leave it to the next player.",
        "**Gentle.",
    ];
    assert_eq!(snippets.len(), said.len());
    let desk = Desk::new();
    for (nth, said) in said.into_iter().enumerate() {
        desk.write("tower.yaml", &snippets[..=nth].concat());
        let checked = desk.run("check tower.yaml");
        assert_eq!((checked.status, &*checked.err), (0, ""));
        let rules = desk.run("rules tower.yaml").out;
        assert!(rules.contains(said), "expected {said:?} in:\n{rules}");
    }
    let without = "compare tower.yaml --bot random --games 20 --set counters.favours.start=0";
    assert_eq!(desk.run(without).status, 0);
}

#[test]
fn each_pattern_of_the_reference_plays() {
    let desk = Desk::new();
    for starter in ["cards", "dice", "map"] {
        desk.run(&format!("new {starter}.yaml --from {starter}"));
    }
    for block in include_str!("../../docs/tabletop.md").split("```yaml\n").skip(1) {
        desk.write("game.yaml", block.split_once("```").unwrap().0);
        let checked = desk.run("check game.yaml");
        assert_eq!((checked.status, &*checked.err), (0, ""));
    }
}

#[test]
fn a_report_has_the_models_own_score_and_counters() {
    let report = Desk::new().run("sim orrins-peal --games 50 --json").json();
    let candles = &report["counts"][0];
    assert_eq!(
        (candles["id"].as_str(), candles["mean_lost"].as_f64()),
        (Some("candles"), Some(0.0))
    );
    assert!(report["mean_score"].as_f64().unwrap() < 3.0);
}

#[test]
fn a_game_is_compared_only_with_one_that_it_is_a_version_of() {
    let desk = Desk::new();
    desk.run("new mine");
    desk.run("copy orrins-peal bells");
    let server = Server::start(&desk, &["mine", "bells"]);
    let original = |key: &str| server.get(&format!("games/{key}"))["original"]["name"].take();
    assert!(
        ["my-card-game", "orrins-peal", "mirelight"].map(original).iter().all(|it| it.is_null())
    );
    assert_eq!(original("orrins-peal-2"), "Orrin's Peal");
}

#[test]
fn the_rules_tell_of_every_option() {
    let rules = Desk::new().run("rules mirelight").out;
    for option in ["Walk", "Dispel", "Fill", "Flare", "Light", "Rest"] {
        assert!(rules.contains(&format!("**{option}**")), "{option}");
    }
}
