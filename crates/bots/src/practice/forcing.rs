//! The components that practice can force, and which of them a game does.

use undercroft_engine::{ComponentRef, Forced, Game, HALVES, Ruleset, derive_seed};

use super::explore::Aim;

/// One is neglected if it has lately been chosen in less than this share of games.
const SELDOM: f32 = 0.1;
/// "Lately" is about so many games.
const MEMORY: f32 = 200.0;

/// Each component that a bot may choose, or each half of it, with its path.
pub fn forcible<R: Ruleset>(game: &Game<R>) -> Vec<(String, Forced)> {
    let mut all = Vec::new();
    for reported in game.reported() {
        let Some(component) = reported.ban.map(|ban| ban.component) else { continue };
        if reported.has_halves {
            all.extend(HALVES.iter().enumerate().map(|(half, key)| {
                (format!("{}.{key}", reported.path), Forced { component, half: Some(half) })
            }));
        } else {
            all.push((reported.path, Forced { component, half: None }));
        }
    }
    all
}

/// What one bot's practice knows of those, by their positions.
pub struct Forcing<'a> {
    pub all: &'a [(String, Forced)],
    pub edited: Vec<usize>,
    /// The share of games in which it has lately been chosen.
    chosen: Vec<f32>,
}

impl<'a> Forcing<'a> {
    pub fn new(all: &'a [(String, Forced)], edited: &[String]) -> Forcing<'a> {
        let edited = (0..all.len()).filter(|nth| edited.contains(&all[*nth].0)).collect();
        Forcing { all, edited, chosen: vec![1.0; all.len()] }
    }

    /// What was chosen in a game with nothing forced.
    pub fn note(&mut self, chosen: &[ComponentRef]) {
        for (share, (_, forced)) in self.chosen.iter_mut().zip(self.all) {
            *share += (f32::from(chosen.contains(&forced.component)) - *share) / MEMORY;
            // This keeps it from the slow, subnormal numbers.
            *share = share.max(1e-6);
        }
    }

    /// Those that the game with this seed forces.
    pub fn forced(&self, aim: Aim, seed: u64) -> Vec<usize> {
        match aim {
            Aim::Force(nth) => vec![nth],
            Aim::ForceEdited => self.edited.clone(),
            Aim::ForceNeglected => (0..self.all.len())
                .filter(|nth| {
                    self.chosen[*nth] < SELDOM && derive_seed(seed, *nth as u64).is_multiple_of(4)
                })
                .collect(),
            Aim::Win | Aim::Explore => Vec::new(),
        }
    }
}
