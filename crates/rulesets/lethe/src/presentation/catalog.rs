//! What is printed on the cards, dice and plates, as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, CardId, Id, KindId, Label, Program};

use crate::Lethe;
use crate::data::content::{Encounter, Face, Family, Role, Side, Sort};
use crate::presentation::texts::{card_lines, card_traits, condition_text, level_text};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheCatalog")]
pub struct Catalog {
    cards: BTreeMap<Id, CardSheet>,
    figures: BTreeMap<Id, FigureSheet>,
    /// What each status does by itself.
    statuses: BTreeMap<Id, Vec<String>>,
    encounters: Vec<EncounterSheet>,
    empower: i32,
    ally_slots: usize,
    frontline_slots: usize,
    row_slots: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct CardSheet {
    sort: Sort,
    family: Family,
    /// A common treasure's A or B.
    letter: Option<char>,
    faces: Vec<Face>,
    buy: Option<i32>,
    supply: usize,
    /// To use or to summon.
    cost: i32,
    /// The plain line and the boosted one, or what a piece of equipment adds.
    lines: Vec<String>,
    /// Its own triggers and those of the ally that it summons.
    traits: Vec<String>,
    summons: Option<Id>,
    /// Those that its lines speak of.
    statuses: Vec<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct FigureSheet {
    side: Side,
    role: Option<Role>,
    /// Its printed numbers in words; an ally has a line for each level.
    levels: Vec<String>,
    kit: Vec<Id>,
    /// An enemy's die.
    faces: Vec<IntentionSheet>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct IntentionSheet {
    name: String,
    emblem: Option<String>,
    text: String,
    statuses: Vec<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct EncounterSheet {
    #[serde(flatten)]
    label: Label,
    deck: Id,
    packet: Option<Id>,
}

impl Catalog {
    pub(crate) fn of(lethe: &Lethe, program: &Program) -> Catalog {
        let cards = program.card_ids().filter(|card| lethe.card(*card).sort != Sort::Enemy);
        let statuses = program.statuses.iter().zip(&lethe.conditions);
        let encounter = |it: &Encounter| EncounterSheet {
            label: it.label.clone(),
            deck: program[it.deck].label.id,
            packet: it.packet.map(|zone| program[zone].label.id),
        };
        let figure = |kind: KindId| (program[kind].label.id, FigureSheet::of(lethe, program, kind));
        Catalog {
            cards: cards
                .map(|it| (program[it].label.id, CardSheet::of(lethe, program, it)))
                .collect(),
            figures: program.kind_ids().map(figure).collect(),
            statuses: statuses
                .map(|(status, it)| (status.label.id, condition_text(it, lethe)))
                .collect(),
            encounters: lethe.encounters.iter().map(encounter).collect(),
            empower: lethe.numbers.empower,
            ally_slots: lethe.numbers.ally_slots,
            frontline_slots: lethe.numbers.frontline_slots,
            row_slots: program[lethe.zones.row].limit,
        }
    }
}

fn statuses_in(program: &Program, steps: &[Block], figure: Option<KindId>) -> Vec<Id> {
    program.statuses_behind(steps, figure).into_iter().map(|it| program[it].label.id).collect()
}

impl CardSheet {
    fn of(lethe: &Lethe, program: &Program, id: CardId) -> CardSheet {
        let card = lethe.card(id);
        CardSheet {
            sort: card.sort,
            family: card.family,
            letter: card.twin.map(|(letter, _)| letter),
            faces: card.faces.into_iter().flatten().collect(),
            buy: card.buy,
            supply: card.supply,
            cost: card.cost,
            lines: card_lines(lethe, program, id),
            traits: card_traits(lethe, program, id),
            summons: card.figure.map(|kind| program[kind].label.id),
            statuses: statuses_in(program, &card.lines, card.figure),
        }
    }
}

impl FigureSheet {
    fn of(lethe: &Lethe, program: &Program, kind: KindId) -> FigureSheet {
        let creature = &lethe.creatures[kind.index()];
        let levels: &[bool] = if creature.side == Side::Ally { &[false, true] } else { &[false] };
        let faces = creature.die.iter().filter(|_| creature.side.is_enemy());
        let faces = faces.map(|face| &lethe.intentions[*face]).map(|it| IntentionSheet {
            name: it.label.name.clone(),
            emblem: it.label.emblem.clone(),
            text: program.text_of(it.effects),
            statuses: statuses_in(program, &[it.effects], Some(kind)),
        });
        FigureSheet {
            side: creature.side,
            role: creature.role,
            levels: levels.iter().map(|it| level_text(lethe, program, kind, *it)).collect(),
            kit: creature.kit.iter().map(|card| program[*card].label.id).collect(),
            faces: faces.collect(),
        }
    }
}
