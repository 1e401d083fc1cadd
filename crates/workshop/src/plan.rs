//! A change to a model, worked out and checked but not yet made.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use undercroft_game::{
    Change, Diagnostic, Difference, Entry, Game, Model, ModelEdit, changes_between,
};

/// A model that is being worked on. It may have errors, so `game` is its latest version that had none.
pub struct Workpiece {
    pub model: Model,
    pub game: Arc<dyn Game>,
}

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "EditPlan")]
pub struct Plan {
    pub changes: Vec<Change>,
    /// The component that it adds, if it adds just one.
    pub added: Option<Entry>,
    /// What else it does, or leaves out.
    pub notes: Vec<String>,
    /// The errors that the model would have besides any that it has now.
    pub problems: Vec<String>,
    /// How the rules would then read otherwise.
    pub differences: Vec<Difference>,
    #[serde(skip)]
    pub after: Value,
}

impl Workpiece {
    pub(crate) fn edit(&self) -> ModelEdit {
        ModelEdit::of(self.model.to_json())
    }

    /// `changed` is the model that the edit has made, and `told` words an error in it.
    pub(crate) fn plan(
        &self,
        edit: ModelEdit,
        changed: Option<Model>,
        told: impl Fn(&Diagnostic) -> String,
    ) -> Plan {
        let errors = |model| self.game.load_other(model).map_err(|it| it.diagnostics);
        let changed = changed
            .map_or_else(|| Model::thaw(&edit.model.to_string()).map_err(|it| it.diagnostics), Ok);
        let mut plan = Plan {
            changes: changes_between(&self.model.to_json(), &edit.model),
            notes: edit.notes,
            after: edit.model,
            ..Plan::default()
        };
        match changed.and_then(errors) {
            Ok(game) => plan.differences = game.rulebook().differences_from(self.game.rulebook()),
            Err(mut found) => {
                let known = errors(self.model.clone()).err().unwrap_or_default();
                found.retain(|new| known.iter().all(|old| old.message != new.message));
                plan.problems = found.iter().map(told).collect();
                plan.problems.dedup();
            }
        }
        plan
    }
}
