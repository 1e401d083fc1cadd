//! Reading a copy's text. Its `extends` reaches the texts kept with it, the built-in games and
//! other copies, and never a file.

use std::collections::BTreeMap;
use std::sync::Arc;

use undercroft_game::{Diagnostic, Document, Game, Model, ModelParts, ModelResolver, suggestion};
use undercroft_workshop::Picture;

use super::GameListing;
use super::rows::CopyVersion;
use crate::library::Library;

/// What errors call a copy's own text.
pub const ENTRY: &str = "this copy";

pub struct CheckedText {
    /// The text as typed, with every base that was kept or has now been found.
    pub parts: ModelParts,
    pub model: Option<Model>,
    pub game: Option<Arc<dyn Game>>,
    pub errors: Vec<Diagnostic>,
}

impl CheckedText {
    pub fn version(&self) -> CopyVersion {
        CopyVersion { parts: self.parts.clone(), playable: self.game.is_some() }
    }

    pub fn listing(&self) -> Option<GameListing> {
        self.game.as_ref().map(|game| GameListing::of(game.info()))
    }
}

fn documents(parts: &ModelParts) -> Vec<Document> {
    parts.bases.iter().map(|(name, text)| Document::new(name, text)).collect()
}

/// One text, with only the bases that are in use.
pub fn bundle(parts: &ModelParts) -> String {
    let model = Model::read(&Document::new(ENTRY, &parts.entry), &documents(parts));
    model.map_or_else(|_| parts.bundle(), |model| model.parts().bundle())
}

struct Bases<'a> {
    kept: Vec<Document>,
    library: &'a Library,
    /// The copy that is being read, which cannot extend itself.
    id: &'a str,
    /// The files that were uploaded with it.
    beside: &'a Files,
}

pub type Files = BTreeMap<String, Vec<u8>>;

impl ModelResolver for Bases<'_> {
    fn find(&self, name: &str, from: &Document) -> Result<Document, String> {
        self.kept.find(name, from).or_else(|_| match self.library.text_today(self.id, name) {
            Some(text) => Ok(Document::new(name, &text)),
            None if name.contains(['.', '/', '\\']) => Err(format!(
                "a copy cannot read the file `{name}`; `undercroft copy GAME FILE.yaml` writes a \
                 model and all that it extends as one file, to upload"
            )),
            None => {
                let ids = self.library.built_ins.built_in.iter().map(|(id, _)| *id);
                Err(format!("there is no game or copy `{name}`; {}", suggestion(name, ids)))
            }
        })
    }

    fn picture(&self, path: &str, _: &Document) -> Result<(String, usize), String> {
        if let Some(bytes) = self.beside.get(path.trim_start_matches("./")) {
            let picture = Picture::new(path, bytes.clone())?;
            self.library.keep_pictures(std::slice::from_ref(&picture)).map_err(|it| it.message)?;
            return Ok((picture.name, picture.bytes.len()));
        }
        let size = self.library.size_of_picture(path);
        Ok((
            path.to_owned(),
            size.ok_or(format!("there is no picture `{path}`; drop its file on the component"))?,
        ))
    }
}

impl Library {
    pub(crate) fn read(&self, id: &str, parts: &ModelParts) -> CheckedText {
        self.read_with(id, parts, &Files::new())
    }

    pub(super) fn read_with(&self, id: &str, parts: &ModelParts, beside: &Files) -> CheckedText {
        let mut reading =
            CheckedText { parts: parts.clone(), model: None, game: None, errors: Vec::new() };
        let resolver = Bases { kept: documents(parts), library: self, id, beside };
        let checked =
            Model::read(&Document::new(ENTRY, &parts.entry), &resolver).and_then(|model| {
                reading.parts.bases.extend(model.parts().bases);
                reading.model = Some(model.clone());
                self.built_ins.load(model)
            });
        match checked {
            Ok(game) => reading.game = Some(game),
            Err(errors) => reading.errors = errors.diagnostics,
        }
        reading
    }

    /// The text of a built-in game, or of a playable copy other than `asking`.
    fn text_today(&self, asking: &str, name: &str) -> Option<String> {
        if let Some((_, text)) = self.built_ins.built_in.iter().find(|(id, _)| *id == name) {
            return Some(text.to_string());
        }
        let best = self.store.with(|saves| saves.best_version(name)).ok()?;
        (best.playable && name != asking).then(|| bundle(&best.parts))
    }

    /// These parts with today's text of each base, if any differs from the one that was kept.
    pub(super) fn upgraded(&self, id: &str, parts: &ModelParts) -> Option<ModelParts> {
        let mut fresh = parts.clone();
        for (name, text) in &mut fresh.bases {
            let today = self.text_today(id, name).map(|text| Document::new(name, &text));
            let resolver = Bases { kept: Vec::new(), library: self, id, beside: &Files::new() };
            if let Some(Ok(model)) = today.map(|today| Model::read(&today, &resolver)) {
                *text = model.parts().entry;
            }
        }
        Some(fresh).filter(|fresh| fresh != parts)
    }
}
