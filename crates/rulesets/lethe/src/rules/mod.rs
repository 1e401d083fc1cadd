//! The verbs, questions and facts that a model may use. They read and change `data`, and know nothing
//! of how it is shown.

pub mod allies;
pub mod attack;
pub mod damage;
pub mod draft;
pub mod effects;
pub mod encounter;
pub mod facts;
pub mod fight;
pub mod intentions;
pub mod party;
pub mod plan;
pub mod roll;
pub mod trials;
pub mod tricks;
