//! Choices: small values inside the engine, and ids and labels only for those outside it.

use serde::Serialize;

use crate::{Ruleset, Seat};

/// One thing that one seat may do now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<A> {
    pub seat: Seat,
    /// `None` takes back the seat's secret choices.
    pub action: Option<A>,
}

impl<A> Choice<A> {
    /// Whether it only takes something back. Bots skip these.
    pub fn is_edit(&self) -> bool {
        self.action.is_none()
    }
}

/// The choices of a ruleset. The list is reused from decision to decision.
pub type Choices<R> = Vec<Choice<<R as Ruleset>::Action>>;

/// Where a question puts its legal answers.
pub struct Offers<'a, R: Ruleset>(pub(crate) &'a mut Choices<R>);

impl<R: Ruleset> Offers<'_, R> {
    #[inline]
    pub fn add(&mut self, seat: Seat, action: R::Action) {
        self.0.push(Choice { seat, action: Some(action) });
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// A choice with its words.
pub struct Offer<R: Ruleset> {
    pub choice: Choice<R::Action>,
    pub id: String,
    pub label: String,
    pub action: ActionView<R::ActionView>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ActionView<A> {
    TakeBack,
    #[serde(untagged)]
    Rules(A),
}

/// What a choice did, besides changing the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Undo may not go back past it: it rolled, drew or revealed something, or is marked final.
    pub sealed: bool,
    /// The only seat whose question it changed, if the others' still stand.
    pub private_to: Option<Seat>,
}
