//! Summing many trial runs into what a preview shows: who would be hurt or helped, by how much.

use serde::Serialize;
use ts_rs::TS;

use crate::{EngineEvent, Event, Id, LogEntry, Odds, Ruleset, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ChangeKind {
    Damage,
    Healing,
    Revival,
    Status { status: Id },
}

/// What one way for the dice and cards to fall did to the figures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrialChanges {
    amounts: Vec<(Tag, ChangeKind, i32)>,
    fallen: Vec<Tag>,
    is_lost: bool,
}

impl TrialChanges {
    /// Notes the statuses gained, and lets `note` read each of the ruleset's own events.
    pub fn of<'e, R: Ruleset>(
        entries: impl IntoIterator<Item = &'e LogEntry<R>>,
        mut note: impl FnMut(&mut TrialChanges, &R::Event),
    ) -> TrialChanges {
        let mut changes = TrialChanges::default();
        for entry in entries {
            changes.is_lost |= entry.is_loss();
            match entry.event {
                Event::Rules(ref event) => note(&mut changes, event),
                Event::Engine(EngineEvent::Status {
                    figure, status, change: gain @ 1.., ..
                }) => {
                    changes.add(figure, ChangeKind::Status { status }, gain);
                }
                Event::Engine(_) => {}
            }
        }
        changes
    }

    pub fn add(&mut self, figure: Tag, change: ChangeKind, amount: i32) {
        match self.amounts.iter_mut().find(|it| (it.0, it.1) == (figure, change)) {
            Some((.., total)) => *total = total.saturating_add(amount),
            None => self.amounts.push((figure, change, amount)),
        }
    }

    /// Leaves only the changes that are wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(Tag, ChangeKind) -> bool) {
        self.amounts.retain(|(figure, change, _)| is_wanted(*figure, *change));
    }

    pub fn fell(&mut self, figure: Tag) {
        self.fallen.push(figure);
    }
}

/// One kind of change to one figure, over all outcomes.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ChangeStats {
    figure: Tag,
    #[serde(flatten)]
    change: ChangeKind,
    /// The probability that it happens at all. The amounts are for when it does.
    chance: f64,
    least: i32,
    most: i32,
    mean: f64,
    /// The probability that the figure falls.
    falls: f64,
}

impl ChangeStats {
    /// Takes in the least and the most of another account of the same change.
    pub fn widen_to(&mut self, other: &ChangeStats) {
        if (self.figure, self.change) == (other.figure, other.change) {
            (self.least, self.most) = (self.least.min(other.least), self.most.max(other.most));
        }
    }
}

impl<T> Odds<T> {
    pub fn effects(&self, changes: impl Fn(&T) -> &TrialChanges) -> Vec<ChangeStats> {
        let mut effects: Vec<ChangeStats> = Vec::new();
        for (outcome, chance) in &self.outcomes {
            let TrialChanges { amounts, fallen, .. } = changes(outcome);
            for &(figure, change, amount) in amounts {
                let known =
                    effects.iter().position(|it| (it.figure, it.change) == (figure, change));
                let index = known.unwrap_or_else(|| {
                    let (least, most) = (amount, amount);
                    effects.push(ChangeStats {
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
                if change == ChangeKind::Damage && fallen.contains(&figure) {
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

    /// The probability that the game, or a scope such as one try at it, is lost.
    pub fn chance_of_loss(&self, changes: impl Fn(&T) -> &TrialChanges) -> f64 {
        self.chance_that(|outcome| changes(outcome).is_lost)
    }

    pub fn chance_that(&self, holds: impl Fn(&T) -> bool) -> f64 {
        self.mean_of(|outcome| f64::from(holds(outcome)))
    }

    /// The least and the most of an amount.
    pub fn span_of(&self, amount: impl Fn(&T) -> i32) -> [i32; 2] {
        let amounts = || self.outcomes.iter().map(|(outcome, _)| amount(outcome));
        [amounts().min(), amounts().max()].map(Option::unwrap_or_default)
    }

    pub fn mean_of(&self, amount: impl Fn(&T) -> f64) -> f64 {
        rounded(self.outcomes.iter().fold(0.0, |sum, (it, chance)| sum + chance * amount(it)))
    }

    /// The probability of each value that `part` finds in the outcomes.
    pub fn chances<P: PartialEq>(&self, part: impl Fn(&T) -> Option<P>) -> Vec<(P, f64)> {
        let mut parts = Odds { outcomes: Vec::new(), exact: self.exact };
        for (outcome, chance) in &self.outcomes {
            part(outcome).into_iter().for_each(|part| parts.add(part, *chance));
        }
        parts.outcomes.into_iter().map(|(part, chance)| (part, rounded(chance))).collect()
    }
}

/// To four places, so that a certainty is exactly 1, and nothing else is 0 or 1.
fn rounded(number: f64) -> f64 {
    match (number * 10_000.0).round() {
        0.0 if number > 1e-12 => 0.0001,
        10_000.0 if number < 1.0 - 1e-9 => 0.9999,
        steps => steps / 10_000.0,
    }
}
