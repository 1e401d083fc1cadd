//! Exporting, importing, checking and forking games.

use std::io::Read;

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::{Server, database};

fn path_of(table: &Value) -> String {
    format!("tables/{}", table["id"].as_str().expect("a table"))
}

fn start(server: &Server, game: &str, steps: usize) -> String {
    let table = path_of(&server.call("POST", "tables", json!({ "game": game, "players": 2 })).1);
    (0..steps).find(|_| !server.step(&table)["position"]["outcome"].is_null());
    table
}

fn export(server: &Server, table: &str) -> Vec<u8> {
    server.fetch("", "GET", &format!("{table}/export"), &[]).1
}

fn import(server: &Server, file: &[u8]) -> Value {
    serde_json::from_slice(&server.fetch("", "POST", "replays", file).1).unwrap()
}

fn unpacked(file: &[u8]) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

fn check(desk: &Desk, file: &[u8]) -> crate::program::Ran {
    std::fs::write(desk.0.path().join("game.replay"), file).unwrap();
    desk.run("replay game.replay")
}

#[test]
fn a_finished_game_is_exported_checked_imported_and_forked() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    for game in ["black-court", "ashmoor-delve", "gates-of-lethe"] {
        let table = start(&server, game, 5000);
        let (file, played) = (export(&server, &table), server.get(&table));
        let out = check(&desk, &file).out;
        assert!(
            out.contains("Defeat")
                && out.contains(&format!("all {} choices agree", played["position"]["moment"])),
            "{out}"
        );
        let windows = format!("\u{feff}{}", unpacked(&file).replace('\n', "\r\n"));
        for file in [&file, windows.as_bytes()] {
            let imported = import(&server, file);
            assert_eq!(
                (&imported["log"], &imported["position"]["view"]),
                (&played["log"], &played["position"]["view"])
            );
        }
        let fork =
            || path_of(&server.call("POST", &format!("{table}/fork"), json!({ "moment": 2 })).1);
        let forks = [fork(), fork(), fork()];
        assert_eq!(
            server.get(&forks[0])["position"]["view"],
            server.get(&format!("{table}/moments/2"))["view"]
        );
        let logs = forks.map(|fork| {
            (0..15).find(|_| !server.step(&fork)["position"]["outcome"].is_null());
            server.get(&fork)["log"].take()
        });
        assert!(logs[0] != logs[1] || logs[1] != logs[2], "{game}: three forks had the same luck");
    }
}

#[test]
fn while_a_game_is_on_neither_an_export_nor_a_fork_has_its_seed_or_a_secret() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = start(&server, "ashmoor-delve", 0);
    server.choose(&table, "2:lead:flare", 0);
    server.choose(&table, "2:second:mend", 1);
    server.call("PUT", &format!("{table}/bots"), json!({ "bots": [null, "greedy"] }));
    let packed: Vec<u8> =
        database(&desk).query_row("SELECT snapshot FROM moments", [], |row| row.get(0)).unwrap();
    let snapshot: Value =
        serde_json::from_reader(flate2::read::ZlibDecoder::new(&packed[..])).unwrap();
    let played = |table: Value| {
        let zones = table["position"]["view"]["zones"].as_array().unwrap();
        zones.iter().find(|it| it["zone"] == "played" && it["seat"] == 2).unwrap()["cards"].clone()
    };
    let (mut exported, mut forked) = (Vec::new(), Vec::new());
    for _ in 0..6 {
        let file = export(&server, &table);
        let text = unpacked(&file);
        assert!(
            !text.contains(&snapshot["luck"]["seed"].to_string())
                && !text.contains("lead:flare")
                && !text.contains("Flare goes")
        );
        assert!(check(&desk, &file).out.contains("2 of its 2 choices cannot be checked"));
        exported.push(played(import(&server, &file)));
        forked
            .push(played(server.call("POST", &format!("{table}/fork"), json!({ "moment": 2 })).1));
    }
    for dealt in [exported, forked] {
        assert!(
            dealt.iter().any(|cards| cards.is_array() && *cards != json!(["flare", "mend"])),
            "{dealt:?}"
        );
    }
}

#[test]
fn a_file_that_is_no_sound_replay_is_refused_with_the_cause() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let file = export(&server, &start(&server, "black-court", 5000));
    let text = unpacked(&file);
    for (bytes, cause) in [
        (&file[..file.len() / 2], "is damaged"),
        (text.replacen("Round 2", "Round 3", 1).as_bytes(), "its checksum is wrong"),
        (
            text.lines().take(4).collect::<Vec<_>>().join("\n").as_bytes(),
            "at line 5, it is cut off",
        ),
        (
            text.replacen("\"undercroft_replay\":1", "\"undercroft_replay\":2", 1).as_bytes(),
            "a newer release",
        ),
        (b"extends: black-court", "not a replay"),
        (b"", "not a replay"),
    ] {
        check(&desk, bytes).failed(1, cause);
        assert!(import(&server, bytes)["message"].as_str().unwrap().contains(cause));
    }
    check(&desk, &vec![b' '; 65 << 20]).failed(1, "64 MiB at most");
    assert_eq!(server.get("tables").as_array().unwrap().len(), 1);
}

