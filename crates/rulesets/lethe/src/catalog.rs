//! What is printed on the cards, dice and plates, as JSON. Texts are written from the effects.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Block, CardId, Id, KindId, Label, Program};

use crate::Lethe;
use crate::content::{Adds, ByPlayers, Condition, Encounter, Face, Family, Role, Side, Sort, Stat};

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

/// The plain line and the boosted one, or what a piece of equipment adds.
pub fn card_lines(lethe: &Lethe, program: &Program, id: CardId) -> Vec<String> {
    let (card, line) = (lethe.card(id), |boosted| line_text(lethe, program, id, boosted));
    match card.sort {
        Sort::Energy | Sort::Enemy => Vec::new(),
        Sort::Equipment => adds_text(&card.adds).into_iter().collect(),
        Sort::Potion => vec![line(false)],
        Sort::Ability | Sort::Summon | Sort::Trick => vec![line(false), line(true)],
    }
}

pub fn card_traits(lethe: &Lethe, program: &Program, id: CardId) -> Vec<String> {
    let ally = lethe.card(id).figure.map(|ally| &program[ally].label);
    [&program[id].label].into_iter().chain(ally).flat_map(|label| label.rules.clone()).collect()
}

pub fn line_text(lethe: &Lethe, program: &Program, card: CardId, boosted: bool) -> String {
    let card = lethe.card(card);
    let steps = card.lines[usize::from(boosted)];
    let Some(ally) = card.figure else {
        return program.text_aimed_at(steps, card.aim.map_or("the target", |aim| aim.words()));
    };
    let summons =
        format!("Level {}: {}", 1 + u8::from(boosted), level_text(lethe, program, ally, boosted));
    if steps.is_empty() {
        summons
    } else {
        format!("{summons} {}", program.text_aimed_at(steps, "it"))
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

/// A number that differs with the party reads "8/10/12/14".
pub fn by_players(program: &Program, number: &ByPlayers) -> String {
    let sizes = 1..=program.header.max_players;
    let mut each: Vec<String> = sizes.map(|players| number.at(players).to_string()).collect();
    if each.iter().all(|it| *it == each[0]) {
        each.truncate(1);
    }
    each.join("/")
}

/// "Attack 1, limit 3, Armor 1."
pub fn level_text(lethe: &Lethe, program: &Program, kind: KindId, boosted: bool) -> String {
    let creature = &lethe.creatures[kind.index()];
    let printed = &creature.levels[usize::from(boosted)];
    let shown = |number: &ByPlayers| by_players(program, number);
    let encounter = lethe.encounters.iter().find(|it| Some(it.deck) == creature.deck);
    let limit =
        encounter.filter(|_| printed.limit.at(1) == 0).map_or(&printed.limit, |it| &it.boss_limit);
    let mut parts = Vec::new();
    for (stat, _, name) in Stat::ALL {
        match (stat, shown(&printed.stats[stat as usize])) {
            (Stat::Attack, attack) => {
                parts.push(format!("Attack {attack}, limit {}", shown(limit)))
            }
            (_, number) if number == "0" => {}
            (Stat::Dodge, number) => parts.push(format!("Dodge {number}+")),
            (Stat::Trample, _) => parts.push(name.to_owned()),
            (_, number) => parts.push(format!("{name} {number}")),
        }
    }
    parts.join(", ") + "."
}

fn adds_text(adds: &Adds) -> Option<String> {
    let parts = Stat::ALL.iter().zip(adds.0).filter(|(_, number)| *number != 0);
    let parts = parts.map(|((stat, _, name), number)| match stat {
        Stat::Trample if number > 0 => "Its excess damage tramples on".to_owned(),
        _ => format!("{number:+} {name}").replace('-', "−"),
    });
    Some(parts.collect::<Vec<_>>().join(", ") + ".").filter(|text| text != ".")
}

pub fn condition_text(condition: &Condition, lethe: &Lethe) -> Vec<String> {
    let most = lethe.numbers.most_dodge_bonus;
    let texts = [
        adds_text(&condition.adds),
        (condition.adds.0[Stat::Dodge as usize] > 0)
            .then(|| format!("Bonuses count up to +{most}.")),
        condition
            .absorbs_damage
            .then(|| "Each one stops 1 damage after Armor, and is used up.".into()),
    ];
    texts.into_iter().flatten().collect()
}
