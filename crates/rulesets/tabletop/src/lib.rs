//! Any game of cards, dice and maps. Internal to the `undercroft` crate.
//!
//! This supplies links and distances, spreading, and a look for the table. All else is the engine's own
//! language, so it has no board and asks no question.

mod data;
mod presentation;
mod rules;
mod tactics;

use std::sync::Arc;

use undercroft_engine::{
    ActionDescription, Checker, ComponentGroup, Determinization, Entry, Fault, Fields, Lesson,
    ModelEdit, ModelSections, Narration, PlaceList, Program, ReportedComponent, Ruleset, Scene,
    Vocabulary,
};
use undercroft_game::{Family, Game, LoadOptions, Model, ModelErrors};

pub use data::content::Tabletop;
use data::events::Event;
use presentation::{catalog, components, narration, view};

pub const FAMILY: Family = Family::new(Tabletop::NAME, load);

#[inline(never)]
fn load(model: Model, options: LoadOptions) -> Result<Arc<dyn Game>, ModelErrors> {
    undercroft_game::load_as::<Tabletop>(model, options)
}

/// For the parts of a ruleset that this one does without. As JSON it is an empty object.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, ts_rs::TS,
)]
pub struct Nothing {}

impl Ruleset for Tabletop {
    const NAME: &'static str = "tabletop";
    const IS_OPEN_ENDED: bool = true;

    type Board = Nothing;
    type SavedBoard = Nothing;
    type Action = Nothing;
    type ActionView = Nothing;
    type Event = Event;
    type EventView = Event;
    type Catalog = catalog::Catalog;
    type View = view::View;
    type Outlook = Nothing;

    fn declare(words: &mut Vocabulary<Tabletop>) {
        rules::paths::declare(words);
        rules::spreading::declare(words);
        rules::pieces::declare(words);
    }

    fn places<'m>(root: &mut Fields<'m>) -> Option<PlaceList<'m>> {
        Some(data::map::places(root))
    }

    fn load<'m>(checker: &mut Checker<'m>, sections: &mut ModelSections<'m>) -> Tabletop {
        Tabletop::read(checker, sections)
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
        components::components(self, program)
    }

    fn lessons(&self, program: &Program) -> Vec<Lesson> {
        components::lessons(self, program)
    }

    fn reported<'a>(&'a self, program: &'a Program) -> Vec<ReportedComponent<'a>> {
        components::reported(program)
    }

    fn describe(_: &Scene<Tabletop>, action: Nothing) -> ActionDescription<Nothing> {
        ActionDescription { id: String::new(), label: String::new(), action }
    }

    fn narrate(scene: &Scene<Tabletop>, event: &Event, _: &str) -> Narration {
        narration::narrate(scene, event)
    }

    fn event_view(_: &Scene<Tabletop>, event: &Event) -> Event {
        event.clone()
    }

    fn view(scene: &Scene<Tabletop>) -> view::View {
        view::View::of(scene)
    }

    fn outlook(_: &Determinization<Tabletop>) -> Result<Nothing, Fault> {
        Ok(Nothing {})
    }

    fn save(_: &Scene<Tabletop>) -> Nothing {
        Nothing {}
    }

    fn restore(_: &Scene<Tabletop>, board: Nothing) -> Result<Nothing, String> {
        Ok(board)
    }
}
