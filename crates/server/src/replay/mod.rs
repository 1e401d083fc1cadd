//! A game as a file: gzip over JSON lines, with a heading, a line for each moment, and a checksum.

mod check;
mod review;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use undercroft_game::{DamagedSave, Event, Family, Game, Model, Snapshot, limits};
use undercroft_workshop::Picture;

use crate::store::json;
use crate::tables::MomentRecord;

const FORMAT: u64 = 1;
pub const MOST_FILE_BYTES: usize = 64 << 20;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;
/// A model's every file may come to four times its size, with its aliases expanded.
const MOST_LINE_BYTES: u64 = (limits::FILES * 5 * limits::FILE_BYTES) as u64;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a replay; export one from a table")]
    NotAReplay,
    #[error("a replay may be {} MiB at most, and {} MiB unpacked", MOST_FILE_BYTES >> 20, MOST_UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("this replay is from a newer release; upgrade to open it")]
    Newer,
    #[error("this replay is damaged: {0}")]
    Damaged(String),
    /// With the release that recorded it.
    #[error("this replay is whole, but release {0} recorded it under other rules: {1}")]
    OtherRules(String, String),
    #[error("this game cannot be reviewed: {0}")]
    Unreviewable(String),
}

#[derive(Serialize, Deserialize)]
struct ReplayHeader {
    undercroft_replay: u64,
    release: String,
    model: Value,
    moments: usize,
    /// By name, in Base64.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pictures: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct MomentLine {
    choice: Option<String>,
    events: Vec<Event>,
    snapshot: Snapshot,
}

#[derive(Serialize, Deserialize)]
struct Checksum {
    /// Of the lines before it, less their ends.
    sha256: String,
}

pub struct Replay {
    release: String,
    pub(crate) game: Arc<dyn Game>,
    /// There is at least one.
    pub(crate) records: Vec<MomentRecord>,
    pub(crate) pictures: Vec<Picture>,
}

