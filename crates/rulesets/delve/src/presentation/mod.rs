//! The game as people and programs are shown it: views, words, previews, reports and the rules page.
//! Nothing here changes a game.

pub mod action_view;
pub mod card_lines;
pub mod catalog;
pub mod event_view;
pub mod narration;
pub mod outlook;
pub mod reporting;
pub mod rulebook;
pub mod view;
