//! Other people at a table: what their keys open, what they see, and choices that cross.

use serde_json::{Value, json};

use crate::player::{Player, Socket};
use crate::program::Desk;
use crate::serving::Server;

const PUBLIC: [&str; 2] = ["--public-url", "https://games.example"];

fn first_choice(position: &Value) -> &Value {
    &position["ask"]["choices"][0]["id"]
}

fn host_key(desk: &Desk) -> String {
    desk.read("saves/host-link.txt")
        .trim()
        .strip_prefix("https://games.example/#/host/")
        .unwrap()
        .to_owned()
}

#[test]
fn where_others_can_reach_it_each_key_opens_only_its_own() {
    let desk = Desk::new();
    let server = Server::start(&desk, &PUBLIC);
    let game = json!({ "game": "black-court", "players": 2 });
    let [host, other] = [(); 2].map(|()| Player::host(&server, &host_key(&desk), game.clone()));
    let invitation = host.invite();
    let guest = invitation.join("Ann", &[2]);
    let table = &host.table;
    let hosts_own = format!(
        "GET tables, POST tables, GET games, GET games/black-court, GET games/black-court/download, \
         GET games/black-court/reports, GET schemas/court, GET copies, POST copies, PUT copies/x, \
         POST uploads, POST reports, GET reports/1, GET reports/1/as/csv, POST replays, GET door, \
         PUT door, POST host-link, DELETE {table}, PUT {table}/title, PUT {table}/bots, POST {table}/again, \
         POST {table}/fork, POST {table}/invitation, DELETE {table}/guests/1, GET {}, GET tables/none",
        other.table
    );
    let visitors = ["", "/rules", "/hint", "/export", "/outlook/0", "/moments/0", "/since/0/0"]
        .map(|rest| format!("GET {table}{rest}"));
    for key in ["", "0123456789abcdef0123456789abcdef", &invitation.key, &guest.key] {
        let closed = visitors.iter().map(String::as_str).filter(|_| *key != guest.key);
        for (method, path) in hosts_own.split(", ").chain(closed).flat_map(|it| it.split_once(' '))
        {
            assert_eq!(
                server.call_with(key, method, path, Value::Null).0,
                403,
                "{method} {path} with `{key}`"
            );
        }
    }
    assert_eq!(guest.call("GET", "/rules", Value::Null).1["game"]["name"], "Black Court");
    assert_eq!(guest.try_joining("Bo", &[]).0, 403);

    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(
            &desk.0.path().join("saves/host-link.txt").metadata().unwrap()
        ) & 0o777,
        0o600
    );
    desk.run("backup all.sqlite");
    let saved = String::from_utf8_lossy(&std::fs::read(desk.0.path().join("all.sqlite")).unwrap())
        .into_owned();
    assert!(
        saved.contains("Ann")
            && [&host, &invitation, &guest].iter().all(|it| !saved.contains(&it.key))
    );
}

#[test]
fn a_link_that_is_replaced_disconnects_its_holder() {
    let desk = Desk::new();
    let server = Server::start(&desk, &PUBLIC);
    let host = Player::host(&server, &host_key(&desk), json!({ "game": "ashmoor-delve" }));
    let invitation = host.invite();
    let (guest, watcher) = (invitation.join("Ann", &[2]), invitation.join("Bo", &[]));
    assert_eq!(
        [
            invitation.try_joining("Cy", &[2]).0,
            invitation.try_joining("Cy", &[1]).0,
            invitation.try_joining(" ann ", &[]).0
        ],
        [409, 409, 422]
    );
    let shut_out = |player: &Player, replace: &dyn Fn() -> Value| {
        let mut socket = player.connect();
        socket.next("company");
        let link = replace();
        assert_eq!(socket.next("closed")["failure"]["kind"], "forbidden");
        assert_eq!(player.call("GET", "", Value::Null).0, 403);
        host.with_key(link)
    };
    shut_out(&watcher, &|| json!({ "key": host.invite().key }));
    assert_eq!(invitation.try_joining("Cy", &[]).0, 403);
    let moved = shut_out(&guest, &|| host.call("POST", "/guests/1/link", Value::Null).1);
    let new_host =
        shut_out(&host, &|| server.call_with(&host.key, "POST", "host-link", Value::Null).1);
    assert_eq!(
        [moved.position()["seats"].take(), new_host.position()["seats"].take()],
        [json!([2]), json!([1])]
    );
}

