//! Weights that have been practised, kept in the data folder. Nothing here is needed: a file that is
//! missing, damaged or cannot be written only means practising again.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use undercroft_game::Weights;

/// Past this, the files that were used longest ago are removed.
const MOST_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, Default)]
pub struct Cache(Option<PathBuf>);

impl Cache {
    /// With no data folder, nothing is kept.
    pub fn in_data(folder: Option<&Path>) -> Cache {
        Cache(folder.map(|folder| folder.join("practice")))
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(format!("{key}.json")))
    }

    pub(super) fn read(&self, key: &str) -> Option<Weights> {
        let path = self.path(key)?;
        let weights = Weights::from_text(&fs::read_to_string(&path).ok()?).ok()?;
        _ = File::options()
            .append(true)
            .open(path)
            .and_then(|it| it.set_modified(SystemTime::now()));
        Some(weights)
    }

    pub(super) fn write(&self, key: &str, weights: &Weights) {
        if let Some((folder, path)) = self.0.as_ref().zip(self.path(key)) {
            _ = trim(folder);
            _ = put(folder, &path, &weights.to_text());
        }
    }
}

/// Whole or not at all, since other runs may be reading it.
fn put(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    Ok(file.persist(path).map(drop)?)
}

fn trim(folder: &Path) -> io::Result<()> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let about = entry.metadata()?;
        files.push((about.modified()?, about.len(), entry.path()));
    }
    files.sort();
    let mut kept = 0;
    for (_, bytes, path) in files.into_iter().rev() {
        kept += bytes;
        if kept > MOST_BYTES {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
