//! The engine's tests, played with a small ruleset of their own.

mod cellar;
mod chance;
mod errors;
mod expressions;
mod faults;
mod files;
mod flow;
mod language;
mod layers;
mod random_models;
mod saves;
mod secrets;
mod statuses;
mod triggers;

mod whole_games;
