//! The engine's tests, played with a small ruleset of their own.

mod cellar;
mod chance;
mod errors;
mod expressions;
mod faults;
mod files;
mod flow;
mod layers;
mod saves;
mod secrets;
mod statuses;
mod triggers;
