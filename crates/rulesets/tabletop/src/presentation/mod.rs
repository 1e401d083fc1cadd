//! The table, the log and the rules page.

pub mod catalog;
pub mod components;
pub mod narration;

mod palette;
pub mod view;
