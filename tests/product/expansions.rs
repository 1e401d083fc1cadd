//! The shipped expansions, and the tutorial's snippets.

use serde_json::Value;

use crate::program::Desk;

fn holds_up(desk: &Desk, game: &str) {
    for command in ["check", "test"] {
        let ran = desk.run(&format!("{command} {game}"));
        assert_eq!(ran.status, 0, "{command} {game}:\n{}", ran.err);
    }
}

#[test]
fn each_shipped_expansion_plays() {
    for name in ["mourning-court", "cinder-kennels", "pipers-debt"] {
        let desk = Desk::new();
        desk.write("game.yaml", &std::fs::read_to_string(format!("examples/{name}.yaml")).unwrap());
        holds_up(&desk, "game.yaml");
    }
}

#[test]
fn each_recipe_of_the_cookbook_plays_with_no_warning() {
    let desk = Desk::new();
    for block in include_str!("../../docs/cookbook.md").split("```yaml\n").skip(1) {
        desk.write("game.yaml", block.split_once("```").unwrap().0);
        holds_up(&desk, "game.yaml");
        assert_eq!(desk.run("check game.yaml").err, "");
    }
}

/// The tutorial's YAML, in order. The reader adds each block to one file.
fn snippets() -> Vec<&'static str> {
    let blocks = include_str!("../../docs/tutorial.md").split("```yaml\n").skip(1);
    blocks.map(|block| block.split_once("```").unwrap().0).collect()
}

#[test]
fn each_step_of_the_tutorial_plays_and_does_what_it_says() {
    let said = [
        "Top: Attack 3 on every adjacent enemy.",
        "When it is attacked: deal 1 damage to the attacker",
        "**Cinder Bat** (Monster). 2 hit points. Move 4, attack 1.",
        "**The Roost** (Scenario 2)",
        "Result: Warden hp: 11",
    ];
    let (desk, snippets) = (Desk::new(), snippets());
    assert_eq!(snippets.len(), said.len());
    for (nth, (snippet, said)) in snippets.iter().zip(said).enumerate() {
        let extends = if nth == 0 { String::new() } else { format!("extends: {}.yaml\n", nth - 1) };
        desk.write(&format!("{nth}.yaml"), &(extends + snippet));
        holds_up(&desk, &format!("{nth}.yaml"));
        let rules = desk.run(&format!("rules {nth}.yaml")).out;
        assert!(rules.contains(said), "expected {said:?} in:\n{rules}");
    }
}

#[test]
fn two_expansions_of_one_game_combine() {
    let desk = Desk::new();
    desk.write("kennels.yaml", include_str!("../../examples/cinder-kennels.yaml"));
    for (nth, snippet) in snippets().into_iter().enumerate() {
        let extends = if nth == 0 { String::new() } else { format!("extends: {}.yaml\n", nth - 1) };
        desk.write(&format!("{nth}.yaml"), &(extends + snippet));
    }
    desk.write("both.yaml", "extends: [4.yaml, kennels.yaml]");
    holds_up(&desk, "both.yaml");
    let groups = desk.run("rules both.yaml --format json").json()["groups"].take();
    let maps = groups.as_array().unwrap().last().unwrap()["items"].as_array().unwrap();
    let ids: Vec<&Value> = maps.iter().map(|map| &map["id"]).collect();
    assert_eq!(ids, ["hall", "roost", "archive", "kennels", "throne"]);

    assert_eq!(desk.run("copy both.yaml whole.yaml").status, 0);
    let elsewhere = Desk::new();
    elsewhere.write("whole.yaml", &desk.read("whole.yaml"));
    assert_eq!(elsewhere.run("rules whole.yaml").out, desk.run("rules both.yaml").out);
}
