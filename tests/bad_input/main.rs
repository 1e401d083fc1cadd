//! Whatever comes in, the answer is a result or an error with words in it: never a panic, a hang or
//! unbounded memory. Each case spoils good input in a way that depends only on its number.
//!
//! `UNDERCROFT_CASES=N` tries more than the usual few, and `UNDERCROFT_CASE=N` repeats one.

mod models;
mod playing;
#[allow(dead_code)]
#[path = "../product/program.rs"]
mod program;
mod requests;
mod saves;
#[allow(dead_code)]
#[path = "../product/serving.rs"]
mod serving;
mod spoiling;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use spoiling::Spoiler;

const USUAL_CASES: u64 = 150;
/// Most cases take milliseconds.
const HANG: Duration = Duration::from_secs(180);
const MOST_MEMORY: u64 = 2 << 30;

/// `attempt` says whether its input was accepted. Some must be and some must not, or else the cases
/// show little.
fn for_each_case(mut attempt: impl FnMut(&mut Spoiler) -> bool) {
    #[cfg(unix)]
    rlimit::Resource::DATA.set(MOST_MEMORY, MOST_MEMORY).unwrap();
    let number = |name| std::env::var(name).ok().map(|it| it.parse::<u64>().unwrap());
    let every = 0..number("UNDERCROFT_CASES").unwrap_or(USUAL_CASES);
    let cases = number("UNDERCROFT_CASE").map_or(every, |case| case..case + 1);
    let (mut accepted, mut failures) = (0, Vec::new());
    for case in cases.clone() {
        let (_running, ended) = channel::<()>();
        std::thread::spawn(move || {
            if ended.recv_timeout(HANG) == Err(RecvTimeoutError::Timeout) {
                eprintln!("case {case} hangs");
                std::process::abort();
            }
        });
        let mut spoiler = Spoiler::new(case);
        match catch_unwind(AssertUnwindSafe(|| attempt(&mut spoiler))) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(_) => failures.push(format!("case {case}: {}", spoiler.done.join("; "))),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let all = cases.count();
    println!("{accepted} of {all} were accepted");
    assert!(all == 1 || (all / 50..all).contains(&accepted));
}
