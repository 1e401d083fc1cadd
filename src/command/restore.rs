//! `undercroft restore`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// A file that `backup` wrote
    file: PathBuf,
}

impl RestoreArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let folder =
            finder.data.as_ref().context("there is no home folder; name one with --data")?;
        let kept = undercroft_server::restore(folder, &self.file).map_err(anyhow::Error::msg)?;
        writeln!(out, "Restored {} to {}.", self.file.display(), folder.display())?;
        if let Some(kept) = kept {
            writeln!(out, "The saves that were there are now {}.", kept.display())?;
        }
        Ok(())
    }
}
