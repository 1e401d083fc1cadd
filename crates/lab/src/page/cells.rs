//! Numbers as people read them.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LabCell")]
pub struct Cell {
    pub text: String,
    /// Unrounded, with a share or a difference of shares as a fraction. Missing for words.
    pub number: Option<f64>,
}

impl Cell {
    pub fn words(text: impl ToString) -> Cell {
        Cell { text: text.to_string(), number: None }
    }

    pub fn count(count: u64) -> Cell {
        Cell { text: thousands(count), number: Some(count as f64) }
    }

    pub fn whole(number: i32) -> Cell {
        Cell { text: number.to_string(), number: Some(number.into()) }
    }

    pub fn share(share: f64) -> Cell {
        Cell { text: percent(share), number: Some(share) }
    }

    pub fn points(difference: f64) -> Cell {
        Cell { text: points(difference), number: Some(difference) }
    }

    /// Only what never happened reads 0.
    pub fn mean(mean: f64) -> Cell {
        let text = match mean {
            0.0 => "0".to_owned(),
            ..0.005 => "<0.01".to_owned(),
            ..10.0 => format!("{mean:.2}"),
            _ => format!("{mean:.1}"),
        };
        Cell { text, number: Some(mean) }
    }
}

pub fn thousands(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}

/// A rare result keeps enough places to be told from none.
fn places(distance: f64) -> usize {
    if distance > 0.0 { (-distance.log10()).ceil().clamp(3.0, 9.0) as usize - 2 } else { 1 }
}

pub fn percent(share: f64) -> String {
    format!("{:.*}%", places(share.min(1.0 - share)), 100.0 * share)
}

/// A difference of two shares, in percentage points.
pub fn points(difference: f64) -> String {
    match difference {
        0.0 => "0".to_owned(),
        _ => format!("{:+.*}", places(difference.abs()).min(3), 100.0 * difference),
    }
}
