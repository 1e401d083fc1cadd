//! What the rules page and the printed game say: the words explained, and all that is in the box.

mod components;
mod lessons;
mod maps;

pub use components::components;
pub use lessons::{explain, lessons};
