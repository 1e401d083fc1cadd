//! Reading what came of a trial run from its events, and summing many such runs into odds.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Event as Told, Figure, Happening, Id, Odds, Story, Tag};

use crate::Court;
use crate::events::Event;
use crate::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Change {
    /// Before any of it is absorbed.
    Damage,
    Healing,
    Revival,
    Status {
        status: Id,
    },
}

/// What one way for the dice and cards to fall came to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub target: Option<Tag>,
    pub path: Vec<Tile>,
    changes: Vec<(Tag, Change, i32)>,
    fallen: Vec<Tag>,
}

impl Outcome {
    pub fn of(story: &Story<Court>, actor: Figure) -> Outcome {
        let mut outcome = Outcome::default();
        for entry in &story.entries {
            match entry.event {
                Told::Rules(ref event) => outcome.note(event, actor),
                Told::Engine(Happening::Status { figure, status, change: gain @ 1.., .. }) => {
                    outcome.add(figure, Change::Status { status }, gain);
                }
                Told::Engine(_) => {}
            }
        }
        outcome
    }

    fn note(&mut self, event: &Event, actor: Figure) {
        match *event {
            Event::Targeted { by, target, .. } if by.figure == actor => {
                self.target = self.target.or(target);
            }
            Event::Moved { figure, ref path, .. } if figure.figure == actor => {
                self.path.pop();
                self.path.extend(path);
            }
            Event::Attacked { target, damage, .. } => self.add(target, Change::Damage, damage),
            Event::Healed { target, amount, revived, .. } => {
                self.add(target, if revived { Change::Revival } else { Change::Healing }, amount);
            }
            Event::Fell { figure, .. } => self.fallen.push(figure),
            _ => {}
        }
    }

    fn add(&mut self, figure: Tag, change: Change, amount: i32) {
        match self.changes.iter_mut().find(|it| (it.0, it.1) == (figure, change)) {
            Some((.., total)) => *total = total.saturating_add(amount),
            None => self.changes.push((figure, change, amount)),
        }
    }
}

/// One kind of change to one piece, over all outcomes.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Effect {
    figure: Tag,
    #[serde(flatten)]
    change: Change,
    /// The probability that it happens at all. The amounts are for when it does.
    chance: f64,
    least: i32,
    most: i32,
    mean: f64,
    /// The probability that the piece falls.
    falls: f64,
}

impl Effect {
    pub fn all_of(odds: &Odds<Outcome>) -> Vec<Effect> {
        let mut effects: Vec<Effect> = Vec::new();
        for (outcome, chance) in &odds.outcomes {
            for &(figure, change, amount) in &outcome.changes {
                let known =
                    effects.iter().position(|it| (it.figure, it.change) == (figure, change));
                let index = known.unwrap_or_else(|| {
                    let (least, most) = (amount, amount);
                    effects.push(Effect {
                        figure,
                        change,
                        chance: 0.0,
                        least,
                        most,
                        mean: 0.0,
                        falls: 0.0,
                    });
                    effects.len() - 1
                });
                let effect = &mut effects[index];
                effect.chance += chance;
                (effect.least, effect.most) = (effect.least.min(amount), effect.most.max(amount));
                effect.mean += chance * f64::from(amount);
                if change == Change::Damage && outcome.fallen.contains(&figure) {
                    effect.falls += chance;
                }
            }
        }
        for effect in &mut effects {
            effect.mean = rounded(effect.mean / effect.chance);
            (effect.chance, effect.falls) = (rounded(effect.chance), rounded(effect.falls));
        }
        effects
    }
}

/// To four places, so that a certainty is exactly 1.
pub fn rounded(number: f64) -> f64 {
    (number * 10_000.0).round() / 10_000.0
}
