//! A copy as the editor sees it: its errors in place, its rules, and what an upgrade would change.

use std::sync::Arc;

use undercroft_game::{Book, Diagnostic, Game, ModelParts};

use super::reading::{CheckedText, ENTRY};
use crate::library::Library;
use crate::wire::{Draft, EditorProblem, Failure, Upgrade};

impl Library {
    pub fn draft(&self, id: &str) -> Result<Draft, Failure> {
        let (head, latest) =
            self.store.with(|saves| Ok((saves.copy_head(id)?, saves.latest_version(id)?)))?;
        self.draft_of(id, self.read(id, &latest.parts), head.revision)
    }

    pub(super) fn draft_of(
        &self,
        id: &str,
        reading: CheckedText,
        revision: u32,
    ) -> Result<Draft, Failure> {
        let examples = reading.game.iter().flat_map(|game| &game.rulebook().examples);
        let warnings = examples.flat_map(|example| {
            let lead = format!("the example “{}” no longer holds: ", example.label.name);
            example.diagnostics.iter().map(move |it| problem(it, Some(&lead)))
        });
        let original = reading.game.as_ref().and_then(|game| self.original(id, &**game));
        let doubts = reading.game.iter().flat_map(|game| game.warnings(original.as_deref()));
        let warnings = warnings.chain(doubts.map(|doubt| problem(&doubt, Some(""))));
        let errors = reading.errors.iter().map(|error| problem(error, None));
        let best = reading.game.clone().or_else(|| self.game(id).ok());
        let frozen = reading.model.as_ref().map(|model| model.freeze());
        Ok(Draft {
            id: id.to_owned(),
            revision,
            problems: errors.chain(warnings).collect(),
            model: frozen.and_then(|frozen| serde_json::from_str(&frozen).ok()),
            base: reading.model.as_ref().and_then(|model| Some(model.base()?.to_json())),
            open_keys: best.as_ref().map(|game| game.open_keys().clone()).unwrap_or_default(),
            book: best.map(|game| {
                let original = original.clone().or_else(|| self.original(id, &*game));
                Book::of(&*game, original.as_deref())
            }),
            versions: self.store.with(|saves| saves.versions(id))?,
            upgrade: self.upgrade(id, &reading),
            text: reading.parts.entry,
        })
    }

    /// What a game is compared with: the one that it was copied from, or else all that it extends, or else the
    /// built-in game that it is a version of.
    pub(crate) fn original(&self, key: &str, game: &dyn Game) -> Option<Arc<dyn Game>> {
        let head = self.store.with(|saves| saves.copy_head(key)).ok();
        if let Some(entry) = head.and_then(|head| head.original) {
            return self.read(key, &ModelParts { entry, ..ModelParts::default() }).game;
        }
        let extended = game.model().base().and_then(|base| self.built_ins.load(base.clone()).ok());
        extended.or_else(|| Some(self.built_in_like(game).filter(|(id, _)| *id != key)?.1))
    }

    fn upgrade(&self, id: &str, now: &CheckedText) -> Option<Upgrade> {
        let (game, in_use) = (now.game.as_ref()?, now.model.as_ref()?.parts());
        let then = self.read(id, &self.upgraded(id, &in_use)?);
        let differences = then.game.map(|then| then.rulebook().differences_from(game.rulebook()));
        Some(Upgrade {
            differences: differences.unwrap_or_default(),
            errors: then.errors.into_iter().map(|error| error.message).collect(),
        })
    }
}

fn problem(
    Diagnostic { message, hint, excerpt }: &Diagnostic,
    warning: Option<&str>,
) -> EditorProblem {
    let own = excerpt.as_ref().filter(|excerpt| excerpt.file == ENTRY);
    let elsewhere = excerpt.as_ref().filter(|_| own.is_none());
    let elsewhere = elsewhere.map(|it| format!(" (in {}, line {})", it.file, it.line));
    EditorProblem {
        message: format!(
            "{}{message}{}",
            warning.unwrap_or_default(),
            elsewhere.unwrap_or_default()
        ),
        hint: hint.clone(),
        at: own.map(|it| [it.line, it.column, it.length()]),
        warning: warning.is_some(),
    }
}
