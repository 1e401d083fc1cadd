//! The attributes of figures, players and the game, as they stand.

use crate::program::{AttributeId, Bearer};
use crate::{Program, Ruleset, Scene, State, Value};

/// One that is not as it started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Changed {
    pub attribute: AttributeId,
    pub bearer: Bearer,
    pub holder: Value,
    pub value: i32,
}

impl Changed {
    /// The id of the place that it is of, if it is of one.
    pub fn place(&self, program: &Program) -> Option<crate::Id> {
        Some(
            program.places[self.holder.place().filter(|_| self.bearer == Bearer::Places)?].label.id,
        )
    }

    fn key(&self) -> u64 {
        key(self.attribute, self.bearer, self.holder)
    }
}

/// One number that sorts as the three do.
#[inline]
fn key(attribute: AttributeId, bearer: Bearer, holder: Value) -> u64 {
    (attribute.index() as u64) << 40 | (bearer as u64) << 32 | u64::from(holder.0 as u32)
}

impl Program {
    fn at_first(&self, attribute: AttributeId, bearer: Bearer, holder: Value) -> i32 {
        match (bearer, holder.figure()) {
            (Bearer::Figures, Some(figure)) => self[figure.kind()].printed[attribute.index()],
            (Bearer::Figures | Bearer::Players, None) => 0,
            (Bearer::Places, _) => {
                holder.place().map_or(0, |it| self.places[it].printed[attribute.index()])
            }
            _ => self[attribute].start,
        }
    }
}

impl<R: Ruleset> State<R> {
    pub(crate) fn set_attribute(&mut self, program: &Program, new: Changed) {
        self.attributes.retain(|old| old.key() != new.key());
        if new.value != program.at_first(new.attribute, new.bearer, new.holder) {
            let position = self.attributes.partition_point(|old| old.key() < new.key());
            self.attributes.insert(position, new);
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    pub(crate) fn attribute(&self, attribute: AttributeId, bearer: Bearer, holder: Value) -> i32 {
        let (all, key) = (&self.state.attributes, key(attribute, bearer, holder));
        // A search by halves is slower for so few.
        let changed = match all.len() {
            0..=32 => all.iter().find(|it| it.attribute == attribute && it.key() == key),
            _ => all.binary_search_by_key(&key, Changed::key).ok().map(|it| &all[it]),
        };
        changed.map_or_else(|| self.program().at_first(attribute, bearer, holder), |it| it.value)
    }

    /// One attribute of each place in turn.
    pub fn at_places(&self, attribute: AttributeId) -> impl Iterator<Item = i32> {
        let (all, first) = (&self.state.attributes, key(attribute, Bearer::Places, Value(0)));
        let mut changed = all[all.partition_point(|it| it.key() < first)..].iter().peekable();
        self.program().places.iter().zip(first + 1..).map(move |(place, key)| {
            changed
                .next_if(|it| it.key() == key)
                .map_or(place.printed[attribute.index()], |it| it.value)
        })
    }

    /// Every attribute of the game, of each player, of each figure in play and of each place.
    pub(crate) fn attributes(&self) -> impl Iterator<Item = Changed> {
        self.attributes_where(|_, _| true)
    }

    pub(crate) fn attributes_where(
        &self,
        is_wanted: impl Fn(AttributeId, Bearer) -> bool,
    ) -> impl Iterator<Item = Changed> {
        let program = self.program();
        let borne = program
            .attribute_ids()
            .flat_map(move |id| program[id].of.iter().map(move |of| (id, *of)))
            .filter(move |(id, of)| *of != Bearer::Cards && is_wanted(*id, *of));
        borne.flat_map(move |(attribute, bearer)| {
            let game = [Value(0)].into_iter().filter(move |_| bearer == Bearer::Game);
            let players =
                (1..=self.players().into()).map(Value).filter(move |_| bearer == Bearer::Players);
            let figures =
                self.figures().filter(move |_| bearer == Bearer::Figures).map(Value::from);
            let places = (0..if bearer == Bearer::Places { program.places.len() } else { 0 })
                .map(Value::of_place);
            game.chain(players).chain(figures).chain(places).map(move |holder| Changed {
                attribute,
                bearer,
                holder,
                value: self.attribute(attribute, bearer, holder),
            })
        })
    }
}
