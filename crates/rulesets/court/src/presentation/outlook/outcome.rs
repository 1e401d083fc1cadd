//! Reading what came of a trial run from its events.

use undercroft_engine::{ChangeKind, Figure, LogEntry, Tag, TrialChanges};

use crate::Court;
use crate::data::events::Event;
use crate::data::tile::Tile;

/// What one way for the dice and cards to fall came to. Damage is before any is absorbed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrialOutcome {
    pub target: Option<Tag>,
    pub path: Vec<Tile>,
    pub changes: TrialChanges,
    pub absorbed: i32,
}

impl TrialOutcome {
    pub fn of<'e>(
        entries: impl IntoIterator<Item = &'e LogEntry<Court>>,
        actor: impl Into<Option<Figure>>,
    ) -> TrialOutcome {
        let actor = actor.into();
        let (mut target, mut path, mut all_absorbed) = (None, Vec::new(), 0_i32);
        let changes = TrialChanges::of(entries, |changes, event| match *event {
            Event::Targeted { by, target: picked, .. } if Some(by.figure) == actor => {
                target = target.or(picked);
            }
            Event::Moved { figure, path: ref way, .. } if Some(figure.figure) == actor => {
                path.pop();
                path.extend(way);
            }
            Event::Attacked { target, damage, absorbed, .. } => {
                all_absorbed = all_absorbed.saturating_add(absorbed);
                changes.add(target, ChangeKind::Damage, damage)
            }
            Event::Healed { target, amount, revived, .. } => {
                changes.add(
                    target,
                    if revived { ChangeKind::Revival } else { ChangeKind::Healing },
                    amount,
                );
            }
            Event::Fell { figure, .. } => changes.fell(figure),
            _ => {}
        });
        TrialOutcome { target, path, changes, absorbed: all_absorbed }
    }
}
