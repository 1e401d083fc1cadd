//! Copies that are edited through the server.

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::{Server, database};

const COPY: &str = "copies/my-black-court";

fn copy(server: &Server, expansion: bool) -> Value {
    server.call("POST", "copies", json!({ "game": "black-court", "expansion": expansion })).1
}

#[track_caller]
fn revise(server: &Server, change: Value) -> Value {
    let revision = server.get(COPY)["revision"].take();
    let (status, draft) =
        server.call("PUT", COPY, json!({ "revision": revision, "change": change }));
    assert_eq!(status, 200, "{draft}");
    draft
}

fn rook(hp: &str) -> String {
    format!("extends: black-court\nname: Mine\nparams: {{ rook_hp: {hp} }}\n")
}

fn rook_hp(game: &Value) -> &Value {
    &game["game"]["catalog"]["pieces"][1]["hp"]
}

#[test]
fn a_copy_is_the_games_own_text_under_a_new_name() {
    let server = Server::start(&Desk::new(), &[]);
    let renamed = include_str!("../../games/black-court/game.yaml")
        .replace("id: black-court\nname: Black Court", "id: my-black-court\nname: My Black Court");
    assert_eq!(copy(&server, false)["text"], renamed);
    let second = copy(&server, true);
    assert_eq!(
        second["text"],
        "id: my-black-court-2\nname: My Black Court 2\nextends: black-court\n"
    );
    assert_eq!(second["book"]["original"]["differences"], json!([]));
    assert_eq!(server.get("games")[0]["key"], "my-black-court-2");
}

#[test]
fn a_draft_with_errors_is_kept_while_its_last_good_version_plays() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    copy(&server, true);
    revise(&server, json!({ "text": rook("40") }));
    let draft = revise(&server, json!({ "text": rook("1000") }));
    assert_eq!(draft["problems"][0]["at"], json!([3, 20, 4]));

    drop(server);
    let server = Server::start(&desk, &[]);
    assert_eq!(server.get(COPY)["text"], rook("1000"));
    assert_eq!(rook_hp(&server.get("games/my-black-court")), 40);
    let ran = desk.run("rules my-black-court");
    assert!(
        ran.out.contains("40 hit points. Speed 1. Enemies prefer it")
            && ran.err.contains("has errors")
    );
    assert!(desk.run("games").out.contains("my-black-court  Mine"));
}

#[test]
fn versions_are_kept_and_a_stale_save_is_refused() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    copy(&server, true);
    for hp in ["4", "4x", "40"] {
        revise(&server, json!({ "text": rook(hp) }));
    }
    database(&desk).execute("UPDATE versions SET open_until = open_until - 61", []).unwrap();
    let draft = revise(&server, json!({ "text": rook("50") }));
    assert_eq!(draft["versions"].as_array().unwrap().len(), 3);

    let stale = json!({ "revision": 2, "change": { "text": rook("60") } });
    assert_eq!(server.call("PUT", COPY, stale).0, 409);
    assert_eq!(revise(&server, json!({ "restore": 2 }))["text"], rook("40"));
    assert_eq!(revise(&server, json!({ "restore": 3 }))["text"], rook("50"));
}

#[test]
fn a_game_in_progress_keeps_the_model_it_began_with() {
    let server = Server::start(&Desk::new(), &[]);
    copy(&server, true);
    let (_, table) = server.call("POST", "tables", json!({ "game": "my-black-court" }));
    let table = format!("tables/{}", table["id"].as_str().unwrap());
    let draft = revise(&server, json!({ "text": rook("40") }));
    let changed = json!({ "subject": "The Rook's hit points", "before": "30", "after": "40" });
    assert_eq!(draft["book"]["original"]["differences"][0], changed);
    assert_eq!(server.call("DELETE", COPY, Value::Null).0, 200);
    server.step(&table);
    assert_eq!(rook_hp(&server.get(&format!("{table}/rules"))), 30);
}

#[test]
fn an_upgrade_changes_nothing_until_it_is_accepted() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    assert_eq!(copy(&server, true)["upgrade"], Value::Null);
    drop(server);
    // The copy now looks as if it was made under a release whose Rook had 33.
    let age =
        "UPDATE versions SET bases = replace(bases, 'value: 30, min: 1', 'value: 33, min: 1')";
    database(&desk).execute(age, []).unwrap();

    let server = Server::start(&desk, &[]);
    let draft = revise(&server, json!({ "text": "extends: black-court\nname: Renamed" }));
    assert_eq!(rook_hp(&draft["book"]), 33);
    assert_eq!(draft["upgrade"]["differences"][0]["after"], "30");

    let fresh = Desk::new();
    fresh.write("mine.yaml", &server.send("GET", "api/games/my-black-court/download", &[], "").1);
    assert!(fresh.run("rules mine.yaml").out.contains("33 hit points"));

    let draft = revise(&server, json!("upgrade"));
    assert_eq!((rook_hp(&draft["book"]), &draft["upgrade"]), (&json!(30), &Value::Null));
}
