//! Bots in a simulation, over `stdio`, and at a table.

use serde_json::{Value, json};

use crate::program::Desk;
use crate::serving::{Server, database};

fn move_bot(server: &Server, table: &str, position: &Value) -> (u16, Value) {
    server.call("POST", &format!("{table}/bots"), json!({ "version": position["version"] }))
}

#[test]
fn a_search_gives_the_same_report_on_any_number_of_threads() {
    let report = |threads| {
        let options = format!("--players 1 --bot search:8 --games 6 --threads {threads} --json");
        let mut report = Desk::new().run(&format!("sim gates-of-lethe {options}")).json();
        report["timing"].take();
        report
    };
    assert_eq!(report(1), report(2));
    assert_eq!(report(1)["bot"], "search:8");
    Desk::new().run("sim black-court --bot search:0").failed(2, "from 1 to");
}

#[test]
fn every_preset_wins_about_as_often_as_it_says() {
    for (game, model) in [
        ("black-court", include_str!("../../games/black-court/game.yaml")),
        ("ashmoor-delve", include_str!("../../games/ashmoor-delve/game.yaml")),
        ("gates-of-lethe", include_str!("../../games/gates-of-lethe/game.yaml")),
        ("mirelight", include_str!("../../games/mirelight/game.yaml")),
        ("orrins-peal", include_str!("../../games/orrins-peal/game.yaml")),
    ] {
        let model =
            undercroft_engine::Model::read(&undercroft_engine::Document::new(game, model), &[]);
        let model: Value = serde_json::from_str(&model.unwrap().freeze()).unwrap();
        let presets = if std::env::var_os("UNDERCROFT_LONG").is_some() { 3 } else { 1 };
        for preset in ["standard", "gentle", "grim"].into_iter().take(presets) {
            let measured = &model["presets"][preset]["measured"];
            let two = usize::from(model["players"]["min"] == 1);
            let said = measured["wins"].get(two).unwrap_or(&measured["wins"]).as_f64().unwrap();
            let options =
                format!("--preset {preset} --players 2 --bot greedy --games 200 --bare --json");
            let won = 100.0
                * Desk::new().run(&format!("sim {game} {options}")).json()["win_rate"]
                    .as_f64()
                    .unwrap();
            assert!((won - said).abs() <= 10.0, "{game}, {preset}: {won}, not {said}");
        }
    }
}

#[test]
fn a_bot_plays_its_own_seat_and_no_other() {
    let server = Server::start(&Desk::new(), &[]);
    let table = server.table_of(json!({ "game": "ashmoor-delve", "bots": [null, "greedy"] }));
    let position = server.get(&table)["position"].take();
    let choices = position["ask"]["choices"].as_array().unwrap();
    assert!(choices.iter().all(|choice| choice["seat"] == 1) && position["bot_to_move"] == 2);
    assert_eq!(server.choose(&table, "2:lead:flare", 0).0, 422);

    let (_, advance) = move_bot(&server, &table, &position);
    let after = &advance["position"];
    assert_eq!((&after["view"]["ready"], &after["can_undo"]), (&json!([2]), &json!(false)));
    assert_eq!(move_bot(&server, &table, after).0, 422);

    let seat = |bots: Value| server.call("PUT", &format!("{table}/bots"), json!({ "bots": bots }));
    assert_eq!(seat(json!(["search"])).1["position"]["bots"], json!(["search", null]));
    assert_eq!(move_bot(&server, &table, after).0, 409);
    assert_eq!([seat(json!([null, null, null])).0, seat(json!(["search:99999"])).0], [422, 422]);
}

#[test]
fn a_hint_for_one_seat_names_only_its_choices() {
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    let table = server.table_of(json!({ "game": "ashmoor-delve" }));
    for seat in [1, 2] {
        let hint = server.get(&format!("{table}/hint/{seat}"));
        let choices = hint["choices"].as_array().unwrap();
        assert!(!choices.is_empty() && choices.iter().all(|it| it["seat"] == seat), "{hint}");
    }
    for seat in [0, 3, 200] {
        let (status, _) = server.call("GET", &format!("{table}/hint/{seat}"), Value::Null);
        assert!((400..500).contains(&status), "{status} for seat {seat}");
    }
}

#[test]
fn a_hint_is_the_same_whatever_the_rolls_to_come() {
    use std::io::Read;

    use flate2::read::{ZlibDecoder, ZlibEncoder};
    let desk = Desk::new();
    let server = Server::start(&desk, &[]);
    for game in ["black-court", "ashmoor-delve", "gates-of-lethe"] {
        let table = server.table_of(json!({ "game": game }));
        let moment = server.step(&table)["position"]["moment"].as_i64().unwrap();
        let hint = server.get(&format!("{table}/hint"));
        assert!(hint["games"].as_u64() > Some(0) && hint["choices"][0]["label"].is_string());

        let (database, key) = (database(&desk), (&table["tables/".len()..], moment));
        let query = "SELECT snapshot FROM moments WHERE table_id = ? AND number = ?";
        let packed: Vec<u8> = database.query_row(query, key, |row| row.get(0)).unwrap();
        let mut snapshot: Value = serde_json::from_reader(ZlibDecoder::new(&packed[..])).unwrap();
        snapshot["luck"]["seed"] = json!(snapshot["luck"]["seed"].as_u64().unwrap() ^ 1);
        let (text, mut packed) = (snapshot.to_string(), Vec::new());
        ZlibEncoder::new(text.as_bytes(), Default::default()).read_to_end(&mut packed).unwrap();
        let update = "UPDATE moments SET snapshot = ? WHERE table_id = ? AND number = ?";
        assert_eq!(database.execute(update, (packed, key.0, key.1)), Ok(1));
        assert_eq!(server.get(&format!("{table}/hint")), hint);
    }
}