fn hex(hash: Sha256) -> String {
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Whether a model's files could have come to this.
fn is_within_limits(model: &Value) -> bool {
    let (mut open, mut nodes) = (vec![model], 0);
    while let Some(node) = open.pop() {
        nodes += 1;
        match node {
            Value::Object(entries) if entries.len() > limits::FILES * limits::YAML_KEYS => {
                return false;
            }
            Value::Object(entries) => open.extend(entries.values()),
            Value::Array(items) => open.extend(items),
            _ => {}
        }
    }
    nodes <= limits::FILES * limits::YAML_NODES
}

impl Replay {
    pub(crate) fn with_pictures(self, pictures: Vec<Picture>) -> Replay {
        Replay { pictures, ..self }
    }

    pub(crate) fn new(game: Arc<dyn Game>, records: Vec<MomentRecord>) -> Replay {
        Replay {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            game,
            records,
            pictures: Vec::new(),
        }
    }

    /// It refuses to write a file that could not be read back.
    pub(crate) fn write(self) -> Result<Vec<u8>, ReplayError> {
        let Replay { release, game, records, pictures } = self;
        let pictures = pictures.iter().map(|it| (it.name.clone(), it.base64())).collect();
        let (mut file, mut hash) =
            (GzEncoder::new(Vec::new(), Compression::default()), Sha256::new());
        let failed = |error: &dyn ToString| ReplayError::Damaged(error.to_string());
        let model = game.model().to_json();
        let heading = ReplayHeader {
            undercroft_replay: FORMAT,
            release,
            model,
            moments: records.len(),
            pictures,
        };
        let moments = records.into_iter().map(|record| {
            Ok(json(&MomentLine {
                events: record.events()?,
                snapshot: record.snapshot()?,
                choice: record.choice,
            }))
        });
        // The checksum's line comes last.
        let mut bytes = 100;
        for line in [Ok::<_, DamagedSave>(json(&heading))].into_iter().chain(moments) {
            let line = line?;
            bytes += line.len() as u64 + 1;
            if bytes >= MOST_UNPACKED_BYTES {
                return Err(ReplayError::TooLarge);
            }
            hash.update(&line);
            writeln!(file, "{line}").map_err(|it| failed(&it))?;
        }
        writeln!(file, "{}", json(&Checksum { sha256: hex(hash) })).map_err(|it| failed(&it))?;
        let file = file.finish().map_err(|it| failed(&it))?;
        if file.len() <= MOST_FILE_BYTES { Ok(file) } else { Err(ReplayError::TooLarge) }
    }

    /// Its model is held to what files may come to, and every state must be one that the rules
    /// allow.
    pub fn read(file: &[u8], families: &[Family]) -> Result<Replay, ReplayError> {
        let mut lines = LineReader::of(file)?;
        let heading: Value = lines
            .next()
            .map_err(|error| if lines.is_packed { error } else { ReplayError::NotAReplay })?;
        match heading["undercroft_replay"].as_u64().ok_or(ReplayError::NotAReplay)? {
            ..=FORMAT => {}
            _ => return Err(ReplayError::Newer),
        }
        let heading: ReplayHeader =
            serde_json::from_value(heading).map_err(|it| lines.damaged(it))?;
        let records = (0..heading.moments.max(1)).map(|_| {
            lines.next().map(|MomentLine { choice, events, snapshot }| {
                MomentRecord::new(choice, &events, &snapshot)
            })
        });
        let records = records.collect::<Result<Vec<_>, _>>()?;
        if hex(lines.hash.clone()) != lines.next::<Checksum>()?.sha256 {
            return Err(ReplayError::Damaged("its checksum is wrong".into()));
        }

        let release: String =
            heading.release.chars().filter(char::is_ascii_graphic).take(20).collect();
        let other_rules = |problem: String| ReplayError::OtherRules(release.clone(), problem);
        if !is_within_limits(&heading.model) {
            return Err(other_rules("its model is too large for any file to have held".to_owned()));
        }
        let game = Model::thaw(&heading.model.to_string())
            .and_then(|model| undercroft_game::load(families, model, None))
            .map_err(|errors| {
                other_rules(format!("in its model, {}", errors.diagnostics[0].message))
            })?;
        for (moment, record) in records.iter().enumerate() {
            let state = record.snapshot().and_then(|snapshot| game.restore(snapshot));
            state.map_err(|DamagedSave(problem)| {
                other_rules(format!("after choice {moment}, {problem}"))
            })?;
        }
        let names = game.model().picture_names();
        let pictures = heading
            .pictures
            .iter()
            .filter(|it| names.contains(it.0))
            .map(|(name, text)| Picture::from_base64(name, text));
        let pictures = pictures
            .collect::<Option<_>>()
            .ok_or(ReplayError::Damaged("one of its pictures is".into()))?;
        Ok(Replay { release, game, records, pictures })
    }
}

struct LineReader<'a> {
    reader: std::io::Take<BufReader<Box<dyn Read + 'a>>>,
    is_packed: bool,
    number: usize,
    hash: Sha256,
}

impl LineReader<'_> {
    /// A file that has been unpacked on its way is as good as one that has not.
    fn of(file: &[u8]) -> Result<LineReader<'_>, ReplayError> {
        if file.len() > MOST_FILE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let is_packed = file.starts_with(&[0x1f, 0x8b]);
        let text: Box<dyn Read> = match is_packed {
            true => Box::new(GzDecoder::new(file)),
            false => Box::new(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)),
        };
        Ok(LineReader {
            reader: BufReader::new(text).take(MOST_UNPACKED_BYTES),
            is_packed,
            number: 0,
            hash: Sha256::new(),
        })
    }

    fn damaged(&self, problem: impl ToString) -> ReplayError {
        ReplayError::Damaged(format!("at line {}, {}", self.number, problem.to_string()))
    }

    fn next<T: DeserializeOwned>(&mut self) -> Result<T, ReplayError> {
        let mut line = String::new();
        self.number += 1;
        match (&mut self.reader).take(MOST_LINE_BYTES).read_line(&mut line) {
            Ok(length) if length as u64 == MOST_LINE_BYTES || self.reader.limit() == 0 => {
                Err(ReplayError::TooLarge)
            }
            Ok(0) => Err(self.damaged("it is cut off")),
            Err(error) => Err(self.damaged(error)),
            Ok(_) => {
                self.hash.update(line.trim_end());
                serde_json::from_str(&line).map_err(|error| self.damaged(error))
            }
        }
    }
}
