//! What a model declares, and what can happen.

pub mod content;
pub mod editing;
pub mod events;
pub mod map;
pub mod scenery;
