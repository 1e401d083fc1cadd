//! `undercroft serve`

use serde_json::{Value, json};

use crate::program::{Desk, ENDLESS};
use crate::serving::{Server, database};

#[test]
fn a_table_survives_a_kill_with_the_same_rolls_to_come() {
    let (desk, twin) = (Desk::new(), Desk::new());
    let server = Server::start(&desk, &[]);
    let table = server.table();
    (0..5).for_each(|_| _ = server.step(&table));
    let before = server.get(&table);
    drop(server);

    twin.write("saves/note", "");
    let copy = twin.0.path().join("saves/undercroft.sqlite");
    database(&desk).execute("VACUUM INTO ?", [copy.to_str().unwrap()]).unwrap();
    let (server, other) = (Server::start(&desk, &[]), Server::start(&twin, &[]));
    assert_eq!(server.get(&table), before);
    assert_eq!(server.get("tables")[0]["round"], 2);
    for _ in 0..4 {
        assert_eq!(server.step(&table), other.step(&table));
    }
}

/// The fixture is never written again: every later release must open it. Its JSON says what was in it.
#[test]
fn saves_of_format_1_open_scrub_and_play_on() {
    let desk = Desk::new();
    std::fs::create_dir(desk.0.path().join("saves")).unwrap();
    let file = desk.0.path().join("saves/undercroft.sqlite");
    std::fs::write(file, include_bytes!("saves/format-1.sqlite")).unwrap();
    let server = Server::start(&desk, &[]);
    let saved: Value = serde_json::from_str(include_str!("saves/format-1.json")).unwrap();
    for (id, saved) in saved.as_object().unwrap() {
        let path = format!("tables/{id}");
        let table = server.get(&path);
        assert_eq!(table["log"].as_array().unwrap().len(), saved["log"]);
        let pieces = &table["position"]["view"]["board"]["pieces"];
        for (index, piece) in saved["pieces"].as_array().unwrap().iter().enumerate() {
            piece
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, it)| assert_eq!(&pieces[index][key], it));
        }
        for moment in 0..=saved["moment"].as_u64().unwrap() {
            server.get(&format!("{path}/moments/{moment}"));
        }
        server.step(&path);
    }
}

#[test]
fn a_table_keeps_the_model_that_it_began_with() {
    let desk = Desk::with_changes("params: { rook_hp: 77 }");
    let server = Server::start(&desk, &["game.yaml"]);
    let keys: Vec<Value> =
        server.get("games").as_array().unwrap().iter().map(|it| it["key"].clone()).collect();
    assert_eq!(keys[..2], ["black-court-2", "ashmoor-delve"]);
    let table = server.table();
    drop(server);

    let server = Server::start(&desk, &[]);
    let (_, again) = server.call("POST", &format!("{table}/again"), Value::Null);
    for table in [server.step(&table), again] {
        assert_eq!(table["position"]["view"]["board"]["pieces"][1]["full_hp"], 77);
    }
}

#[test]
fn an_illegal_a_stale_or_a_repeated_choice_is_told_why_and_changes_nothing() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = server.table();
    assert_eq!(server.choose(&table, "king:hold", 0).0, 200);
    let before = server.get(&table);

    let (status, failure) = server.choose(&table, "rook:hold", 1);
    assert_eq!(
        (status, &failure["message"]),
        (422, &json!("Rook must leave A1: only one piece may stay there."))
    );
    for (choice, version) in [("king:hold", 0), ("rook:move:B2", 0), ("rook:move:B2", 2)] {
        let (status, failure) = server.choose(&table, choice, version);
        assert_eq!((status, &failure["kind"]), (409, &json!("stale")));
    }
    assert_eq!(server.get(&table), before);
}

#[test]
fn a_fault_in_the_model_stops_one_choice_and_the_table_stands() {
    let desk = Desk::with_changes(ENDLESS);
    let server = Server::start(&desk, &["game.yaml"]);
    let table = server.table();
    let before = server.get(&table);
    let (status, failure) = server.choose(&table, "king:hold", 0);
    assert_eq!((status, &failure["kind"]), (422, &json!("fault")));
    assert!(failure["message"].as_str().unwrap().contains("spin"));
    assert_eq!(server.get(&table), before);
}

#[test]
fn undo_goes_back_over_moves_but_never_past_a_flip() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = server.table();
    assert_eq!(server.undo(&table, 0).0, 422);
    server.choose(&table, "rook:guard", 0);
    let after_the_flip = server.get(&table);
    server.choose(&table, "king:move:B2", 1);
    server.choose(&table, "bishop:move:A2", 2);

    assert_eq!(server.undo(&table, 2).0, 409);
    server.undo(&table, 3);
    let (_, mut back) = server.undo(&table, 4);
    assert_eq!(server.undo(&table, 5).0, 422);
    // The position is the same, but a choice from before the undo is stale.
    assert_eq!(server.choose(&table, "king:move:B2", 1).0, 409);
    (back["position"]["version"], back["position"]["question"]) = (json!(1), json!(1));
    assert_eq!(back, after_the_flip);
}

