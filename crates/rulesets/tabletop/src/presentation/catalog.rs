//! How the table is composed: the model's scenery, with a tidy choice wherever that is silent.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{AttributeId, CardId, Id, Label, PlainValue, Program, SeenBy, Type, Zone};

use crate::Tabletop;
use crate::data::scenery::{WordLook, ZoneShape, is_number, printed_attributes};

/// An open zone that starts with more cards than this is a stack.
const MOST_IN_A_ROW: usize = 13;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "TabletopCatalog")]
pub struct Catalog {
    felt: Option<String>,
    picture: Option<String>,
    cards: BTreeMap<Id, CardLook>,
    zones: BTreeMap<Id, ZoneLook>,
    /// By a word, an attribute or a counter.
    looks: BTreeMap<Id, WordLook>,
    tracks: BTreeMap<Id, i32>,
    places: Vec<PlaceInfo>,
    /// By their positions among the places.
    links: Vec<[usize; 2]>,
    is_grid: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CardLook {
    /// Its big number.
    corner: Option<i32>,
    /// The word that gives it its colour.
    word: Option<Id>,
    /// Its other numbers, by attribute.
    numbers: Vec<(Id, i32)>,
    /// Its big number and its word, in words.
    pub marks: Vec<String>,
    /// Its other attributes, and all that it does.
    pub lines: Vec<String>,
    /// For a die, how many sides it has.
    sides: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ZoneLook {
    shape: ZoneShape,
    faces: Faces,
    /// Where it lies, if each place has one.
    place: Option<Id>,
}

/// Which way a zone's cards lie.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Faces {
    Up,
    Down,
    ToOwner,
    ToOthers,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlaceInfo {
    label: Label,
    at: [f32; 2],
}

impl Catalog {
    pub fn of(rules: &Tabletop, program: &Program) -> Catalog {
        let (scenery, places) = (&rules.scenery, program.places.iter().zip(&rules.map.positions));
        let look = |zone: &Zone| ZoneLook {
            shape: scenery
                .zones
                .get(&zone.label.id)
                .copied()
                .unwrap_or_else(|| shape_of(program, zone)),
            place: zone.of_place.as_ref().map(|it| program.places[it.1].label.id),
            faces: match zone.seen_by {
                _ if zone.shuffled => Faces::Down,
                SeenBy::Everyone => Faces::Up,
                SeenBy::Nobody => Faces::Down,
                SeenBy::Owner => Faces::ToOwner,
                SeenBy::Others => Faces::ToOthers,
            },
        };
        Catalog {
            felt: scenery.felt.clone(),
            picture: scenery.picture.clone(),
            cards: program
                .card_ids()
                .map(|card| (program[card].label.id, CardLook::of(rules, program, card)))
                .collect(),
            zones: program.zones.iter().map(|zone| (zone.label.id, look(zone))).collect(),
            looks: super::palette::looks(rules, program),
            tracks: scenery.tracks.clone(),
            places: places
                .map(|(place, at)| PlaceInfo { label: place.label.clone(), at: *at })
                .collect(),
            links: rules.map.pairs().collect(),
            is_grid: rules.map.is_grid(),
        }
    }
}

fn shape_of(program: &Program, zone: &Zone) -> ZoneShape {
    let is_drawn_from = program
        .zones
        .iter()
        .any(|it| it.refill_from.is_some_and(|it| program[it].label.id == zone.label.id));
    let are_all_dice = program.cards.iter().all(|it| !it.sides.is_empty());
    match zone.seen_by {
        _ if zone.of_place.is_some() => ZoneShape::Hidden,
        _ if zone.shuffled || is_drawn_from => ZoneShape::Stack,
        _ if zone.per_player && zone.label.id.as_str() == "hand" => ZoneShape::Fan,
        SeenBy::Owner | SeenBy::Others => ZoneShape::Fan,
        SeenBy::Everyone if are_all_dice => ZoneShape::Tray,
        _ if zone.holds.first().is_some_and(|(card, _)| !program[*card].sides.is_empty()) => {
            ZoneShape::Tray
        }
        _ if zone.holds.len() > MOST_IN_A_ROW => ZoneShape::Stack,
        SeenBy::Everyone | SeenBy::Nobody => ZoneShape::Row,
    }
}

impl CardLook {
    pub fn of(rules: &Tabletop, program: &Program, card: CardId) -> CardLook {
        let is_set = |it: &AttributeId| {
            !matches!(
                program.printed_on(card, *it).0,
                PlainValue::None | PlainValue::Number(0) | PlainValue::Truth(false)
            )
        };
        let own = printed_attributes(program).filter(is_set);
        let corner = rules
            .scenery
            .corner
            .filter(is_set)
            .or_else(|| own.clone().find(|it| is_number(program, *it)));
        let colour = rules
            .scenery
            .colour
            .filter(is_set)
            .or_else(|| own.clone().find(|it| matches!(program[*it].holds, Type::Words(_))));
        let line = |it: AttributeId| match program.printed_on(card, it) {
            (PlainValue::Truth(_), _) => format!("{}.", program[it].label.name),
            (_, words) => format!("{} {words}.", program[it].label.name),
        };
        let others = own.filter(|it| ![corner, colour].contains(&Some(*it)));
        let number = |it| match program.printed_on(card, it).0 {
            PlainValue::Number(number) => Some((program[it].label.id, number)),
            _ => None,
        };
        let rules = &program[card].label.rules;
        let effect = program[card].effect.filter(|it| !it.is_empty()).map(|it| program.text_of(it));
        let effect = effect.into_iter().filter(|it| !rules.contains(it)).chain(rules.clone());
        let about = Some(program[card].label.about.clone()).filter(|it| !it.is_empty());
        CardLook {
            corner: corner.and_then(number).map(|it| it.1),
            numbers: others.clone().filter_map(number).collect(),
            word: colour.and_then(|it| match program.printed_on(card, it).0 {
                PlainValue::Id(word) => Id::new(&word),
                _ => None,
            }),
            marks: [corner, colour].into_iter().flatten().map(line).collect(),
            lines: others.map(line).chain(effect).chain(about).collect(),
            sides: program[card].sides.len(),
        }
    }
}
