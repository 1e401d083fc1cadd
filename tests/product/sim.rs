//! `undercroft sim`

use serde_json::{Value, json};

use crate::program::{Desk, ENDLESS};

fn report(desk: &Desk, args: &str) -> Value {
    let mut report = desk.run(&format!("sim {args} --json")).json();
    let timing = report.as_object_mut().unwrap().shift_remove("timing").unwrap();
    assert!(timing["wall_seconds"].is_f64() && timing["cpu_seconds"].is_f64());
    report
}

#[test]
fn the_report_has_the_promised_fields() {
    let report = report(&Desk::new(), "black-court");
    let expected = json!({
        "game": "black-court", "bot": "random", "seed": 1, "players": 4,
        "games": 1000, "wins": 0, "losses": 1000, "unfinished": 0, "win_rate": 0.0,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
    assert_eq!(report["ci95"][0], 0.0);
    assert!((report["ci95"][1].as_f64().unwrap() - 0.0038).abs() < 0.00005);
    assert!((report["mean_rounds"].as_f64().unwrap() - 10.315).abs() < 0.4);
    assert!(report["decisions"].as_u64().unwrap().abs_diff(31_220) < 850);
}

#[test]
fn the_seed_decides_the_report_and_the_threads_do_not() {
    let desk = Desk::new();
    let with = |args| report(&desk, &format!("black-court --games 777 {args}"));
    assert_eq!(with("--seed 5 --threads 1"), with("--seed 5 --threads 7"));
    assert_ne!(with("--seed 5")["decisions"], with("--seed 6")["decisions"]);
}

#[test]
fn set_and_presets_change_the_numbers() {
    let desk = Desk::with_changes("presets: { brief: { set: { last_round: 2 } } }");
    assert_eq!(report(&desk, "game.yaml --preset brief --set king_hp=999")["mean_rounds"], 2.0);
    let won = report(&desk, "game.yaml --set steps.round.endings.court_fallen.win=round>0");
    assert_eq!(
        (&won["wins"], &won["win_rate"], &won["decisions"]),
        (&json!(1000), &json!(1.0), &json!(1000))
    );
}

#[test]
fn a_game_past_the_cap_is_unfinished_and_not_a_loss() {
    let desk = Desk::with_changes(
        "steps:\n  enemy_turn: { steps: [] }\n  round: { endings: { court_fallen: { win: false }, out_of_time: { lose: false } } }",
    );
    let report = report(&desk, "game.yaml --games 2");
    assert_eq!((&report["unfinished"], &report["losses"]), (&json!(2), &json!(0)));
    assert_eq!(report["ci95"], json!([0.0, 1.0]));
}

#[test]
fn the_readable_report_names_the_bot_and_gives_the_interval() {
    let out = Desk::new().run("sim black-court --games 20").out;
    assert!(
        out.contains("bot random") && out.contains("0.0% (95% interval: 0.0% to 16.1%)"),
        "{out}"
    );
}

#[test]
fn bad_input_is_refused_before_any_game() {
    let desk = Desk::with_changes(ENDLESS);
    desk.run("sim black-court --set rok_hp=5").failed(1, "did you mean `rook_hp`?");
    desk.run("sim black-court --set rook_hp=0").failed(1, "from 1 to 999");
    desk.run("sim black-court --set rook_hp=many")
        .failed(1, "expected a whole number, found `many`");
    desk.run("sim black-court --players 5").failed(1, "for 1 to 4 players, not 5");
    desk.run("sim game.yaml").failed(1, "spin");
}

#[test]
fn a_simulation_goes_round_the_parties_unless_heroes_are_set() {
    let desk = Desk::new();
    let only_the_sworn_can_win = "
extends: gates-of-lethe
figures:
  sworn: { limit: 999, attack: 999, trample: true }
  thief: &doomed { limit: 1, attack: 0, dodge: 0 }
  ashcaller: *doomed
  mourner: *doomed";
    desk.write("game.yaml", only_the_sworn_can_win);
    assert_eq!(report(&desk, ". --players 1 --games 200")["wins"], 50);
    assert_eq!(report(&desk, ". --players 1 --games 200 --set hero_1=sworn")["wins"], 200);
}
