//! A worked example: a position, scripted rolls, choices, and what must result.

use crate::{Label, SourcePlace};

#[derive(Clone, Debug)]
pub struct Example {
    pub label: Label,
    pub players: u8,
    /// The script up to the first choice.
    pub rolls: String,
    pub moves: Vec<ExampleChoice>,
    pub expected: Vec<Expectation>,
    pub place: SourcePlace,
}

/// A choice by its id, and the script from there to the next.
#[derive(Clone, Debug)]
pub struct ExampleChoice {
    pub choice: String,
    pub rolls: String,
    pub place: SourcePlace,
}

#[derive(Clone, Debug)]
pub struct Expectation {
    /// A figure's tag, a counter, or `ending`.
    pub subject: String,
    /// One of a figure's numbers or statuses, or nothing.
    pub key: String,
    pub value: String,
    pub place: SourcePlace,
}
