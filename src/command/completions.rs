//! `undercroft completions`, and the manual pages that go into the release archive.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        // The generator panics if a write fails, so it is not given a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "undercroft", &mut script);
        Ok(out.write_all(&script)?)
    }
}

#[derive(clap::Args)]
pub struct ManualArgs {
    folder: PathBuf,
}

impl ManualArgs {
    pub fn run(self) -> anyhow::Result<()> {
        clap_mangen::generate_to(Cli::command(), &self.folder)
            .with_context(|| format!("cannot write into {}", self.folder.display()))
    }
}
