//! Play, simulate and remake cooperative tabletop games.
//!
//! This is the library behind the `undercroft` command. It lets a Rust program load a game and play
//! it:
//!
//! ```
//! let game = undercroft::Game::load("black-court", &["rook_hp=40"])?;
//! let mut play = game.start(4, 7)?;
//! while let Some(choice) = play.choices().pop() {
//!     play.choose(&choice.id)?;
//! }
//! assert_eq!(play.won(), Some(false));
//! # Ok::<(), undercroft::Error>(())
//! ```

#![warn(missing_docs)]

mod api;
mod command;
mod embedded;
mod export;
mod finder;
mod plain;
mod watch;

pub use api::{Choice, Error, Game, Match};
#[doc(hidden)]
pub use command::run_command;

use undercroft_game::Family;

/// Every family of games, with the weights that its bots start from.
static FAMILIES: &[Family] = &[
    undercroft_court::FAMILY.with_weights(&embedded::COURT_WEIGHTS),
    undercroft_delve::FAMILY.with_weights(&embedded::DELVE_WEIGHTS),
    undercroft_lethe::FAMILY.with_weights(&embedded::LETHE_WEIGHTS),
    undercroft_tabletop::FAMILY.with_weights(&embedded::TABLETOP_WEIGHTS),
];
