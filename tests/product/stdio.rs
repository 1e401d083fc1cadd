//! `undercroft stdio`

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::program::{Desk, ENDLESS, undercroft};

fn messages(desk: &Desk, args: &str, input: &[u8]) -> Vec<Value> {
    let ran = desk.feed(&format!("stdio {args}"), input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Always takes the last choice, and gives every message up to the end.
fn play(args: &[&str]) -> Vec<Value> {
    let desk = Desk::new();
    let mut child =
        undercroft(desk.0.path()).args(["stdio", "black-court"]).args(args).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut messages = Vec::new();
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let choice =
            message["choices"].as_array().map(|choices| choices.last().unwrap()["id"].clone());
        messages.push(message);
        let Some(choice) = choice else { break };
        writeln!(input, "{}", json!({ "choose": choice })).unwrap();
    }
    drop(input);
    assert!(child.wait().unwrap().success());
    messages
}

#[test]
fn a_whole_game_can_be_played_and_the_seed_decides_it() {
    let messages = play(&["--seed", "3"]);
    let (first, last) = (&messages[0], messages.last().unwrap());
    let expected = json!({
        "id": "king:hold", "seat": 1, "label": "King: hold", "edit": false,
        "action": { "kind": "hold", "source": "king" },
    });
    assert_eq!((&first["type"], &first["choices"][0]), (&json!("ask"), &expected));
    assert_eq!(first["game"]["catalog"]["cards"][12]["value"], 13);
    assert_eq!(
        (&last["type"], &last["result"], &last["ending"]),
        (&json!("end"), &json!("loss"), &json!("party_fallen"))
    );
    assert_eq!(last["rounds"], last["view"]["round"]);
    let mut events = messages.iter().flat_map(|message| message["events"].as_array().unwrap());
    assert!(events.all(|event| event["kind"].is_string() && event["text"].is_string()));

    assert_eq!(play(&["--seed", "3"]), messages);
    assert_ne!(play(&["--seed", "4"]), messages);
}

#[test]
fn with_one_seat_the_bot_plays_the_others() {
    let messages = play(&["--seat", "3"]);
    let mut choices = messages.iter().filter_map(|message| message["choices"].as_array()).flatten();
    assert!(choices.all(|choice| choice["seat"] == 3));
    assert_eq!(messages.last().unwrap()["type"], "end");
    let refused =
        self::messages(&Desk::new(), "black-court --seat 2", br#"{"choose":"king:hold","note":1}"#);
    assert_eq!(refused[1]["reason"], "that choice is seat 1's");
    Desk::new().run("stdio black-court --players 2 --seat 3").failed(1, "seats run from 1 to 2");
}

#[test]
fn bad_lines_are_refused_and_the_same_ask_comes_again() {
    let long = "x".repeat(100_000);
    let lines: [(&[u8], &str); 6] = [
        (br#"{"choose":"king:move:H8"}"#, "Black King is on H8."),
        (br#"{"choose":"dance"}"#, "`dance` is not one of the choices"),
        (br#"{"chose":"king:hold"}"#, "expected {\"choose\""),
        (br#"{"reset":-1}"#, "expected"),
        (b"\xff\xfe", "expected"),
        (long.as_bytes(), "at most 65536 bytes"),
    ];
    let input = lines.map(|(line, _)| line).join(&b"\r\n\n"[..]);
    let messages = messages(&Desk::new(), "black-court", &input);
    assert_eq!(messages.len(), 1 + 2 * lines.len());
    for (reply, (_, reason)) in messages[1..].chunks(2).zip(lines) {
        assert!(reply[0]["reason"].as_str().unwrap().contains(reason), "{}", reply[0]);
        assert_eq!((&reply[0]["type"], &reply[1]), (&json!("refused"), &messages[0]));
    }
}

#[test]
fn reset_starts_the_game_of_that_seed() {
    let desk = Desk::new();
    let after_reset = messages(
        &desk,
        "black-court",
        b"{\"choose\":\"king:hold\"}\n{\"reset\":9}\n{\"reset\":\"9\"}\n",
    );
    assert_eq!(after_reset[2], after_reset[3]);
    assert_eq!(after_reset[2], messages(&desk, "black-court --seed 9", b"")[0]);
}

#[test]
fn a_fault_in_the_model_refuses_the_choice_and_keeps_the_game() {
    let messages =
        messages(&Desk::with_changes(ENDLESS), "game.yaml", br#"{"choose":"king:hold"}"#);
    assert!(messages[1]["reason"].as_str().unwrap().contains("spin` (game.yaml:2:31)"));
    assert_eq!(messages[2], messages[0]);
}
