//! `undercroft copy`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct CopyArgs {
    /// The id of a game or a copy, or the path of a model's file or folder
    game: String,
    /// A folder that is new or empty, or a new .yaml file to hold it all
    dir: PathBuf,
}

impl CopyArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let model = finder.read(&self.game)?;
        let shown = self.dir.display();
        let cannot_write = || format!("cannot write to {shown}");
        if self.dir.extension().is_some_and(|kind| kind == "yaml" || kind == "yml") {
            ensure!(!self.dir.exists(), "{shown} exists, so nothing was written; name a new file");
            fs::write(&self.dir, model.parts().bundle()).with_context(cannot_write)?;
            return Ok(writeln!(out, "Wrote {shown}, which needs no other file.")?);
        }
        write_folder(&self.dir, model.files(), out)
    }
}

pub fn write_folder(
    dir: &Path,
    files: impl IntoIterator<Item = (String, String)>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let shown = dir.display();
    let cannot_write = || format!("cannot write to {shown}");
    fs::create_dir_all(dir).with_context(cannot_write)?;
    let is_empty = fs::read_dir(dir).with_context(cannot_write)?.next().is_none();
    ensure!(is_empty, "{shown} is not empty, so nothing was written; name a new folder");
    for (name, text) in files {
        fs::write(dir.join(name), text).with_context(cannot_write)?;
    }
    let entry = dir.join("game.yaml");
    writeln!(
        out,
        "Wrote {}. Edit it, then give that path to `check`, `sim` or `serve`.",
        entry.display()
    )?;
    Ok(())
}
