//! Ashmoor Delve's rules, one by one. The ids in the comments are those of `docs/ashmoor-delve.md`.

mod bots;
mod campaign;
mod cards;
mod drawn_map;
mod edits;
mod focus;
mod geometry;
mod hits;
mod meaning;
mod position;
mod previews;
mod promises;
mod random_play;
mod recipes;
mod rounds;
mod stored;
mod words;
