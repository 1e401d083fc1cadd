//! Adding and deleting components, spreadsheets, and tuning.

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::Server;

fn plan(server: &Server, game: &str, request: Value) -> Value {
    let (status, plan) = server.call("POST", &format!("games/{game}/plan"), request);
    assert_eq!(status, 200, "{plan}");
    plan
}

/// A model with a plan's changes made in it.
fn changed(mut model: Value, plan: &Value) -> Value {
    for change in plan["changes"].as_array().unwrap() {
        let (last, path) = change["path"].as_array().unwrap().split_last().unwrap();
        let holder = path.iter().fold(&mut model, |it, step| match step.as_str() {
            Some(key) => &mut it[key],
            None => &mut it[step.as_u64().unwrap() as usize],
        });
        let (value, nth) = (change["value"].clone(), last.as_u64().unwrap_or(0) as usize);
        match (change["kind"].as_str().unwrap(), last.as_str()) {
            ("set", Some(key)) => holder[key] = value,
            ("set", None) => holder[nth] = value,
            ("insert", _) => holder.as_array_mut().unwrap().insert(nth, value),
            (_, Some(key)) => _ = holder.as_object_mut().unwrap().shift_remove(key),
            (_, None) => _ = holder.as_array_mut().unwrap().remove(nth),
        }
    }
    model
}

#[test]
fn a_duplicate_of_each_sort_of_thing_is_met_in_play_and_can_be_deleted() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    for (game, section, id) in [
        ("ashmoor-delve", "figures", "imp"),
        ("ashmoor-delve", "figures", "warden"),
        ("ashmoor-delve", "cards", "cleave"),
        ("ashmoor-delve", "statuses", "boots"),
        ("gates-of-lethe", "figures", "thief"),
        ("gates-of-lethe", "cards", "shieldbearer"),
        ("black-court", "figures", "black_knight"),
        ("black-court", "figures", "rook"),
        ("gates-of-lethe", "encounters", "drowned_halls"),
        ("mirelight", "cards", "warden"),
        ("mirelight", "places", "causeway"),
    ] {
        let model = server.call("POST", "copies", json!({ "game": game })).1["model"].take();
        let made = plan(&server, game, json!({ "duplicate": { "section": section, "id": id } }));
        assert_eq!(made["problems"], json!([]), "{game} {id}");
        let (model, new) = (changed(model, &made), made["added"]["id"].as_str().unwrap());
        if let Some(ally) = model[section][new].get("summons") {
            assert_ne!(*ally, model[section][id]["summons"]);
        }
        desk.write("more.yaml", &model.to_string());
        let played = desk.run("sim more.yaml --games 30 --json").json();
        assert_eq!(played["unfinished"], 0, "{game} {id}");
        if section == "figures" {
            let mut all = played["components"].as_array().unwrap().iter();
            let own = all.find(|it| it["path"] == format!("figures.{new}"));
            assert!(own.is_none_or(|it| it["games"] != 0), "{game} {id} is never met");
            assert!(played.to_string().contains(model[section][new]["name"].as_str().unwrap()));
        }

        let uploaded = server.send("POST", "api/uploads", &[], model.to_string()).1;
        let copy: Value = serde_json::from_str(&uploaded).unwrap();
        let gone = plan(&server, copy["id"].as_str().unwrap(), json!({ "delete": made["added"] }));
        assert_eq!(gone["problems"], json!([]), "{game} {id}");
        assert!(changed(model, &gone)[section].get(new).is_none());
    }
}

#[test]
fn a_sheet_that_goes_out_and_straight_back_changes_nothing() {
    let desk = Desk::new();
    desk.write(
        "odd.yaml",
        "extends: black-court\ncards: { two: { name: '=1+1', flavour: \"a,\\\"b\\\"\\n007\" } }",
    );
    for game in ["ashmoor-delve", "gates-of-lethe", "orrins-peal", "odd.yaml"] {
        for file in ["cards.csv", "cards.xlsx"] {
            assert_eq!(desk.run(&format!("cards {game} --out {file}")).status, 0);
            let back = desk.run(&format!("cards {game} --from {file}"));
            assert_eq!((&*back.out, &*back.err), ("It changes nothing.\n", ""), "{game} {file}");
        }
    }
    assert!(desk.read("cards.csv").contains(",'=1+1,"));
}

