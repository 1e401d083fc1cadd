//! Finding a game by the name that a user gives: a built-in id, a path, or the id of a copy.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use undercroft_game::{
    Document, FILE_BYTES, Game, Model, ModelErrors, ModelResolver, Settings, suggestion,
};
use undercroft_server::GameListing;
use undercroft_workshop::{MOST_PICTURE_BYTES, Picture};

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

pub struct GameFinder {
    /// The folder of the saves, which hold the copies.
    pub data: Option<PathBuf>,
    /// Every file that has been looked for.
    looked_for: RefCell<Vec<PathBuf>>,
    /// Those that have been read, by name.
    pictures: RefCell<BTreeMap<String, Picture>>,
}

impl GameFinder {
    /// With no folder given, it is the user's own.
    pub fn new(data: Option<PathBuf>) -> GameFinder {
        let own =
            || Some(directories::ProjectDirs::from("", "", "Undercroft")?.data_dir().to_owned());
        GameFinder {
            data: data.or_else(own),
            looked_for: RefCell::default(),
            pictures: RefCell::default(),
        }
    }

    pub fn read(&self, name: &str) -> Result<Model, LoadError> {
        let entry = self.find_in(Path::new(""), name).map_err(LoadError::NotFound)?;
        Ok(Model::read(&entry, self)?)
    }

    pub fn load(&self, name: &str, settings: &Settings) -> Result<Arc<dyn Game>, LoadError> {
        Ok(undercroft_game::load(FAMILIES, self.read(name)?.with(settings), Some(&EMBLEMS))?)
    }

    pub fn copies(&self) -> Result<Vec<(String, Option<GameListing>)>, String> {
        self.data.as_deref().map_or(Ok(Vec::new()), undercroft_server::copies_in)
    }

    /// Those that a model which was read here names.
    pub fn pictures_of(&self, model: &Model) -> Vec<Picture> {
        model
            .picture_names()
            .iter()
            .filter_map(|name| self.pictures.borrow().get(name).cloned())
            .collect()
    }

    fn read_picture(&self, path: &str, beside: &Path) -> Result<Picture, String> {
        let folder = beside.parent().unwrap_or(beside);
        let outside = || format!("`{path}` is outside the model's folder");
        let path_here = Path::new(&path.replace('\\', "/")).to_owned();
        if path_here.components().any(|it| !matches!(it, Component::Normal(_) | Component::CurDir))
        {
            return Err(outside());
        }
        self.looked_for.borrow_mut().push(folder.join(&path_here));
        let file = folder.join(path_here).canonicalize().ok().filter(|it| it.is_file());
        let file = file.ok_or(format!("there is no picture `{path}`"))?;
        if !file.starts_with(folder) {
            return Err(outside());
        }
        Picture::new(
            path,
            read_up_to(&file, MOST_PICTURE_BYTES)
                .map_err(|error| format!("cannot read `{path}`: {error}"))?,
        )
    }

    /// The files that were looked for since this was last called.
    pub fn take_files(&self) -> Vec<PathBuf> {
        self.looked_for.take()
    }

    /// A built-in id always means the built-in game; a folder of the same name is `./NAME`.
    fn find_in(&self, folder: &Path, name: &str) -> Result<Document, String> {
        if let Some((id, text)) = GAMES.iter().find(|(id, _)| *id == name) {
            return Ok(Document::new(id, text));
        }
        let path = folder.join(name);
        if !name.contains(['.', '/', '\\']) && !path.exists() {
            return self.find_copy(name);
        }
        let path = entry_file(path);
        self.looked_for.borrow_mut().push(path.clone());
        read_file(&path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => format!("there is no file {}", path.display()),
            _ => format!("cannot read {}: {error}", path.display()),
        })
    }

    fn find_copy(&self, id: &str) -> Result<Document, String> {
        let stored = self.data.as_deref().map(|folder| undercroft_server::copy_in(folder, id));
        let Some(copy) = stored.transpose()?.flatten() else {
            let copies = self.copies()?;
            let ids = GAMES.iter().map(|(id, _)| *id).chain(copies.iter().map(|(id, _)| &**id));
            return Err(format!("there is no game or file `{id}`; {}", suggestion(id, ids)));
        };
        if copy.is_behind {
            let note = "has errors, so this is its last version without any";
            _ = writeln!(crate::plain::stderr(), "note: the draft of {id} {note}");
        }
        let text = copy.text.as_ref().ok_or(format!("{id} has errors; mend them in the editor"))?;
        Ok(Document::new(id, text))
    }
}

/// A path in `extends` is from the folder of the file that says it.
impl ModelResolver for GameFinder {
    fn find(&self, name: &str, from: &Document) -> Result<Document, String> {
        self.find_in(Path::new(&from.name).parent().unwrap_or(Path::new("")), name)
    }

    fn picture(&self, path: &str, from: &Document) -> Result<(String, usize), String> {
        let picture = match Path::new(&from.key) {
            file if file.is_absolute() => self.read_picture(path, file)?,
            _ => {
                let kept = self
                    .data
                    .as_deref()
                    .and_then(|folder| undercroft_server::picture_in(folder, path));
                kept.ok_or(format!("there is no picture `{path}`"))?
            }
        };
        let found = (picture.name.clone(), picture.bytes.len());
        self.pictures.borrow_mut().insert(picture.name.clone(), picture);
        Ok(found)
    }
}

fn entry_file(path: PathBuf) -> PathBuf {
    if !path.is_dir() {
        return path;
    }
    let [yaml, yml] = ["game.yaml", "game.yml"].map(|name| path.join(name));
    if yml.exists() && !yaml.exists() { yml } else { yaml }
}

/// One byte past a limit is enough for the file to be refused.
pub fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_file(path: &Path) -> io::Result<Document> {
    let bytes = read_up_to(path, FILE_BYTES)?;
    let key = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    Ok(Document { name: path.display().to_string(), key: key.display().to_string(), bytes })
}
