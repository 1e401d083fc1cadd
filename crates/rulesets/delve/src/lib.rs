//! Hex campaigns: heroes with two-halved cards against monsters with behaviour cards. Internal to
//! the `undercroft` crate.
//!
//! This supplies range, sight, monster movement, hits and the legal choices. The campaign, the round
//! and every number are in a game's model.

mod data;
mod presentation;
mod rules;
mod tactics;

use std::sync::Arc;

use undercroft_engine::{
    ActionDescription, Checker, ComponentGroup, ComponentRef, Determinization, Entry, Fault,
    Figure, FinalStanding, Id, Interaction, Lesson, LogEntry, ModelEdit, ModelSections, Narration,
    Play, Program, ReportWords, ReportedComponent, Ruleset, Scene, SeatSet, StatusId, TrialChanges,
    Vocabulary,
};
use undercroft_game::{Family, Game, LoadOptions, Model, ModelErrors};

use data::{action, board, events, saved};
use presentation::{
    action_view, catalog, event_view, narration, outlook, reporting, rulebook, view,
};
use rules::{
    campaign, combat, facts, hands, monsters, order, party, shoving, targeting, town, turn, walking,
};

pub use data::content::Delve;
pub use data::hex::{COLUMNS, Hex, HexSet, ROWS};
pub use data::map::Map;
pub use data::route::{FocusReason, FocusRoute};
pub use rules::focus::FocusSearch;

pub const FAMILY: Family = Family::new(Delve::NAME, load);

#[inline(never)]
fn load(model: Model, options: LoadOptions) -> Result<Arc<dyn Game>, ModelErrors> {
    undercroft_game::load_as::<Delve>(model, options)
}

impl Ruleset for Delve {
    const NAME: &'static str = "delve";
    const REPORT_WORDS: ReportWords<&'static str> =
        ReportWords { member: "hero", unit: "hit points" };

    type Board = board::Board;
    type SavedBoard = saved::SavedBoard;
    type Action = action::Action;
    type ActionView = action_view::ActionView;
    type Event = events::Event;
    type EventView = event_view::EventView;
    type Catalog = catalog::Catalog;
    type View = view::BoardView;
    type Outlook = outlook::Outlook;

    fn declare(words: &mut Vocabulary<Delve>) {
        campaign::declare(words);
        town::declare(words);
        hands::declare(words);
        turn::declare(words);
        order::declare(words);
        walking::declare(words);
        targeting::declare(words);
        combat::declare(words);
        shoving::declare(words);
        party::declare(words);
        monsters::declare(words);
        facts::declare(words);
        rulebook::explain(words);
    }

    fn load<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Delve {
        Delve::read(checker, sections)
    }

    fn bring_into_play(edit: &mut ModelEdit, new: &Entry, like: Option<&Entry>) {
        data::editing::bring_into_play(edit, new, like);
    }

    fn clear_away(edit: &mut ModelEdit, gone: &Entry) {
        data::editing::clear_away(edit, gone);
    }

    fn catalog(&self, program: &Program) -> Self::Catalog {
        catalog::Catalog::of(self, program)
    }

    fn components(&self, program: &Program) -> Vec<ComponentGroup> {
        rulebook::components(self, program)
    }

    fn lessons(&self, program: &Program) -> Vec<Lesson> {
        rulebook::lessons(self, program)
    }

    fn reported<'a>(&'a self, program: &'a Program) -> Vec<ReportedComponent<'a>> {
        reporting::reported(self, program)
    }

    #[inline]
    fn interaction(
        scene: &Scene<Delve>,
        action: Self::Action,
    ) -> Option<(Interaction, ComponentRef)> {
        reporting::interaction(scene, action)
    }

    #[inline]
    fn half(action: Self::Action) -> Option<usize> {
        reporting::half(action)
    }

    fn standing<'a>(scene: &Scene<'a, Delve>) -> FinalStanding<'a> {
        reporting::standing(scene)
    }

    fn describe(scene: &Scene<Delve>, action: Self::Action) -> ActionDescription<Self::ActionView> {
        action.describe(scene)
    }

    fn narrate(scene: &Scene<Delve>, event: &Self::Event, working: &str) -> Narration {
        narration::narrate(scene, event, working)
    }

    fn event_view(scene: &Scene<Delve>, event: &Self::Event) -> Self::EventView {
        event_view::EventView::of(scene, event)
    }

    fn changes(entries: &[LogEntry<Delve>]) -> TrialChanges {
        outlook::TrialOutcome::of(entries).changes
    }

    fn view(scene: &Scene<Delve>) -> Self::View {
        view::BoardView::of(scene)
    }

    #[inline]
    fn status_changed(play: &mut Play<Delve>, holder: Figure, status: StatusId) {
        campaign::follow_status(play, holder, status);
    }

    fn kept_zone(scene: &Scene<Delve>, zone: Id) -> Option<Vec<Id>> {
        view::kept_zone(scene, zone)
    }

    fn outlook(world: &Determinization<Delve>) -> Result<Self::Outlook, Fault> {
        outlook::Outlook::of(world)
    }

    fn misfits(scene: &Scene<Delve>) -> Option<SeatSet> {
        order::misfits(scene)
    }

    fn save(scene: &Scene<Delve>) -> Self::SavedBoard {
        saved::SavedBoard::of(scene)
    }

    fn restore(scene: &Scene<Delve>, saved: Self::SavedBoard) -> Result<Self::Board, String> {
        saved.restore(scene)
    }
}
