//! Black Court's rules, one by one. The ids in the comments are those of `docs/black-court.md`.

mod bots;
mod edits;
mod endings;
mod enemies;
mod geometry;
mod meaning;
mod outlook;
mod party;
mod position;
mod promises;
mod random_play;
mod recipes;
mod setup;
mod stored;
mod words;