#[test]
fn a_seat_and_a_watcher_are_sent_the_same_whatever_the_other_hero_has_chosen() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, &[]);
    let (table, keys) = {
        let host = Player::host(&server, "", json!({ "game": "ashmoor-delve" }));
        let invitation = host.invite();
        (host.table, [invitation.join("Ann", &[2]).key, invitation.join("Bo", &[]).key])
    };
    desk.run("backup before.sqlite");
    let mut received = Vec::new();
    for cards in [["1:lead:cleave", "1:second:rally"], ["1:lead:iron_will", "1:second:last_stand"]]
    {
        drop(server);
        std::fs::remove_dir_all(desk.0.path().join("saves")).unwrap();
        desk.write("saves/undercroft.sqlite", "");
        std::fs::copy(
            desk.0.path().join("before.sqlite"),
            desk.0.path().join("saves/undercroft.sqlite"),
        )
        .unwrap();
        server = Server::start(&desk, &[]);
        let [host, guest, watcher] = ["", &keys[0], &keys[1]].map(|key| Player {
            server: &server,
            table: table.clone(),
            key: key.to_owned(),
        });
        let mut all = Vec::new();
        for player in [&guest, &watcher] {
            all.push(player.connect().next("company")["chairs"].take());
        }
        for card in cards {
            // A socket that went unread while the hints below were worked out could be closed as idle.
            let mut socket = guest.connect();
            socket.next("company");
            let before = guest.position();
            assert_eq!(host.choose(&card.into(), &before).0, 200);
            all.push(socket.next("moved"));
            for player in [&guest, &watcher] {
                let since = format!("/since/{}/{}", before["version"], before["moment"]);
                let moment = format!("/moments/{}", player.position()["moment"]);
                all.extend(
                    ["", &since, &moment, "/hint"]
                        .map(|rest| player.call("GET", rest, Value::Null).1),
                );
                all.extend(
                    cards.map(|_| player.choose(&"1:second:rally".into(), &player.position()).1),
                );
            }
        }
        assert_eq!(guest.position()["view"]["ready"], json!([1]));
        assert_ne!(host.position()["view"], guest.position()["view"]);
        received.push(all);
    }
    assert_eq!(received[0], received[1]);
}

#[test]
fn of_two_choices_at_once_both_count_where_both_are_legal_and_otherwise_one() {
    let server = Server::start(&Desk::new(), &[]);
    for (game, expected) in [("ashmoor-delve", [200, 200]), ("black-court", [200, 409])].repeat(8) {
        let host = Player::host(&server, "", json!({ "game": game, "players": 2 }));
        let guest = host.invite().join("Ann", &[2]);
        let race = |players: [(&Player, &Value); 2]| {
            let mut statuses = std::thread::scope(|scope| {
                players
                    .map(|(player, seen)| {
                        scope.spawn(move || player.choose(first_choice(seen), seen).0)
                    })
                    .map(|it| it.join().unwrap())
            });
            statuses.sort();
            statuses
        };
        assert_eq!(race([(&host, &host.position()), (&guest, &guest.position())]), expected);
        let player = [&host, &guest]
            .into_iter()
            .find(|it| first_choice(&it.position()).is_string())
            .unwrap();
        let seen = player.position();
        assert_eq!(race([(player, &seen), (player, &seen)]), [200, 409]);
        assert_eq!(player.position()["moment"], seen["moment"].as_u64().unwrap() + 1);
    }
}

#[test]
fn only_its_chooser_takes_a_choice_back_and_the_others_ask() {
    let server = Server::start(&Desk::new(), &[]);
    let host = Player::host(&server, "", json!({ "game": "ashmoor-delve" }));
    let invitation = host.invite();
    let (guest, watcher) = (invitation.join("Ann", &[2]), invitation.join("Bo", &[]));
    let after = guest.choose(&"2:lead:flare".into(), &guest.position()).1["position"].take();
    let undo =
        |player: &Player| player.call("POST", "/undo", json!({ "version": after["version"] }));
    assert_eq!(undo(&watcher).0, 403);
    assert!(undo(&host).1["message"].as_str().unwrap().contains("who is away"));
    let mut socket = guest.connect();
    socket.next("company");
    assert!(undo(&host).1["message"].as_str().unwrap().contains("Ann's, who has been asked"));
    assert_eq!(
        (&socket.next("undo_asked")["by"], &guest.position()["moment"]),
        (&json!(0), &json!(1))
    );
    assert_eq!(undo(&guest).1["position"]["moment"], 0);
    assert_eq!(
        host.call("GET", &format!("/since/{}/1", after["version"]), Value::Null).1["is_whole"],
        true
    );
}

#[test]
fn a_bot_keeps_an_absent_guests_seat_and_leaves_the_partys_choices_to_a_person() {
    let server = Server::start(&Desk::new(), &[]);
    let host = Player::host(&server, "", json!({ "game": "gates-of-lethe", "players": 2 }));
    let guest = host.invite().join("Ann", &[2]);
    let chairs = json!([{ "holder": 1, "is_open": false }, { "holder": 0, "is_open": false }]);
    assert_eq!(host.call("PUT", "/bots", json!({ "bots": ["greedy"], "chairs": chairs })).0, 200);
    let block = (0..200).map(|_| host.position()).find(|position| {
        if position["bot_to_move"] == 1 {
            assert_eq!(
                guest.call("POST", "/bots", json!({ "version": position["version"] })).0,
                200
            );
            return false;
        }
        let offer = position["ask"]["choices"].as_array().unwrap().last().unwrap();
        offer["action"]["kind"] == "block" || host.choose(&offer["id"], position).0 != 200
    });
    let block = block.unwrap();
    assert!(block["outlook"].is_object() && guest.position()["outlook"] == block["outlook"]);
    assert_eq!(
        (&block["ask"]["choices"][0]["seat"], &block["waits_for"]),
        (&json!(1), &json!([2]))
    );
    assert_eq!(host.call("PUT", "/bots", json!({ "bots": [] })).0, 200);
    assert_eq!(guest.position()["ask"], block["ask"]);
}

