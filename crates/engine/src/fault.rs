//! The two ways in which a choice can fail. Neither changes the game.

use std::fmt;

use crate::model::{Diagnostic, Problem};
use crate::program::StepId;
use crate::{Model, Program, limits};

/// What went wrong in a step of a faulty model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the flow ran {} steps without reaching a decision", limits::STEPS_PER_DECISION)]
    NoDecision,
    #[error("triggers set each other off for {} steps", limits::STEPS_PER_DECISION)]
    TriggerLoop,
    /// It is no mistake in the model: see [`crate::budget`].
    #[error("working this out took too many steps")]
    OutOfBudget,
    #[error("this question has no legal answer")]
    NoAnswer,
    #[error("there is nothing to choose here")]
    NothingToChoose,
    #[error("working this out looked at more than {} things", limits::LOOKS_PER_DECISION)]
    TooManyLooks,
    #[error("no deal of the hidden cards fits what is known of them")]
    NoDeal,
    #[error("the flow ran out of steps before any ending was met")]
    NoEnding,
    #[error("division by zero")]
    DivisionByZero,
    #[error("there is no room for more {0}")]
    Full(&'static &'static str),
    #[error("inside `together`, a step may roll nothing and touch only its own seat's zones")]
    NotPrivate,
    #[error("a per-player zone was used where no player is acting")]
    NoSeat,
    /// A verb of the ruleset was used where it can make no sense.
    #[error("{0}")]
    Misuse(&'static &'static str),
}

impl Cause {
    fn hint(self) -> &'static str {
        match self {
            Cause::NoDecision => "every `repeat` needs an `ask`, or a `while` that turns false",
            Cause::TriggerLoop => "give the trigger an `if` that its own steps do not meet",
            Cause::OutOfBudget => "look for a `repeat` that goes round very often",
            Cause::NoAnswer => "put it under an `if` or a `while` that holds only when it has one",
            Cause::NothingToChoose => "add `if_able: true` to pass over it, or `optional: true`",
            Cause::TooManyLooks => "choose among fewer things, or nest fewer collections",
            Cause::NoDeal => {
                "look for a step that moves hidden cards which the ruleset keeps track of"
            }
            Cause::NoEnding => "put the game's steps under a `repeat` that has endings",
            Cause::DivisionByZero => "divide by `max(1, …)` instead",
            Cause::Full(_) => "the limits are listed in the model reference",
            Cause::NotPrivate => "move this step after the `together`",
            Cause::Misuse(_) => "the model reference says what each verb needs",
            Cause::NoSeat => "use it inside `together`, or in the turn of a player's figure",
        }
    }
}

/// A mistake in the model that only showed in play, with the step at which it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    pub diagnostic: Box<Diagnostic>,
}

impl Fault {
    #[cold]
    pub(crate) fn new(cause: Cause, step: StepId, program: &Program, model: &Model) -> Fault {
        let step = &program[step];
        let message = format!("{cause}, at step `{}`", step.path);
        let problem = Problem::new(step.place, message).hint(cause.hint());
        Fault { cause, diagnostic: Box::new(Diagnostic::new(problem, &model.sources)) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.diagnostic.message)?;
        match &self.diagnostic.excerpt {
            Some(at) => write!(f, " ({}:{}:{})", at.file, at.line, at.column),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Fault {}

/// Why a game was not started, or a choice not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The model does not allow this many players.
    #[error("this game is for {min} to {max} players, not {asked}")]
    Players { asked: u8, min: u8, max: u8 },
    /// Nothing is left to choose.
    #[error("the game is over")]
    GameOver,
    /// The choice names nothing that could be chosen.
    #[error("`{0}` is not one of the choices")]
    Unknown(String),
    /// The choice belongs to the seat with this number.
    #[error("that choice is seat {0}'s")]
    OtherSeat(u8),
    /// The choice breaks a rule, which is given in words.
    #[error("{0}")]
    Illegal(String),
    /// The choice is legal, but the model fails after it.
    #[error("the game's model is faulty: {0}")]
    Fault(#[from] Fault),
}
