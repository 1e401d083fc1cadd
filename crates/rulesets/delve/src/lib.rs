//! Hex campaigns: heroes with two-halved cards against monsters with behaviour cards. Internal to
//! the `undercroft` crate.
//!
//! This supplies range, sight, monster movement, hits and the legal choices. The campaign, the round
//! and every number are in a game's model.

mod action;
mod board;
mod campaign;
mod catalog;
mod census;
mod combat;
mod content;
mod events;
mod facts;
mod focus;
mod hands;
mod hex;
mod map;
mod monsters;
mod narration;
mod order;
mod outlook;
mod rulebook;
mod saved;
mod sight;
mod tactics;
mod targeting;
mod town;
mod turn;
mod view;
mod walking;

use undercroft_engine::{
    Checker, Description, Fault, Id, Program, Ruleset, Scene, Sections, Sketch,
};
use undercroft_engine::{
    ComponentGroup, Counted, Handling, Lesson, Piece, Standing, Vocabulary, Words,
};

pub use content::Delve;
pub use focus::{Hunt, Reason, Route};
pub use hex::{COLUMNS, Hex, Hexes, ROWS};
pub use map::Map;

impl Ruleset for Delve {
    const NAME: &'static str = "delve";

    type Board = board::Board;
    type SavedBoard = saved::SavedBoard;
    type Action = action::Action;
    type ActionView = action::ActionView;
    type Event = events::Event;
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
        monsters::declare(words);
        facts::declare(words);
        rulebook::explain(words);
    }

    fn load<'m>(checker: &mut Checker<'m>, sections: &mut Sections<'m>) -> Delve {
        Delve::read(checker, sections)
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

    fn counted<'a>(&'a self, program: &'a Program) -> Vec<Counted<'a>> {
        census::counted(self, program)
    }

    #[inline]
    fn handles(scene: &Scene<Delve>, action: Self::Action) -> Option<(Handling, Piece)> {
        census::handles(scene, action)
    }

    fn standing<'a>(scene: &Scene<'a, Delve>) -> Standing<'a> {
        census::standing(scene)
    }

    fn describe(scene: &Scene<Delve>, action: Self::Action) -> Description<Self::ActionView> {
        action.describe(scene)
    }

    fn narrate(scene: &Scene<Delve>, event: &Self::Event, working: &str) -> Words {
        narration::narrate(scene, event, working)
    }

    fn view(scene: &Scene<Delve>) -> Self::View {
        view::BoardView::of(scene)
    }

    fn kept_zone(scene: &Scene<Delve>, zone: Id) -> Option<Vec<Id>> {
        view::kept_zone(scene, zone)
    }

    fn outlook(sketch: &Sketch<Delve>) -> Result<Self::Outlook, Fault> {
        outlook::Outlook::of(sketch)
    }

    fn fits(scene: &Scene<Delve>) -> bool {
        order::fits(scene)
    }

    fn save(scene: &Scene<Delve>) -> Self::SavedBoard {
        saved::SavedBoard::of(scene)
    }

    fn restore(scene: &Scene<Delve>, saved: Self::SavedBoard) -> Result<Self::Board, String> {
        saved.restore(scene)
    }
}
