//! Undercroft's engine. It is internal to the `undercroft` crate, and may change in any release.
//!
//! A [`Model`] is read from YAML and checked into a [`Game`], which runs a [`State`] from decision
//! to decision. The engine knows no game: a [`Ruleset`] supplies the verbs, questions and facts.

mod builtin;
mod census;
mod chance;
mod check;
mod choice;
mod component;
mod counts;
mod effects;
mod example;
mod fault;
mod formula;
mod game;
mod id;
mod known;
pub mod limits;
mod machine;
mod model;
mod program;
mod prose;

mod ruleset;
mod save;
mod scene;
mod seat;
mod sketch;
mod state;
mod story;

mod tactics;
mod term;
mod trial;
mod view;
mod vocabulary;

pub use census::{Ban, Counted, Handling, Piece, Standing};
pub use chance::{
    Chance, LowestRolls, Luck, Odds, Rng, SavedLuck, Script, TypicalRolls, derive_seed,
};
pub use check::{Checker, Fields, Item, Sections, Shape, Survey};
pub use choice::{Choice, Choices, Offer, Offers, Turn};
pub use component::{Cell, Component, ComponentGroup, DieFace, Make, MapSheet, MapSymbol, Terrain};
pub use counts::{COUNTS, Count, Counts};
pub use effects::{Change, Changes, Effect};
pub use example::{Example, Expectation, Move};
pub use fault::{Cause, Fault, Refusal};
pub use formula::{Dice, Formula, Value};
pub use game::Game;
pub use id::Id;
pub use known::{Asked, Known};
pub use machine::{Occasion, Play};
pub use model::{
    Diagnostic, Document, Excerpt, Model, ModelErrors, Parts, Place, Settings, Shelf, suggestion,
};
pub use program::{Block, CardId, Ending, EndingId, KindId, Label, Param, Pile, Program, SeenBy};
pub use program::{
    Deed, Form, Goal, Lesson, Outline, Preset, ScopeId, StatusId, Stream, Verdict, Zone, ZoneId,
};
pub use prose::{addend, capitalised, signed};
pub use ruleset::{Description, Ruleset};
pub use save::{Damaged, SavedFigure, SavedState};
pub use scene::{Scene, Tag};
pub use seat::{Seat, Seats};
pub use sketch::Sketch;
pub use state::{Figure, Lineup, State};
pub use story::{Audience, Entry, Event, Happening, PileName, Story, Words};
pub use tactics::{Bench, INTENTIONS, Intention, Intentions, Playout, Policy, Tactics};
pub use term::{Arg, Namespace, Term, Type};
pub use trial::{Trial, TrialResult};
pub use view::{FigureView, View};
pub use vocabulary::{Done, Glossary, Vocabulary};
