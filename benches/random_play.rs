//! Random play of every built-in game: speed for each core, and memory as the games go up.
//!
//! It runs the real command, so the figures are those that a user gets. Arguments after `--` are the
//! ids of the games to run; with none, it runs all.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_undercroft");
/// Games and threads.
const RUNS: [(u32, u8); 3] = [(10_000, 2), (100_000, 1), (100_000, 2)];
/// Only for a game whose ten million are played in minutes.
const LONG_RUN: (u32, u8) = (10_000_000, 2);
const LONGEST_SECONDS: f64 = 300.0;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let games = Command::new(PROGRAM).args(["games", "--json"]).output().expect("the command runs");
    let games: Vec<Value> = serde_json::from_slice(&games.stdout).expect("a list of games");
    let ids = games.iter().map(|game| game["id"].as_str().expect("an id"));
    for id in ids.filter(|id| wanted.is_empty() || wanted.iter().any(|it| it == id)) {
        println!("{id}");
        println!("     games threads decisions/cpu s  real/cpu s  games/s mean rounds  peak kB");
        let [_, alone, shared] = RUNS.map(|(games, threads)| measure(id, games, threads));
        assert_eq!(alone["decisions"], shared["decisions"], "threads changed the result");
        let pace = number(&shared, "/timing/wall_seconds") / number(&shared, "/games");
        if pace * f64::from(LONG_RUN.0) < LONGEST_SECONDS {
            measure(id, LONG_RUN.0, LONG_RUN.1);
        }
    }
}

fn number(report: &Value, pointer: &str) -> f64 {
    report.pointer(pointer).and_then(Value::as_f64).expect("a number")
}

/// Runs the games, prints their line, and gives the report.
fn measure(game: &str, games: u32, threads: u8) -> Value {
    let mut child = Command::new(PROGRAM)
        .args(["sim", game, "--json", &format!("--games={games}"), &format!("--threads={threads}")])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the command runs");
    let mut peak = None;
    while child.try_wait().expect("the command can be waited for").is_none() {
        peak = peak_kilobytes(child.id()).or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    let output = child.wait_with_output().expect("the command ends");
    let report: Value = serde_json::from_slice(&output.stdout).expect("a report");
    assert_eq!(report["unfinished"], 0, "a game was unfinished");
    let cpu = number(&report, "/timing/cpu_seconds");
    println!(
        "{games:>10} {threads:>7} {:>15.0} {:>11.0} {:>8.0} {:>11.4} {:>8}",
        number(&report, "/decisions") / cpu,
        number(&report, "/real_decisions") / cpu,
        f64::from(games) / number(&report, "/timing/wall_seconds"),
        number(&report, "/mean_rounds"),
        peak.map_or("unknown".to_owned(), |peak| peak.to_string()),
    );
    report
}

/// Peak resident memory, where the system tells it.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
