//! What is printed on the cards, figures, items and maps, as JSON. Texts are written from the data.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Id, Label, Program, signed};

use crate::Delve;
use crate::data::content::{
    Behaviour, Card, Goal, Half, Monster, Scenario, Scenery, Stat, StatusRules,
};
use crate::data::hex::Hex;
use crate::presentation::card_lines::{self, HalfLine};
use crate::rules::monsters::MonsterStats;

pub const FLIES: &str = "It flies over figures, obstacles and traps.";

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelveCatalog")]
pub struct Catalog {
    abilities: BTreeMap<Id, AbilityCard>,
    /// The basic top action, and the basic bottom one.
    basics: [HalfText; 2],
    behaviours: BTreeMap<Id, BehaviourCard>,
    /// What each status does by itself.
    statuses: BTreeMap<Id, Vec<String>>,
    /// Each item with its price.
    items: Vec<(Id, i32)>,
    scenarios: Vec<ScenarioInfo>,
    coin: i32,
    /// The kinds of figure that are on the heroes' side, and those that are elites.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Id>>")]
    allies: Vec<Id>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Id>>")]
    elites: Vec<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct AbilityCard {
    initiative: u8,
    halves: [HalfText; 2],
}

#[derive(Clone, Debug, Serialize, TS)]
struct HalfText {
    text: String,
    lines: Vec<HalfLine>,
    lost: bool,
    xp: i32,
}

/// Its numbers are the type's own with the card's changes.
#[derive(Clone, Debug, Serialize, TS)]
struct BehaviourCard {
    monster: Id,
    initiative: u8,
    steps: i32,
    attack: i32,
    range: i32,
    /// All that it does besides.
    effects: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ScenarioInfo {
    #[serde(flatten)]
    label: Label,
    goal: Goal,
    scenery: Scenery,
    last_round: i32,
    trap_damage: i32,
    floor: Vec<Hex>,
    walls: Vec<Hex>,
    obstacles: Vec<Hex>,
    exits: Vec<Hex>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Hex>>")]
    doors: Vec<Hex>,
}

impl Catalog {
    pub(crate) fn of(delve: &Delve, program: &Program) -> Catalog {
        let half = |half: Half| HalfText {
            text: program.text_of(half.effects),
            lines: card_lines::lines(program, half.effects, |_| 0),
            lost: half.lost,
            xp: half.xp,
        };
        let (mut abilities, mut behaviours) = (BTreeMap::new(), BTreeMap::new());
        for (id, card) in program.cards.iter().map(|card| card.label.id).zip(&delve.cards) {
            match card {
                Card::Ability(card) => {
                    abilities.insert(
                        id,
                        AbilityCard { initiative: card.initiative, halves: card.halves.map(half) },
                    );
                }
                Card::Behaviour(card) => {
                    behaviours.extend(BehaviourCard::of(card, delve, program).map(|it| (id, it)))
                }
                Card::Modifier { .. } | Card::Other => {}
            }
        }
        let statuses = program.statuses.iter().map(|it| &it.label).zip(&delve.status_rules);
        let kinds = |is_it: fn(&Monster) -> bool| {
            let kinds = program.kinds.iter().zip(&delve.figures);
            kinds
                .filter(|(_, it)| it.monster().is_some_and(is_it))
                .map(|(kind, _)| kind.label.id)
                .collect()
        };
        Catalog {
            abilities,
            basics: delve.basics.map(half),
            behaviours,
            items: statuses.clone().filter_map(|(label, it)| Some((label.id, it.price?))).collect(),
            statuses: statuses.map(|(label, it)| (label.id, text_of(label, it))).collect(),
            scenarios: delve.scenarios.iter().map(ScenarioInfo::of).collect(),
            coin: delve.coin,
            allies: kinds(|it| it.is_ally),
            elites: kinds(|it| it.elite_of.is_some()),
        }
    }
}

pub(crate) fn text_of(label: &Label, status_rules: &StatusRules) -> Vec<String> {
    if label.is_worded {
        return Vec::new();
    }
    let adds = status_rules.adds.iter().zip(Stat::ALL).filter(|(number, _)| **number != 0);
    let adds = adds.map(|(number, (key, words))| match key {
        "advantage" if *number > 0 => "Its attacks take the better of two modifiers.".to_owned(),
        "advantage" => "Its attacks take the worse of two modifiers.".to_owned(),
        _ => format!("{} {words}.", signed(*number)),
    });
    let flags = [
        (status_rules.stops_moving, "It does not move."),
        (status_rules.invisible, "Its foes can neither focus on it nor attack it."),
        (status_rules.flies, FLIES),
        (status_rules.cured_by_healing, "The first heal or rest removes it instead of healing."),
    ];
    adds.chain(flags.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.to_owned()))
        .collect()
}

/// All that a behaviour card does besides changing its monster's numbers.
pub(crate) fn behaviour_effects(card: &Behaviour, program: &Program) -> Vec<String> {
    let effects = [
        card.all_within.map(|range| format!("Hits every hero within {range}.")),
        card.apply.map(|status| format!("{}.", program[status].label.name)),
        (!card.then.is_empty()).then(|| program.text_of(card.then)),
    ];
    effects.into_iter().flatten().collect()
}

impl BehaviourCard {
    fn of(card: &Behaviour, delve: &Delve, program: &Program) -> Option<BehaviourCard> {
        let MonsterStats { steps, attack, range } =
            MonsterStats::printed(delve.figures[card.monster.index()].monster()?, card);
        let (monster, initiative) = (program[card.monster].label.id, card.initiative);
        let effects = behaviour_effects(card, program);
        Some(BehaviourCard { monster, initiative, steps, attack, range, effects })
    }
}

impl ScenarioInfo {
    fn of(scenario: &Scenario) -> ScenarioInfo {
        ScenarioInfo {
            label: scenario.label.clone(),
            goal: scenario.goal,
            scenery: scenario.scenery,
            last_round: scenario.last_round,
            trap_damage: scenario.trap_damage,
            floor: scenario.floor.iter().collect(),
            walls: scenario.walls.iter().collect(),
            obstacles: scenario.obstacles.iter().collect(),
            exits: scenario.exits.iter().collect(),
            doors: scenario.doors.iter().collect(),
        }
    }
}
