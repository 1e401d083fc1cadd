//! Chess-set skirmishes: a party against a court of enemies, on a board with walls. Internal to the
//! `undercroft` crate.
//!
//! This supplies geometry, sight, damage and the legal actions. The turn structure and every number
//! are in a game's model.

mod data;
mod presentation;
mod rules;
mod tactics;

use std::sync::Arc;

use undercroft_engine::{
    ActionDescription, Checker, ComponentGroup, ComponentRef, Determinization, Fault, Figure,
    FinalStanding, Interaction, Lesson, LogEntry, ModelSections, Narration, Program, ReportWords,
    ReportedComponent, Ruleset, Scene, TrialChanges, Vocabulary,
};
use undercroft_game::{Family, Game, LoadOptions, Model, ModelErrors};

use data::{action, board, events, saved};
use presentation::{
    action_view, event_view, illegal, narration, outlook, reporting, rulebook, view,
};
use rules::{combat, facts, hunting, party, setup, shoving};

pub use data::content::Court;
pub use data::tile::{Tile, TileSet};

pub const FAMILY: Family = Family::new(Court::NAME, load);

#[inline(never)]
fn load(model: Model, options: LoadOptions) -> Result<Arc<dyn Game>, ModelErrors> {
    undercroft_game::load_as::<Court>(model, options)
}

impl Ruleset for Court {
    const NAME: &'static str = "court";
    const REPORT_WORDS: ReportWords<&'static str> =
        ReportWords { member: "hero", unit: "hit points" };
    const HAS_SLOW_OUTLOOK: bool = true;

    type Board = board::Board;
    type SavedBoard = saved::SavedBoard;
    type Action = action::Action;
    type ActionView = action_view::ActionView;
    type Event = events::Event;
    type EventView = event_view::EventView;
    type Catalog = view::Catalog;
    type View = view::BoardView;
    type Outlook = outlook::Outlook;

    fn declare(words: &mut Vocabulary<Court>) {
        setup::declare(words);
        party::declare(words);
        combat::declare(words);
        hunting::declare(words);
        shoving::declare(words);
        facts::declare(words);
        rulebook::explain(words);
    }

    fn load<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Court {
        Court::read(checker, sections)
    }

    fn catalog(&self, program: &Program) -> Self::Catalog {
        view::Catalog::of(self, program)
    }

    fn components(&self, program: &Program) -> Vec<ComponentGroup> {
        rulebook::components(self, program)
    }

    fn lessons(&self, _: &Program) -> Vec<Lesson> {
        rulebook::lessons(self)
    }

    fn reported<'a>(&'a self, program: &'a Program) -> Vec<ReportedComponent<'a>> {
        reporting::reported(self, program)
    }

    #[inline]
    fn interaction(
        scene: &Scene<Court>,
        action: Self::Action,
    ) -> Option<(Interaction, ComponentRef)> {
        reporting::interaction(scene, action)
    }

    fn standing<'a>(scene: &Scene<'a, Court>) -> FinalStanding<'a> {
        reporting::standing(scene)
    }

    fn describe(scene: &Scene<Court>, action: Self::Action) -> ActionDescription<Self::ActionView> {
        action.describe(scene)
    }

    fn why_not(scene: &Scene<Court>, id: &str) -> Option<String> {
        let illegal = illegal::check(scene, action::Action::parse(scene, id)?).err()?;
        Some(illegal.to_string())
    }

    fn narrate(scene: &Scene<Court>, event: &Self::Event, working: &str) -> Narration {
        narration::narrate(scene, event, working)
    }

    fn event_view(scene: &Scene<Court>, event: &Self::Event) -> Self::EventView {
        event_view::EventView::of(scene, event)
    }

    fn changes(entries: &[LogEntry<Court>]) -> TrialChanges {
        outlook::TrialOutcome::of(entries, None).changes
    }

    fn view(scene: &Scene<Court>) -> Self::View {
        view::BoardView::of(scene)
    }

    #[inline]
    fn is_down(scene: &Scene<Court>, figure: Figure) -> bool {
        scene.in_play(Some(figure)).is_some() && scene.board().is_down(figure)
    }

    fn outlook(world: &Determinization<Court>) -> Result<Self::Outlook, Fault> {
        outlook::Outlook::of(world)
    }

    fn save(scene: &Scene<Court>) -> Self::SavedBoard {
        saved::SavedBoard::of(scene)
    }

    fn restore(scene: &Scene<Court>, saved: Self::SavedBoard) -> Result<Self::Board, String> {
        saved.restore(scene)
    }
}
