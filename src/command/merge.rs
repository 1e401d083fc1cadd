//! `undercroft merge`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use serde_json::{Deserializer, Value};

use super::bot_options::{WeightsArgs, usual_bot_options};
use super::output::OutputArgs;
use super::running::explained;
use crate::FAMILIES;
use crate::finder::GameFinder;

const MOST_FILE_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct MergeArgs {
    /// The --json output of every shard. A file may hold several, and - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    weights: WeightsArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl MergeArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let shards = self.files.iter().flat_map(|path| shards_in(path));
        let record = undercroft_lab::merge(shards).map_err(anyhow::Error::msg)?;
        let plan = record.plan();
        let bot_options = self.weights.added_to(usual_bot_options(finder)?)?;
        self.output.show(
            |workers, watch| {
                record
                    .finish(bot_options, FAMILIES, workers, watch)
                    .map_err(|it| explained(it, &plan))
            },
            out,
        )?;
        Ok(())
    }
}

/// A shell on Windows may have written it as UTF-16, which its first bytes then say.
pub fn text_of(path: &Path) -> io::Result<String> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if source.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_FILE_BYTES {
        return Err(io::Error::other(format!("it is over {} MiB", MOST_FILE_BYTES >> 20)));
    }
    Ok(UTF_8.decode(&bytes).0.into_owned())
}

/// Each JSON object in a file, under a name that tells it from the others.
fn shards_in(path: &Path) -> Vec<Result<(String, Value), String>> {
    let file = if path == "-" { "standard input".to_owned() } else { path.display().to_string() };
    let text = match text_of(path) {
        Ok(text) if text.trim().is_empty() => {
            return vec![Err(format!("{file} is empty; run its shard again"))];
        }
        Ok(text) => text,
        Err(error) => return vec![Err(format!("cannot read {file}: {error}"))],
    };
    let named = (1..).zip(Deserializer::from_str(&text).into_iter()).map(|(nth, value)| {
        let name = if nth == 1 { file.clone() } else { format!("{file} (object {nth})") };
        match value {
            Ok(value) => Ok((name, value)),
            Err(error) if error.is_eof() => {
                Err(format!("{name} is cut off at line {}; run its shard again", error.line()))
            }
            Err(error) => Err(format!("{name} is not the --json output of a shard: {error}")),
        }
    });
    named.collect()
}
