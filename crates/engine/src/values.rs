//! Values as people and programs are shown them.

use serde::Serialize;
use ts_rs::TS;

use crate::state::CardRef;
use crate::{Label, Namespace, Program, Ruleset, Scene, SeatSet, SeenBy, Type, Value, capitalised};

/// A value as JSON. A word or a thing goes by its id, and a player by its seat's number.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum PlainValue {
    None,
    Number(i32),
    Truth(bool),
    Id(String),
}

impl Program {
    /// The components that the values of a namespace count through.
    pub(crate) fn labels(&self, namespace: Namespace) -> Vec<&Label> {
        match namespace {
            Namespace::Card => self.cards.iter().map(|it| &it.label).collect(),
            Namespace::Counter => self.counters.iter().map(|it| &it.label).collect(),
            Namespace::Figure => self.kinds.iter().map(|it| &it.label).collect(),
            Namespace::Scope => Vec::new(),
            Namespace::Status => self.statuses.iter().map(|it| &it.label).collect(),
            Namespace::Zone => self.zones.iter().map(|it| &it.label).collect(),
        }
    }

    pub(crate) fn label_for(&self, holds: Type, value: Value) -> Option<&Label> {
        match holds {
            Type::Name(Namespace::Zone) => Some(&self[value.zone()].label),
            Type::Name(namespace) => self.labels(namespace).get(value.0 as usize).copied(),
            _ => self.place_label(holds, value),
        }
    }

    /// For a value that means the same in any state.
    pub(crate) fn plain(&self, holds: Type, value: Value) -> PlainValue {
        match holds {
            _ if holds.may_be_none() && value.0 == 0 => PlainValue::None,
            Type::Truth => PlainValue::Truth(value.truth()),
            Type::Words(of) => PlainValue::Id(self[of].words[value.0 as usize - 1].to_string()),
            Type::Name(_) => self
                .label_for(holds, value)
                .map_or(PlainValue::None, |it| PlainValue::Id(it.id.to_string())),
            _ => match self.glossary.listings.iter().find(|it| it.holds == holds) {
                Some(listing) => PlainValue::Id((listing.word)(value)),
                None => PlainValue::Number(value.0),
            },
        }
    }

    pub(crate) fn plain_words(&self, holds: Type, value: Value) -> String {
        match (self.label_for(holds, value), self.plain(holds, value)) {
            (Some(label), _) => label.name.clone(),
            (_, PlainValue::None) => "none".to_owned(),
            (_, PlainValue::Number(number)) => number.to_string(),
            (_, PlainValue::Truth(truth)) => if truth { "yes" } else { "no" }.to_owned(),
            (_, PlainValue::Id(id)) => id.replace('_', " "),
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    /// A value as `seats` may be told of it.
    pub(crate) fn value_words(&self, holds: Type, value: Value, seats: SeatSet) -> String {
        let words = match holds {
            Type::Figure => value.figure().map(|figure| self.name(figure)),
            Type::Player => value.seat().map(|seat| self.player(seat)),
            Type::Name(Namespace::Zone) => self.pile_of(value).map(|pile| self.words_for(pile)),
            Type::Card if value.0 != 0 => Some(
                self.face(CardRef::of(value.0), seats)
                    .map_or("a card".into(), |it| it.name.clone()),
            ),
            _ => None,
        };
        words.unwrap_or_else(|| self.program().plain_words(holds, value))
    }

    /// The same for a value that a step has named. Only its owner sees which card is picked from a hand,
    /// even if others know that the card is there.
    pub(crate) fn named_words(&self, holds: Type, value: Value, seats: SeatSet) -> String {
        let position = CardRef::of(value.0).position().filter(|_| holds == Type::Card);
        let pile = position.map(|position| self.state.piles.pile_at(position));
        let is_anothers = |pile| {
            self.program().zone_of(pile).seen_by == SeenBy::Owner
                && !self.program().seers(pile, self.players()).meets(seats)
        };
        if pile.is_some_and(is_anothers) {
            "a card".to_owned()
        } else {
            self.value_words(holds, value, seats)
        }
    }

    /// As [`Scene::value_words`], at the start of a sentence, or on a button.
    pub(crate) fn value_name(&self, holds: Type, value: Value, seats: SeatSet) -> String {
        capitalised(&self.value_words(holds, value, seats))
    }

    /// What is on a card, if `seats` know.
    pub(crate) fn face(&self, card: CardRef, seats: SeatSet) -> Option<&Label> {
        let is_known = card.position().is_none_or(|position| self.is_seen(position, seats));
        self.kind_of(card).filter(|_| is_known).map(|kind| &self.program()[kind].label)
    }
}
