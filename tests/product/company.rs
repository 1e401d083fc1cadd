//! Playing together over days: seats, pauses, requests to undo, invitations, and whose turn it is.

use serde_json::{Value, json};

use crate::player::Player;
use crate::program::Desk;
use crate::serving::Server;

fn two_at<'s>(server: &'s Server, game: &str) -> (Player<'s>, Player<'s>) {
    let host = Player::host(server, "", json!({ "game": game, "players": 2 }));
    let ann = host.invite().join("Ann", &[2]);
    (host, ann)
}

impl Player<'_> {
    fn company(&self) -> Value {
        self.connect().next("company")
    }

    fn news(&self) -> Vec<String> {
        let company = self.company();
        let news = company["chat"].as_array().unwrap().iter().filter(|it| it["is_news"] == true);
        news.map(|it| it["text"].as_str().unwrap().to_owned()).collect()
    }

    /// As a page that keeps its own log asks.
    fn keeping_log(&self, method: &str, rest: &str, body: Value) -> Value {
        let headers = [("prefer", "log=kept"), ("authorization", &format!("Bearer {}", self.key))];
        let (_, text) = self.server.send(
            method,
            &format!("api/{}{rest}", self.table),
            &headers,
            body.to_string(),
        );
        serde_json::from_str(&text).unwrap()
    }

    fn take(&self, choice: &str, is_automatic: bool) {
        let version = &self.position()["version"];
        let request = json!({ "choice": choice, "version": version, "is_automatic": is_automatic });
        let (status, answer) = self.call("POST", "/choose", request);
        assert_eq!(status, 200, "{answer}");
    }
}

#[test]
fn the_table_is_told_of_every_change_of_seats_and_talk_cannot_push_that_out() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (host, ann) = two_at(&server, "ashmoor-delve");
    for holder in [0, 1] {
        let chairs = [0, holder].map(|holder| json!({ "holder": holder, "is_open": false }));
        host.call("PUT", "/bots", json!({ "bots": [], "chairs": chairs }));
    }
    host.call("PUT", "/bots", json!({ "bots": [null, "greedy"] }));
    assert_eq!(ann.call("PUT", "/seats/1", json!({ "bot": "greedy" })).0, 403);
    assert_eq!(ann.call("PUT", "/seats/2", json!({ "bot": null })).0, 200);
    assert_eq!(ann.position()["seats"], json!([2]));
    (0..101).for_each(|_| _ = host.call("POST", "/chat", json!({ "text": "La" })));
    let ann = ann.with_key(host.call("POST", "/guests/1/link", Value::Null).1);
    assert_eq!(
        ann.news(),
        [
            "Ann took seat 2 from Hal.",
            "Hal took seat 2 from Ann.",
            "Hal moved seat 2 from Hal to Ann.",
            "Hal moved seat 2 from Ann to the greedy bot (for Ann).",
            "Ann took seat 2 from the greedy bot (for Ann).",
            "Hal made a new link to Ann's seat.",
        ]
    );
}

#[test]
fn a_guests_joining_leaves_the_hosts_question_standing() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let host = Player::host(&server, "", json!({ "game": "ashmoor-delve" }));
    let before = host.position();
    host.invite().join("Ann", &[2]);
    assert_eq!(host.position()["question"], before["question"]);
    assert_eq!(host.choose(&json!("1:lead:cleave"), &before).0, 200);
}

#[test]
fn one_players_pause_holds_the_bots_for_all() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (host, ann) = two_at(&server, "black-court");
    host.call("PUT", "/bots", json!({ "bots": ["greedy", "greedy"] }));
    let go = || host.call("POST", "/bots", json!({ "version": host.position()["version"] })).0;
    ann.call("PUT", "/pause", json!({ "is_paused": true }));
    assert_eq!((go(), &host.company()["paused_by"]), (409, &json!(1)));
    host.call("PUT", "/pause", json!({ "is_paused": false }));
    assert_eq!(go(), 200);
}

