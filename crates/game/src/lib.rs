//! The one `dyn` boundary: any ruleset's game, joined to the bots, behind one type.
//! Here choices become ids and labels, and views and events become JSON. Internal to the
//! `undercroft` crate.

mod book;
mod json;
mod loaded;
mod review;
mod running;
mod simulator;
mod tally;
mod texts;
pub mod variants;
mod wire;
mod with_bots;

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

pub use book::{Book, DiffFromOriginal, SourceText};
pub use json::Json;
pub use loaded::load_as;
pub use review::{Assessment, MOST_REVIEWED, Review, ReviewedMoment, Swing, SwingCause};
pub use simulator::{MOST_DECISIONS, SimOptions, Simulator, Transcript};
pub use tally::{ComponentName, GameSample, ResultCounts, Tally, TallyNames, Usage, add_rows};
pub use undercroft_bots::{
    BadWeights, BotKind, CurvePoint, PracticeLog, PracticePlan, Purpose, Score, Session, Weights,
    fingerprint,
};
pub use with_bots::ShippedWeights;

pub use undercroft_engine::limits::{self, FILE_BYTES};
pub use undercroft_engine::{
    Change, ChoiceResult, DamagedSave, Diagnostic, Document, Entry, Fault, HALVES, Id, LOOKS,
    Label, METRICS, Metric, Model, ModelEdit, ModelErrors, ModelParts, ModelResolver, PathStep,
    Refusal, ReportWords, Seat, SeatSet, Settings, Verdict, budget, capitalised, changes_between,
    derive_seed, is_picture_name, suggestion,
};
pub use undercroft_rulebook::{Difference, Rulebook, Words, WorkedExample};
pub use wire::{Ask, Event, GameInfo, Hint, Offer, Outcome, Snapshot};

use serde_json::Value;

/// A checked game of any family.
pub trait Game: Any + Send + Sync {
    fn info(&self) -> &GameInfo;

    fn model(&self) -> &Model;

    /// Of all that play depends on, so a game with other names, words or presets has the same.
    fn rules_fingerprint(&self) -> &str;

    /// A new game at its first decision, and what happened on the way there.
    fn start(&self, players: u8, seed: u64) -> Result<(Box<dyn Match>, Vec<Event>), Refusal>;

    /// The rules for people to read, with the worked examples played.
    fn rulebook(&self) -> &Rulebook;

    /// Whether it is best understood as an edit of a built-in game. Any game of a family with only one is.
    fn is_version_of(&self, built_in: &dyn Game) -> bool;

    /// What is doubtful in its model, which may be a whole copy of `original`.
    fn warnings(&self, original: Option<&dyn Game>) -> Vec<Diagnostic>;

    /// A JSON Schema for the models of its ruleset.
    fn schema(&self) -> Result<Value, ModelErrors>;

    /// As [`undercroft_engine::Program::open_keys`].
    fn open_keys(&self) -> &BTreeMap<String, Vec<String>>;

    /// As [`undercroft_engine::Ruleset::bring_into_play`].
    fn bring_into_play(&self, edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>);

    /// As [`undercroft_engine::Ruleset::clear_away`].
    fn clear_away(&self, edit: &mut ModelEdit, gone: &Entry);

    /// Another model of its ruleset. Emblems are not checked.
    fn load_other(&self, model: Model) -> Result<Arc<dyn Game>, ModelErrors>;

    fn restore(&self, snapshot: Snapshot) -> Result<Box<dyn Match>, DamagedSave>;

    /// The names that its tallies refer to.
    fn subject(&self) -> TallyNames;

    /// `weights` must be laid out for this game.
    fn simulator<'a>(
        &'a self,
        weights: &'a Weights,
        options: SimOptions,
    ) -> Box<dyn Simulator + 'a>;

    /// The weights that ship with its family, laid out for it.
    fn base_weights(&self) -> &Arc<Weights>;

    /// By path, a fingerprint of how each component is written, as [`Weights::texts`] has them.
    fn texts(&self) -> BTreeMap<String, String>;

    /// The games that one bot practises for a run, unless it is told otherwise.
    fn usual_practice(&self, players: u8) -> u64;

    /// Bots that have practised this game and its `variants`, which have the same components, or
    /// `None` if they were stopped. With no `start`, they learn from nothing.
    fn practise(
        &self,
        variants: &[Arc<dyn Game>],
        start: Option<&Arc<Weights>>,
        plan: &PracticePlan,
        session: Session,
    ) -> Option<Weights>;

    /// Any weights of its family, laid out for it.
    fn fit(&self, weights: &Arc<Weights>) -> Arc<Weights>;

    /// Whether the bots of its matches have practised this very game.
    fn is_practised(&self) -> bool;

    /// From now on the bots and hints of all its matches go by these weights.
    fn adopt(&self, weights: &Arc<Weights>);
}

