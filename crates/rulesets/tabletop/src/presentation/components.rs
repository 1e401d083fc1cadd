//! What is in the box, for the rules page, for print and for the lab.

use undercroft_engine::{
    AttributeId, Bearer, CardId, Component, ComponentForm, ComponentGroup, ComponentRef, DieFace,
    Id, KindId, Label, Lesson, MapCell, PlainValue, PrintedMap, Program, ReportedComponent,
    Terrain, Type, Zone,
};

use crate::Tabletop;
use crate::data::scenery::is_number;
use crate::presentation::catalog::CardLook;

/// Of each thing that is counted on places.
const TOKENS: usize = 24;

pub fn components(rules: &Tabletop, program: &Program) -> Vec<ComponentGroup> {
    let is_die = |card: &CardId| !program[*card].sides.is_empty();
    let boxed = |card: CardId, zone: &Zone| {
        let component = Component::in_deck(program, card, zone);
        let seats = if zone.per_player && zone.holds.contains(&(card, None)) {
            program.header.max_players.into()
        } else {
            1
        };
        let CardLook { marks, lines, .. } = CardLook::of(rules, program, card);
        let name = format!(" {} ", component.name.to_lowercase());
        let is_in_name = |mark: &String| {
            let value = mark.trim_end_matches('.').rsplit(' ').next().unwrap_or_default();
            name.contains(&format!(" {} ", value.to_lowercase()))
        };
        let lines = marks.into_iter().filter(|it| !is_in_name(it)).chain(lines);
        let lines = lines.filter(|it| *it != component.about).collect();
        Component { count: component.count * seats, lines, ..component }
    };
    let deck = |zone: &Zone| {
        let cards = program.card_ids().filter(|it| !is_die(it)).map(|card| boxed(card, zone));
        ComponentGroup::cards(
            &zone.label.name,
            zone.label.emblem.as_deref().unwrap_or("card-random"),
            cards,
        )
    };
    let die = |(card, zone): (CardId, &Zone)| {
        let face = |side: &CardId| {
            let label = &program[*side].label;
            let mark = label.name.rsplit(' ').next().unwrap_or_default().to_owned();
            DieFace { emblem: label.emblem.clone(), mark, text: label.name.clone() }
        };
        let component = boxed(card, zone);
        Component {
            dice: component.count,
            faces: program[card].sides.iter().map(face).collect(),
            deck: None,
            ..component
        }
    };
    let dice = program
        .zones
        .iter()
        .flat_map(|zone| program.card_ids().filter(is_die).map(move |card| (card, zone)));
    let mut groups: Vec<ComponentGroup> = program.zones.iter().map(deck).collect();
    groups.extend([
        ComponentGroup::new("Dice", ComponentForm::Dice, dice.map(die)),
        ComponentGroup::new("Pawns and tokens", ComponentForm::Tokens, tokens(rules, program)),
        ComponentGroup::new("The map", ComponentForm::Maps, map(rules, program)),
    ]);
    groups.retain(|group| !group.items.is_empty());
    groups
}

fn tokens(rules: &Tabletop, program: &Program) -> Vec<Component> {
    let seats = if program.places.is_empty() { 0 } else { program.header.max_players.into() };
    let pawns = Component {
        numbered: true,
        ..Component::marker("pawn", "meeple", seats, "One for each player.")
    };
    let counters = program.counters.iter().map(|it| (it.label.clone(), 1));
    let on_places = program.attribute_ids().filter(|it| program[*it].of.contains(&Bearer::Places));
    // A truth that places start with is printed on the map.
    let on_places =
        on_places.filter(|it| is_number(program, *it) || bearing(program, *it).next().is_none());
    let on_places = on_places.flat_map(|it| match program[it].holds {
        Type::Number => vec![(program[it].label.clone(), TOKENS)],
        Type::Words(of) if of != AttributeId::PLACE => {
            let each = program.places.len().div_ceil(program[of].words.len());
            let label = |word: &Id| Label {
                id: *word,
                name: word.as_name(),
                emblem: None,
                ..program[it].label.clone()
            };
            program[of].words.iter().map(|word| (label(word), each)).collect()
        }
        _ => vec![(program[it].label.clone(), program.places.len())],
    });
    let looks = super::palette::looks(rules, program);
    let markers = counters.chain(on_places).map(|(label, count)| {
        let emblem =
            label.emblem.as_deref().or(looks.get(&label.id).and_then(|it| it.emblem.as_deref()));
        let marker =
            Component::marker(label.id.as_str(), emblem.unwrap_or("token"), count, &label.about);
        Component { name: label.name, ..marker }
    });
    let figures = program
        .kinds
        .iter()
        .map(Component::token_for)
        .chain(program.statuses.iter().map(Component::of_status));
    [pawns].into_iter().chain(figures).chain(markers).collect()
}

