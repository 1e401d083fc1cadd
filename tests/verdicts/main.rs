//! What the lab says of an edit is true. Each test has a quick form, and a long one that is ignored
//! unless it is asked for. All play fixed seeds, so none passes or fails by chance.

mod calibration;
mod edits;
mod known_answers;
#[allow(dead_code)]
#[path = "../product/program.rs"]
mod program;
mod rewrites;
mod scatter;

use serde_json::Value;

const GAMES: [&str; 3] = ["black-court", "ashmoor-delve", "gates-of-lethe"];

/// The JSON of a run that practises as much as a user's would, unless `args` say otherwise. It is by
/// the program that `UNDERCROFT` names, if any, since a release build is quicker.
fn run(desk: &program::Desk, args: &str) -> Value {
    let program = std::env::var("UNDERCROFT").unwrap_or(env!("CARGO_BIN_EXE_undercroft").into());
    let mut command = std::process::Command::new(program);
    command.current_dir(desk.0.path()).env_remove("UNDERCROFT_PRACTICE");
    let output =
        command.args(args.split(' ')).args(["--json", "--data", "saves"]).output().unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn points(share: &Value) -> f64 {
    100.0 * share.as_f64().unwrap()
}

/// A comparison in a line.
fn summary(found: &Value) -> String {
    let [a, b, low, high] =
        [&found["a"]["win_rate"], &found["b"]["win_rate"], &found["ci95"][0], &found["ci95"][1]]
            .map(points);
    let seconds = found["timing"]["wall_seconds"].as_f64().unwrap();
    format!("{a:.1} to {b:.1}, interval {low:+.1} to {high:+.1}, in {seconds:.0} s")
}
