//! Choices: small values inside the engine, and ids and labels only for those outside it.

use std::num::NonZeroU16;

use serde::Serialize;

use crate::{PickView, Ruleset, Seat};

/// One thing that one seat may do now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<A> {
    pub seat: Seat,
    /// Missing for a pick, and for taking back the seat's secret choices.
    pub action: Option<A>,
    pub(crate) pick: Option<Pick>,
    pub(crate) edit: bool,
}

/// An answer to a `choose`: a position among its things or its options, or that no more are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick(NonZeroU16);

impl Pick {
    pub(crate) const DONE: Pick = Pick(NonZeroU16::MAX);

    pub(crate) fn at(position: usize) -> Pick {
        Pick(NonZeroU16::MIN.saturating_add(position as u16))
    }

    pub(crate) fn position(self) -> Option<usize> {
        (self != Pick::DONE).then(|| usize::from(self.0.get() - 1))
    }
}

/// An answer to any question: the ruleset's, or the model's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer<A> {
    Action(A),
    Pick(Pick),
}

impl<A> Answer<A> {
    pub fn action(self) -> Option<A> {
        match self {
            Answer::Action(action) => Some(action),
            Answer::Pick(_) => None,
        }
    }
}

impl<A: Copy> Choice<A> {
    #[inline]
    pub(crate) fn of(seat: Seat, answer: Answer<A>) -> Choice<A> {
        match answer {
            Answer::Action(action) => {
                Choice { seat, action: Some(action), pick: None, edit: false }
            }
            Answer::Pick(pick) => Choice { seat, action: None, pick: Some(pick), edit: false },
        }
    }

    /// `None` if it takes back the seat's secret choices.
    #[inline]
    pub fn answer(&self) -> Option<Answer<A>> {
        self.action.map(Answer::Action).or(self.pick.map(Answer::Pick))
    }

    /// Whether it only takes something back. Bots skip these.
    pub fn is_edit(&self) -> bool {
        self.edit
    }
}

/// The choices of a ruleset. The list is reused from decision to decision.
pub type ChoiceList<R> = Vec<Choice<<R as Ruleset>::Action>>;

/// Where a question puts its legal answers.
pub struct ChoiceSink<'a, R: Ruleset> {
    /// Missing where the machine only asks whether there is any answer.
    list: Option<&'a mut ChoiceList<R>>,
    with_edits: bool,
    /// Noted only where there is no list.
    pub(crate) first: Option<R::Action>,
}

impl<'a, R: Ruleset> ChoiceSink<'a, R> {
    pub(crate) fn listing(list: &'a mut ChoiceList<R>, with_edits: bool) -> ChoiceSink<'a, R> {
        ChoiceSink { list: Some(list), with_edits, first: None }
    }

    pub(crate) fn probe() -> ChoiceSink<'a, R> {
        ChoiceSink { list: None, with_edits: false, first: None }
    }

    #[inline]
    pub fn add(&mut self, seat: Seat, action: R::Action) {
        match &mut self.list {
            Some(list) => list.push(Choice { seat, action: Some(action), pick: None, edit: false }),
            None => self.first = self.first.or(Some(action)),
        }
    }

    /// An answer that only takes something back. A question needs some other answer too.
    #[inline]
    pub fn add_edit(&mut self, seat: Seat, action: R::Action) {
        if let Some(list) = self.list.as_mut().filter(|_| self.with_edits) {
            list.push(Choice { seat, action: Some(action), pick: None, edit: true });
        }
    }

    /// Whether no more answers are wanted, so that a costly listing can stop early.
    pub fn is_satisfied(&self) -> bool {
        self.first.is_some()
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
    Choose(Box<PickView>),
    #[serde(untagged)]
    Rules(A),
}

/// What a choice did, besides changing the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChoiceResult {
    /// Undo may not go back past it: it rolled, drew or revealed something, or is marked final.
    pub sealed: bool,
    /// The only seat whose question it changed, if the others' still stand.
    pub private_to: Option<Seat>,
}
