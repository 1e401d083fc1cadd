//! What happens in a climb.  Totals are as they stand afterwards.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Id, Seat, Tag};

use crate::data::board::Place;
use crate::data::turn::EntrySource;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PlainEvent")]
pub enum Event {
    #[serde(skip)]
    Board(BoardEvent),
    #[serde(skip)]
    Turn(TurnEvent),
    SetAside {
        card: Id,
        encounter: Id,
    },
    Lead {
        seat: Seat,
    },
    Encounter {
        encounter: Id,
    },
    /// A summons or a draw found no minion, or no room for one.
    NoMinion {
        minion: Option<Id>,
        by: Option<Tag>,
        is_full: bool,
    },
    Intentions {
        dice: Vec<RolledIntention>,
        again: bool,
    },
    /// The strike arrows so far give way to new ones.
    Exchange,
    Attacks {
        by: Tag,
        target: Tag,
        attack: i32,
    },
    Dodge {
        by: Option<Tag>,
        figure: Tag,
        roll: u16,
        needed: u16,
        dodged: bool,
    },
    /// A packet landed. `from` is missing if nobody dealt it, or if whoever did has fallen.
    Struck {
        nth: u16,
        by: Option<Tag>,
        from: Option<Place>,
        target: Tag,
        place: Place,
        blow: DamageKind,
        damage: i32,
        armor: i32,
        prevented: i32,
        wounds: i32,
        total: i16,
        #[serde(skip)]
        working: String,
    },
    Healed {
        target: Tag,
        healed: i32,
        total: i16,
        /// The most that it could have healed.
        #[serde(skip)]
        most: i32,
        /// The sum behind `most`.
        #[serde(skip)]
        working: String,
    },
    Fell {
        figure: Tag,
        place: Place,
    },
    Intends {
        enemy: Tag,
        /// Of its intention.
        name: String,
    },
    Picked {
        figure: Tag,
    },
    TurnEnded {
        seat: Seat,
        unused: i32,
    },
    Took {
        seat: Seat,
        card: Option<Id>,
        replaced: Option<Id>,
    },
    /// The die `returns` to its card, or else leaves the game.
    LetGo {
        seat: Seat,
        card: Id,
        returns: bool,
    },
}

/// A figure comes into play. It is sent with the whole board.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BoardEvent {
    Seated { hero: Tag, seat: Seat },
    Entered { enemy: Tag, summoned: bool },
    Summoned { ally: Tag },
}

/// The tray, the energy or the plan changes. It is sent with the whole turn.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TurnEvent {
    /// These dice were drawn, or rerolled.
    Dice {
        dice: Vec<EntrySource>,
        again: bool,
    },
    Trick {
        die: EntrySource,
        boosted: bool,
    },
    Kept {
        showing: i32,
        debt: i32,
    },
    Energy {
        seat: Seat,
        change: i32,
        /// It is for that hero's next turn.
        ahead: bool,
    },
    Bought {
        card: Id,
        cost: i32,
    },
    Resolved {
        source: EntrySource,
        card: Id,
        target: Option<Tag>,
        boosted: bool,
        empowered: bool,
        cost: i32,
        fizzle: Option<Fizzle>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RolledIntention {
    pub enemy: Tag,
    /// From 1.
    pub face: u8,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DamageKind {
    Attack,
    /// What Trample carried on from a figure that fell.
    Trample,
    Splash,
    Ability,
}

/// Why an entry found no valid effect.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fizzle {
    NoTarget,
    NoSlot,
    NoEffect,
    NoEnergy,
    Barred,
}
