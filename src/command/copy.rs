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
        let is_one_file = is_model_file(&self.dir);
        let files =
            if is_one_file { vec![(String::new(), model.parts().bundle())] } else { model.files() };
        write_model(&self.dir, files, out)?;
        let folder =
            if is_one_file { self.dir.parent().unwrap_or(Path::new("")) } else { &self.dir };
        for picture in finder.pictures_of(&model) {
            let path = folder.join(picture.name);
            let written = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, picture.bytes));
            written.with_context(|| format!("cannot write to {}", path.display()))?;
        }
        Ok(())
    }
}

pub fn is_model_file(path: &Path) -> bool {
    path.extension().is_some_and(|kind| kind == "yaml" || kind == "yml")
}

/// Into a folder, or if there is one text and the path is a model's, as that file.
pub fn write_model(
    dir: &Path,
    files: impl IntoIterator<Item = (String, String)>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let shown = dir.display();
    let cannot_write = || format!("cannot write to {shown}");
    if is_model_file(dir) {
        ensure!(!dir.exists(), "{shown} exists, so nothing was written; name a new file");
        fs::write(dir, files.into_iter().map(|it| it.1).collect::<String>())
            .with_context(cannot_write)?;
        return Ok(writeln!(out, "Wrote {shown}, which needs no other model.")?);
    }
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