#[test]
fn a_sheet_as_people_save_it_gives_the_same_game() {
    let desk = Desk::new();
    let untidy = "My cards;;;;\r\n;;;;\r\nNAME;Initiative;Qty;Flavour;Artist\r\n;;;;\r\ncleave;43,0;2;Déjà vu, café;me\r\n";
    let tabs = format!("\u{feff}{}", untidy.replace(';', "\t"));
    let files: [Vec<u8>; 3] = [
        untidy.into(),
        untidy.chars().map(|it| it as u8).collect(),
        tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for (nth, bytes) in files.into_iter().enumerate() {
        std::fs::write(desk.0.path().join("in.csv"), bytes).unwrap();
        let ran = desk.run(&format!("cards ashmoor-delve --from in.csv --out {nth}.yaml"));
        assert!(ran.err.contains("Column E, “Artist”"), "{}", ran.err);
        let written = desk.read(&format!("{nth}.yaml"));
        for line in ["initiative: 43\n", "count: 2\n", "flavour: \"Déjà vu, café\"\n"] {
            assert!(written.contains(line), "{written}");
        }
    }

    desk.write("in.csv", "name,initiative\nCleave,43\nIron Will,soon\n");
    desk.run("cards ashmoor-delve --from in.csv --out bad.yaml")
        .failed(1, "Row 3 (Iron Will), column B");
    desk.write("in.csv", "name,initiative,hero\nCleave,,Warden\n");
    desk.run("cards ashmoor-delve --from in.csv").failed(1, "Row 2 (Cleave), column B");
    desk.write("in.csv", "name,hero\nCleave,Wizard\n");
    desk.run("cards ashmoor-delve --from in.csv").failed(1, "is none of Warden, Lanternwright");
    assert!(!desk.0.path().join("bad.yaml").exists());
}

#[test]
fn a_new_row_is_brought_into_play() {
    let desk = Desk::new();
    desk.write("in.csv", "Name,Side,Hit points,Move,Attack\nBog Troll,Monster,9,1,3");
    let troll = desk.run("cards ashmoor-delve --from in.csv");
    assert!(troll.err.contains("One stands on the map"), "{}", troll.err);
    for (game, sheet) in [
        ("ashmoor-delve", "name,initiative\nZap,5"),
        ("ashmoor-delve", "name,initiative,qty,top,bottom\nZap,5,2,Move 1; Attack 1,[{ move: 1 }]"),
        (
            "gates-of-lethe",
            "name,type,Price to buy,copies,plain,boosted\nZap,ability,2,1,Gain energy 1,Gain energy 2",
        ),
    ] {
        let desk = Desk::new();
        desk.write("in.csv", sheet);
        let read = desk.run(&format!("cards {game} --from in.csv --out {game}.yaml"));
        assert_eq!(read.status, 0, "{}", read.err);
        let report = desk.run(&format!("sim {game}.yaml --games 40 --json")).json();
        let zap = report["components"].as_array().unwrap().iter().find(|it| it["name"] == "Zap");
        assert!(
            zap.unwrap()["offered"].as_u64().unwrap() + zap.unwrap()["usable"].as_u64().unwrap()
                > 0,
            "{zap:?}"
        );
    }
}

#[test]
fn cells_are_read_as_a_designer_words_them() {
    let server = Server::start(&Desk::new(), &[]);
    let read = |game: &str, name: &str, heading: &str, cell: &str| {
        plan(&server, game, json!({ "cells": [["Name", heading], [name, cell]] }))
    };
    let stunning = json!([{ "attack": 4, "range": 2, "apply": "stun" }]);
    for (game, id, heading, cell, key, value) in [
        ("ashmoor-delve", "cleave", "Top", "Attack 4 range 2 apply stun", "top", stunning.clone()),
        ("ashmoor-delve", "cleave", "Top", "attack 4, Range 2, Stun.", "top", stunning),
        (
            "ashmoor-delve",
            "cleave",
            "Bottom",
            "Move 3 jump; Gain Shield 2. Lost, XP 1",
            "bottom",
            json!({ "do": [{ "move": 3, "jump": true }, { "gain": "shield", "amount": 2 }], "lost": true, "xp": 1 }),
        ),
        (
            "ashmoor-delve",
            "cleave",
            "Top",
            "Gain 2 Shield, then move 2, jumping, then attack 3 on every adjacent enemy, Stun (lost, 1 XP).",
            "top",
            json!({ "do": [{ "gain": "shield", "amount": 2 }, { "move": 2, "jump": true }, { "attack_all": 3, "apply": "stun" }], "lost": true, "xp": 1 }),
        ),
        (
            "ashmoor-delve",
            "cleave",
            "Top",
            "Attack 1 and Shield 1",
            "top",
            json!([{ "attack": 1 }, { "gain": "shield", "amount": 1 }]),
        ),
        (
            "gates-of-lethe",
            "ashfire",
            "Plain",
            "Deal 3 + Power damage to the target. Draw and roll 1 die",
            "plain",
            json!([{ "damage": "3 + power" }, { "roll_dice": 1 }]),
        ),
        ("gates-of-lethe", "ashfire", "Plain", "Deal 3 damage", "plain", json!([{ "damage": 3 }])),
        ("ashmoor-delve", "cleave", "Hero", "lanternwright", "seat", json!(2)),
        ("ashmoor-delve", "cleave", "Initiative", "2.1E+01", "initiative", json!(21)),
        ("gates-of-lethe", "cleave", "Cost", "3", "buy", json!(3)),
        (
            "gates-of-lethe",
            "cleave",
            "Faces",
            "0, 1, Plain, plain, boosted, boosted",
            "faces",
            json!([0, 1, "plain", "plain", "boosted", "boosted"]),
        ),
        (
            "gates-of-lethe",
            "ashfire",
            "Plain",
            "Damage max(1, power) + 2 to every enemy, Reroll",
            "plain",
            json!([{ "damage": "max(1, power) + 2", "to": "every_enemy" }, { "ask": "reroll" }]),
        ),
    ] {
        let model = server.call("POST", "copies", json!({ "game": game })).1["model"].take();
        let made = read(game, id, heading, cell);
        assert_eq!(made["problems"], json!([]), "{cell}");
        assert_eq!(changed(model, &made)["cards"][id][key], value, "{cell}");
    }
    let refused = read("ashmoor-delve", "Cleave", "Top", "Attack 2, Dance 3");
    assert_eq!(refused["problems"].as_array().unwrap().len(), 1);
    assert!(refused["problems"][0].as_str().unwrap().contains("top: “Dance 3” is no step"));

    let sheet = server.call("GET", "games/ashmoor-delve/sheet", Value::Null).1;
    let bash = sheet["rows"][0].as_array().unwrap();
    assert!(
        ["Warden", "Attack 3 apply stun, lost, xp 1"].iter().all(|it| bash.contains(&json!(it)))
    );
}

#[test]
fn the_box_has_as_many_of_a_heros_card_as_are_dealt() {
    let desk = Desk::new();
    desk.write("game.yaml", "extends: ashmoor-delve\ncards: { cleave: { count: 3 } }");
    let rules = desk.run("rules game.yaml --format json").json();
    let cards = rules["groups"][1]["items"].as_array().unwrap();
    let count = |id| cards.iter().find(|it| it["id"] == id).unwrap()["count"].clone();
    assert_eq!([count("cleave"), count("rally")], [3, 1]);
}

#[test]
fn an_effect_that_nothing_resolves_is_warned_of() {
    let desk = Desk::new();
    desk.write(
        "game.yaml",
        "extends: ashmoor-delve\ncards: { cleave: { effect: [{ heal_self: 1 }] } }",
    );
    let checked = desk.run("check game.yaml");
    assert!(checked.out.contains("no card's `effect` ever runs"), "{}", checked.out);
}

#[test]
fn numbers_go_by_a_designers_words() {
    let server = Server::start(&Desk::new(), &[]);
    for (game, name) in [
        ("black-court", "Black Queen: hit points"),
        ("black-court", "Gentle: The King's hit points"),
        ("ashmoor-delve", "Rules: levels (4th)"),
        ("ashmoor-delve", "Hero modifiers: copies of Miss"),
        ("mirelight", "Dispel: sets spot gloom to"),
    ] {
        let dials = server.call("GET", &format!("games/{game}/dials"), Value::Null).1;
        let names: Vec<_> = dials.as_array().unwrap().iter().map(|it| &it["name"]).collect();
        assert!(names.contains(&&json!(name)), "{name}: {names:?}");
    }
}

#[test]
fn a_tuning_changes_the_number_that_a_sum_begins_with() {
    let desk = Desk::new();
    desk.write(
        "game.yaml",
        &LOTTERY
            .replace("rolled: {}", "rolled: {}, odds: { start: 10 + skill }")
            .replace("luck + skill", "odds"),
    );
    desk.run(
        "tune game.yaml --bot random --games 4000 --vary Odds=1..90 --target 50% --out tuned.yaml",
    );
    let tuned = desk.read("tuned.yaml");
    let start = tuned.split_once("start: ").unwrap().1.trim().trim_matches('"');
    let number: i32 = start.strip_suffix(" + skill").unwrap().parse().unwrap();
    assert!((43..=51).contains(&number), "{tuned}");
}

#[test]
fn an_expansion_of_a_copy_lists_only_its_own_changes() {
    let server = Server::start(&Desk::new(), &[]);
    server.send(
        "POST",
        "api/uploads",
        &[],
        "id: first\nextends: black-court\nparams: { rook_hp: 40 }",
    );
    let second = server.call("POST", "copies", json!({ "game": "first", "expansion": true })).1;
    assert_eq!(second["book"]["original"]["differences"], json!([]));
}

/// It is won by a roll of a hundred-sided die, with the two parameters' sum as its chance.
const LOTTERY: &str = "format: 1
id: lottery
name: Lottery
ruleset: tabletop
players: { min: 1, max: 1 }
params: { luck: { value: 20, min: 0, max: 70 }, skill: { name: Sleight of hand, value: 3, min: 0, max: 6 } }
counters: { rolled: {} }
flow:
  - scope: Draw
    endings: { won: { win: rolled > 0 and rolled <= luck + skill }, lost: { lose: rolled > 0 } }
    steps: [{ choose_one: { go: [{ set: rolled, to: 1d100 }] } }, { check: won }]
";

#[test]
fn a_tuning_finds_the_known_answer_or_says_that_there_is_none() {
    let desk = Desk::new();
    desk.write("game.yaml", LOTTERY);
    let tune = "tune game.yaml --bot random --games 8000 --vary Skill";
    let found = desk.run(&format!("{tune} --vary luck=0..70 --target 60% --out tuned.yaml"));
    assert_eq!(found.status, 0, "{}", found.err);
    let rate = desk.run("sim tuned.yaml --games 40000 --seed 9 --json").json()["win_rate"].take();
    assert!((rate.as_f64().unwrap() - 0.6).abs() <= 0.035, "{rate}\n{}", found.out);
    assert!(!desk.read("tuned.yaml").contains("skill"), "it changed more than it had to");

    let missed = desk.run(&format!("{tune} --target 60%"));
    assert!(missed.out.contains("Sleight of hand"), "{}", missed.out);
    assert!(missed.out.contains("cannot be met"), "{}", missed.out);
}
