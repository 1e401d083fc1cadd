//! A checked model: immutable, with every name turned into an index.

mod card_lines;
mod choosing;
mod declarations;
mod lessons;
mod outline;
mod searching;
mod step;
mod text;
mod wordings;

use std::collections::BTreeMap;
use std::ops::Index;

pub use card_lines::CardLine;
pub use choosing::Gate;
pub(crate) use choosing::{Among, ChooseOption, ChooseStep, Cost, Purse, Several};
pub use declarations::{
    Attribute, Bearer, Card, Counter, FigureKind, Label, Local, MeasuredWins, Param, Place, Preset,
    SeenBy, Status, Zone,
};
pub(crate) use declarations::{StatusDuration, Trigger, TriggerHolder, TriggerTime};
pub use lessons::{EndingText, Lesson};
pub use outline::{Outline, StepForm};
pub(crate) use step::{
    AskStep, Asking, Binds, Call, GroupStep, Op, Over, PassEdge, Passes, ProcedureCall, Scope,
    Step, StepNotes,
};
pub use step::{Block, Ending, Verdict};

use crate::check::Claim;
use crate::model::Problem;
use crate::{Example, Formula, Glossary, Id, Seat};

/// What a game says of itself.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub id: String,
    pub name: String,
    pub summary: String,
    pub about: String,
    pub flavour: Option<String>,
    pub emblem: Option<String>,
    pub min_players: u8,
    pub max_players: u8,
}

