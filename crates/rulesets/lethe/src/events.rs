//! What happens in a climb. Totals and trays are as they stand afterwards.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{FigureView, Id, Scene, Seat, Tag};

use crate::Lethe;
use crate::board::Place;
use crate::damage::Blow;
use crate::fight::Fizzle;
use crate::turn::Source;
use crate::view::{BoardView, TurnView};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "LetheEvent")]
pub enum Event {
    Seated {
        hero: Tag,
        seat: Seat,
        scene: Snapshot,
    },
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
    Entered {
        enemy: Tag,
        summoned: bool,
        scene: Snapshot,
    },
    /// A summons or a draw found no minion, or no room for one.
    NoMinion {
        minion: Option<Id>,
        by: Option<Tag>,
        is_full: bool,
    },
    Intentions {
        dice: Vec<Intent>,
        again: bool,
    },
    /// These dice were drawn, or rerolled.
    Dice {
        dice: Vec<Source>,
        again: bool,
        turn: TurnView,
    },
    Trick {
        die: Source,
        boosted: bool,
        turn: TurnView,
    },
    Kept {
        showing: i32,
        debt: i32,
        turn: TurnView,
    },
    Energy {
        seat: Seat,
        change: i32,
        /// It is for that hero's next turn.
        ahead: bool,
        turn: TurnView,
    },
    Bought {
        card: Id,
        cost: i32,
        turn: TurnView,
    },
    /// The strike arrows so far give way to new ones.
    Exchange,
    Resolved {
        source: Source,
        card: Id,
        target: Option<Tag>,
        boosted: bool,
        empowered: bool,
        cost: i32,
        fizzle: Option<Fizzle>,
        turn: TurnView,
    },
    Summoned {
        ally: Tag,
        scene: Snapshot,
    },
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
        blow: Blow,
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
        /// The most that it could have healed, and the sum behind that.
        #[serde(skip)]
        working: (i32, String),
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

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "RolledIntention")]
pub struct Intent {
    pub enemy: Tag,
    /// From 1.
    pub face: u8,
    pub name: String,
}

/// The board and its figures, for an event that changes much of them at once.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheSnapshot")]
pub struct Snapshot {
    board: BoardView,
    figures: Vec<FigureView>,
}

impl Snapshot {
    pub(crate) fn of(scene: &Scene<Lethe>) -> Snapshot {
        let figures = scene.figures().map(|figure| FigureView::of(scene, figure)).collect();
        Snapshot { board: BoardView::of(scene), figures }
    }
}
