//! Running the real command, so that a benchmark's figures are those that a user gets.

use std::io::read_to_string;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_undercroft");

pub struct Ran {
    pub json: Value,
    /// Peak resident memory, where the system tells it.
    pub memory: String,
}

impl Ran {
    pub fn number(&self, pointer: &str) -> f64 {
        self.json.pointer(pointer).and_then(Value::as_f64).expect("a number")
    }
}

/// The built-in games, or those of them that are named after `--`.
pub fn games() -> Vec<String> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/games")).expect("games");
    let ids = folders.flatten().map(|folder| folder.file_name().to_string_lossy().into_owned());
    let mut ids: Vec<String> = ids.filter(|id| wanted.is_empty() || wanted.contains(id)).collect();
    ids.sort();
    ids
}

/// `arguments` are split at spaces.
pub fn run(arguments: &str) -> Ran {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).arg("--json").stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().expect("the command runs");
    let output = child.stdout.take().expect("its output is piped");
    let reader = std::thread::spawn(|| read_to_string(output));
    let mut peak = None;
    while child.try_wait().expect("the command can be waited for").is_none() {
        peak = peak_kilobytes(child.id()).or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    let text = reader.join().expect("reading ends").expect("the output is text");
    Ran {
        json: serde_json::from_str(&text).expect("the output is JSON"),
        memory: peak.map_or("unknown".to_owned(), |peak| format!("{:.1} MB", peak / 1000.0)),
    }
}

fn peak_kilobytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
