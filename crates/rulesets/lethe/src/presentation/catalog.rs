//! What is printed on the cards, dice and plates, as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, CardId, Id, KindId, Label, Program};

use crate::Lethe;
use crate::data::content::{CardFamily, CardSort, Encounter, Face, MinionRole, Side};
use crate::presentation::texts::{Printed, card_lines, card_traits, status_text};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheCatalog")]
pub struct Catalog {
    cards: BTreeMap<Id, CardInfo>,
    figures: BTreeMap<Id, FigureInfo>,
    /// What each status does by itself.
    statuses: BTreeMap<Id, Vec<String>>,
    encounters: Vec<EncounterInfo>,
    empower: i32,
    ally_slots: usize,
    frontline_slots: usize,
    row_slots: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct CardInfo {
    sort: CardSort,
    family: CardFamily,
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
struct FigureInfo {
    side: Side,
    role: Option<MinionRole>,
    /// Its printed numbers in words; an ally has a line for each level.
    levels: Vec<String>,
    /// The same for each size of party, from 1.
    levels_by_party: Vec<Vec<String>>,
    kit: Vec<Id>,
    /// An enemy's die.
    faces: Vec<IntentionInfo>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct IntentionInfo {
    name: String,
    emblem: Option<String>,
    text: String,
    statuses: Vec<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct EncounterInfo {
    #[serde(flatten)]
    label: Label,
    deck: Id,
    packet: Option<Id>,
}

impl Catalog {
    pub(crate) fn of(lethe: &Lethe, program: &Program) -> Catalog {
        let cards = program
            .card_ids()
            .filter(|card| !matches!(lethe.card(*card).sort, CardSort::Enemy | CardSort::Other));
        let statuses = program.statuses.iter().zip(&lethe.status_rules);
        let encounter = |it: &Encounter| EncounterInfo {
            label: it.label.clone(),
            deck: program[it.deck].label.id,
            packet: it.packet.map(|zone| program[zone].label.id),
        };
        let figure = |kind: KindId| (program[kind].label.id, FigureInfo::of(lethe, program, kind));
        Catalog {
            cards: cards
                .map(|it| (program[it].label.id, CardInfo::of(lethe, program, it)))
                .collect(),
            figures: program.kind_ids().map(figure).collect(),
            statuses: statuses
                .map(|(status, it)| (status.label.id, status_text(&status.label, it, lethe)))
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

impl CardInfo {
    fn of(lethe: &Lethe, program: &Program, id: CardId) -> CardInfo {
        let card = lethe.card(id);
        CardInfo {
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

impl FigureInfo {
    fn of(lethe: &Lethe, program: &Program, kind: KindId) -> FigureInfo {
        let figure_rules = &lethe.figures[kind.index()];
        let levels: &[bool] =
            if figure_rules.side == Side::Ally { &[false, true] } else { &[false] };
        let printed: Vec<_> =
            levels.iter().map(|it| Printed::of(lethe, program, kind, *it)).collect();
        let faces = figure_rules.die.iter().filter(|_| figure_rules.side.is_enemy());
        let faces = faces.map(|face| &lethe.intentions[*face]).map(|it| IntentionInfo {
            name: it.label.name.clone(),
            emblem: it.label.emblem.clone(),
            text: program.text_of(it.effects),
            statuses: statuses_in(program, &[it.effects], Some(kind)),
        });
        FigureInfo {
            side: figure_rules.side,
            role: figure_rules.role,
            levels: printed.iter().map(Printed::in_one_line).collect(),
            levels_by_party: (1..=program.header.max_players)
                .map(|players| printed.iter().map(|level| level.for_party(players)).collect())
                .collect(),
            kit: figure_rules.kit.iter().map(|card| program[*card].label.id).collect(),
            faces: faces.collect(),
        }
    }
}
