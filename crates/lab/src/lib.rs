//! Many games, to numbers with intervals. Internal to the `undercroft` crate.
//!
//! Game `i` of a run depends only on the seed and `i`, and every tally is a sum of integers, so the
//! answer is the same however the work is split.

mod interval;
mod report;
mod run;

pub use interval::wilson;
pub use report::{EndingCount, Report, Timing};
pub use run::{MOST_DECISIONS, Plan, Progress, Stopped, simulate};
pub use undercroft_bots::{BotKind, Studies};