#[test]
fn past_a_limit_a_guest_is_refused() {
    let server = Server::start(&Desk::new(), &[]);
    let host = Player::host(&server, "", json!({ "game": "black-court" }));
    let invitation = host.invite();
    let guest = invitation.join("Ann", &[]);
    assert_eq!(guest.call("POST", "/chat", json!({ "text": "x".repeat(301) })).0, 422);
    let mut sockets: Vec<Socket> = (0..8).map(|_| guest.connect()).collect();
    sockets.iter_mut().for_each(|socket| _ = socket.next("company"));
    assert_eq!(guest.connect().next("closed")["failure"]["kind"], "limit");
    sockets[0].0.send("x".repeat(3000).into()).unwrap();
    assert!(std::iter::from_fn(|| sockets[0].0.read().ok()).take(1000).count() < 1000);
    let statuses: Vec<u16> =
        (0..24).map(|nth| invitation.try_joining(&format!("{nth}"), &[]).0).collect();
    assert_eq!(statuses[22..], [200, 429]);
    let export = || server.fetch(&guest.key, "GET", &format!("{}/export", guest.table), &[]).0;
    assert!((0..50).any(|_| export() == 429));
}

#[test]
fn bots_alone_pause_until_they_are_told_to_go_on() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let host = Player::host(&server, "", json!({ "game": "black-court", "bots": ["greedy"] }));
    crate::serving::database(&desk).execute("UPDATE tables SET bot_run = 1999", []).unwrap();
    let turn = |go_on: bool| {
        host.call("POST", "/bots", json!({ "version": host.position()["version"], "go_on": go_on }))
            .0
    };
    assert_eq!([turn(false), turn(false), turn(true), turn(false)], [200, 429, 200, 200]);
}

#[test]
fn playing_again_keeps_each_guests_seat_name_and_chat_for_all_their_browsers() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let host = Player::host(&server, "", json!({ "game": "black-court", "players": 2 }));
    let ann = host.invite().join("Ann", &[2]);
    assert_eq!(ann.call("POST", "/follow", Value::Null).0, 404);

    host.call("PUT", "/title", json!({ "text": "Fridays" }));
    ann.call("POST", "/chat", json!({ "text": "Again?" }));
    let (_, next) = host.call("POST", "/again", Value::Null);
    assert_eq!(next["position"]["seats"], json!([1]));
    let (_, joined) = ann.call("POST", "/follow", Value::Null);
    assert_eq!(joined["table"], next["id"]);
    let table = format!("tables/{}", next["id"].as_str().unwrap());
    let moved = Player { table: table.clone(), ..ann.with_key(joined) };
    assert_eq!(moved.position()["seats"], json!([2]));
    let other =
        Player { table: table.clone(), ..ann.with_key(ann.call("POST", "/follow", Value::Null).1) };
    let company = other.connect().next("company");
    assert_eq!([&company["title"], &company["chat"][0]["text"]], ["Fridays", "Again?"]);
    // A new link shuts out the other browser, which cannot come back in by the old table.
    assert_eq!(moved.call("POST", &format!("/guests/{}/link", company["you"]), Value::Null).0, 200);
    assert_ne!(other.position()["seats"], json!([2]));
    assert_eq!(ann.call("POST", "/follow", Value::Null).0, 422);
    let invited = Player { server: &server, table: table.clone(), key: String::new() }.invite();
    assert_eq!(invited.try_joining("Bo", &[2]).0, 409);

    assert_eq!(server.call("DELETE", &table, Value::Null).0, 200);
    assert_eq!(ann.call("POST", "/follow", Value::Null).0, 404);
    assert_eq!(ann.position()["seats"], json!([2]));
}

/// The file is never written again. Its host has begun a next game, which the guest has yet to join.
#[test]
fn a_guest_in_the_saves_of_layout_6_follows_to_the_next_game() {
    let desk = Desk::new();
    desk.write("saves/undercroft.sqlite", "");
    let saves = desk.0.path().join("saves/undercroft.sqlite");
    std::fs::write(saves, include_bytes!("saves/layout-6.sqlite")).unwrap();
    let server = Server::start(&desk, &[]);
    let key = "fde412ad683bec26d2acc1029d8ffb9d".to_owned();
    let guest = Player { server: &server, table: "tables/3dac24e8e203f4db".to_owned(), key };
    let (_, joined) = guest.call("POST", "/follow", Value::Null);
    let moved = Player { table: "tables/6a5322fc4a313af6".to_owned(), ..guest.with_key(joined) };
    assert_eq!(moved.position()["seats"], json!([2]));
}
