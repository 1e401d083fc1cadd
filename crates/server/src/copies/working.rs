//! Working out a change to a game for the editor, which then makes it in the text.

use undercroft_workshop::{self as workshop, Plan, Workpiece};

use crate::library::Library;
use crate::wire::{EditRequest, Failure, FailureKind};

impl Library {
    /// For a copy, its latest text.
    pub(crate) fn workpiece(&self, key: &str) -> Result<Workpiece, Failure> {
        let game = self.game(key)?;
        if self.listed_keys().iter().any(|it| it == key) {
            return Ok(Workpiece { model: game.model().clone(), game });
        }
        let latest = self.store.with(|saves| saves.latest_version(key))?;
        let model = self.read(key, &latest.parts).model;
        Ok(Workpiece {
            model: model.ok_or_else(|| {
                FailureKind::Refused.with("mend the YAML first, so that it can be read")
            })?,
            game,
        })
    }

    pub(crate) fn plan(&self, key: &str, request: &EditRequest) -> Result<Plan, Failure> {
        let piece = self.workpiece(key)?;
        let plan = match request {
            EditRequest::Add(part) => workshop::add(&piece, part),
            EditRequest::Duplicate(entry) => workshop::duplicate(&piece, entry),
            EditRequest::Delete(entry) => workshop::delete(&piece, entry),
            EditRequest::Cells(rows) => Ok(workshop::import_cells(&piece, rows)),
        };
        plan.map_err(|it| FailureKind::Refused.with(it))
    }
}
