//! The one `dyn` boundary: any ruleset's game, joined to the bots, behind one type.
//! Here choices become ids and labels, and views and events become JSON. Internal to the
//! `undercroft` crate.

mod book;
mod json;
mod loaded;
mod running;
mod simulator;
mod tally;
mod wire;

use std::sync::Arc;

pub use book::{Book, DiffFromOriginal, SourceText};
pub use json::Json;
pub use loaded::load_as;
pub use simulator::{MOST_DECISIONS, SimOptions, Simulator, Transcript};
pub use tally::{ComponentName, GameSample, ResultCounts, Tally, TallyNames, Usage};
pub use undercroft_bots::BotKind;

pub use undercroft_engine::limits::FILE_BYTES;
pub use undercroft_engine::{
    ChoiceResult, DamagedSave, Diagnostic, Document, Fault, Id, Label, METRICS, Metric, Model,
    ModelErrors, ModelParts, ModelResolver, Refusal, Seat, SeatSet, Settings, Verdict, derive_seed,
    suggestion,
};
pub use undercroft_rulebook::{Difference, Rulebook, WorkedExample};
pub use wire::{Ask, Event, GameInfo, Hint, Offer, Outcome, Snapshot};

use serde_json::Value;

/// A checked game of any family.
pub trait Game: Send + Sync {
    fn info(&self) -> &GameInfo;

    fn model(&self) -> &Model;

    /// A new game at its first decision, and what happened on the way there.
    fn start(&self, players: u8, seed: u64) -> Result<(Box<dyn Match>, Vec<Event>), Refusal>;

    /// The rules for people to read, with the worked examples played.
    fn rulebook(&self) -> &Rulebook;

    /// A JSON Schema for the models of its ruleset.
    fn schema(&self) -> Result<Value, ModelErrors>;

    fn restore(&self, snapshot: Snapshot) -> Result<Box<dyn Match>, DamagedSave>;

    /// The names that its tallies refer to.
    fn subject(&self) -> TallyNames;

    fn simulator(&self, options: SimOptions) -> Box<dyn Simulator + '_>;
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

    /// All of it, secrets and seed included.
    fn snapshot(&self) -> Snapshot;

    /// The same match, but with this seed.
    fn with_fresh_luck(&self, seed: u64) -> Box<dyn Match>;

    /// A match that `seats` cannot tell from this one. Its secrets and its luck come from `seed`.
    fn disguised(&self, seats: SeatSet, seed: u64) -> Result<Box<dyn Match>, Fault>;

    fn copy(&self) -> Box<dyn Match>;
}

type Load = fn(Model, Option<&[&str]>) -> Result<Arc<dyn Game>, ModelErrors>;

/// A ruleset, as an entry in the list of them.
#[derive(Clone, Copy)]
pub struct Family {
    name: &'static str,
    load: Load,
}

impl Family {
    /// `load` calls [`load_as`] from the ruleset's own crate. The engine and the bots are then
    /// compiled for it there, once and beside its code, and not again in each program that lists it.
    pub const fn new(name: &'static str, load: Load) -> Family {
        Family { name, load }
    }
}

/// Checks a model with the ruleset that it names. Emblems are checked too if their names are given.
pub fn load(
    families: &[Family],
    model: Model,
    emblems: Option<&[&str]>,
) -> Result<Arc<dyn Game>, ModelErrors> {
    let names: Vec<&str> = families.iter().map(|family| family.name).collect();
    (families[model.ruleset(&names)?].load)(model, emblems)
}
