//! Undercroft's engine. It is internal to the `undercroft` crate, and may change in any release.
//!
//! A [`Model`] is read from YAML and checked into a [`Game`], which runs a [`State`] from decision
//! to decision. The engine knows no game: a [`Ruleset`] supplies the verbs, questions and facts.

pub mod budget;
mod builtin;
mod card_verbs;
mod chance;
mod changes;
mod check;
mod choice;
mod component;
mod dealing;
mod example;
mod fault;
mod formula;
mod game;
mod horizon;
mod id;
pub mod limits;
mod machine;
mod metrics;
mod model;
mod observation;
mod onward;
mod picks;
mod places;
mod program;
mod prose;
mod reporting;
mod values;

mod determinization;
mod events;
mod ruleset;
mod save;
mod scene;
mod seat;
mod state;

mod tactics;
mod term;
mod trial;
mod view;
mod vocabulary;

pub use chance::{
    Chance, HighestRolls, LowestRolls, Luck, Odds, Rng, SavedLuck, ScriptedChance, derive_seed,
};
pub use changes::{ChangeKind, ChangeStats, TrialChanges};
pub use check::{Checker, ExpectedKeys, Fields, Item, ModelSections, PlaceList, Shape};
pub use choice::{Answer, Choice, ChoiceList, ChoiceResult, ChoiceSink, Offer, Pick};
pub use component::{
    Component, ComponentForm, ComponentGroup, DieFace, MapCell, MapSymbol, PrintedMap, Terrain,
};
pub use determinization::Determinization;
pub use events::{Audience, EngineEvent, Event, EventLog, LogEntry, Narration, PileName};
pub use example::{Example, ExampleChoice, Expectation};
pub use fault::{Cause, Fault, Refusal};
pub use formula::{Dice, ENGINE_WORDS, Fold, Formula, Items, Value};
pub use game::Game;
pub use horizon::{Horizon, Pause};
pub use id::Id;
pub use machine::{Play, TriggerContext};
pub use metrics::{METRICS, Metric, UsageRecorder};
pub use model::{
    Change, Diagnostic, Document, Entry, Excerpt, LOOKS, Model, ModelEdit, ModelErrors, ModelParts,
    ModelResolver, PathStep, Settings, SourcePlace, changes_between, is_picture_name, suggestion,
};
pub use observation::{Observation, OpenQuestion};
pub use onward::{Met, Stretch};
pub use picks::{BarredOption, Outlook, PickPreview, PickView};
pub use program::{
    AttributeId, Bearer, Block, CardId, CardLine, Ending, EndingId, EndingText, Gate, KindId,
    Label, Lesson, Outline, Param, Pile, Preset, Program, ScopeId, SeenBy, StatusId, StepForm,
    Stream, Verdict, Zone, ZoneId,
};
pub use prose::{addend, capitalised, plural, signed};
pub use reporting::{
    Ban, ComponentRef, FinalStanding, HALVES, Interaction, ReportWords, ReportedComponent,
};
pub use ruleset::{ActionDescription, Ruleset};
pub use save::{DamagedSave, SavedFigure, SavedState};
pub use scene::{Scene, Tag};
pub use seat::{Seat, SeatSet};
pub use state::{Figure, Lineup, State};
pub use tactics::{
    Columns, Effort, Features, Forced, Holder, Judge, Layout, Lookahead, MacroAction,
    SHORTLIST_SIZE, Section, Senses, Shortlist, Table, TableShape, Tactics, Urgency, Workspace,
    median, ramp, squashed,
};
pub use term::{Arg, Namespace, Term, Type};
pub use trial::{Trial, TrialResult};
pub use values::PlainValue;
pub use view::{AttributeView, FigureView, View};
pub use vocabulary::{Glossary, Listing, StepResult, Vocabulary};
