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
    fn key(&self) -> (AttributeId, Bearer, i32) {
        (self.attribute, self.bearer, self.holder.0)
    }
}

impl Program {
    fn at_first(&self, attribute: AttributeId, bearer: Bearer, holder: Value) -> i32 {
        match (bearer, holder.figure()) {
            (Bearer::Figures, Some(figure)) => self[figure.kind()].printed[attribute.index()],
            (Bearer::Figures | Bearer::Players, None) => 0,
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
        let changed =
            self.state.attributes.iter().find(|it| it.key() == (attribute, bearer, holder.0));
        changed.map_or_else(|| self.program().at_first(attribute, bearer, holder), |it| it.value)
    }

    /// Every attribute of the game, of each player and of each figure in play.
    pub(crate) fn attributes(&self) -> impl Iterator<Item = Changed> {
        let program = self.program();
        let borne = program
            .attribute_ids()
            .flat_map(move |id| program[id].of.iter().map(move |of| (id, *of)));
        borne.flat_map(move |(attribute, bearer)| {
            let game = [Value(0)].into_iter().filter(move |_| bearer == Bearer::Game);
            let players =
                (1..=self.players().into()).map(Value).filter(move |_| bearer == Bearer::Players);
            let figures =
                self.figures().filter(move |_| bearer == Bearer::Figures).map(Value::from);
            game.chain(players).chain(figures).map(move |holder| Changed {
                attribute,
                bearer,
                holder,
                value: self.attribute(attribute, bearer, holder),
            })
        })
    }
}
