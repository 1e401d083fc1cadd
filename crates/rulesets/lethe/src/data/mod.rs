//! What a game is made of: its content, its board, and the actions and events of play. Nothing here
//! knows the rules.

pub mod action;
pub mod audit;
pub mod board;
pub mod content;
pub mod editing;
pub mod events;
pub mod queries;
pub mod saved;
pub mod turn;
