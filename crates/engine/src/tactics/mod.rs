//! What a ruleset tells the bots: what can be seen in a position, and which choices belong together.
//! It never says what anything is worth. The bots learn that.

mod cards;
mod declared;
mod features;
mod layout;
mod lookahead;
mod moment;
mod senses;
mod shortlist;

pub use features::{Features, median, ramp};
pub use layout::{Columns, Layout, Section, Table, TableShape};
pub use lookahead::{Forced, Judge, Lookahead, Workspace};
pub use senses::{Holder, Senses, squashed};
pub use shortlist::{MacroAction, SHORTLIST_SIZE, Shortlist};

use crate::{ChoiceList, Figure, Game, Ruleset, Scene, Seat};

/// How much work the bots put into a family's games, unless they are told otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The games that one bot practises for a run.
    pub practice: u32,
    /// The playouts that a search spends on one decision.
    pub playouts: u32,
    /// The macro-actions in a playout.
    pub depth: u32,
}

/// How much the bots go by progress, which tells far more of one choice than the game's end does.
/// A game that is won by building up calls for less of it than one that is won blow by blow.
#[derive(Clone, Copy, Debug)]
pub struct Urgency {
    /// What all of progress counts for, beside a win.
    pub worth: f32,
    /// The share that progress to come loses with each position that it is put off by.
    pub discount: f32,
}

pub trait Tactics: Ruleset {
    /// Positions of different sorts, such as a fight and a shop, each get a network of their own.
    const NETWORKS: &'static [&'static str];
    /// The parts that a figure can have in a game. A status is another feature on each.
    const ROLES: &'static [&'static str];
    const URGENCY: Urgency;
    /// Whether a choice that draws a card is tried with several, or only with a typical one.
    const WEIGHS_DRAWS: bool = true;

    /// Where its features lie, and whatever is worked out once to find them quickly.
    type BotData: Send + Sync;

    fn effort(players: u8) -> Effort;

    /// Declares its features. They may depend on which components there are, and not on their
    /// numbers.
    fn prepare(game: &Game<Self>, layout: &mut Layout) -> Self::BotData;

    /// Describes a position by what `seat` knows of it. Amounts are given as shares of one another,
    /// so that a game with all of them doubled looks the same.
    fn sense(data: &Self::BotData, scene: &Scene<Self>, seat: Seat, features: &mut Features);

    /// What a figure is, for the features of the statuses that it holds.
    fn holder(data: &Self::BotData, scene: &Scene<Self>, figure: Figure) -> Holder;

    /// Whether this question goes on with the macro-action that led to it.
    fn continues(_scene: &Scene<Self>, _question: &str) -> bool {
        false
    }

    /// Tries what might be done from here. It may leave out choices that are much like others, but
    /// never a whole kind of them.
    fn propose(_data: &Self::BotData, look: &mut Lookahead<Self>, choices: &mut ChoiceList<Self>) {
        look.walk(choices, &mut |_, _| ());
    }
}
