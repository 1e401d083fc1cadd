//! The verbs and facts.

pub mod paths;
pub mod pieces;
pub mod spreading;
