//! The games that users make in the browser: copying, uploading and saving them.

mod draft;
mod reading;
mod rows;

use std::path::Path;

use undercroft_game::{Document, FILE_BYTES, Model, ModelParts};

use crate::library::Library;
use crate::store::Store;
use crate::wire::{CopyEntry, Draft, DraftChange, Failure, FailureKind, NewCopy, Revise};
use rows::CopyVersion;

const MOST_ID_BYTES: usize = 32;

/// A copy as the command uses it.
pub struct StoredCopy {
    pub id: String,
    /// Its latest version without errors, as one text. No other version is given out, since its
    /// `extends` might name a file.
    pub text: Option<String>,
    /// A later version has errors.
    pub is_behind: bool,
}

/// The copies in the saves of this folder, the most recently edited first.
pub fn copies_in(folder: &Path) -> Result<Vec<StoredCopy>, String> {
    let Some(store) = Store::open_existing(folder).map_err(|error| error.to_string())? else {
        return Ok(Vec::new());
    };
    let copies = store.with(|saves| {
        let stored = |CopyEntry { id, playable, .. }| {
            let is_behind = playable && !saves.latest_version(&id)?.playable;
            let text = reading::bundle(&saves.best_version(&id)?.parts);
            Ok(StoredCopy { text: playable.then_some(text), id, is_behind })
        };
        saves.copies()?.into_iter().map(stored).collect()
    });
    copies.map_err(|failure| failure.message)
}

impl Library {
    pub fn copies(&self) -> Result<Vec<CopyEntry>, Failure> {
        self.store.with(|saves| saves.copies())
    }

    pub fn delete_copy(&self, id: &str) -> Result<(), Failure> {
        self.store.with(|saves| saves.delete_copy(id))?;
        self.forget(id);
        Ok(())
    }

    pub fn copy(&self, new: &NewCopy) -> Result<Draft, Failure> {
        let game = self.game(&new.game)?;
        let mut parts = game.model().parts();
        let original = parts.bundle();
        let name = &game.info().name;
        let stem = format!("My {}", name.strip_prefix("My ").unwrap_or(name));
        let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
        let (id, number) = self.free_id(stem)?;
        if new.expansion == Some(true) {
            let entry = format!("id: {id}\nname: {id}\nextends: {}\n", new.game);
            let whole = std::mem::replace(&mut parts.entry, entry);
            parts.bases.insert(new.game.clone(), whole);
        }
        parts.set("id", &id);
        parts.set("name", &number.map_or(stem.to_owned(), |number| format!("{stem} {number}")));
        self.create(&id, parts, Some(original.as_str()).filter(|_| new.expansion != Some(true)))
    }

    /// Keeps a file as a new copy, even if it has errors.
    pub fn upload(&self, bytes: Vec<u8>) -> Result<Draft, Failure> {
        let document = Document { bytes, ..Document::new(reading::ENTRY, "") };
        let entry = Model::decode(&document).map_err(|errors| {
            let at = errors.diagnostics[0].excerpt.as_ref().map(|it| format!("line {}: ", it.line));
            FailureKind::Refused.with(at.unwrap_or_default() + &errors.in_brief())
        })?;
        let typed = ModelParts { entry, ..ModelParts::default() };
        let reading = self.read("", &typed);
        // An expansion that gives no id has that of its base, and is better known by its name.
        let name = reading.game.as_ref().map(|game| game.info()).map_or("Upload", |info| {
            if self.listed_keys().contains(&info.id) { &info.name } else { &info.id }
        });
        let (id, _) = self.free_id(name)?;
        self.create(&id, reading.model.as_ref().map_or(typed, Model::parts), None)
    }

    fn create(
        &self,
        id: &str,
        parts: ModelParts,
        original: Option<&str>,
    ) -> Result<Draft, Failure> {
        let reading = self.read(id, &parts);
        self.store.with(|saves| {
            saves.create_copy(id, id, original)?;
            saves.add_version(id, &reading.version(), reading.name(), true)
        })?;
        self.draft_of(id, reading, 1)
    }

    /// An id made from a name, and the number that it needed to be free, if any.
    fn free_id(&self, name: &str) -> Result<(String, Option<u32>), Failure> {
        let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
        if !stem.starts_with(|it: char| it.is_ascii_alphabetic()) {
            stem.insert_str(0, "game-");
        }
        stem.truncate(MOST_ID_BYTES);
        let stem = stem.trim_end_matches('-');
        let mut taken = self.listed_keys();
        taken.extend(self.copies()?.into_iter().map(|copy| copy.id));
        let numbered = (2..).map(|number| (format!("{stem}-{number}"), Some(number)));
        let mut ids = [(stem.to_owned(), None)].into_iter().chain(numbered);
        Ok(ids.find(|(id, _)| !taken.contains(id)).unwrap_or_default())
    }

    pub fn revise(&self, id: &str, Revise { revision, change }: Revise) -> Result<Draft, Failure> {
        let CopyVersion { parts: latest, .. } =
            self.store.with(|saves| saves.latest_version(id))?;
        let keep = !matches!(change, DraftChange::Text(_));
        let parts = match change {
            DraftChange::Text(entry) | DraftChange::KeepText(entry) => {
                ModelParts { entry, ..latest }
            }
            DraftChange::Restore(number) => {
                self.store.with(|saves| saves.version(id, number))?.parts
            }
            DraftChange::Upgrade => self.upgraded(id, &latest).unwrap_or(latest),
        };
        if parts.entry.len() > FILE_BYTES {
            return Err(crate::error::too_large());
        }
        let reading = self.read(id, &parts);
        self.store.with(|saves| {
            if saves.copy_head(id)?.revision != revision {
                return Err(FailureKind::Stale.with("this copy has been changed elsewhere since"));
            }
            saves.add_version(id, &reading.version(), reading.name(), keep)
        })?;
        self.forget(id);
        self.draft_of(id, reading, revision.saturating_add(1))
    }

    /// The draft as one file, errors and all.
    pub fn download_copy(&self, id: &str) -> Result<String, Failure> {
        Ok(reading::bundle(&self.store.with(|saves| saves.latest_version(id))?.parts))
    }
}
