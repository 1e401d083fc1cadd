//! The pictures that models show, kept with the saves.

use std::path::Path;

use rusqlite::{OptionalExtension, params};
use undercroft_game::Model;
use undercroft_workshop::Picture;

use crate::library::Library;
use crate::store::{Saves, read_saves};
use crate::wire::Failure;

/// The first layout that has them.
const LAYOUT: usize = 8;

impl Saves<'_> {
    fn picture(&self, name: &str) -> Result<Option<Picture>, Failure> {
        let bytes =
            self.0.query_row("SELECT bytes FROM pictures WHERE name = ?", [name], |row| row.get(0));
        Ok(bytes.optional()?.map(|bytes| Picture { name: name.to_owned(), bytes }))
    }
}

/// For the command, which changes nothing in the saves.
pub fn picture_in(folder: &Path, name: &str) -> Option<Picture> {
    read_saves(folder, LAYOUT, |saves, _| saves.picture(name)).ok()??
}

impl Library {
    pub fn keep_pictures(&self, pictures: &[Picture]) -> Result<(), Failure> {
        self.store.with(|saves| {
            for Picture { name, bytes } in pictures {
                saves.0.execute(
                    "INSERT OR IGNORE INTO pictures VALUES (?, ?)",
                    params![name, bytes],
                )?;
            }
            Ok(())
        })
    }

    pub(crate) fn picture(&self, name: &str) -> Result<Option<Picture>, Failure> {
        self.store.with(|saves| saves.picture(name))
    }

    pub(crate) fn size_of_picture(&self, name: &str) -> Option<usize> {
        let query = "SELECT length(bytes) FROM pictures WHERE name = ?";
        self.store
            .with(
                |saves| Ok(saves.0.query_row(query, [name], |row| row.get::<_, u32>(0))? as usize),
            )
            .ok()
    }

    pub(crate) fn pictures_of(&self, model: &Model) -> Result<Vec<Picture>, Failure> {
        model.picture_names().iter().filter_map(|name| self.picture(name).transpose()).collect()
    }
}