#[derive(Debug, Default)]
pub struct Program {
    pub header: Header,
    pub params: Vec<Param>,
    pub presets: Vec<Preset>,
    pub attributes: Vec<Attribute>,
    pub cards: Vec<Card>,
    pub counters: Vec<Counter>,
    pub kinds: Vec<FigureKind>,
    pub statuses: Vec<Status>,
    pub zones: Vec<Zone>,
    pub endings: Vec<Ending>,
    pub examples: Vec<Example>,
    /// Each with its arguments.
    pub procedures: Vec<(Id, Vec<Id>)>,
    pub(crate) glossary: Glossary,
    pub(crate) flow: Block,
    pub(crate) locals: Vec<Local>,
    pub(crate) score: Option<Formula>,
    /// In percent.
    pub(crate) progress: Option<Formula>,
    /// Its steps handle single cards, so a state has to keep who has seen each.
    pub tracks_cards: bool,
    pub places: Vec<Place>,
    /// Every ending is steady, or else waits.
    pub(crate) has_steady_endings: bool,
    /// Some expression tells everyone something of hidden cards.
    pub(crate) announces: bool,
    pub(crate) steps: Vec<Step>,
    pub(crate) scopes: Vec<Scope>,
    /// In model order.
    pub(crate) triggers: Vec<Trigger>,
    /// Each hook that some trigger waits for, with those triggers.
    pub(crate) listeners: Vec<(&'static str, Vec<TriggerId>)>,
    /// The same for those that come before it.
    pub(crate) forestallers: Vec<(&'static str, Vec<TriggerId>)>,
    /// Those in which a card's triggers are live.
    pub(crate) piles_in_play: Vec<Pile>,
    /// The zone of each pile, and its owner if it has one.
    pub(crate) piles: Vec<(ZoneId, Option<Seat>)>,
    /// The name of each stream of chance: one for each verb, then each question, then each pile.
    pub(crate) streams: Vec<String>,
    /// The keys that would suit each component as it stands, by a path such as `cards.cleave`.
    pub open_keys: BTreeMap<String, Vec<String>>,
    /// What a card's `seat` stands for, where that is a figure.
    pub seat_names: Vec<String>,
    /// What is doubtful in the model, though it can be played.
    pub(crate) warnings: Vec<Problem>,
    pub(crate) claims: Vec<Claim>,
    /// The paths of those that no longer hold.
    pub(crate) dropped_wordings: Vec<String>,
}

macro_rules! indices {
    ($($(#[$doc:meta])* $id:ident($int:ty) in $list:ident: $item:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub(crate) $int);

        impl $id {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Index<$id> for Program {
            type Output = $item;

            #[inline]
            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }
    )*};
}

indices! {
    AttributeId(u8) in attributes: Attribute;
    LocalId(u16) in locals: Local;
    /// A kind of card.
    CardId(u16) in cards: Card;
    CounterId(u8) in counters: Counter;
    EndingId(u16) in endings: Ending;
    /// A kind of figure.
    KindId(u8) in kinds: FigureKind;
    ScopeId(u8) in scopes: Scope;
    StatusId(u8) in statuses: Status;
    StepId(u16) in steps: Step;
    TriggerId(u16) in triggers: Trigger;
    ZoneId(u8) in zones: Zone;
}

/// A zone that all share, or one seat's copy of a per-player zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pile(pub(crate) u8);

impl Pile {
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One sequence of chance: a deck's, or a kind of roll's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stream(pub(crate) usize);

impl Program {
    pub fn card_ids(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.cards.len() as u16).map(CardId)
    }

    pub fn kind_ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len() as u8).map(KindId)
    }

    pub fn zone_ids(&self) -> impl Iterator<Item = ZoneId> + use<> {
        (0..self.zones.len() as u8).map(ZoneId)
    }

    pub fn status_ids(&self) -> impl Iterator<Item = StatusId> + use<> {
        (0..self.statuses.len() as u8).map(StatusId)
    }

    /// Whether what a choice does may depend on unshuffled cards that its player cannot see.
    pub(crate) fn has_blind_choices(&self) -> bool {
        let is_blind = |it: &Zone| {
            it.seen_by == SeenBy::Others || (it.seen_by == SeenBy::Nobody && !it.shuffled)
        };
        self.announces || self.zones.iter().any(is_blind)
    }

    pub fn attribute_ids(&self) -> impl Iterator<Item = AttributeId> + use<> {
        (0..self.attributes.len() as u8).map(AttributeId)
    }

    /// Whether one seat may see a card that another does not, outside `together`.
    pub fn has_own_secrets(&self) -> bool {
        let is_own = |zone: &Zone| matches!(zone.seen_by, SeenBy::Owner | SeenBy::Others);
        self.zones
            .iter()
            .any(|it| is_own(it) || (self.tracks_cards && it.seen_by == SeenBy::Nobody))
    }

    pub fn card_named(&self, id: &str) -> Option<CardId> {
        let index = self.cards.iter().position(|card| card.label.id.as_str() == id)?;
        Some(CardId(index as u16))
    }

    pub fn zone_named(&self, id: &str) -> Option<ZoneId> {
        let index = self.zones.iter().position(|zone| zone.label.id.as_str() == id)?;
        Some(ZoneId(index as u8))
    }

    /// The name of a card that an event gives by its id.
    pub fn card_name(&self, id: Id) -> String {
        self.card_named(id.as_str()).map_or(id.as_name(), |card| self[card].label.name.clone())
    }

    /// The piles in use at a table of `players`.
    pub fn piles(&self, players: u8) -> impl Iterator<Item = Pile> {
        let in_use = move |pile: &Pile| self.owner(*pile).is_none_or(|it| it.number() <= players);
        (0..self.piles.len() as u8).map(Pile).filter(in_use)
    }

    /// How many of a card there are at the largest table.
    pub fn copies_of(&self, card: CardId) -> usize {
        let in_pile = |(zone, owner): &(ZoneId, Option<Seat>)| {
            self[*zone]
                .holds
                .iter()
                .filter(|(it, seat)| *it == card && (seat.is_none() || seat == owner))
                .count()
        };
        self.piles.iter().map(in_pile).sum()
    }

    /// `None` for a per-player zone and no seat.
    #[inline]
    pub fn pile(&self, zone: ZoneId, seat: Option<Seat>) -> Option<Pile> {
        let zone = &self[zone];
        let offset = if zone.per_player { seat?.index() as u8 } else { 0 };
        Some(Pile(zone.first_pile.0 + offset))
    }

    pub fn zone_of(&self, pile: Pile) -> &Zone {
        &self[self.piles[pile.index()].0]
    }

    pub fn owner(&self, pile: Pile) -> Option<Seat> {
        self.piles[pile.index()].1
    }

    /// The pile that is shuffled into this one when a draw finds it empty.
    pub(crate) fn refill_of(&self, pile: Pile) -> Option<Pile> {
        self.pile(self.zone_of(pile).refill_from?, self.owner(pile))
    }

    pub(crate) fn question_stream(&self, question: usize) -> Stream {
        Stream(self.glossary.verbs.len() + question)
    }

    pub(crate) fn pile_stream(&self, pile: Pile) -> Stream {
        Stream(self.streams.len() - self.piles.len() + pile.index())
    }

    pub fn glossary(&self) -> &Glossary {
        &self.glossary
    }

    /// The steps inside a scope, such as one pass of an `each`.
    pub fn steps_of(&self, scope: ScopeId) -> Block {
        match &self[self[scope].step].op {
            Op::Group(group) => group.steps,
            _ => Block::default(),
        }
    }
}
