//! Dice-bag climbs: heroes who buy dice and summon allies, against a boss behind a frontline.
//! Internal to the `undercroft` crate.
//!
//! This supplies rolls, plans, the damage pipeline and the legal choices. The climb, the round, the
//! turn and every number are in a game's model.

mod data;
mod presentation;
mod rules;
mod tactics;

use std::sync::Arc;

use undercroft_engine::{
    ActionDescription, Checker, ComponentGroup, ComponentRef, Determinization, Entry, Fault,
    FinalStanding, Interaction, Lesson, LogEntry, ModelEdit, ModelSections, Narration, Program,
    ReportWords, ReportedComponent, Ruleset, Scene, Seat, TrialChanges, Vocabulary,
};
use undercroft_game::{Family, Game, LoadOptions, Model, ModelErrors};

use data::{action, audit, board, events, saved};
use presentation::{
    action_view, catalog, event_view, illegal, narration, outlook, reporting, rulebook, view,
};
use rules::{
    allies, attack, damage, draft, effects, encounter, facts, fight, intentions, party, plan, roll,
};

pub use data::content::Lethe;

pub const FAMILY: Family = Family::new(Lethe::NAME, load);

#[inline(never)]
fn load(model: Model, options: LoadOptions) -> Result<Arc<dyn Game>, ModelErrors> {
    undercroft_game::load_as::<Lethe>(model, options)
}

impl Ruleset for Lethe {
    const NAME: &'static str = "lethe";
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

    fn declare(words: &mut Vocabulary<Lethe>) {
        party::declare(words);
        encounter::declare(words);
        intentions::declare(words);
        roll::declare(words);
        plan::declare(words);
        fight::declare(words);
        effects::declare(words);
        allies::declare(words);
        attack::declare(words);
        damage::declare(words);
        draft::declare(words);
        facts::declare(words);
        rulebook::explain(words);
    }

    fn load<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Lethe {
        Lethe::read(checker, sections)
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
        scene: &Scene<Lethe>,
        action: Self::Action,
    ) -> Option<(Interaction, ComponentRef)> {
        reporting::interaction(scene, action)
    }

    fn standing<'a>(scene: &Scene<'a, Lethe>) -> FinalStanding<'a> {
        reporting::standing(scene)
    }

    fn describe(scene: &Scene<Lethe>, action: Self::Action) -> ActionDescription<Self::ActionView> {
        action.describe(scene)
    }

    fn why_not(scene: &Scene<Lethe>, id: &str) -> Option<String> {
        illegal::why_not(scene, id)
    }

    fn narrate(scene: &Scene<Lethe>, event: &Self::Event, working: &str) -> Narration {
        narration::narrate(scene, event, working)
    }

    fn event_view(scene: &Scene<Lethe>, event: &Self::Event) -> Self::EventView {
        event_view::EventView::of(scene, event)
    }

    fn changes(entries: &[LogEntry<Lethe>]) -> TrialChanges {
        outlook::changes(entries)
    }

    fn lead(scene: &Scene<Lethe>) -> Seat {
        scene.board().lead
    }

    fn view(scene: &Scene<Lethe>) -> Self::View {
        view::BoardView::of(scene)
    }

    fn outlook(world: &Determinization<Lethe>) -> Result<Self::Outlook, Fault> {
        outlook::Outlook::of(world)
    }

    fn audit(scene: &Scene<Lethe>) -> Result<(), String> {
        audit::audit(scene)
    }

    fn save(scene: &Scene<Lethe>) -> Self::SavedBoard {
        saved::SavedBoard::of(scene)
    }

    fn restore(scene: &Scene<Lethe>, saved: Self::SavedBoard) -> Result<Self::Board, String> {
        saved.restore(scene)
    }
}
