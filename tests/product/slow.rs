//! That one slow, endless or talkative model keeps nobody else waiting.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc;

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::Server;

/// It cannot be won or lost, and each round counts to 30,000 to no purpose.
const ENDLESS: &str = "
id: endless
counters: { idle: {} }
figures: { black_king: { when: damaged, if: subject == self, do: [{ heal: 99, target: self }] } }
steps:
  clock: { replace_with: [{ set: idle, to: 0 }, { repeat: Idle, while: idle < 30000, steps: [{ add: 1, to: idle }] }] }
  round: { endings: { out_of_time: { remove: true } } }
  enemy_attack: { attack: 0 }";

#[test]
#[ignore = "it takes every core for a quarter of a minute"]
fn a_bot_moves_while_hints_on_a_slow_game_have_every_core_and_those_end_with_their_tables() {
    let desk = Desk::with_changes(ENDLESS);
    let server = &Server::start(&desk, &["game.yaml"]);
    let cores = std::thread::available_parallelism().unwrap().get().min(16);
    let slow: Vec<String> =
        (0..2 * cores).map(|_| server.table_of(json!({ "game": "endless" }))).collect();
    let quick = server.table_of(json!({ "game": "black-court", "bots": ["greedy"] }));
    let (sender, statuses) = mpsc::channel();
    std::thread::scope(|scope| {
        // Of two hints for one person, the second is turned away, which shows that the first has begun.
        for (table, sender) in slow.iter().chain(&slow).zip(std::iter::repeat(sender)) {
            scope.spawn(move || {
                sender.send(server.call("GET", &format!("{table}/hint"), Value::Null).0)
            });
        }
        assert!(statuses.iter().take(slow.len()).all(|status| status == 429));
        assert_eq!(server.call("POST", &format!("{quick}/bots"), json!({ "version": 0 })).0, 200);
        assert!(statuses.try_recv().is_err(), "the bot waited for a hint to end");
        slow.iter().for_each(|table| _ = server.call("DELETE", table, Value::Null));
    });
    assert!(statuses.iter().any(|status| status == 404));
}

#[test]
#[ignore = "it spends a whole budget of steps"]
fn a_hint_and_a_bots_move_on_it_come_to_an_end() {
    let desk = Desk::with_changes(ENDLESS);
    let server = Server::start(&desk, &["game.yaml"]);
    let table = server.table_of(json!({ "game": "endless" }));
    let hint = server.get(&format!("{table}/hint"));
    assert!(hint["choices"][0]["id"].is_string() && hint["games"] == 0, "{hint}");
}

#[test]
fn a_run_is_cancelled_inside_a_game() {
    let desk = Desk::with_changes(ENDLESS);
    let server = Server::start(&desk, &["game.yaml"]);
    // Left to itself, one such game would take hours.
    let run = json!({ "game": "endless", "kind": "sim", "games": 9, "bot": "search:10000", "practice": 0 });
    assert_eq!(server.call("POST", "reports", run).0, 200);
    while server.get("reports/1")["progress"]["waiting"] == true {}
    server.call("POST", "reports/1/cancel", Value::Null);
    while !server.get("reports/1")["progress"].is_null() {}
    let entry = server.get("reports/1")["entry"].take();
    assert_eq!([&entry["partial"], &entry["problem"]], [&json!(true), &Value::Null]);
}

#[test]
fn a_deleted_copys_run_keeps_the_lab_no_longer() {
    let server = Server::start(&Desk::new(), &[]);
    server.call("POST", "copies", json!({ "game": "black-court" }));
    let run =
        json!({ "game": "my-black-court", "kind": "sim", "games": 1_000_000_000, "bot": "random" });
    assert_eq!(server.call("POST", "reports", run).0, 200);
    assert_eq!(server.call("DELETE", "copies/my-black-court", Value::Null).0, 200);
    let has_ended = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        server.get("games/black-court/reports")["running"] == json!([])
    });
    assert!(has_ended);
}

#[test]
#[ignore = "it spends a whole budget of steps"]
fn check_says_what_it_could_not_finish() {
    let checked = Desk::with_changes(ENDLESS).run("check game.yaml");
    assert!(checked.status == 0 && checked.out.contains("at a table of 4."), "{}", checked.out);
}

#[test]
fn a_long_sweep_gives_each_point_what_a_run_of_it_would() {
    let desk = Desk::new();
    let options = "gates-of-lethe --players 1 --bot random --games 40 --json";
    let swept = desk.run(&format!("sweep {options} --vary vigour=0..98:2")).json();
    for nth in [0, 1, 37, 49] {
        let alone = desk.run(&format!("sim {options} --set vigour={}", 2 * nth)).json();
        let point = &swept["points"][nth];
        assert_eq!(
            [&point["wins"], &point["mean_rounds"]],
            [&alone["wins"], &alone["mean_rounds"]]
        );
    }
}

#[test]
#[ignore = "it takes half a minute"]
fn names_and_a_choices_events_are_cut_short_and_a_long_log_comes_in_pages() {
    let name = "Tally ".repeat(500);
    let desk = Desk::with_changes(&format!(
        "id: talkative
counters: {{ idle: {{ name: {name} }} }}
steps:
  clock: {{ add_before: [{{ set: idle, to: 0 }}, {{ repeat: Idle, while: idle < 1500, steps: [{{ add: 1, to: idle }}] }}] }}
  enemy_attack: {{ attack: 0 }}"
    ));
    assert!(desk.run("check game.yaml").out.contains("a name may have 120 characters"));
    let server = Server::start(&desk, &["game.yaml"]);
    let table = server.table_of(json!({ "game": "talkative" }));
    let opened = server.get(&table);
    let (mut all, mut position) =
        (opened["log"].as_array().unwrap().clone(), opened["position"].clone());
    while all.len() < 25_000 {
        let id = position["ask"]["choices"][0]["id"].as_str().unwrap();
        let (_, mut advance) =
            server.choose(&table, id, position["version"].as_u64().unwrap() as u32);
        let events = advance["events"].as_array_mut().unwrap();
        assert!(events.len() <= 1000 && events.iter().all(|it| it.to_string().len() < 1000));
        all.append(events);
        position = advance["position"].take();
    }
    assert!(all.iter().any(|it| it["kind"] == "omitted"));

    let latest = server.get(&table);
    let earlier = server.get(&format!("{table}/log/{}", latest["first_moment"]));
    assert!(latest["first_moment"].as_u64() > Some(0) && earlier["first_moment"] == 0);
    let paged = [&earlier, &latest].into_iter().flat_map(|page| page["log"].as_array().unwrap());
    assert!(paged.eq(&all));
}

#[test]
fn a_request_that_stalls_in_its_body_is_closed() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let mut stream =
        TcpStream::connect(server.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
    let head = "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";
    write!(stream, "{head}\r\nContent-Length: 100\r\n\r\n{{").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 400"), "{answer}");
}
