//! The real command, so that a benchmark's figures are those that a user gets.

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_undercroft");

/// A running process's peak resident memory, where the system tells it.
pub fn peak_memory(process: u32) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{:.1} MB", kilobytes / 1000.0))
}
