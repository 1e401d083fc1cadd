//! Random play of every built-in game: speed on one core, and memory as the games go up.
//!
//! It runs the real command, so the figures are those that a user gets.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_undercroft");

fn main() {
    let games = Command::new(PROGRAM).args(["games", "--json"]).output().expect("the command runs");
    let games: Vec<Value> = serde_json::from_slice(&games.stdout).expect("a list of games");
    for game in games {
        let id = game["id"].as_str().expect("an id");
        println!(
            "{id}\n{:>12} {:>8} {:>16} {:>12} {:>12} {:>10}",
            "games", "threads", "decisions/cpu s", "games/s", "mean rounds", "peak kB"
        );
        let mut first = None;
        for (games, threads) in
            [(10_000, 1), (1_000_000, 1), (1_000_000, 2), (10_000, 2), (10_000_000, 2)]
        {
            let (report, peak) = run(id, games, threads);
            let number =
                |pointer| report.pointer(pointer).and_then(Value::as_f64).expect("a number");
            assert_eq!(
                number("/wins") + number("/losses"),
                f64::from(games),
                "a game was unfinished"
            );
            if games == 1_000_000 {
                let decisions = *first.get_or_insert(number("/decisions"));
                assert_eq!(decisions, number("/decisions"), "threads changed the result");
            }
            println!(
                "{games:>12} {threads:>8} {:>16.0} {:>12.0} {:>12.4} {:>10}",
                number("/decisions") / number("/timing/cpu_seconds"),
                number("/games") / number("/timing/wall_seconds"),
                number("/mean_rounds"),
                peak.map_or("unknown".to_owned(), |peak| peak.to_string()),
            );
        }
    }
}

/// The report of one run, and its peak resident memory where the system tells it.
fn run(game: &str, games: u32, threads: u8) -> (Value, Option<u64>) {
    let mut child = Command::new(PROGRAM)
        .args([
            "sim",
            game,
            "--json",
            "--games",
            &games.to_string(),
            "--threads",
            &threads.to_string(),
        ])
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
    (serde_json::from_slice(&output.stdout).expect("a report"), peak)
}

fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
