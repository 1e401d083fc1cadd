//! What a game is made of: its content, its board, and the actions and events of play. Nothing here
//! knows the rules.

pub mod action;
pub mod board;
pub mod content;
pub mod editing;
pub mod events;
pub mod hex;
pub mod map;
pub mod route;
pub mod saved;
pub mod sight;
