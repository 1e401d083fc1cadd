//! `undercroft replay`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use undercroft_game::Event;
use undercroft_server::{MOST_REPLAY_BYTES, Replay};

use crate::FAMILIES;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A replay that was exported from a table
    file: PathBuf,
}

impl ReplayArgs {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let (name, replay) = (self.file.display(), read_replay(&self.file)?);
        for events in replay.events() {
            write_log(events?, out)?;
        }
        match replay.check().with_context(|| name.to_string())? {
            [checked, all] if checked == all => {
                writeln!(out, "\nThe file is whole, and all {all} choices agree with these rules.")?
            }
            [checked, all] => writeln!(
                out,
                "
The file is whole. {} of its {all} choices cannot be checked, since a fork, or an export \
                 while a game is on, leaves their luck out. None of the others differs from these rules.",
                all - checked
            )?,
        }
        Ok(())
    }
}

pub fn read_replay(path: &Path) -> anyhow::Result<Replay> {
    let (name, mut bytes) = (path.display(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(MOST_REPLAY_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    Replay::read(&bytes, FAMILIES).with_context(|| name.to_string())
}

pub fn write_log(events: Vec<Event>, out: &mut impl Write) -> io::Result<()> {
    Event::told(events)
        .try_for_each(|text| writeln!(out, "{}", text.replace(char::is_control, " ")))
}