/// These files are never written again: every later release must open them. The save has each game
/// under way with a guest, and the replays are of finished ones.
#[test]
fn the_saves_and_replays_of_layout_5_open_scrub_fork_and_play_on() {
    let desk = Desk::new();
    desk.write("saves/undercroft.sqlite", "");
    std::fs::write(
        desk.0.path().join("saves/undercroft.sqlite"),
        include_bytes!("saves/layout-5.sqlite"),
    )
    .unwrap();
    let server = Server::start(&desk, &[]);
    let saved: Vec<String> = server.get("tables").as_array().unwrap().iter().map(path_of).collect();
    let replays: [&[u8]; 3] = [
        include_bytes!("saves/black-court.replay"),
        include_bytes!("saves/ashmoor-delve.replay"),
        include_bytes!("saves/gates-of-lethe.replay"),
    ];
    assert_eq!(saved.len(), 3);
    for table in saved.into_iter().chain(replays.map(|file| path_of(&import(&server, file)))) {
        let last = server.get(&table)["position"]["moment"].as_u64().unwrap();
        (0..=last).for_each(|moment| _ = server.get(&format!("{table}/moments/{moment}")));
        let fork = server.call("POST", &format!("{table}/fork"), json!({ "moment": last - 1 })).1;
        let chairs = vec![
            json!({ "holder": 0, "is_open": false });
            fork["position"]["bots"].as_array().unwrap().len()
        ];
        server.call(
            "PUT",
            &format!("{}/bots", path_of(&fork)),
            json!({ "bots": [], "chairs": chairs }),
        );
        server.step(&path_of(&fork));
    }
    assert!(server.get("reports/1")["page"]["answer"][0].is_string());
}

#[test]
fn a_review_tells_a_blunder_from_luck_and_is_the_same_in_the_command() {
    // The King's last choice is a trap, and the Rook's a roll that decides the game.
    let desk = Desk::with_changes(
        "id: traps
counters: { fate: { start: 0 } }
figures:
  king: { abilities: { despair: { target: self, do: [{ set: fate, to: 1 }, { attack: 0 }] } } }
  rook: { abilities: { gamble: { target: self, do: [{ set: fate, to: d2 }, { attack: 0 }] } } }
steps: { round: { endings: { cursed: { lose: fate == 1 }, blessed: { win: fate == 2 } } } }",
    );
    let server = Server::start(&desk, &["game.yaml"]);
    let review = |ability: &str| {
        let table = start(&server, "traps", 0);
        assert_eq!(server.call("GET", &format!("{table}/review"), Value::Null).0, 422);
        // The last to leave the corner may stay, and so use an ability on itself.
        let member = ability.split(':').next().unwrap();
        loop {
            let position = server.get(&table)["position"].take();
            let ids = position["ask"]["choices"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["id"].as_str().unwrap());
            let id = ids
                .clone()
                .find(|id| *id == ability)
                .or(ids.clone().find(|id| !id.starts_with(member)))
                .or(ids.clone().next());
            server.choose(&table, id.unwrap(), position["version"].as_u64().unwrap() as u32);
            if id == Some(ability) {
                break;
            }
        }
        std::fs::write(desk.0.path().join("game.replay"), export(&server, &table)).unwrap();
        let review = desk.run("review game.replay --json --html review.html").json();
        while server.get(&format!("{table}/review"))["is_practised"] == false {}
        assert_eq!(server.get(&format!("{table}/review")), review);
        assert!(desk.read("review.html").contains("Turning points"));
        let moments = review["moments"].as_array().unwrap();
        let swings = review["swings"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["moment"] == moments.len() - 2);
        assert_ne!(
            moments[moments.len() - 2]["bot_would"][0],
            moments[moments.len() - 2]["chosen"]
        );
        swings
            .map(|it| (it["cause"].as_str().unwrap().to_owned(), it["change"].as_f64().unwrap()))
            .collect::<Vec<_>>()
    };
    let [(cause, change)] = &review("king:despair")[..] else { panic!("nothing was rolled") };
    assert!(cause == "choice" && *change < -0.5, "{cause} {change}");
    let (cause, change) = review("rook:gamble").pop().unwrap();
    assert!(cause == "luck" && (0.35..0.65).contains(&change.abs()), "{cause} {change}");
}
