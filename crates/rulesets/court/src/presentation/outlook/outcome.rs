//! Reading what came of a trial run from its events.

use undercroft_engine::{ChangeKind, EventLog, Figure, Tag, TrialChanges};

use crate::Court;
use crate::data::events::Event;
use crate::data::tile::Tile;

/// What one way for the dice and cards to fall came to. Damage is before any is absorbed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrialOutcome {
    pub target: Option<Tag>,
    pub path: Vec<Tile>,
    pub changes: TrialChanges,
}

impl TrialOutcome {
    pub fn of(log: &EventLog<Court>, actor: Figure) -> TrialOutcome {
        let (mut target, mut path) = (None, Vec::new());
        let changes = TrialChanges::of(log, |changes, event| match *event {
            Event::Targeted { by, target: picked, .. } if by.figure == actor => {
                target = target.or(picked);
            }
            Event::Moved { figure, path: ref way, .. } if figure.figure == actor => {
                path.pop();
                path.extend(way);
            }
            Event::Attacked { target, damage, .. } => {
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
        TrialOutcome { target, path, changes }
    }
}
