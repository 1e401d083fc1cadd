//! That nothing is lost: by stopping, restoring, reading, exporting, or a browser's forgetting.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use undercroft_engine::Rng;

use crate::player::Player;
use crate::program::Desk;
use crate::serving::{Server, database};

fn files(desk: &Desk) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(desk.0.path().join("saves")).unwrap().map(Result::unwrap);
    let read =
        |it: fs::DirEntry| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap());
    entries.filter(|it| it.path().is_file()).map(read).collect()
}

#[cfg(unix)]
#[test]
fn a_server_that_is_told_to_stop_leaves_everything_in_one_file() {
    for signal in ["INT", "TERM"] {
        let (desk, elsewhere) = (Desk::new(), Desk::new());
        let server = Server::start(&desk, &[]);
        let table = server.table();
        let played = server.step(&table);
        server.call(
            "POST",
            "reports",
            json!({ "game": "black-court", "kind": "sim", "games": 1_000_000 }),
        );
        assert!(server.ends_at(signal));
        let left = files(&desk);
        assert_eq!(left.keys().collect::<Vec<_>>(), ["server.lock", "undercroft.sqlite"]);

        elsewhere.write("saves/undercroft.sqlite", "");
        fs::write(elsewhere.0.path().join("saves/undercroft.sqlite"), &left["undercroft.sqlite"])
            .unwrap();
        let server = Server::start(&elsewhere, &[]);
        assert_eq!(server.get(&table)["position"]["view"], played["position"]["view"]);
        assert_eq!(server.get("reports/1")["entry"]["partial"], true);
    }
}

#[test]
fn a_backup_is_restored_over_the_saves_of_a_killed_server_and_those_are_kept() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let early = server.table();
    assert_eq!(desk.run("backup early.db").status, 0);
    let late = server.table();
    desk.run("restore early.db").failed(1, "stop the server");
    drop(server);

    let before = files(&desk);
    desk.write("notes.txt", "These are no saves.");
    desk.run("restore notes.txt").failed(1, "it is no backup");
    desk.run("restore none.db").failed(1, "cannot restore none.db");
    assert_eq!(files(&desk), before);

    let has = |table: &str| Server::start(&desk, &[]).call("GET", table, Value::Null).0 == 200;
    assert!(desk.run("restore early.db").out.contains("replaced-1.sqlite"));
    assert_eq!([has(&early), has(&late)], [true, false]);
    assert_eq!(desk.run("restore saves/replaced-1.sqlite").status, 0);
    assert_eq!([has(&early), has(&late)], [true, true]);
}

/// A service's folder belongs to a user of its own, and root restores into it.
#[cfg(unix)]
#[test]
fn restored_saves_belong_to_the_owner_of_their_folder() {
    use std::os::unix::fs::{MetadataExt, chown};
    let desk = Desk::new();
    drop(Server::start(&desk, &[]));
    desk.run("backup all.db");
    let folder = desk.0.path().join("service");
    fs::create_dir(&folder).unwrap();
    // Only root may give it away.
    _ = chown(&folder, Some(61_234), Some(61_234));
    assert_eq!(desk.run("restore all.db --data service").status, 0);
    for file in fs::read_dir(&folder).unwrap() {
        assert_eq!(file.unwrap().metadata().unwrap().uid(), folder.metadata().unwrap().uid());
    }
}

#[test]
fn commands_that_only_read_leave_the_saves_of_an_older_release_as_they_are() {
    let desk = Desk::new();
    desk.write("saves/undercroft.sqlite", "");
    let file = desk.0.path().join("saves/undercroft.sqlite");
    fs::write(&file, include_bytes!("saves/layout-5.sqlite")).unwrap();
    let older = database(&desk);
    let add = "INSERT INTO copies VALUES ('mine', 'Mine', NULL, 1, 0);
               INSERT INTO versions VALUES ('mine', 1, 'extends: black-court', '{}', 1, 0, 0)";
    let copy = older.execute_batch(add).map(|()| "mine").unwrap();
    let writes = || older.pragma_query_value(None, "data_version", |row| row.get::<_, u32>(0));
    let before = writes().unwrap();
    for command in ["games".to_owned(), format!("rules {copy}"), "backup all.db".to_owned()] {
        assert_eq!(desk.run(&command).status, 0, "{command}");
    }
    assert!(desk.run("games").out.contains(copy));
    assert_eq!(writes().unwrap(), before);
    assert_eq!(older.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(5));
}

