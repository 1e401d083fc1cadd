//! What a position is worth: a small neural network, how it learns, and how it is kept.

mod file;
mod learner;
mod network;
mod shape;
mod vectors;
mod weights;

pub use file::{BadWeights, fingerprint};
pub use learner::{Example, Learner, Pace};
pub use network::{Estimate, Network, Rater};
pub use shape::Shape;
pub use weights::Weights;
