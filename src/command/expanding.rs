//! Writing what a command has changed in a game as an expansion of it.

use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::Value;

use super::copy::is_model_file;
use super::output::{cannot_write, check_writable};

/// To be asked before any long work.
pub fn check_target(path: &Path) -> anyhow::Result<()> {
    ensure!(is_model_file(path), "this writes a model; name a .yaml file, not {}", path.display());
    ensure!(!path.exists(), "{} exists, so nothing was written; name a new file", path.display());
    check_writable(path)
}

/// `game` is as the user named it, and `before` its resolved model.
pub fn write_expansion(
    game: &str,
    before: &Value,
    after: &Value,
    path: &Path,
) -> anyhow::Result<()> {
    let is_built_in = crate::finder::built_in_ids().any(|id| id == game);
    let base = match Path::new(game).canonicalize().ok().filter(|_| !is_built_in) {
        None => game.to_owned(),
        Some(file) => {
            let folder = std::path::absolute(path)?.parent().map(Path::canonicalize).transpose()?;
            let from_there = folder.and_then(|folder| pathdiff::diff_paths(&file, folder));
            Path::new(".").join(from_there.unwrap_or(file)).display().to_string()
        }
    };
    std::fs::write(path, undercroft_workshop::expansion(&base, before, after))
        .with_context(|| cannot_write(path))
}
