//! Bots practise an edited game by themselves, once, and the same way every time.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};

use crate::program::{Desk, undercroft};
use crate::serving::Server;

const EDITED: &str = "gates-of-lethe --players 1 --set cards.cleave.use=2";

fn untimed(mut found: Value) -> Value {
    found["timing"].take();
    found
}

fn cached(desk: &Desk) -> Vec<PathBuf> {
    let files = fs::read_dir(desk.0.path().join("saves/practice")).into_iter().flatten();
    files.map(|entry| entry.unwrap().path()).filter(|it| it.extension().is_some()).collect()
}

fn kinds(found: &Value) -> Vec<&str> {
    found["warnings"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_built_in_game_needs_none_under_any_preset_or_name() {
    let desk = Desk::with_changes("name: Mine");
    for game in ["black-court", "ashmoor-delve", "gates-of-lethe", "game.yaml"] {
        for preset in ["gentle", "standard", "grim"] {
            let found = desk
                .run(&format!("sim {game} --preset {preset} --bot greedy --games 1 --json"))
                .json();
            assert_eq!(found["practice"], Value::Null, "{game} {preset}: run scripts/train");
        }
    }
    assert_eq!(cached(&desk), [] as [PathBuf; 0]);
}

#[test]
fn it_gives_the_same_bots_on_any_threads_from_the_cache_and_from_a_file() {
    let sim = |desk: &Desk, more: &str| {
        untimed(desk.run(&format!("sim {EDITED} --bot greedy --games 60 --json {more}")).json())
    };
    let desk = Desk::new();
    let first = sim(&desk, "--practice 70 --threads 1");
    assert_eq!((&first["practice"]["bots"], &first["practice"]["games"]), (&json!(4), &json!(70)));
    assert_eq!(sim(&Desk::new(), "--practice 70 --threads 9"), first);
    assert_eq!(sim(&desk, "--practice 70"), first);

    let other = Desk::new();
    let trained = other.run(&format!("train {EDITED} --practice 70 --out bots.json --json")).json();
    assert_eq!(trained["practice"], first["practice"]);
    assert_eq!(sim(&other, "--weights bots.json"), first);
    assert_ne!(sim(&desk, "--practice 0")["decisions"], first["decisions"]);
}

#[test]
fn a_damaged_cache_is_made_again() {
    let desk = Desk::new();
    let sim = || untimed(desk.run(&format!("sim {EDITED} --bot greedy --games 20 --json")).json());
    let first = sim();
    let [file] = &cached(&desk)[..] else { panic!("one practice is one file") };
    let whole = fs::read_to_string(file).unwrap();
    for damaged in ["", &whole[..whole.len() / 2], &whole.replace("AA", "AB")] {
        fs::write(file, damaged).unwrap();
        assert_eq!(sim(), first);
        assert!(fs::read_to_string(file).unwrap() == whole);
    }
}

#[test]
fn weights_that_are_not_for_the_game_are_refused_by_name() {
    let desk = Desk::with_changes("name: Mine\nparams: { rook_hp: 31 }");
    assert_eq!(desk.run("train game.yaml --out mine.json").status, 0);
    let sim = |game: &str, file: &str| {
        desk.run(&format!("sim {game} --bot greedy --games 1 --weights {file}"))
    };
    assert_eq!(sim("game.yaml", "mine.json").status, 0);
    sim("ashmoor-delve", "mine.json").failed(1, "mine.json has weights for Mine");
    sim("game.yaml --set rook_hp=32", "mine.json").failed(1, "not for this version of Mine (rules");
    desk.run("compare black-court game.yaml --weights mine.json").failed(1, "not for Black Court");
    sim("game.yaml", "game.yaml").failed(1, "game.yaml is not a file of weights");
    desk.write("cut.json", &desk.read("mine.json")[..900]);
    sim("game.yaml", "cut.json").failed(1, "cut.json is damaged");
}

#[test]
fn shards_that_practise_apart_merge_exactly() {
    let run = |desk: &Desk, more: &str| {
        desk.run(&format!("compare {EDITED} --games 90 --json --practice {more}")).json()
    };
    let desk = Desk::new();
    for (name, more) in
        [("1", "40 --shard 1/2"), ("2", "40 --shard 2/2"), ("odd", "41 --shard 2/2")]
    {
        desk.write(&format!("{name}.json"), &run(&Desk::new(), more).to_string());
    }
    let [mut merged, mut whole] = [desk.run("merge 1.json 2.json --json").json(), run(&desk, "40")];
    for found in [&mut merged, &mut whole] {
        ["/timing", "/a/timing", "/b/timing"]
            .iter()
            .for_each(|it| _ = found.pointer_mut(it).unwrap().take());
    }
    assert_eq!(merged, whole);
    assert_eq!(whole["a"]["practice"]["games"], 40, "the built-in side practises too");
    desk.run("merge 1.json odd.json")
        .failed(1, "odd.json has another practice than 1.json: 41, not 40");
}

#[test]
fn it_ends_by_itself_on_a_game_that_cannot_be_won_or_never_ends() {
    let hopeless =
        Desk::with_changes("steps: { round: { endings: { court_fallen: { win: round < 0 } } } }");
    let found = hopeless.run("train game.yaml --practice 10 --json").json();
    assert_eq!(found["practice"]["curve"][0]["win_rate"], 0.0);

    let endless = "steps: { round: { endings: { out_of_time: { lose: round < 0 } } }, enemy_turn: { steps: [] } }
figures: { black_king: { when: damaged, do: [{ heal: 99, target: self }] } }";
    let found = Desk::with_changes(endless).run("train game.yaml --practice 48 --json").json();
    assert_eq!(found["practice"]["games"], 32);
    assert_eq!(kinds(&found), ["practice_cut_short"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_stops_it_and_keeps_nothing() {
    let desk = Desk::new();
    let args = ["train", "black-court", "--practice", "100000000", "--out", "bots.json"];
    let child = undercroft(desk.0.path()).args(args).spawn().unwrap();
    // Its threads start once it is listening for the signal.
    let threads =
        || fs::read_dir(format!("/proc/{}/task", child.id())).map_or(usize::MAX, Iterator::count);
    while threads() < 3 {
        std::thread::sleep(Duration::from_millis(20));
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(cached(&desk).is_empty() && !desk.0.path().join("bots.json").exists());
}

#[test]
fn a_curve_that_still_rises_and_bots_that_never_practised_are_warned_of() {
    let desk = Desk::new();
    let afresh = desk.run("train black-court --afresh --practice 640 --out new.json --json").json();
    assert_eq!(kinds(&afresh), ["still_learning"]);
    let found =
        desk.run(&format!("sim {EDITED} --bot greedy --games 5 --practice 0 --json")).json();
    assert_eq!(kinds(&found), ["not_practised"]);
}

#[test]
fn each_half_of_a_card_is_counted_and_warned_of() {
    let set = "--set cards.ember_lance.top.do.0.attack=20 \
               --set cards.ember_lance.bottom=[{\"hurt\":30,\"target\":\"self\"},{\"move\":1}]";
    let found =
        Desk::new().run(&format!("sim ashmoor-delve {set} --bot greedy --games 60 --json")).json();
    let lance = found["components"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == "Ember Lance")
        .unwrap();
    let [top, bottom] =
        ["top", "bottom"].map(|half| lance["halves"][half]["used"].as_u64().unwrap());
    assert!(top > 100 && lance["used"] == top + bottom, "{lance}");
    let warned =
        |path: &str| found["warnings"].as_array().unwrap().iter().any(|it| it["path"] == path);
    assert!(warned("cards.ember_lance.bottom") && !warned("cards.ember_lance.top"), "{lance}");
}

#[test]
fn a_tables_bots_play_at_once_and_practise_meanwhile() {
    let desk = Desk::with_changes("id: mine\nparams: { rook_hp: 31 }");
    let server = Server::start(&desk, &["game.yaml"]);
    let (_, table) = server.call("POST", "tables", json!({ "game": "mine" }));
    let table = format!("tables/{}", table["id"].as_str().unwrap());
    assert!(server.get(&format!("{table}/hint"))["choices"][0]["label"].is_string());
    while server.step(&table)["position"]["outcome"].is_null() {}
    while server.get(&format!("{table}/review"))["is_practised"] == false {
        std::thread::sleep(Duration::from_millis(100));
    }
    assert_eq!(cached(&desk).len(), 1);
}
