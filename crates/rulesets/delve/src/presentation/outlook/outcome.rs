//! Reading what came of a trial run from its events.

use undercroft_engine::{ChangeKind, LogEntry, Tag, TrialChanges};

use crate::Delve;
use crate::data::events::Event;
use crate::data::hex::Hex;

/// What one way for the cards to fall came to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrialOutcome {
    pub focus: Option<Tag>,
    pub path: Vec<Hex>,
    pub gold: i32,
    pub key: bool,
    pub changes: TrialChanges,
}

impl TrialOutcome {
    pub fn of<'e>(entries: impl IntoIterator<Item = &'e LogEntry<Delve>>) -> TrialOutcome {
        let mut outcome = TrialOutcome::default();
        outcome.changes = TrialChanges::of(entries, |changes, event| match *event {
            Event::Focused { focus, .. } => outcome.focus = focus,
            Event::Moved { ref path, .. } => {
                outcome.path.pop();
                outcome.path.extend(path);
            }
            Event::Took { gold, key, .. } => {
                (outcome.gold, outcome.key) =
                    (outcome.gold.saturating_add(gold), outcome.key || key);
            }
            Event::Attacked { target, damage, .. } | Event::Hurt { target, damage, .. } => {
                changes.add(target, ChangeKind::Damage, damage);
            }
            Event::Healed { target, amount, .. } => {
                changes.add(target, ChangeKind::Healing, amount)
            }
            Event::Fell { figure, .. } => changes.fell(figure),
            _ => {}
        });
        outcome
    }
}
