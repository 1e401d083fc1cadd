//! `serve` with a model that is being edited on disk.

use std::time::Duration;

use serde_json::Value;

use crate::program::Desk;
use crate::serving::Server;

/// The first game on offer, once it is as wanted.
#[track_caller]
fn once(server: &Server, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let look = |_| {
        std::thread::sleep(Duration::from_millis(50));
        server.get("games")[0].take()
    };
    (0..2400).map(look).find(is_wanted).expect("the save is noticed")
}

#[test]
fn a_save_is_picked_up_and_a_broken_one_never_replaces_the_last_good_one() {
    let desk = Desk::new();
    desk.write("base.yaml", "extends: black-court\nname: First");
    desk.write("mine/game.yaml", "extends: ../base.yaml\nid: mine");
    let server = Server::start(&desk, &["mine"]);

    desk.write("base.yaml", "extends: black-court\nname: Second");
    once(&server, |it| it["game"]["name"] == "Second");

    desk.write("mine/game.yaml", "extends: ../base.yaml\nid: mine\nname: Third\nparams: { rook_");
    let entry = once(&server, |it| !it["problem"].is_null());
    assert_eq!(entry["game"]["name"], "Second");
    assert!(entry["problem"].as_str().unwrap().contains("game.yaml:4"), "{entry}");

    desk.write("mine/game.yaml", "extends: ../base.yaml\nid: renamed\nname: Fourth");
    let entry = once(&server, |it| it["game"]["name"] == "Fourth");
    assert_eq!((&entry["key"], &entry["problem"]), (&"mine".into(), &Value::Null));
}
