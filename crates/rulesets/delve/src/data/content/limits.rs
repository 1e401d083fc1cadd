//! What a model may not go past.

/// The bound on every printed number, so that sums of them cannot overflow.
pub const MOST: i32 = 999;

pub const MOST_SCENARIOS: usize = 32;
