//! Players that see only what a seat may, and learn a game by playing it. Internal to the
//! `undercroft` crate.
//!
//! No bot reads a card. It makes each choice on a copy and rates the position that results, by
//! [`Weights`] that [`practise`] has fitted in self-play.

mod chances;
mod greedy;
mod kind;
mod policy;
mod practice;
mod prospects;
mod random;
mod search;
mod subject;
mod value;

use undercroft_engine::{Answer, Choice, Observation, Ruleset};

pub use kind::BotKind;
pub use practice::{
    CurvePoint, FIRST_PRACTICE, PracticeLog, PracticePlan, Purpose, Score, Session, practise,
};
pub use subject::Subject;
pub use value::{BadWeights, Shape, Weights, fingerprint};

pub trait Bot<R: Ruleset>: Send {
    /// Starts afresh for the game with this seed, so that its play depends on nothing else.
    fn begin(&mut self, seed: u64);

    /// The index of one of `choices`, of which there is at least one.
    fn choose(&mut self, observation: &Observation<R>, choices: &[Choice<R::Action>]) -> usize;

    /// What it means to do after its latest choice, as part of the same macro-action.
    fn intended(&self) -> Vec<Answer<R::Action>> {
        Vec::new()
    }
}
