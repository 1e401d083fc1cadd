//! What the saves survive: a kill at any moment, and a full disk.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::Server;

const GAMES: [&str; 3] = ["black-court", "ashmoor-delve", "gates-of-lethe"];

/// Takes a choice that depends only on the position. `None` once the game or the server has ended.
fn step(server: &Server, table: &str) -> Option<(u64, Value)> {
    let position = server.try_call("", "GET", table, Value::Null).ok()?.1["position"].take();
    let choices: Vec<_> =
        position["ask"]["choices"].as_array()?.iter().filter(|it| it["edit"] == false).collect();
    let moment = position["moment"].as_u64().unwrap();
    let request = json!({ "choice": choices[moment as usize * 7 % choices.len()]["id"], "version": position["version"] });
    let (status, mut advance) =
        server.try_call("", "POST", &format!("{table}/choose"), request).ok()?;
    assert_eq!(status, 200, "{advance}");
    Some((moment + 1, advance["events"].take()))
}

/// `UNDERCROFT_KILLS` sets how many times.
#[test]
fn no_kill_loses_an_acknowledged_choice_or_changes_a_roll() {
    let kills = std::env::var("UNDERCROFT_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let (desk, twin) = (Desk::new(), Desk::new());
    let server = Server::start(&desk, &[]);
    let start = |game| {
        format!(
            "tables/{}",
            server.call("POST", "tables", json!({ "game": game, "players": 2 })).1["id"]
                .as_str()
                .unwrap()
        )
    };
    let tables: Vec<String> =
        GAMES.iter().cycle().take(3 * (1 + kills as usize / 3)).map(start).collect();
    twin.write("saves/.keep", "");
    let backup = twin.0.path().join("saves/undercroft.sqlite");
    assert_eq!(desk.run(&format!("backup {}", backup.display())).status, 0);
    drop(server);

    let mut acknowledged = BTreeMap::new();
    for kill in 0..kills {
        let (server, playing) = (Server::start(&desk, &[]), &tables[kill as usize / 3 * 3..][..3]);
        let (first, has_begun) = std::sync::mpsc::channel();
        std::thread::scope(|scope| {
            let players: Vec<_> = playing
                .iter()
                .zip(vec![first; 3])
                .map(|(table, first)| {
                    let steps = std::iter::from_fn(|| step(&server, table))
                        .inspect(move |_| _ = first.send(()));
                    scope.spawn(move || {
                        steps.map(|(moment, events)| ((table, moment), events)).collect::<Vec<_>>()
                    })
                })
                .collect();
            _ = has_begun.recv();
            std::thread::sleep(Duration::from_micros(
                undercroft_game::derive_seed(1, kill) % 80_000,
            ));
            server.kill();
            for (key, events) in players.into_iter().flat_map(|player| player.join().unwrap()) {
                assert!(acknowledged.insert(key, events).is_none(), "{key:?} was played twice");
            }
        });
    }
    // The twin has the same seeds, and is never killed.
    let (server, twin) = (Server::start(&desk, &[]), Server::start(&twin, &[]));
    assert!(acknowledged.len() as u64 >= kills / 2);
    for ((table, moment), events) in acknowledged {
        assert_eq!(server.get(&format!("{table}/moments/{moment}"))["events"], events);
        let mut steps = std::iter::from_fn(|| step(&twin, table));
        assert_eq!(steps.find(|(number, _)| *number == moment).unwrap().1, events);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_keeps_the_game() {
    let desk = Desk::with_changes(
        "params: { king_hp: 999, rook_hp: 999, knight_hp: 999, bishop_hp: 999 }",
    );
    let table = Server::start(&desk, &["game.yaml"]).table();
    // Past this size, a write to any file fails as it would with no room left.
    let mut command = std::process::Command::new("bash");
    let serve = "trap '' XFSZ; ulimit -f 600; exec \"$0\" serve --listen 127.0.0.1:0 --data saves";
    command.args(["-c", serve, env!("CARGO_BIN_EXE_undercroft")]).current_dir(desk.0.path());
    let server = Server::spawn(command);
    let refused = (0..400).find_map(|_| {
        let before = server.get(&table);
        let choice = before["position"]["ask"]["choices"][0]["id"].as_str().unwrap();
        let (status, failure) =
            server.choose(&table, choice, before["position"]["version"].as_u64().unwrap() as u32);
        (status != 200).then_some((failure, before))
    });
    let (failure, before) = refused.unwrap();
    assert_eq!((&failure["kind"], &server.get(&table)), (&json!("storage"), &before));
    drop(server);
    let server = Server::start(&desk, &[]);
    assert_eq!(server.get(&table), before);
    server.step(&table);
}
