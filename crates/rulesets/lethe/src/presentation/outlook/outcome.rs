//! Reading what came of a trial run from its events.

use undercroft_engine::{ChangeKind, LogEntry, TrialChanges};

use crate::Lethe;
use crate::data::events::Event;

pub fn changes(entries: &[LogEntry<Lethe>]) -> TrialChanges {
    TrialChanges::of(entries, |changes, event| match *event {
        Event::Struck { target, wounds, .. } => changes.add(target, ChangeKind::Damage, wounds),
        Event::Healed { target, healed, .. } => changes.add(target, ChangeKind::Healing, healed),
        Event::Fell { figure, .. } => changes.fell(figure),
        _ => {}
    })
}
