//! Named values, attributes and clues, in their stored form and back.

use serde::{Deserialize, Serialize};

use super::read::{SaveReader, find, require};
use super::{DamagedSave, SavedFigure};
use crate::events::PileName;
use crate::program::{AttributeId, Bearer, CardId, LocalId};
use crate::state::{CardRef, Changed, Clue, HeldValue, PileStore};
use crate::{Id, Namespace, PlainValue, Ruleset, Scene, Seat, State, Type, Value, limits};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedValue {
    /// Or a truth, a seat's number, a word of the ruleset's own, or `none`.
    Number(i32),
    Id(Id),
    Figure(SavedFigure),
    Zone(Id, Option<Seat>),
    Card(PileName, u16),
    TopOf(PileName, u16),
    BottomOf(PileName, u16),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedLocal {
    path: String,
    value: SavedValue,
    frame: u8,
    depth: u8,
    seat: Option<Seat>,
    is_open: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedAttribute {
    id: Id,
    figure: Option<SavedFigure>,
    seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    place: Option<Id>,
    value: SavedValue,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedClue {
    card: SavedValue,
    attribute: Id,
    value: SavedValue,
    holds: bool,
}

impl<R: Ruleset> Scene<'_, R> {
    fn save_value(&self, holds: Type, value: Value) -> SavedValue {
        let (program, piles) = (self.program(), &self.state.piles);
        let placed = |position: usize, saved: fn(PileName, u16) -> SavedValue| {
            let pile = piles.pile_at(position);
            saved(program.name_of(pile), (position - piles.range(pile).start) as u16)
        };
        match (holds, value.figure(), CardRef::of(value.0)) {
            (Type::Figure, Some(figure), _) => SavedValue::Figure(self.save_figure(figure)),
            (Type::Card, _, CardRef::At(position)) => placed(position, SavedValue::Card),
            (Type::Card, _, CardRef::TopOf(position)) => placed(position, SavedValue::TopOf),
            (Type::Card, _, CardRef::BottomOf(position)) => placed(position, SavedValue::BottomOf),
            (Type::Card, _, CardRef::Kind(kind)) => SavedValue::Id(program[kind].label.id),
            (Type::Name(Namespace::Zone), ..) => SavedValue::Zone(
                program[value.zone()].label.id,
                value.zone_owner().and_then(Value::seat),
            ),
            (Type::Name(_) | Type::Words(_), ..) => match program.plain(holds, value) {
                PlainValue::Id(id) => SavedValue::Id(Id::new(&id).unwrap_or_default()),
                _ => SavedValue::Number(0),
            },
            _ => SavedValue::Number(value.0),
        }
    }

    pub(super) fn save_local(&self, held: &HeldValue) -> SavedLocal {
        let (HeldValue { frame, depth, seat, is_open, .. }, local) =
            (*held, &self.program()[held.local]);
        let (path, value) = (local.path.clone(), self.save_value(local.holds, Value(held.value)));
        SavedLocal { path, value, frame, depth, seat, is_open }
    }

    pub(super) fn save_attribute(&self, changed: &Changed) -> SavedAttribute {
        let (attribute, holder) = (&self.program()[changed.attribute], changed.holder);
        SavedAttribute {
            id: attribute.label.id,
            figure: holder
                .figure()
                .filter(|_| changed.bearer == Bearer::Figures)
                .map(|it| self.save_figure(it)),
            seat: holder.seat().filter(|_| changed.bearer == Bearer::Players),
            place: changed.place(self.program()),
            value: self.save_value(attribute.holds, Value(changed.value)),
        }
    }

    pub(super) fn save_clue(&self, clue: &Clue) -> SavedClue {
        let attribute = &self.program()[clue.attribute];
        SavedClue {
            card: self.save_value(Type::Card, Value(CardRef::At(clue.position.into()).value())),
            attribute: attribute.label.id,
            value: self.save_value(attribute.holds, Value(clue.value)),
            holds: clue.holds,
        }
    }
}

impl SaveReader<'_> {
    fn value(
        &self,
        piles: &PileStore,
        holds: Type,
        saved: &SavedValue,
    ) -> Result<i32, DamagedSave> {
        let program = self.program;
        let placed = |name: PileName, index: u16, card: fn(usize) -> CardRef| {
            let position = piles.range(self.pile(name)?).nth(index.into());
            position
                .map(|it| card(it).value())
                .ok_or(DamagedSave("it names a card that is not there".into()))
        };
        let named = |namespace, id| find("component", &program.labels(namespace), id, |it| it.id);
        Ok(match (holds, saved) {
            (Type::Number | Type::Word(..), SavedValue::Number(number)) => *number,
            (Type::Truth, SavedValue::Number(truth @ (0 | 1))) => *truth,
            (_, SavedValue::Number(0)) if holds.may_be_none() => 0,
            (Type::Player, SavedValue::Number(seat)) => {
                Value::of_seat(self.seat(Value(*seat).seat())?).0
            }
            (Type::Figure, SavedValue::Figure(figure)) => Value::from(self.figure(*figure)?).0,
            (Type::Card, SavedValue::Card(name, index)) => placed(*name, *index, CardRef::At)?,
            (Type::Card, SavedValue::TopOf(name, index)) => placed(*name, *index, CardRef::TopOf)?,
            (Type::Card, SavedValue::BottomOf(name, index)) => {
                placed(*name, *index, CardRef::BottomOf)?
            }
            (Type::Card, SavedValue::Id(id)) => {
                CardRef::Kind(CardId(named(Namespace::Card, *id)? as u16)).value()
            }
            (Type::Name(Namespace::Zone), SavedValue::Zone(id, seat)) => {
                let zone = Value(named(Namespace::Zone, *id)? as i32).zone();
                Value::of_zone(zone, Value::of_seat(self.seat(*seat)?)).0
            }
            (Type::Name(namespace), SavedValue::Id(id)) => named(namespace, *id)? as i32,
            (Type::Words(of), SavedValue::Id(id)) => {
                find("word", &program[of].words, *id, |it| *it)? as i32 + 1
            }
            _ => return Err(DamagedSave("a value is not of the sort that its model says".into())),
        })
    }

    fn attribute(&self, id: Id) -> Result<(AttributeId, Type), DamagedSave> {
        let index = find("attribute", &self.program.attributes, id, |it| it.label.id)?;
        Ok((AttributeId(index as u8), self.program.attributes[index].holds))
    }

    pub(super) fn restore_values<R: Ruleset>(
        &self,
        state: &mut State<R>,
        locals: Vec<SavedLocal>,
        attributes: Vec<SavedAttribute>,
        clues: Vec<SavedClue>,
    ) -> Result<(), DamagedSave> {
        require(locals.len().max(attributes.len()) <= limits::LOCALS, "it has too many values")?;
        for SavedLocal { path, value, frame, depth, seat, is_open } in locals {
            let local =
                LocalId(find("named value", &self.program.locals, &path, |it| &it.path)? as u16);
            let holds = self.program[local].holds;
            require(local != LocalId::IN_HAND, "it stands inside a verb")?;
            let (value, is_card) = (self.value(&state.piles, holds, &value)?, holds == Type::Card);
            state.flow.locals.push(HeldValue {
                local,
                value,
                frame,
                depth,
                seat: self.seat(seat)?,
                is_open,
                is_card,
            });
        }
        for SavedAttribute { id, figure, seat, place, value } in attributes {
            let (attribute, holds) = self.attribute(id)?;
            let (bearer, holder) = match (figure, self.seat(seat)?) {
                (Some(figure), _) => (Bearer::Figures, self.figure(figure)?.into()),
                (None, None) if let Some(place) = place => (
                    Bearer::Places,
                    Value::of_place(find("place", &self.program.places, place, |it| it.label.id)?),
                ),
                (None, None) => (Bearer::Game, Value(0)),
                (None, seat) => (Bearer::Players, Value::of_seat(seat)),
            };
            let value = self.value(&state.piles, holds, &value)?;
            state.set_attribute(self.program, Changed { attribute, bearer, holder, value });
        }
        for SavedClue { card, attribute, value, holds: is_so } in clues {
            let (attribute, holds) = self.attribute(attribute)?;
            let position = CardRef::of(self.value(&state.piles, Type::Card, &card)?).position();
            let value = self.value(&state.piles, holds, &value)?;
            let is_true = |it: &usize| {
                (self.program[state.piles.all()[*it]].printed(attribute) == value) == is_so
            };
            let position =
                position.filter(is_true).ok_or(DamagedSave("a clue is untrue".into()))? as u16;
            state.piles.clues.push(Clue { position, attribute, value, holds: is_so });
        }
        Ok(())
    }
}
