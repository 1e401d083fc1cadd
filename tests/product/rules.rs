//! `rules`, `test`, `print` and `schema`.

use serde_json::{Value, json};

use crate::program::Desk;

const GAMES: [&str; 3] = ["black-court", "ashmoor-delve", "gates-of-lethe"];

fn rules(desk: &Desk, game: &str) -> Value {
    desk.run(&format!("rules {game} --format json")).json()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn titles(steps: &Value, all: &mut Vec<String>) {
    for step in items(steps) {
        all.push(text(&step["title"]).to_owned());
        all.extend(items(&step["decisions"]).map(|it| text(it).to_owned()));
        ["steps", "otherwise", "closing"].iter().for_each(|key| titles(&step[key], all));
    }
}

/// Each card of a group as its name and its lines.
fn cards(groups: &Value, group: &str) -> Vec<String> {
    let group = items(groups).find(|it| it["name"] == group).unwrap();
    let card = |it: &Value| {
        let lines: Vec<&str> = items(&it["lines"]).map(text).collect();
        format!("{}: {}", text(&it["name"]), lines.join(" "))
    };
    items(&group["items"]).map(card).collect()
}

/// AD-41, AD-42, AD-43
#[test]
fn ashmoor_has_its_endings_its_steps_in_order_and_its_zones() {
    let rules = rules(&Desk::new(), "ashmoor-delve");
    let endings: Vec<Value> =
        items(&rules["endings"]).map(|it| json!([it["result"], it["id"], it["within"]])).collect();
    let expected = json!([
        ["win", "slain", "Scenario"],
        ["win", "escaped", "Scenario"],
        ["win", "boss_defeated", "Scenario"],
        ["loss", "no_hero", "Scenario"],
        ["loss", "too_late", "Scenario"],
        ["win", "campaign_won", null],
        ["loss", "campaign_lost", null],
    ]);
    assert_eq!(json!(endings), expected);

    let mut all = Vec::new();
    titles(&rules["track"], &mut all);
    let mut rest = all.iter();
    let order = "Campaign/Scenario/Set up the scenario/Rounds/Heroes choose cards/two cards or rest/\
        leading card/If you rest/card to lose/second card/turn over a behaviour card/\
        Order by initiative/Turns/is a hero/Hero acts/whose top half/or a basic attack/\
        or a basic move/For a move/For an attack/For a heal/is a monster/Monster acts/End of round/\
        After the scenario/Town/was won and another follows/Shopping/Buy an item/can afford";
    for step in order.split('/') {
        assert!(rest.any(|title| title.contains(step)), "no `{step}` in its place: {all:#?}");
    }

    assert_eq!(items(&rules["zones"]).count(), 11);
    assert_eq!(rules["zones"][2]["traits"], json!(["per player", "only its owner sees it"]));
}

/// AD-44
#[test]
fn ashmoor_has_its_sixteen_hero_cards_and_twenty_four_monster_cards() {
    let groups = &rules(&Desk::new(), "ashmoor-delve")["groups"];
    let (heroes, monsters) = (cards(groups, "Hero cards"), cards(groups, "Monster cards"));
    assert_eq!((heroes.len(), monsters.len()), (16, 24));
    expect_test::expect_file!["ashmoor-cards.txt"]
        .assert_eq(&([heroes, monsters].concat().join("\n") + "\n"));
}

#[test]
fn the_rules_follow_the_model() {
    let desk = Desk::with_changes(
        "params: { most_walls: 9 }
figures: { rook: { name: '*Rook* <b>' } }
steps: { walls: { move_after: court } }",
    );
    let page = desk.run("rules game.yaml --format markdown").out;
    assert!(page.find("Set up the enemies").unwrap() < page.find("Stop at 9 walls").unwrap());
    assert!(page.contains(r"- **\*Rook\* \<b\>** (Member of the party). 30 hit points."), "{page}");
}

#[test]
fn every_game_ships_examples_that_hold() {
    for game in GAMES {
        let ran = Desk::new().run(&format!("test {game}"));
        assert_eq!((ran.status, ran.out.matches("holds  ").count()), (0, 3), "{}", ran.err);
    }
}

#[test]
fn an_example_that_fails_says_how_and_where() {
    let cases = [
        ("cards: { nine: { value: 10 } }", "expected Black Rook 1 hp to be 23, but it is 22"),
        ("examples: { long_shot: { play: ['bishop:hodl'] } }", "did you mean `bishop:hold`?"),
        ("examples: { long_shot: { rolls: 4 } }", "left over: 4"),
        ("examples: { long_shot: { expect: { king-2: gone } } }", "can be no figure `king-2`"),
        ("examples: { long_shot: { expect: { king: { hq: 1 } } } }", "game.yaml:2:48"),
    ];
    for (changes, cause) in cases {
        let ran = Desk::with_changes(changes).run("test game.yaml");
        assert_eq!((ran.status, ran.out.lines().next()), (1, Some("FAILS  A long shot")));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

fn data_in(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn print_can_keep_to_what_differs() {
    let desk = Desk::new();
    let changes = "extends: ashmoor-delve
name: </script><!-- x
cards: { cleave: { initiative: 43 } }
zones: { hero_mod_deck: { holds: { miss: 3 } } }";
    desk.write("game.yaml", changes);
    let ran =
        desk.run("print game.yaml --out sheets.html --paper letter --changed-from ashmoor-delve");
    assert_eq!(ran.status, 0, "{}", ran.err);
    let data = data_in(&desk.read("sheets.html"));
    assert_eq!(
        (&data["paper"], &data["book"]["game"]["name"]),
        (&json!("letter"), &json!("</script><!-- x"))
    );
    let groups = items(&data["book"]["original"]["groups"]);
    let printed =
        groups.flat_map(|it| items(&it["items"])).map(|it| json!([it["id"], it["count"]]));
    assert_eq!(printed.collect::<Value>(), json!([["cleave", 1], ["miss", 2]]));

    desk.run("print game.yaml --out game.yaml").failed(1, "name a .html file");
    assert_eq!(desk.read("game.yaml"), changes);
}

#[test]
fn an_unknown_ruleset_has_no_schema() {
    Desk::new().run("schema dleve").failed(1, "did you mean `delve`?");
}