/// A game in progress, with its luck. Whatever takes `seats` gives only what they may know.
pub trait Match: Send {
    fn view(&self, seats: SeatSet) -> Json;

    /// Previews and odds.
    fn outlook(&self, seats: SeatSet) -> Result<Json, Fault>;

    fn has_slow_outlook(&self) -> bool;

    /// Whether one seat may know something that another does not.
    fn has_own_secrets(&self) -> bool;

    /// `None` once the game is over.
    fn ask(&self, seats: SeatSet) -> Result<Option<Ask>, Fault>;

    /// The seats that have something to decide, and whether that is for the whole party.
    fn waits_for(&self) -> Result<(SeatSet, bool), Fault>;

    fn players(&self) -> u8;

    /// The names of the figures in play that a seat, from 1, owns.
    fn figures_of(&self, seat: u8) -> Vec<String>;

    /// Rounds begun, over the whole game.
    fn round(&self) -> u32;

    fn outcome(&self) -> Option<Outcome>;

    /// Takes a choice of one of `seats`. If it is refused, nothing changes.
    fn choose(&mut self, seats: SeatSet, id: &str) -> Result<(ChoiceResult, Vec<Event>), Refusal>;

    /// What a bot would do for `seats`: one choice, or several that belong together. It is empty if
    /// they have nothing to decide.
    fn ask_bot(&self, bot: BotKind, seats: SeatSet, seed: u64) -> Result<Vec<Offer>, Fault>;

    /// What the search bot would do for `seats`, and how that tends to turn out.
    fn hint(&self, seats: SeatSet, seed: u64) -> Result<Hint, Fault>;

    /// How things stand for whoever is to decide, who then took the choice with this id, if known.
    fn assess(&self, taken: Option<&str>) -> Result<Assessment, Refusal>;

    /// All of it, secrets and seed included.
    fn snapshot(&self) -> Snapshot;

    /// The same match, but with this seed.
    fn with_fresh_luck(&self, seed: u64) -> Box<dyn Match>;

    /// A match that `seats` cannot tell from this one. Its secrets and its luck come from `seed`.
    fn disguised(&self, seats: SeatSet, seed: u64) -> Result<Box<dyn Match>, Fault>;

    fn copy(&self) -> Box<dyn Match>;
}

/// What a model is loaded with.
#[derive(Clone, Copy)]
pub struct LoadOptions<'a> {
    /// Emblems are checked if their names are given.
    emblems: Option<&'a [&'a str]>,
    weights: &'static [ShippedWeights],
}

type Load = fn(Model, LoadOptions) -> Result<Arc<dyn Game>, ModelErrors>;

/// A ruleset, as an entry in the list of them.
#[derive(Clone, Copy)]
pub struct Family {
    name: &'static str,
    load: Load,
    weights: &'static [ShippedWeights],
}

impl Family {
    /// `load` calls [`load_as`] from the ruleset's own crate. The engine and the bots are then
    /// compiled for it there, once and beside its code, and not again in each program that lists it.
    pub const fn new(name: &'static str, load: Load) -> Family {
        Family { name, load, weights: &[] }
    }

    /// With what the bots of its built-in games have learnt.
    pub const fn with_weights(self, weights: &'static [ShippedWeights]) -> Family {
        Family { weights, ..self }
    }
}

/// Checks a model with the ruleset that it names. Emblems are checked too if their names are given.
pub fn load(
    families: &[Family],
    model: Model,
    emblems: Option<&[&str]>,
) -> Result<Arc<dyn Game>, ModelErrors> {
    let names: Vec<&str> = families.iter().map(|family| family.name).collect();
    let Family { load, weights, .. } = families[model.ruleset(&names)?];
    load(model, LoadOptions { emblems, weights })
}
