//! A model's hints on how its table looks. Play depends on none of them.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    AttributeId, Bearer, Checker, Fields, Formula, Id, Item, Program, Type, limits, suggestion,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ZoneShape {
    Fan,
    /// Only its top card shows.
    Stack,
    Row,
    /// A stack for each word that colours its cards.
    Piles,
    Tray,
    /// It shows only while cards are chosen from it.
    Hidden,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct WordLook {
    pub colour: Option<String>,
    pub emblem: Option<String>,
}

#[derive(Default)]
pub struct Scenery {
    pub felt: Option<String>,
    /// It lies under the map, or else under the cards.
    pub picture: Option<String>,
    /// The attributes that give a card its big number and its colour.
    pub corner: Option<AttributeId>,
    pub colour: Option<AttributeId>,
    /// By a word, an attribute or a counter.
    pub looks: BTreeMap<Id, WordLook>,
    pub zones: BTreeMap<Id, ZoneShape>,
    /// By a counter or an attribute, how long its track is. With 0, it is not shown.
    pub tracks: BTreeMap<Id, i32>,
    pub readouts: Vec<Readout>,
}

/// A number that the table works out for the players. One with a zone's id is shown on that zone.
pub struct Readout {
    pub id: Id,
    pub name: String,
    pub formula: Formula,
}

const MOST_READOUTS: usize = 24;

impl Readout {
    fn read<'m>(checker: &mut Checker<'m>, (id, item): (Id, Item<'m>)) -> Option<Readout> {
        if item.under("is").is_none() {
            return Some(Readout { id, name: id.as_name(), formula: checker.open_number(&item)? });
        }
        let mut fields = item.fields();
        let name = checker.label(id, &mut fields).name;
        Some(Readout { id, name, formula: checker.open_number(&fields.require("is")?)? })
    }
}

impl Scenery {
    pub fn read<'m>(checker: &mut Checker<'m>, root: &mut Fields<'m>) -> Scenery {
        let Some(mut fields) = root.get("scenery").map(|it| it.fields()) else {
            return Scenery::default();
        };
        let readouts =
            fields.get("readouts").map(|it| it.components(MOST_READOUTS)).unwrap_or_default();
        let readouts = readouts.into_iter().filter_map(|it| Readout::read(checker, it)).collect();
        let program = checker.program();
        let numbers: Vec<Id> = program
            .counters
            .iter()
            .map(|it| it.label.id)
            .chain(program.attributes.iter().map(|it| it.label.id))
            .collect();
        let words: Vec<Id> =
            program.attributes.iter().flat_map(|it| &it.words).chain(&numbers).copied().collect();
        let zones: Vec<Id> = program.zones.iter().map(|it| it.label.id).collect();
        let shapes = [
            ("fan", ZoneShape::Fan),
            ("stack", ZoneShape::Stack),
            ("row", ZoneShape::Row),
            ("piles", ZoneShape::Piles),
            ("tray", ZoneShape::Tray),
            ("hidden", ZoneShape::Hidden),
        ];
        let look = |(id, item): (Id, Item<'m>)| {
            let mut fields = item.fields();
            (
                id,
                WordLook {
                    colour: colour(fields.get("colour")),
                    emblem: checker.emblem(&mut fields),
                },
            )
        };
        let looks =
            among(fields.get("looks"), "word, attribute or counter", &words).map(look).collect();
        let tracks = among(fields.get("tracks"), "counter or attribute", &numbers);
        Scenery {
            felt: colour(fields.get("felt")),
            picture: checker.picture(&mut fields),
            corner: printed(program, fields.get("corner")),
            colour: printed(program, fields.get("colour")),
            zones: among(fields.get("zones"), "zone", &zones)
                .filter_map(|(id, it)| Some((id, it.one_of("shape", &shapes)?)))
                .collect(),
            looks,
            readouts,
            tracks: tracks
                .filter_map(|(id, it)| Some((id, checker.number(&it, 0..=30)?)))
                .collect(),
        }
    }
}

/// The attributes of cards, with the place last.
pub fn printed_attributes(program: &Program) -> impl Iterator<Item = AttributeId> + Clone {
    let all = program.attribute_ids().skip(1).chain([AttributeId::PLACE]);
    all.filter(|it| program[*it].of.contains(&Bearer::Cards)).collect::<Vec<_>>().into_iter()
}

pub fn is_number(program: &Program, attribute: AttributeId) -> bool {
    program[attribute].holds == Type::Number
}

fn printed(program: &Program, item: Option<Item>) -> Option<AttributeId> {
    let known: Vec<_> =
        printed_attributes(program).map(|it| (program[it].label.id.as_str(), it)).collect();
    item?.one_of("attribute of cards", &known)
}

/// The entries of a map, whose keys must be `known`.
fn among<'m>(
    map: Option<Item<'m>>,
    what: &str,
    known: &[Id],
) -> impl Iterator<Item = (Id, Item<'m>)> {
    let entries = map.map(|it| it.components(limits::KINDS)).unwrap_or_default();
    entries.into_iter().filter(move |(id, item)| {
        if !known.contains(id) {
            item.refuse(
                format!("there is no {what} `{id}`"),
                suggestion(id.as_str(), known.iter().map(Id::as_str)),
            );
        }
        known.contains(id)
    })
}

fn colour(item: Option<Item>) -> Option<String> {
    let (text, item) = (item.as_ref()?.text()?, item?);
    let is_hex = text
        .strip_prefix('#')
        .is_some_and(|it| it.len() == 6 && it.bytes().all(|it| it.is_ascii_hexdigit()));
    if !is_hex {
        item.refuse(format!("`{text}` is no colour"), "write it in quotes, as in `\"#b5482f\"`");
    }
    is_hex.then_some(text)
}
