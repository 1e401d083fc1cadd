//! Reading what came of a trial run from its events.

use undercroft_engine::{Change, Changes, Figure, Story, Tag};

use crate::Court;
use crate::data::events::Event;
use crate::data::tile::Tile;

/// What one way for the dice and cards to fall came to. Damage is before any is absorbed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub target: Option<Tag>,
    pub path: Vec<Tile>,
    pub changes: Changes,
}

impl Outcome {
    pub fn of(story: &Story<Court>, actor: Figure) -> Outcome {
        let (mut target, mut path) = (None, Vec::new());
        let changes = Changes::of(story, |changes, event| match *event {
            Event::Targeted { by, target: picked, .. } if by.figure == actor => {
                target = target.or(picked);
            }
            Event::Moved { figure, path: ref way, .. } if figure.figure == actor => {
                path.pop();
                path.extend(way);
            }
            Event::Attacked { target, damage, .. } => changes.add(target, Change::Damage, damage),
            Event::Healed { target, amount, revived, .. } => {
                changes.add(
                    target,
                    if revived { Change::Revival } else { Change::Healing },
                    amount,
                );
            }
            Event::Fell { figure, .. } => changes.fell(figure),
            _ => {}
        });
        Outcome { target, path, changes }
    }
}
