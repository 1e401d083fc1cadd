//! The verbs, questions and facts that a model may use. They read and change `data`, and know nothing
//! of how it is shown.

pub mod campaign;
pub mod combat;
pub mod doors;
pub mod facts;
pub mod focus;
pub mod hands;
pub mod monsters;
pub mod order;
pub mod party;
pub mod shoving;
pub mod targeting;
pub mod town;
pub mod turn;
pub mod walking;
