//! Spoiled requests to a real server.

use serde_json::{Value, json};

use crate::for_each_case;
use crate::program::Desk;
use crate::serving::Server;

const PARTS: [&str; 7] = ["0", "-1", "4294967295", "99999999999999999999", "%00", "%FF", "..%2F"];

fn requests(table: &str, position: &Value) -> Vec<(&'static str, String, Value)> {
    let (version, choice) = (&position["version"], &position["ask"]["choices"][0]["id"]);
    let at = |rest: &str| format!("{table}/{rest}");
    let chairs = json!([{ "holder": 0, "is_open": true }]);
    let new = json!({ "game": "gates-of-lethe", "players": 2, "preset": "grim",
                      "params": { "first_encounter": 2 }, "bots": [null, "search:9"] });
    let run = json!({ "game": "black-court", "kind": "sim", "games": 3 });
    vec![
        ("POST", "tables".into(), new),
        ("POST", at("choose"), json!({ "choice": choice, "version": version })),
        ("POST", at("bots"), json!({ "version": version, "go_on": true })),
        ("PUT", at("bots"), json!({ "bots": ["greedy"], "chairs": chairs })),
        ("POST", at("undo"), json!({ "version": version })),
        ("POST", at("fork"), json!({ "moment": 0 })),
        ("POST", at("chat"), json!({ "text": "Hello" })),
        ("PUT", at("title"), json!({ "text": "Ours" })),
        ("POST", at("invitation"), json!({ "text": "Hal" })),
        ("POST", at("guests/1/link"), Value::Null),
        ("GET", at(&format!("since/{version}/0")), Value::Null),
        ("GET", at(&format!("outlook/{version}")), Value::Null),
        ("GET", at("moments/0"), Value::Null),
        ("POST", "copies".into(), json!({ "game": "black-court", "expansion": true })),
        ("POST", "reports".into(), run),
        ("POST", "reports/1/watch".into(), json!({ "arm": 0, "game": 1 })),
        ("GET", "reports/1/as/csv".into(), Value::Null),
        ("GET", "schemas/court".into(), Value::Null),
    ]
}

#[test]
fn a_spoiled_request() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = server.table();
    for_each_case(|spoiler| {
        let requests = requests(&table, &server.get(&table)["position"]);
        let (method, mut path, mut body) = spoiler.pick(&requests).clone();
        if body.is_null() || spoiler.below(8) == 0 {
            let mut parts: Vec<_> = path.split('/').collect();
            let nth = spoiler.below(parts.len());
            parts[nth] = PARTS[spoiler.below(PARTS.len())];
            path = parts.join("/");
        }
        spoiler.done.push(format!("{method} {path}"));
        spoiler.json(&mut body);
        let mut bytes = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
        if !body.is_null() && spoiler.below(6) == 0 {
            bytes = spoiler.bytes(bytes);
        }
        let (status, answer) = server.fetch("", method, &path, &bytes);
        if status != 200 {
            let answer = String::from_utf8(answer).unwrap();
            let failure: Value = serde_json::from_str(&answer).unwrap_or_default();
            assert!(status < 500 && failure["message"].is_string(), "{status} {answer}");
        }
        status == 200
    });
}
