//! Checking places, for a ruleset that has them. They are the words of the attribute `place`, so cards, players
//! and figures can each have one, and every word for attributes serves for them.

use super::{Checker, Fields, Item, PlaceList};
use crate::model::Node;
use crate::program::{Attribute, Bearer, Place};
use crate::{Id, Label, Type};

static NOTHING: std::sync::LazyLock<Node> = std::sync::LazyLock::new(Node::default);

impl<'m> Checker<'m> {
    pub(super) fn declare_places(&mut self, places: &PlaceList<'m>) {
        let id = Id::new("place").unwrap_or_default();
        let bearers = [Bearer::Cards, Bearer::Figures, Bearer::Players];
        self.program.tracks_cards = true;
        self.program.attributes.push(Attribute {
            label: Label { id, name: id.as_name(), ..Label::default() },
            noun: id.to_string(),
            of: bearers.into_iter().filter(|_| !places.is_empty()).collect(),
            holds: Type::PLACE,
            words: places.iter().map(|(id, _)| *id).collect(),
            start: 0,
        });
        let place = |(id, _): &(Id, _)| Place {
            label: Label { id: *id, name: id.as_name(), ..Label::default() },
            printed: Vec::new(),
        };
        self.program.places = places.iter().map(place).collect();
    }

    pub(super) fn has_places(&self) -> bool {
        !self.program.places.is_empty()
    }

    pub(super) fn read_places(
        &mut self,
        places: PlaceList<'m>,
        root: &Fields<'m>,
    ) -> Vec<Fields<'m>> {
        let read = |(index, (id, item)): (usize, (Id, Option<Item<'m>>))| {
            let mut fields =
                item.unwrap_or_else(|| Item { node: &NOTHING, ..root.item.clone() }).fields();
            self.program.places[index] =
                Place { label: self.label(id, &mut fields), printed: self.starting_values() };
            self.read_printed(&mut fields, Bearer::Places, |checker, attribute, value| {
                checker.program.places[index].printed[attribute.index()] = value;
            });
            fields
        };
        places.into_iter().enumerate().map(read).collect()
    }
}