#[test]
fn a_request_to_undo_names_the_real_choice_and_waits_for_its_chooser() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (host, ann) = two_at(&server, "black-court");
    host.take("king:move:B2", false);
    let before = host.position();
    ann.take("rook:move:A2", false);
    host.take("knight:move:B1", true);
    let version = json!({ "version": host.position()["version"] });
    let (status, told) = host.call("POST", "/undo", version.clone());
    assert!(status == 422 && told["message"].as_str().unwrap().contains("Ann's, who is away"));
    assert_eq!(host.company()["undo_request"]["choice"], Value::Null);
    assert_eq!(ann.company()["undo_request"]["choice"], "Rook: move to A2");

    let mut socket = ann.connect();
    socket.0.send(json!({ "kind": "refuse_undo" }).to_string().into()).unwrap();
    socket.next("undo_refused");
    assert_eq!(ann.company()["undo_request"], Value::Null);

    // Neither page is sent the log again.
    let undone = ann.keeping_log("POST", "/undo", version.clone());
    assert_eq!([&undone["log"], &undone["first_moment"]], [&json!([]), &json!(2)]);
    assert_eq!(host.position()["view"], before["view"]);
    ann.take("rook:move:B1", false);
    let update = host.keeping_log("GET", &format!("/since/{}/3", version["version"]), Value::Null);
    assert_eq!([&update["is_whole"], &update["first_moment"]], [&json!(false), &json!(2)]);
    assert_eq!(
        update["events"],
        json!([host.call("GET", "/moments/2", Value::Null).1["events"][0]])
    );
}

#[test]
fn a_second_invitation_stands_beside_the_first_until_they_are_replaced() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let host = Player::host(&server, "", json!({ "game": "black-court", "players": 2 }));
    let beside = || host.with_key(host.call("POST", "/invitations", json!({ "text": "Hal" })).1);
    let [first, second] = [beside(), beside()];
    assert_eq!([first.try_joining("Ann", &[2]).0, second.try_joining("Bo", &[]).0], [200, 200]);
    host.invite();
    assert_eq!([first.try_joining("Cy", &[]).0, second.try_joining("Cy", &[]).0], [403, 403]);
}

#[test]
fn a_name_must_be_seen_and_be_nobody_elses() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let invited = Player::host(&server, "", json!({ "game": "black-court" })).invite();
    for name in
        ["\u{200b}", "\u{3164}", "\u{2800} \u{ad}", "You", " y\u{200d}ou ", "(YOU)", "H\u{2060}al"]
    {
        assert_eq!(invited.try_joining(name, &[]).0, 422, "{name:?}");
    }
    for name in ["Young", "李", "🎲", "Zoë"] {
        assert_eq!(invited.try_joining(name, &[]).0, 200, "{name:?}");
    }
}

#[test]
fn each_persons_list_says_who_plays_and_whose_turn_it_is() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (host, ann) = two_at(&server, "gates-of-lethe");
    let told = |entry: &Value| json!([entry["company"], entry["waits_for"], entry["is_your_turn"]]);
    let both = || [told(&server.get("tables")[0]), told(&ann.call("GET", "/entry", Value::Null).1)];
    assert_eq!(both(), [json!([["Ann"], [], true]), json!([["Hal"], ["Hal"], false])]);
    host.take("hero:sworn", false);
    assert_eq!(both(), [json!([["Ann"], ["Ann"], false]), json!([["Hal"], [], true])]);
}

#[test]
fn a_fork_keeps_the_guests_and_an_export_is_named_for_its_table() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let (host, ann) = two_at(&server, "black-court");
    host.take("king:move:B2", false);
    let fork = host.call("POST", "/fork", json!({ "moment": 1 })).1["id"].take();
    assert_eq!(ann.company()["fork"], fork);
    let fork = fork.as_str().unwrap();
    let joined = ann.call("POST", &format!("/follow/{fork}"), Value::Null).1;
    let there = Player { table: format!("tables/{fork}"), ..ann.with_key(joined) };
    assert_eq!(there.position()["seats"], json!([2]));
    assert_eq!(there.call("GET", "/moments/1", Value::Null).1["is_dealt_afresh"], true);

    host.call("PUT", "/title", json!({ "text": "Zoë's \"night\"/2" }));
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let export = agent.get(format!("{}api/{}/export", server.url, host.table)).call().unwrap();
    assert_eq!(
        export.headers()["content-disposition"],
        "attachment; filename=\"Zo--s-night-2.replay\"; filename*=UTF-8''Zo%C3%AB%2Ds%2Dnight%2D2.replay"
    );
}
