//! What one game of practice leaves: the positions that it passed through, and what each was worth.

use std::ops::Range;

use undercroft_engine::{ComponentRef, Features, Verdict};

use crate::Score;
use crate::value::{Estimate, Example};

struct Visit {
    network: usize,
    active: Range<usize>,
    progress: f32,
    estimate: Estimate,
    /// How much better than usual the luck was on the way to the next.
    luck: Estimate,
    /// What followed was not the bot's best, and so says nothing of it.
    is_cut: bool,
}

#[derive(Default)]
pub struct Episode {
    visits: Vec<Visit>,
    active: Vec<(u32, f32)>,
    end: Estimate,
    discount: f32,
    pub score: Score,
    /// The component that it aimed to force was taken or used.
    pub has_forced: bool,
    /// It was given up, with no ending in sight.
    pub is_endless: bool,
    /// Each component that was taken or used, once.
    pub chosen: Vec<ComponentRef>,
    /// In ratings, with one for each decision.
    pub work: u64,
    /// The machine's.
    pub steps: u64,
}

impl Episode {
    pub fn visit(&mut self, features: &Features, estimate: Estimate) {
        let start = self.active.len();
        self.active.extend_from_slice(features.active());
        self.visits.push(Visit {
            network: features.network,
            active: start..self.active.len(),
            progress: features.progress - features.setback,
            estimate,
            luck: Estimate::default(),
            is_cut: false,
        });
    }

    /// Leaves what follows the latest position out of its target, and of all earlier ones.
    pub fn cut(&mut self) {
        if let Some(latest) = self.visits.last_mut() {
            latest.is_cut = true;
        }
    }

    pub fn add_luck(&mut self, luck: Estimate) {
        if let Some(latest) = self.visits.last_mut() {
            latest.luck.win += luck.win;
            latest.luck.progress += luck.progress;
        }
    }

    pub fn finish(&mut self, verdict: Verdict, features: &Features) {
        let is_won = verdict == Verdict::Win;
        let progress = if is_won { 1000 } else { (1000.0 * features.progress) as u64 };
        self.score = Score { games: 1, wins: is_won.into(), progress };
        (self.end, self.discount) =
            (Estimate::of_end(verdict, features), features.urgency.discount);
    }

    /// Forgets its positions.
    pub fn abandon(&mut self) {
        self.visits.clear();
        self.score = Score { games: 1, ..Score::default() };
    }

    /// Each position with its λ-return, less the luck that went into that.
    pub fn examples(&self, lambda: f32) -> impl Iterator<Item = Example<'_>> {
        let mut later = self.end;
        self.visits.iter().rev().filter_map(move |visit| {
            let own = visit.estimate;
            if visit.is_cut {
                later = own;
                return None;
            }
            let win = later.win - visit.luck.win;
            let to_come =
                (1.0 - self.discount) * (later.progress - visit.luck.progress - visit.progress);
            later.win = own.win + lambda * (win - own.win);
            later.progress = own.progress + lambda * (visit.progress + to_come - own.progress);
            let active = &self.active[visit.active.clone()];
            Some(Example { network: visit.network, active, win, progress_to_come: to_come })
        })
    }
}
