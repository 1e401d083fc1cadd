//! Finding a game by the name that a user gives: a built-in id, or a path.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use undercroft_game::{
    Document, FILE_BYTES, Game, Model, ModelErrors, Settings, Shelf, suggestion,
};

use crate::FAMILIES;
use crate::embedded::{EMBLEMS, GAMES};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0}")]
    NotFound(String),
    #[error(transparent)]
    Model(#[from] ModelErrors),
}

pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|(id, _)| *id)
}

pub fn read(name: &str) -> Result<Model, LoadError> {
    let entry = find(name, Path::new("")).map_err(LoadError::NotFound)?;
    Ok(Model::read(&entry, &Files)?)
}

pub fn load(name: &str, settings: &Settings) -> Result<Arc<dyn Game>, LoadError> {
    Ok(undercroft_game::load(FAMILIES, read(name)?.with(settings), Some(&EMBLEMS))?)
}

/// `extends` names a built-in game, or a path from the folder of the file that says it.
struct Files;

impl Shelf for Files {
    fn find(&self, name: &str, from: &Document) -> Result<Document, String> {
        find(name, Path::new(&from.name).parent().unwrap_or(Path::new("")))
    }
}

/// A built-in id always means the built-in game; a folder of the same name is `./NAME`.
fn find(name: &str, folder: &Path) -> Result<Document, String> {
    if let Some((id, text)) = GAMES.iter().find(|(id, _)| *id == name) {
        return Ok(Document::new(id, text));
    }
    let path = entry_file(folder.join(name));
    read_file(&path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound
            if !name.contains(['.', '/', '\\']) && !folder.join(name).is_dir() =>
        {
            format!("there is no game or file `{name}`; {}", suggestion(name, built_in_ids()))
        }
        io::ErrorKind::NotFound => format!("there is no file {}", path.display()),
        _ => format!("cannot read {}: {error}", path.display()),
    })
}

fn entry_file(path: PathBuf) -> PathBuf {
    if !path.is_dir() {
        return path;
    }
    let [yaml, yml] = ["game.yaml", "game.yml"].map(|name| path.join(name));
    if yml.exists() && !yaml.exists() { yml } else { yaml }
}

fn read_file(path: &Path) -> io::Result<Document> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the engine to refuse it.
    File::open(path)?.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let key = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    Ok(Document { name: path.display().to_string(), key: key.display().to_string(), bytes })
}
