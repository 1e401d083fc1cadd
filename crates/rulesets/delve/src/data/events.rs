//! What happens in a campaign. Numbers such as `hp` are as they stand afterwards.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Id, Seat, Tag};

use crate::data::content::Modifier;

use crate::data::hex::Hex;
use crate::data::route::FocusRoute;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PlainEvent")]
pub enum Event {
    #[serde(skip)]
    Board(BoardEvent),
    Bought {
        hero: Tag,
        item: Id,
        price: i32,
    },
    /// Either may be less than 0.
    Gained {
        hero: Tag,
        gold: i32,
        xp: i32,
    },
    /// It is followed by a `moved`.
    Forced {
        by: Tag,
        figure: Tag,
        is_push: bool,
    },
    Behaviour {
        card: Id,
    },
    Revealed {
        hero: Tag,
        cards: [Id; 2],
    },
    /// A half is missing where the basic action takes its place.
    Planned {
        hero: Tag,
        top: Option<Id>,
        bottom: Option<Id>,
        xp: i32,
    },
    Rested {
        hero: Tag,
        lost: Option<Id>,
    },
    Focused {
        monster: Tag,
        focus: Option<Tag>,
        #[serde(skip)]
        route: Option<FocusRoute>,
        #[serde(skip)]
        steps: i32,
    },
    /// `path` starts on the hex that it left.
    Moved {
        figure: Tag,
        path: Vec<Hex>,
    },
    /// `hero` is any figure, if it was pushed or pulled there.
    Trap {
        hero: Tag,
        hex: Hex,
    },
    Took {
        hero: Tag,
        hex: Hex,
        gold: i32,
        key: bool,
    },
    Attacked {
        by: Tag,
        target: Tag,
        missed: bool,
        damage: i32,
        hp: i32,
        #[serde(skip)]
        sum: DamageTerms,
    },
    Hurt {
        target: Tag,
        damage: i32,
        hp: i32,
    },
    Healed {
        target: Tag,
        amount: i32,
        hp: i32,
        /// It removes a status instead.
        cures: bool,
        #[serde(skip)]
        printed: i32,
        /// The healer's.
        #[serde(skip)]
        bonus: i32,
    },
    /// A status has changed its full hit points.
    FullHp {
        figure: Tag,
        hp: i16,
        full_hp: i16,
    },
    Fell {
        figure: Tag,
        coin: Option<Hex>,
        out_of_cards: bool,
    },
    NotSummoned {
        monster: Id,
        has_spare: bool,
    },
}

/// Something that changes much of the board at once, and so is sent with all of it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BoardEvent {
    SetUp { scenario: Id },
    Town,
    Ordered,
    Summoned { figure: Tag },
    Opened { hero: Tag, hex: Hex },
    Picked { seat: Seat, hero: Id },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HalfSide {
    Top,
    Bottom,
}

/// The terms of one hit's damage.
#[derive(Clone, Copy, Debug)]
pub struct DamageTerms {
    pub attack: i32,
    pub ranged: bool,
    pub bonus: i32,
    pub modifier: Modifier,
    pub shield: i32,
    /// How much of that counts for nothing.
    pub pierced: i32,
    /// The other modifier, where two were drawn.
    pub passed_over: Option<Modifier>,
    pub extra: i32,
}
