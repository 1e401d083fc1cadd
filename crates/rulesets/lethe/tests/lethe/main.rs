//! Gates of Lethe's rules, one by one. The ids in the comments are those of
//! `docs/gates-of-lethe.md`.

mod allies;
mod arena;
mod attacks;
mod bosses;
mod bots;
mod boxed;
mod breaks;
mod cards;
mod edits;
mod enemies;
mod meaning;
mod mistakes;
mod plans;
mod previews;
mod promises;
mod random_play;
mod recipes;
mod rolls;
mod rounds;
mod stored;
mod wordings;
mod words;
