//! `undercroft backup`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The file to write, which must not exist yet
    file: PathBuf,
}

impl BackupArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let folder =
            finder.data.as_ref().context("there is no home folder; name one with --data")?;
        undercroft_server::back_up(folder, &self.file).map_err(anyhow::Error::msg)?;
        let file = self.file.display();
        Ok(writeln!(out, "Wrote {file}. `undercroft restore` puts it back.")?)
    }
}
