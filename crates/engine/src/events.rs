//! Events: every roll and change, with its reason and who may know of it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AttributeView, Figure, Id, Ruleset, Seat, SeatSet, Tag, Verdict, limits};

/// A zone, with its owner if it is a per-player one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct PileName {
    pub zone: Id,
    pub seat: Option<Seat>,
}

/// What the engine itself tells of.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum EngineEvent {
    Round {
        round: u32,
    },
    Phase {
        name: String,
    },
    Rolled {
        by: Option<Tag>,
        sides: u16,
        faces: ArrayVec<u16, { limits::DICE }>,
    },
    /// `card` is missing for those who may not see it.
    CardMoved {
        card: Option<Id>,
        from: PileName,
        to: PileName,
        drawn: bool,
    },
    Reshuffled {
        from: PileName,
        to: PileName,
    },
    /// It stands for those in the middle of a choice that had too many.
    Omitted,
    /// `amount` is what the figure now has.
    Status {
        figure: Tag,
        status: Id,
        amount: i32,
        change: i32,
    },
    Counter {
        counter: Id,
        value: i32,
    },
    Triggered {
        holder: Option<Tag>,
    },
    Attribute(AttributeView),
    /// A player has answered a `choose`, and its text says how.
    Chose {
        seat: Seat,
    },
    /// A card was looked at where it lies. `card` is missing for those who were not shown it.
    CardSeen {
        card: Option<Id>,
        zone: PileName,
    },
    Clue {
        zone: PileName,
    },
    Shuffled {
        zone: PileName,
    },
    /// A trigger has changed the `amount` of what is about to happen or, with none, stopped it.
    Forestalled {
        amount: Option<i32>,
    },
    /// A step did nothing, and its text says why.
    NoEffect,
    /// A chain of triggers reached its greatest depth.
    ChainCut,
    /// A seat has finished its secret choices, or taken them back.
    Ready {
        seat: Seat,
        ready: bool,
    },
    Ended {
        ending: Id,
        result: Verdict,
        game_over: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Event<E> {
    Engine(EngineEvent),
    Rules(E),
}

/// An event as the log tells it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Narration {
    pub text: String,
    /// The answer to "Why?", a sentence for each reason.
    pub why: Vec<String>,
    /// It leads up to the next event, so a log may fold it into that one's reasons.
    pub minor: bool,
}

impl Narration {
    pub fn new(text: impl Into<String>) -> Narration {
        Narration { text: text.into(), ..Narration::default() }
    }

    pub fn because(mut self, reason: impl Into<String>) -> Narration {
        self.why.push(reason.into());
        self
    }

    /// Adds the sum behind `number` as a reason, unless the number was just written down.
    pub fn worked(self, number: i32, working: &str) -> Narration {
        if working.is_empty() || working == number.to_string() {
            self
        } else {
            self.because(format!("{number} = {working}."))
        }
    }

    pub fn minor(self) -> Narration {
        Narration { minor: true, ..self }
    }
}

/// Who may know of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    #[default]
    All,
    Only(SeatSet),
    /// For the veiled twin of a secret event.
    AllBut(SeatSet),
    /// Whoever holds one of `seers` and not `blind`, who may not see their own card.
    Others {
        seers: SeatSet,
        blind: SeatSet,
    },
    /// For its veiled twin.
    NotOthers {
        seers: SeatSet,
        blind: SeatSet,
    },
}

impl Audience {
    pub fn includes(self, viewer: SeatSet) -> bool {
        match self {
            Audience::All => true,
            Audience::Only(seats) => seats.meets(viewer),
            Audience::AllBut(seats) => !seats.meets(viewer),
            Audience::Others { seers, blind } => seers.meets(viewer) && !blind.meets(viewer),
            Audience::NotOthers { seers, blind } => !seers.meets(viewer) || blind.meets(viewer),
        }
    }
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct LogEntry<R: Ruleset> {
    #[serde(skip)]
    pub event: Event<R::Event>,
    /// The event as it is sent. A bare log has none.
    #[serde(flatten)]
    pub(crate) view: Option<Event<R::EventView>>,
    #[serde(flatten)]
    pub narration: Narration,
    #[serde(skip)]
    pub audience: Audience,
    /// The outermost figure that was acting.
    #[serde(skip)]
    pub turn_of: Option<Figure>,
}

impl<R: Ruleset> LogEntry<R> {
    fn omitted() -> LogEntry<R> {
        LogEntry {
            event: Event::Engine(EngineEvent::Omitted),
            view: Some(Event::Engine(EngineEvent::Omitted)),
            narration: Narration {
                text: "So much happened here that some is left out.".to_owned(),
                ..Narration::default()
            },
            audience: Audience::All,
            turn_of: None,
        }
    }

    pub fn is_ending(&self) -> bool {
        matches!(self.event, Event::Engine(EngineEvent::Ended { .. }))
    }

    /// Whether a scope or the game is lost by it.
    pub fn is_loss(&self) -> bool {
        matches!(self.event, Event::Engine(EngineEvent::Ended { result: Verdict::Loss, .. }))
    }
}

/// Collects events. Where no log is passed in, none is even made.
pub struct EventLog<R: Ruleset> {
    pub entries: Vec<LogEntry<R>>,
    pub(crate) worded: bool,
    /// The sum behind the latest number that a verb worked out.
    pub(crate) working: String,
}

impl<R: Ruleset> EventLog<R> {
    /// If it has more than may be told of one choice, only the first and the last stay.
    pub fn abridge(&mut self) {
        let (count, half) = (self.entries.len(), limits::EVENTS_PER_CHOICE / 2);
        if count > limits::EVENTS_PER_CHOICE {
            self.entries.splice(half - 1..count - half, [LogEntry::omitted()]);
        }
    }

    /// Events with their words and reasons, ready to be sent.
    pub fn worded() -> EventLog<R> {
        EventLog { entries: Vec::new(), worded: true, working: String::new() }
    }

    /// Events alone, which is far quicker.
    pub fn bare() -> EventLog<R> {
        EventLog { worded: false, ..EventLog::worded() }
    }

    /// What happened in a figure's turn, whoever it happened to.
    pub fn in_turn_of(&self, figure: Figure) -> impl Iterator<Item = &LogEntry<R>> {
        self.entries.iter().filter(move |entry| entry.turn_of == Some(figure))
    }

    /// The ruleset's own events.
    pub fn of_rules(&self) -> impl Iterator<Item = &R::Event> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Rules(event) => Some(event),
            Event::Engine(_) => None,
        })
    }
}
