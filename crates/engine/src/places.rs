//! What a ruleset needs to read and change places, dice and other attributes. A place's value counts from 1.

use crate::formula::{Evaluation, Expr};
use crate::program::{AttributeId, Bearer};
use crate::state::{Changed, RoleMap};
use crate::{
    CardId, Cause, Figure, Formula, Label, PlainValue, Play, Program, Ruleset, Scene, Seat,
    SeatSet, StepResult, Type, Value, ZoneId,
};

impl AttributeId {
    pub const PLACE: AttributeId = AttributeId(0);
}

impl Value {
    pub fn of_place(index: usize) -> Value {
        Value(index as i32 + 1)
    }

    /// Its index among the places, unless it is `none`.
    pub fn place(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

impl Formula {
    /// The attribute that it names, if that is one of places.
    pub fn attribute_of_places(&self) -> Option<AttributeId> {
        match self.root {
            Expr::Attribute(attribute, Bearer::Places, _) => Some(attribute),
            _ => None,
        }
    }
}

impl Program {
    /// The label of a value that is a place.
    pub(crate) fn place_label(&self, holds: Type, value: Value) -> Option<&Label> {
        Some(&self.places.get(value.place().filter(|_| holds == Type::PLACE)?)?.label)
    }

    /// The first place's copy of a `per_place` zone.
    pub fn zone_of_places(&self, id: &str) -> Option<ZoneId> {
        self.zone_ids()
            .find(|it| self[*it].of_place.as_ref().is_some_and(|it| it.0.id.as_str() == id))
    }

    /// The card that stands for this one in the box: for a die, its first side.
    pub fn boxed_as(&self, card: CardId) -> CardId {
        self[card].sides.first().copied().unwrap_or(card)
    }

    /// What a place starts with of an attribute, as JSON and in words.
    pub fn printed_at(&self, place: usize, attribute: AttributeId) -> (PlainValue, String) {
        let (holds, value) =
            (self[attribute].holds, Value(self.places[place].printed[attribute.index()]));
        (self.plain(holds, value), self.plain_words(holds, value))
    }

    /// An attribute of a card, as JSON and in words.
    pub fn printed_on(&self, card: CardId, attribute: AttributeId) -> (PlainValue, String) {
        let (holds, value) = (self[attribute].holds, Value(self[card].printed(attribute)));
        (self.plain(holds, value), self.plain_words(holds, value))
    }
}

impl<R: Ruleset> Scene<'_, R> {
    pub fn at_place(&self, attribute: AttributeId, place: usize) -> i32 {
        self.attribute(attribute, Bearer::Places, Value::of_place(place))
    }

    /// The cards at a place that a seat can see, in the `per_place` zone whose first copy this is.
    pub fn seen_at(&self, first: ZoneId, place: usize, seat: Seat) -> impl Iterator<Item = CardId> {
        let cards = self.state.piles.range(self.own(ZoneId(first.0 + place as u8), seat));
        let seen = cards.filter(move |it| self.is_seen(*it, SeatSet::only(seat)));
        seen.map(|it| self.state.piles.all()[it])
    }

    pub fn place_of_player(&self, seat: Seat) -> Option<usize> {
        Value(self.attribute(AttributeId::PLACE, Bearer::Players, Value::of_seat(Some(seat))))
            .place()
    }

    pub fn place_of_figure(&self, figure: Figure) -> Option<usize> {
        Value(self.attribute(AttributeId::PLACE, Bearer::Figures, figure.into())).place()
    }

    /// What an expression that needs no player comes to, unless it fails.
    pub fn open_number(&self, formula: &Formula) -> Option<i32> {
        self.value(formula).ok().map(Value::number)
    }

    /// What an expression comes to for one player. One that fails is 0.
    pub fn number_for(&self, formula: &Formula, seat: Seat) -> i32 {
        let roles = RoleMap::NONE.acted_by(self.state.roster.figure_of(seat), Some(seat));
        Scene { roles: &roles, ..*self }.value(formula).map_or(0, Value::number)
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// The attribute and the place that an argument such as `town.rot` names, if it names those.
    pub fn place_store(&mut self, store: &Formula) -> Result<Option<(AttributeId, usize)>, Cause> {
        let Expr::Attribute(attribute, Bearer::Places, holder) = &store.root else {
            return Ok(None);
        };
        let place = Value(Evaluation::new(&self.scene(), &[]).value(holder)?).place();
        Ok(place.map(|place| (*attribute, place)))
    }

    pub fn set_at_place(&mut self, attribute: AttributeId, place: usize, value: i32) -> StepResult {
        self.set_attribute(Changed {
            attribute,
            bearer: Bearer::Places,
            holder: Value::of_place(place),
            value,
        })
    }

    pub fn put_figure(&mut self, figure: Figure, place: Value) -> StepResult {
        let (attribute, bearer) = (AttributeId::PLACE, Bearer::Figures);
        self.set_attribute(Changed { attribute, bearer, holder: figure.into(), value: place.0 })
    }
}