/// The places that start with an attribute, each with it in words.
fn bearing(program: &Program, attribute: AttributeId) -> impl Iterator<Item = (usize, String)> {
    let is_of_places = program[attribute].of.contains(&Bearer::Places);
    (0..program.places.len()).filter(move |_| is_of_places).filter_map(move |place| {
        let name = &program[attribute].label.name;
        match program.printed_at(place, attribute) {
            (PlainValue::None | PlainValue::Number(0) | PlainValue::Truth(false), _) => None,
            (PlainValue::Truth(true), _) => Some((place, name.clone())),
            (_, words) => Some((place, format!("{name} {words}"))),
        }
    })
}

/// The attributes that a place starts with.
fn marks_at(program: &Program, place: usize) -> Vec<(AttributeId, String)> {
    let own = |id| Some((id, bearing(program, id).find(|it| it.0 == place)?.1));
    program.attribute_ids().filter_map(own).collect()
}

fn map(rules: &Tabletop, program: &Program) -> Option<Component> {
    let least =
        [0, 1].map(|axis| rules.map.positions.iter().map(|it| it[axis]).fold(f32::MAX, f32::min));
    let looks = super::palette::looks(rules, program);
    let are_whole = rules.map.positions.iter().flatten().all(|it| it.fract() == 0.0);
    let scale = if rules.map.is_grid() {
        1.0
    } else if are_whole {
        1.5
    } else {
        2.5
    };
    let cells =
        program.places.iter().zip(&rules.map.positions).enumerate().map(|(nth, (place, at))| {
            let [column, row] = [0, 1].map(|axis| ((at[axis] - least[axis]) * scale).round() as u8);
            let (label, marks) = (&place.label, marks_at(program, nth));
            let marked = marks.iter().find_map(|(attribute, _)| {
                match program.printed_at(nth, *attribute).0 {
                    PlainValue::Id(word) => looks.get(&Id::new(&word)?)?.emblem.clone(),
                    _ => program[*attribute]
                        .label
                        .emblem
                        .clone()
                        .or_else(|| looks.get(&program[*attribute].label.id)?.emblem.clone()),
                }
            });
            let text: Vec<String> = marks
                .into_iter()
                .map(|it| it.1)
                .chain([label.about.clone()])
                .filter(|it| !it.is_empty())
                .collect();
            MapCell {
                name: label.name.clone(),
                column,
                row,
                terrain: Terrain::Floor,
                emblem: label.emblem.clone().or(marked),
                text: text.join(", "),
            }
        });
    let links = rules.map.pairs().filter(|_| !rules.map.is_grid()).collect();
    let map = PrintedMap { hexes: false, cells: cells.collect(), legend: Vec::new(), links };
    let component = Component {
        map: Some(map),
        lines: Vec::new(),
        ..Component::marker(
            "map",
            rules.scenery.picture.as_deref().unwrap_or("treasure-map"),
            1,
            "",
        )
    };
    (!program.places.is_empty()).then_some(component)
}

pub fn lessons(rules: &Tabletop, program: &Program) -> Vec<Lesson> {
    let name = |place: &usize| program.places[*place].label.name.as_str();
    let onward = |(place, links): (usize, &Vec<usize>)| {
        let later: Vec<&str> = links.iter().filter(|it| **it > place).map(name).collect();
        (!later.is_empty()).then(|| format!("{} to {}.", name(&place), later.join(", ")))
    };
    let ways: Vec<String> = rules.map.links.iter().enumerate().filter_map(onward).collect();
    let marked = (0..program.places.len()).filter_map(|place| {
        let marks: Vec<String> =
            marks_at(program, place).into_iter().map(|it| it.1.to_lowercase()).collect();
        (!marks.is_empty()).then(|| format!("{}: {}.", name(&place), marks.join(", ")))
    });
    let told = [("Links", "Each goes both ways. ", ways), ("Places", "", marked.collect())];
    let lessons = told.into_iter().filter(|it| !it.2.is_empty());
    lessons
        .map(|(title, lead, all)| Lesson::stated(title, lead.to_owned() + &all.join(" ")))
        .collect()
}

/// Figures, and the cards that have an effect or are written out singly.
pub fn reported(program: &Program) -> Vec<ReportedComponent<'_>> {
    let figure = |it: KindId| {
        ReportedComponent::new("Figures", "figures", &program[it].label, ComponentRef::Kind(it))
    };
    let card = |it: CardId| {
        ReportedComponent::new("Cards", "cards", &program[it].label, ComponentRef::Card(it))
            .with_ban(true)
    };
    let cards =
        program.card_ids().filter(|it| program[*it].effect.is_some() || !program[*it].is_of_set);
    program.kind_ids().map(figure).chain(cards.map(card)).collect()
}