/// Models with any characters in their texts, and some that aliases make larger than a file may be.
#[test]
fn whatever_plays_is_exported_and_imported() {
    const ODD: [u32; 14] =
        [0, 7, 0x1b, 0x22, 0x5c, 0x7f, 0x85, 0x92, 0xa0, 0x2028, 0xfeff, 0xfffe, 0xffff, 0x1f3b2];
    let desk = Desk::new();
    let (server, mut rng) = (Server::start(&desk, &[]), Rng::new(1, "texts"));
    for case in 0..18 {
        let (base, figure) =
            [("black-court", "rook"), ("ashmoor-delve", "warden"), ("gates-of-lethe", "sworn")]
                [case % 3];
        let mut letter =
            |nth| if nth < 2 { ODD[(case + nth) % ODD.len()] } else { rng.below(0x300) as u32 };
        let text: String = (0..12).map(|nth| format!("\\U{:08x}", letter(nth))).collect();
        let mut model = format!(
            "extends: {base}\nname: \"A{text}\"\nfigures: {{ {figure}: {{ name: \"B{text}\" }} }}\n"
        );
        if case < 3 {
            let others: String =
                (1..20).map(|nth| format!(", c{nth}: {{ name: C, about: *long }}")).collect();
            let long = "word ".repeat(20_000);
            model += &format!("counters: {{ c0: {{ name: C, about: &long {long} }}{others} }}\n");
        }
        let (_, draft) = server.send("POST", "api/uploads", &[], &model);
        let draft: Value = serde_json::from_str(&draft).unwrap();
        let table = server.table_of(json!({ "game": draft["id"] }));
        (0..3).for_each(|_| _ = server.step(&table));

        let (_, file) = server.fetch("", "GET", &format!("{table}/export"), b"");
        let (status, imported) = server.fetch("", "POST", "replays", &file);
        let imported: Value = serde_json::from_slice(&imported).unwrap();
        assert_eq!(status, 200, "{imported} for {text}");
        let original = server.get(&table);
        assert_eq!([&imported["game"], &imported["log"]], [&original["game"], &original["log"]]);
    }
}

#[test]
fn copies_that_are_asked_for_at_once_each_get_an_id() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    std::thread::scope(|scope| {
        let copy = || server.call("POST", "copies", json!({ "game": "black-court" })).0;
        let all: Vec<_> = (0..4).map(|_| scope.spawn(copy)).collect();
        all.into_iter().for_each(|it| assert_eq!(it.join().unwrap(), 200));
    });
    assert_eq!(server.get("copies").as_array().unwrap().len(), 4);
    let boxes = server.get("games?copies=1");
    assert_eq!(boxes.as_array().unwrap().len(), 6);
    assert_eq!(server.get("games/my-black-court-4/entry"), boxes[0]);
    assert_eq!(desk.run("games").out.matches("My Black Court").count(), 4);
}

#[test]
fn a_new_copy_has_none_of_the_reports_of_a_deleted_one() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let copy = || server.call("POST", "copies", json!({ "game": "black-court" })).1["id"].take();
    let id = copy();
    server.call(
        "POST",
        "reports",
        json!({ "game": id, "kind": "sim", "games": 1, "bot": "random" }),
    );
    let reports =
        || server.get("games/my-black-court/reports")["reports"].as_array().unwrap().len();
    assert_eq!(reports(), 1);
    server.call("DELETE", "copies/my-black-court", Value::Null);
    assert_eq!((copy(), reports()), (id, 0));
}

#[test]
fn a_cookie_gives_a_key_back_and_opens_nothing() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let host = Player::host(&server, "", json!({ "game": "black-court", "players": 2 }));
    let ann = host.invite().join("Ann", &[2]);
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let request = agent.post(format!("{}api/keys", server.url));
    let kept = request.header("authorization", format!("Bearer {}", ann.key)).send_empty().unwrap();
    let cookie = kept.headers()["set-cookie"].to_str().unwrap();
    for part in ["HttpOnly", "SameSite=Strict", "Path=/api/keys", "Max-Age=34560000"] {
        assert!(cookie.contains(part), "{cookie}");
    }
    let with_cookie = |path: &str| -> Value {
        let headers = [("cookie", cookie.split(';').next().unwrap())];
        serde_json::from_str(&server.send("GET", &format!("api/{path}"), &headers, "").1).unwrap()
    };
    assert_eq!(with_cookie("keys"), json!({ ann.table.replace("tables", "seat"): ann.key }));
    assert_eq!(with_cookie(&ann.table)["position"]["seats"], json!([1]));
    host.call("POST", "/guests/1/link", Value::Null);
    assert_eq!(with_cookie("keys"), json!({}));
}