#[test]
fn past_moments_can_be_read_and_a_table_deleted() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = server.table();
    let first = server.step(&table);
    server.step(&table);
    let expected = json!({ "view": first["position"]["view"], "events": first["events"], "is_dealt_afresh": false });
    assert_eq!(server.get(&format!("{table}/moments/1")), expected);

    assert_eq!(server.call("DELETE", &table, Value::Null).0, 200);
    assert_eq!(server.call("GET", &table, Value::Null).0, 404);
    assert_eq!(server.get("tables"), json!([]));
}

#[test]
fn no_response_holds_the_seed() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = server.table();
    let sent = [server.step(&table), server.get(&table), server.get(&format!("{table}/moments/0"))];
    assert!(!json!(sent).to_string().contains("seed"));
    assert_eq!(server.call("POST", "tables", json!({ "game": "black-court", "seed": 1 })).0, 400);
}

#[test]
fn another_sites_page_cannot_drive_it() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let own = server.url.trim_end_matches('/');
    let status =
        |headers: &[_]| server.send("POST", "api/tables", headers, r#"{"game":"black-court"}"#).0;
    assert_eq!(status(&[("origin", "http://elsewhere.example")]), 403);
    assert_eq!(status(&[("origin", "http://127.0.0.1:1")]), 403);
    assert_eq!(status(&[("origin", "null")]), 403);
    assert_eq!(
        status(&[("host", "elsewhere.example"), ("origin", "http://elsewhere.example")]),
        403
    );
    assert_eq!(status(&[("host", "localhost.elsewhere.example")]), 403);
    assert_eq!(server.get("tables"), json!([]));
    assert_eq!(status(&[("origin", own)]), 200);
    assert_eq!(status(&[("host", "localhost:1"), ("origin", "http://localhost:1")]), 200);
}

#[test]
fn bad_requests_get_a_reason() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let cases = [
        (json!({ "game": "chess" }), 404, "no such game"),
        (json!({ "game": "black-court", "players": 9 }), 422, "1 to 4 players"),
        (json!({ "game": "black-court", "preset": "easy" }), 422, "no preset `easy`"),
        (json!({ "game": "black-court", "params": { "rook_hp": 5 } }), 422, "offers no parameter"),
        (json!({ "game": "ashmoor-delve", "params": { "start_xp": -1 } }), 422, "out of range"),
        (json!({ "players": 1 }), 400, "missing field `game`"),
        (json!({ "game": "x".repeat(17_000) }), 400, "limit"),
    ];
    for (body, expected, reason) in cases {
        let (status, failure) = server.call("POST", "tables", body);
        assert!(
            status == expected && failure["message"].as_str().unwrap().contains(reason),
            "{failure}"
        );
    }
}

#[test]
fn a_damaged_table_is_reported_and_the_others_open() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (damaged, sound) = (server.table(), server.table());
    let damage = "UPDATE moments SET snapshot = x'00' WHERE 'tables/' || table_id = ?";
    database(&desk).execute(damage, [&damaged]).unwrap();
    assert_eq!(server.call("GET", &damaged, Value::Null).1["kind"], "damaged");
    server.step(&sound);
}

#[test]
fn serve_says_in_one_sentence_why_it_cannot_start() {
    let desk = Desk::new();
    desk.run("serve --public-url https://example.org/games").failed(2, "a site with no path");
    desk.write("file", "");
    desk.run("serve --listen 127.0.0.1:0 --data file").failed(1, "cannot keep saves in file");

    let server = Server::start(&desk, &[]);
    let taken = server.url.trim_start_matches("http://").trim_end_matches('/');
    desk.run(&format!("serve --listen {taken} --data other")).failed(1, "is in use");
    desk.run("serve --listen 127.0.0.1:0 --data saves").failed(1, "already serving the saves in");
    drop(server);

    database(&desk).pragma_update(None, "user_version", 99).unwrap();
    desk.run("serve --listen 127.0.0.1:0 --data saves").failed(1, "from a newer release");
}

#[test]
fn a_slow_outlook_can_be_fetched_apart_and_is_the_same() {
    let server = Server::start(&Desk::new(), &[]);
    let table = server.table();
    let (_, news) =
        server.send("GET", &format!("api/{table}/since/0/0"), &[("prefer", "outlook=apart")], "");
    let position = &serde_json::from_str::<Value>(&news).unwrap()["position"];
    assert_eq!((&position["outlook"], &position["outlook_is_apart"]), (&Value::Null, &json!(true)));
    let apart = server.get(&format!("{table}/outlook/0"));
    assert!(apart.is_object() && apart == server.get(&table)["position"]["outlook"]);
}
