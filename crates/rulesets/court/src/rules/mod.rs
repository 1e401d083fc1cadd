//! The verbs, questions and facts that a model may use. They read and change `data`, and know nothing
//! of how it is shown.

pub mod combat;
pub mod facts;
pub mod hunting;
pub mod party;
pub mod setup;
pub mod shoving;
