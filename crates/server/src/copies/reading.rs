//! Reading a copy's text. Its `extends` reaches the texts kept with it, the built-in games and
//! other copies, and never a file.

use std::sync::Arc;

use undercroft_game::{Diagnostic, Document, Game, Model, Parts, Shelf, suggestion};

use super::rows::Version;
use crate::library::Library;

/// What errors call a copy's own text.
pub const ENTRY: &str = "this copy";

pub struct Reading {
    /// The text as typed, with every base that was kept or has now been found.
    pub parts: Parts,
    pub model: Option<Model>,
    pub game: Option<Arc<dyn Game>>,
    pub errors: Vec<Diagnostic>,
}

impl Reading {
    pub fn version(&self) -> Version {
        Version { parts: self.parts.clone(), playable: self.game.is_some() }
    }

    pub fn name(&self) -> Option<&str> {
        self.game.as_ref().map(|game| game.info().name.as_str())
    }
}

fn documents(parts: &Parts) -> Vec<Document> {
    parts.bases.iter().map(|(name, text)| Document::new(name, text)).collect()
}

/// One text, with only the bases that are in use.
pub fn bundle(parts: &Parts) -> String {
    let model = Model::read(&Document::new(ENTRY, &parts.entry), &documents(parts));
    model.map_or_else(|_| parts.bundle(), |model| model.parts().bundle())
}

struct Bases<'a> {
    kept: Vec<Document>,
    library: &'a Library,
    /// The copy that is being read, which cannot extend itself.
    id: &'a str,
}

impl Shelf for Bases<'_> {
    fn find(&self, name: &str, from: &Document) -> Result<Document, String> {
        self.kept.find(name, from).or_else(|_| match self.library.text_today(self.id, name) {
            Some(text) => Ok(Document::new(name, &text)),
            None if name.contains(['.', '/', '\\']) => Err(format!(
                "a copy cannot read the file `{name}`; `undercroft copy GAME FILE.yaml` writes a \
                 model and all that it extends as one file, to upload"
            )),
            None => {
                let ids = self.library.stock.built_in.iter().map(|(id, _)| *id);
                Err(format!("there is no game or copy `{name}`; {}", suggestion(name, ids)))
            }
        })
    }
}

impl Library {
    pub(crate) fn read(&self, id: &str, parts: &Parts) -> Reading {
        let mut reading =
            Reading { parts: parts.clone(), model: None, game: None, errors: Vec::new() };
        let shelf = Bases { kept: documents(parts), library: self, id };
        let checked = Model::read(&Document::new(ENTRY, &parts.entry), &shelf).and_then(|model| {
            reading.parts.bases.extend(model.parts().bases);
            reading.model = Some(model.clone());
            self.stock.load(model)
        });
        match checked {
            Ok(game) => reading.game = Some(game),
            Err(errors) => reading.errors = errors.diagnostics,
        }
        reading
    }

    /// The text of a built-in game, or of a playable copy other than `asking`.
    fn text_today(&self, asking: &str, name: &str) -> Option<String> {
        if let Some((_, text)) = self.stock.built_in.iter().find(|(id, _)| *id == name) {
            return Some(text.to_string());
        }
        let best = self.store.with(|saves| saves.best_version(name)).ok()?;
        (best.playable && name != asking).then(|| bundle(&best.parts))
    }

    /// These parts with today's text of each base, if any differs from the one that was kept.
    pub(super) fn upgraded(&self, id: &str, parts: &Parts) -> Option<Parts> {
        let mut fresh = parts.clone();
        for (name, text) in &mut fresh.bases {
            let today = self.text_today(id, name).map(|text| Document::new(name, &text));
            let shelf = Bases { kept: Vec::new(), library: self, id };
            if let Some(Ok(model)) = today.map(|today| Model::read(&today, &shelf)) {
                *text = model.parts().entry;
            }
        }
        Some(fresh).filter(|fresh| fresh != parts)
    }
}
