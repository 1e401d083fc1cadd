//! Weights as a file: JSON, with each row as 16-bit fractions in Base64, and a checksum.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::network::{LANES, Row};
use super::{Network, Shape, Weights};
use crate::PracticeLog;

const FORMAT: u32 = 1;
/// A weight is kept as a whole number of these parts of 1.
const PARTS: f32 = 2048.0;

#[derive(Debug, thiserror::Error)]
pub enum BadWeights {
    #[error("is not a file of weights; make one with `undercroft train`")]
    Foreign,
    #[error("is from a newer release")]
    Newer,
    #[error("is damaged, or has been edited")]
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Sealed<'a> {
    weights_format: u32,
    checksum: String,
    #[serde(borrow)]
    weights: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    game: String,
    models: Vec<String>,
    texts: BTreeMap<String, String>,
    log: PracticeLog,
    shape: Shape,
    /// A row of zeros is empty.
    bots: Vec<Vec<String>>,
}

/// Twelve hex digits that stand for a text.
pub fn fingerprint(text: impl AsRef<[u8]>) -> String {
    Sha256::digest(text).iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}

fn parts(weight: f32) -> i16 {
    (weight * PARTS).round() as i16
}

impl Network {
    /// As a file would give it back, so that a bot plays alike whether or not it was kept in one.
    pub fn rounded(mut self) -> Network {
        for Row(row) in &mut self.rows {
            *row = row.map(|weight| f32::from(parts(weight)) / PARTS);
        }
        self
    }
}

fn write_row(row: &Row) -> String {
    let bytes = row.0.map(|weight| parts(weight).to_le_bytes());
    if *row == Row::ZERO { String::new() } else { BASE64_STANDARD.encode(bytes.as_flattened()) }
}

fn read_row(text: &str) -> Option<Row> {
    if text.is_empty() {
        return Some(Row::ZERO);
    }
    let bytes = BASE64_STANDARD.decode(text).ok().filter(|it| it.len() == 2 * LANES)?;
    let pairs = bytes.as_chunks().0;
    Some(Row(std::array::from_fn(|lane| f32::from(i16::from_le_bytes(pairs[lane])) / PARTS)))
}

impl Weights {
    pub fn to_text(&self) -> String {
        let Weights { game, models, texts, log, shape, bots } = self.clone();
        let bots = bots.iter().map(|bot| bot.rows.iter().map(write_row).collect()).collect();
        let weights =
            serde_json::value::to_raw_value(&Saved { game, models, texts, log, shape, bots });
        let weights = weights.expect("its keys are all texts");
        let checksum = fingerprint(weights.get());
        let sealed = Sealed { weights_format: FORMAT, checksum, weights: &weights };
        serde_json::to_string(&sealed).expect("it has no map") + "\n"
    }

    pub fn from_text(text: &str) -> Result<Weights, BadWeights> {
        let sealed: Sealed = serde_json::from_str(text).map_err(|_| {
            if text.contains("weights_format") { BadWeights::Damaged } else { BadWeights::Foreign }
        })?;
        if sealed.weights_format > FORMAT {
            return Err(BadWeights::Newer);
        }
        let text = Some(sealed.weights.get()).filter(|it| fingerprint(it) == sealed.checksum);
        text.and_then(read).ok_or(BadWeights::Damaged)
    }
}

fn read(text: &str) -> Option<Weights> {
    let Saved { game, models, texts, log, shape, bots } = serde_json::from_str(text).ok()?;
    let read_bot = |rows: &Vec<String>| {
        let rows = Some(rows).filter(|it| it.len() == shape.len())?.iter();
        Some(Network { rows: rows.map(|it| read_row(it)).collect::<Option<_>>()?, ..shape.zeros() })
    };
    let bots: Vec<Network> = bots.iter().map(read_bot).collect::<Option<_>>()?;
    (!bots.is_empty()).then_some(Weights { game, models, texts, log, shape, bots })
}
