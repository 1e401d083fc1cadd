//! The lab behind the server's routes.

use std::time::Duration;

use serde_json::{Value, json};

use crate::program::{Desk, ENDLESS};
use crate::serving::Server;

fn start(server: &Server, request: Value) -> String {
    let (status, report) = server.call("POST", "reports", request);
    assert_eq!(status, 200, "{report}");
    format!("reports/{}", report["entry"]["id"])
}

fn once(server: &Server, path: &str, is_ready: fn(&Value) -> bool) -> Value {
    let polls = (0..6000)
        .map(|_| server.get(path))
        .inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    polls.into_iter().find(is_ready).unwrap()
}

fn ended(server: &Server, path: &str) -> Value {
    once(server, path, |report| report["progress"].is_null())
}

#[test]
fn a_report_is_the_commands_and_its_examples_end_as_it_says() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    for game in ["black-court", "ashmoor-delve", "gates-of-lethe"] {
        let path =
            start(&server, json!({ "game": game, "kind": "sim", "games": 30, "players": 2 }));
        let examples = ended(&server, &path)["page"]["sections"][0]["rows"][0]["examples"].take();
        let command =
            desk.run(&format!("sim {game} --bot greedy --players 2 --games 30 --json")).json();
        assert_eq!(server.get(&format!("{path}/as/json"))["components"], command["components"]);
        for (nth, result) in ["win", "loss"].into_iter().enumerate() {
            let watch =
                || server.call("POST", &format!("{path}/watch"), examples[nth][1][0].clone()).1;
            assert_eq!(watch()["position"]["outcome"]["result"], result, "{game}: {examples}");
            assert_eq!(watch(), watch());
        }
    }
}

#[test]
fn a_report_outlasts_a_restart_and_a_change_to_its_model() {
    let desk = Desk::with_changes(crate::lab::ONE_ROLL);
    let server = Server::start(&desk, &["game.yaml"]);
    let key = server.get("games")[0]["key"].as_str().unwrap().to_owned();
    let request = json!({ "game": key, "kind": "compare", "games": 200, "set": ["faces=20"] });
    let path = start(&server, request);
    let before = ended(&server, &path);
    drop(server);
    desk.write("game.yaml", "extends: black-court");
    let server = Server::start(&desk, &["game.yaml"]);
    assert_eq!(server.get(&path), before);
    let list = server.get(&format!("games/{key}/reports"));
    assert!(list["reports"][0] == before["entry"] && list["model"] != before["entry"]["model"]);
    let (_, table) = server.call("POST", &format!("{path}/watch"), json!({ "arm": 1, "game": 1 }));
    assert_eq!(table["position"]["outcome"]["result"], "win");
    assert_eq!(
        server.call("POST", &format!("{path}/watch"), json!({ "arm": 2, "game": 1 })).0,
        422
    );
    assert_eq!(server.call("DELETE", &path, Value::Null).0, 200);
    assert_eq!(server.call("GET", &path, Value::Null).0, 404);
}

#[test]
fn runs_take_turns_leave_tables_playable_and_can_be_cancelled() {
    let server = Server::start(&Desk::new(), &[]);
    let long = json!({ "game": "black-court", "kind": "compare", "games": 1_000_000_000, "set": ["rook_hp=99"] });
    let first = start(&server, long.clone());
    once(&server, &first, |report| {
        report["progress"]["done"].as_u64() > Some(0) && report["progress"]["practising"] == false
    });
    let waiting: Vec<String> = (0..3).map(|_| start(&server, long.clone())).collect();
    assert_eq!(server.get(&waiting[0])["progress"]["waiting"], true);
    assert_eq!(server.call("POST", "reports", long).0, 422);
    server.step(&server.table());

    for path in waiting.iter().chain([&first]) {
        server.call("POST", &format!("{path}/cancel"), Value::Null);
    }
    let page = ended(&server, &first)["page"].take();
    assert!(
        page["partial"].is_string() && page["answer"][0].as_str().unwrap().contains("no verdict"),
        "{page}"
    );
}

#[test]
fn practice_shows_its_progress_and_can_be_cancelled() {
    let server = Server::start(&Desk::new(), &[]);
    let path = start(
        &server,
        json!({ "game": "black-court", "kind": "sim", "games": 9, "practice": 1_000_000 }),
    );
    let progress =
        once(&server, &path, |it| it["progress"]["done"].as_u64() > Some(0))["progress"].take();
    assert_eq!((&progress["practising"], &progress["all"]), (&json!(true), &json!(4_000_000)));
    server.call("POST", &format!("{path}/cancel"), Value::Null);
    assert_eq!(ended(&server, &path)["page"]["partial"], "Partial: 0 of 9 games have been played.");
}

#[test]
fn a_bad_question_is_refused_and_a_fault_in_play_is_named() {
    let server = Server::start(&Desk::with_changes(ENDLESS), &["game.yaml"]);
    let key = server.get("games")[0]["key"].take();
    for (question, cause) in [
        (json!({ "kind": "sim", "games": 0 }), "from 1 to"),
        (json!({ "kind": "sim", "games": 9, "set": ["rok_hp=1"] }), "did you mean `rook_hp`"),
        (json!({ "kind": "sim", "games": 9, "players": 0 }), "not 0"),
        (json!({ "kind": "sweep", "games": 9, "vary": ["rook_hp=3..1"] }), "is empty"),
        (json!({ "kind": "sweep", "games": 9 }), "one parameter or two"),
    ] {
        let mut request = question;
        request["game"] = key.clone();
        let (status, failure) = server.call("POST", "reports", request);
        assert!(status == 422 && failure["message"].as_str().unwrap().contains(cause), "{failure}");
    }
    let failed =
        ended(&server, &start(&server, json!({ "game": key, "kind": "worth", "games": 9 })));
    assert!(failed["entry"]["problem"].as_str().unwrap().contains("spin"), "{failed}");
}

#[test]
fn a_pair_of_games_opens_at_the_changed_cards_first_use_and_where_they_part() {
    let server = Server::start(&Desk::new(), &[]);
    let set = ["figures.bishop.abilities.shoot.do=[flip, { attack: 99 }]"];
    let path =
        start(&server, json!({ "game": "black-court", "kind": "compare", "games": 4, "set": set }));
    ended(&server, &path);
    let (_, pair) = server.call("POST", &format!("{path}/pairs/1"), Value::Null);
    assert_eq!(pair["sides"], json!(["The game as it was", "The changed game"]));
    let told = |side: usize, moment: u64| {
        let moment = server
            .get(&format!("tables/{}/moments/{moment}", pair["tables"][side].as_str().unwrap()));
        moment["events"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["text"].to_string())
            .collect::<String>()
    };
    let [first_use, parting] = [0, 1].map(|nth| &pair["landmarks"][nth]);
    assert_eq!([&first_use["title"], &parting["title"]], ["First use of Shoot", "Where they part"]);
    let [used, parted] = [first_use, parting].map(|it| it["moments"][1].as_u64().unwrap());
    assert!(told(1, used).contains("Shoot") && (0..used).all(|it| !told(1, it).contains("Shoot")));
    assert!(told(0, parted) != told(1, parted) && (0..parted).all(|it| told(0, it) == told(1, it)));

    let sim = start(&server, json!({ "game": "black-court", "kind": "sim", "games": 1 }));
    assert_eq!(server.call("POST", &format!("{sim}/pairs/1"), Value::Null).0, 422);
}
