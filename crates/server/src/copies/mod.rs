//! The games that users make in the browser: copying, uploading and saving them.

mod draft;
mod listing;
mod reading;
mod rows;
mod stored;
mod working;

use undercroft_game::{Document, FILE_BYTES, Model, ModelParts, limits};
use undercroft_workshop::Archive;

use crate::library::Library;
use crate::locked;
use crate::wire::{CopyEntry, Draft, DraftChange, Failure, FailureKind, NewCopy, Revise};
pub use listing::GameListing;
use rows::CopyVersion;
pub use stored::{StoredCopy, copies_in, copy_in};

const MOST_ID_BYTES: usize = 32;

impl Library {
    pub fn copies(&self) -> Result<Vec<CopyEntry>, Failure> {
        let (copies, mut listings) =
            self.store.with(|saves| Ok((saves.copies()?, saves.listings()?)))?;
        let filled = |copy: CopyEntry| CopyEntry {
            ruleset: listings.remove(&copy.id).map(|it| it.ruleset),
            ..copy
        };
        Ok(copies.into_iter().map(filled).collect())
    }

    /// For the copies that an earlier release saved.
    pub(crate) fn fill_in_listings(&self) -> Result<(), Failure> {
        let listings = self.store.with(|saves| saves.listings())?;
        for CopyEntry { id, playable, .. } in self.copies()? {
            if playable
                && !listings.contains_key(&id)
                && let Ok(game) = self.game(&id)
            {
                self.store.with(|saves| saves.set_listing(&id, &GameListing::of(game.info())))?;
            }
        }
        Ok(())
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
        let _naming = locked(&self.naming);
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

    /// Keeps a model, or a zip of its folder, as a new copy, even if it has errors.
    pub fn upload(&self, bytes: Vec<u8>) -> Result<Draft, Failure> {
        let Archive { entry: bytes, files } = match Archive::is_one(&bytes) {
            true => Archive::read(&bytes).map_err(|it| FailureKind::Refused.with(it))?,
            false => Archive { entry: bytes, files: Default::default() },
        };
        let bases =
            files.iter().filter(|(name, _)| name.ends_with(".yaml")).filter_map(|(name, bytes)| {
                Some((
                    name.clone(),
                    Model::decode(&Document { bytes: bytes.clone(), ..Document::new(name, "") })
                        .ok()?,
                ))
            });
        let document = Document { bytes, ..Document::new(reading::ENTRY, "") };
        let entry = Model::decode(&document).map_err(|errors| {
            let at = errors.diagnostics[0].excerpt.as_ref().map(|it| format!("line {}: ", it.line));
            FailureKind::Refused.with(at.unwrap_or_default() + &errors.in_brief())
        })?;
        let typed = ModelParts { entry, bases: bases.take(limits::FILES).collect() };
        let reading = self.read_with("", &typed, &files);
        // An expansion that gives no id has that of its base, and is better known by its name.
        let name = reading.game.as_ref().map(|game| game.info()).map_or("Upload", |info| {
            if self.listed_keys().contains(&info.id) { &info.name } else { &info.id }
        });
        let _naming = locked(&self.naming);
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
            saves.add_version(id, &reading.version(), reading.listing(), true)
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
            saves.add_version(id, &reading.version(), reading.listing(), keep)
        })?;
        self.forget(id);
        self.draft_of(id, reading, revision.saturating_add(1))
    }

    /// The draft as one text, errors and all.
    pub fn download_copy(&self, id: &str) -> Result<String, Failure> {
        Ok(reading::bundle(&self.store.with(|saves| saves.latest_version(id))?.parts))
    }
}
