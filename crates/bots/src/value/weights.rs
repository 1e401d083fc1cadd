//! What some bots have learnt of a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Network, Shape};
use crate::PracticeLog;

#[derive(Clone, Debug)]
pub struct Weights {
    /// The name of the game that they practised.
    pub game: String,
    /// The fingerprints of the models that they are ready for.
    pub models: Vec<String>,
    /// For weights that ship, a fingerprint of how each component was written, by its path.
    pub texts: BTreeMap<String, String>,
    pub log: PracticeLog,
    pub(crate) shape: Shape,
    /// Each practised on seeds of its own, so how they differ shows the noise of practice.
    pub(crate) bots: Vec<Network>,
}

impl Weights {
    /// One bot that knows nothing, and so goes by progress alone.
    pub fn blank(shape: &Shape) -> Weights {
        Weights {
            game: String::new(),
            models: Vec::new(),
            texts: BTreeMap::new(),
            log: PracticeLog::default(),
            bots: vec![shape.zeros()],
            shape: shape.clone(),
        }
    }

    pub fn ruleset(&self) -> &str {
        &self.shape.ruleset
    }

    /// Whether they have practised the rules with this fingerprint.
    pub fn are_for(&self, rules: &str) -> bool {
        self.models.iter().any(|model| model == rules)
    }

    /// Whether they know nothing yet.
    pub fn are_blank(&self) -> bool {
        self.game.is_empty()
    }

    /// Whether a game of this shape is theirs, or an edit of it.
    pub fn are_akin_to(&self, shape: &Shape) -> bool {
        self.shape.is_mostly_in(shape)
    }

    /// Twelve hex digits that stand for how these bots play.
    pub fn fingerprint(&self) -> String {
        let bits = self.bots.iter().flat_map(|bot| &bot.rows).flat_map(|row| row.0);
        let bytes: Vec<u8> = bits.flat_map(f32::to_le_bytes).collect();
        super::fingerprint(bytes)
    }

    /// How many bots there are.
    pub fn bots(&self) -> usize {
        self.bots.len()
    }

    /// These weights, laid out for a game with other components.
    pub fn fitted(self: &Arc<Weights>, shape: &Shape) -> Arc<Weights> {
        if self.shape == *shape {
            return self.clone();
        }
        Arc::new(Weights {
            game: self.game.clone(),
            models: self.models.clone(),
            texts: self.texts.clone(),
            log: self.log.clone(),
            bots: self.bots.iter().map(|bot| shape.carry_over(&self.shape, bot)).collect(),
            shape: shape.clone(),
        })
    }
}
