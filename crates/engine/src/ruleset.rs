//! What a family of games supplies: the primitives that YAML would say badly or slowly.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{
    Checker, ComponentGroup, ComponentRef, Determinization, Fault, Figure, FinalStanding, Id,
    Interaction, Lesson, LogEntry, ModelSections, Narration, Play, Program, ReportWords,
    ReportedComponent, Scene, Seat, StatusId, TrialChanges, Vocabulary,
};

/// A legal action as those outside the engine see it.
pub struct ActionDescription<A> {
    /// Unique within an ask, and the same for the same action in any state.
    pub id: String,
    /// Understandable with no picture.
    pub label: String,
    pub action: A,
}

/// A family of games. The value itself is the ruleset's part of one checked model.
pub trait Ruleset: Sized + Send + Sync + 'static {
    /// What a model writes after `ruleset:`.
    const NAME: &'static str;
    /// Its outlook takes far longer than a choice, so a table should not wait for it.
    const HAS_SLOW_OUTLOOK: bool = false;

    /// What the lab calls the parts of a [`FinalStanding`].
    const REPORT_WORDS: ReportWords<&'static str> = ReportWords::PLAIN;
    /// Its games have little in common, and are all in the engine's language. Weights then serve only one game
    /// and its edits, an imagined seat goes by its own view, and reports give counters and chosen cards.
    const IS_OPEN_ENDED: bool = false;

    /// The ruleset's part of the state. All of it is public: secrets lie in zones.
    type Board: Copy + Default + PartialEq + Debug + Send + Sync;
    /// The board as a save holds it, by ids.
    type SavedBoard: Serialize + DeserializeOwned;
    /// An answer to one of its questions.
    type Action: Copy + PartialEq + Debug + Send;
    /// An action as JSON, with a `kind`.
    type ActionView: Serialize;
    /// Something that happened.
    type Event: Clone + Debug;
    /// An event as JSON, with a `kind`.
    type EventView: Serialize;
    /// What never changes in a game, such as its figures' numbers, as JSON.
    type Catalog: Serialize;
    /// The board as JSON.
    type View: Serialize;
    /// Previews and odds for a table to show.
    type Outlook: Serialize;

    /// Declares its verbs, questions, facts, groups and hooks.
    fn declare(words: &mut Vocabulary<Self>);

    /// If it has places: their ids, with what the model says of each. They are read before all else.
    fn places<'m>(_root: &mut crate::Fields<'m>) -> Option<crate::PlaceList<'m>> {
        None
    }

    /// Reads its own keys of a model. Errors go to the checker, which then discards the result.
    fn load<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Self;

    /// Gives a component that an editor has just added whatever else it needs to come into play. `like` is
    /// the one that it was copied from.
    fn bring_into_play(
        _edit: &mut crate::ModelEdit,
        _new: &crate::Entry,
        _like: Option<&crate::Entry>,
    ) {
    }

    /// Takes out whatever is only there for a component that an editor is about to remove.
    fn clear_away(_edit: &mut crate::ModelEdit, _gone: &crate::Entry) {}

    fn catalog(&self, program: &Program) -> Self::Catalog;

    /// All that is in the box, in groups, for the rules page and for printing.
    fn components(&self, _program: &Program) -> Vec<ComponentGroup> {
        Vec::new()
    }

    /// The rules that belong to no one step, such as how sight works, with the model's numbers.
    fn lessons(&self, _program: &Program) -> Vec<Lesson> {
        Vec::new()
    }

    /// The components that the lab reports on.
    fn reported<'a>(&'a self, _program: &'a Program) -> Vec<ReportedComponent<'a>> {
        Vec::new()
    }

    /// The component that an action takes or uses, by the first of its pieces.
    fn interaction(
        _scene: &Scene<Self>,
        _action: Self::Action,
    ) -> Option<(Interaction, ComponentRef)> {
        None
    }

    /// Which of [`HALVES`](crate::HALVES) an action uses, of a card that has two.
    fn half(_action: Self::Action) -> Option<usize> {
        None
    }

    fn standing<'a>(_scene: &Scene<'a, Self>) -> FinalStanding<'a> {
        FinalStanding::default()
    }

    fn describe(scene: &Scene<Self>, action: Self::Action) -> ActionDescription<Self::ActionView>;

    /// The rule that the action with this id would break, if the id names an action at all.
    fn why_not(_scene: &Scene<Self>, _id: &str) -> Option<String> {
        None
    }

    /// An event in words, just after it happened. `working` is the sum behind the verb's latest
    /// number.
    fn narrate(scene: &Scene<Self>, event: &Self::Event, working: &str) -> Narration;

    /// An event just after it happened, with as much of the board as a table needs to show it.
    fn event_view(scene: &Scene<Self>, event: &Self::Event) -> Self::EventView;

    /// What some events did to the figures, for the preview of a `choose`.
    fn changes(entries: &[LogEntry<Self>]) -> TrialChanges {
        TrialChanges::of(entries, |_, _| ())
    }

    /// The seat that answers a `choose` where no player is acting.
    fn lead(_scene: &Scene<Self>) -> Seat {
        Seat::FIRST
    }

    fn view(scene: &Scene<Self>) -> Self::View;

    /// Whether a figure has fallen, and lies in play until it is revived.
    fn is_down(_scene: &Scene<Self>, _figure: Figure) -> bool {
        false
    }

    /// Lets the board follow a change in how much of a status a figure has.
    fn status_changed(_play: &mut Play<Self>, _holder: Figure, _status: StatusId) {}

    /// The contents of an open zone that the board keeps itself, such as the figures on a map.
    fn kept_zone(_scene: &Scene<Self>, _zone: Id) -> Option<Vec<Id>> {
        None
    }

    /// Works out previews by playing on copies of `world`.
    fn outlook(world: &Determinization<Self>) -> Result<Self::Outlook, Fault>;

    /// If a guess at the hidden cards goes against what the board says in public, some seats whose cards
    /// are to blame.
    fn misfits(_scene: &Scene<Self>) -> Option<crate::SeatSet> {
        None
    }

    /// Counts the components that the board refers to against the zones that should hold them.
    fn audit(_scene: &Scene<Self>) -> Result<(), String> {
        Ok(())
    }

    fn save(scene: &Scene<Self>) -> Self::SavedBoard;

    /// `scene` has the saved figures and zones, and an empty board.
    fn restore(scene: &Scene<Self>, saved: Self::SavedBoard) -> Result<Self::Board, String>;
}
