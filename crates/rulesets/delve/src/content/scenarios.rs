//! The scenarios of a campaign.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Checker, Fields, Item, KindId, Label};

use super::drawing::Drawing;
use super::{MOST, Role};
use crate::{Hex, Hexes, Map};

const MOST_SCENARIOS: usize = 32;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Slay,
    Escape,
    Boss,
}

pub const GOALS: [(&str, Goal); 3] =
    [("slay", Goal::Slay), ("escape", Goal::Escape), ("boss", Goal::Boss)];

pub struct Scenario {
    pub label: Label,
    pub goal: Goal,
    pub last_round: i32,
    pub trap_damage: i32,
    pub map: Map,
    pub floor: Hexes,
    pub walls: Hexes,
    pub obstacles: Hexes,
    pub traps: Hexes,
    pub coins: Hexes,
    pub exits: Hexes,
    pub key: Option<Hex>,
    /// By seat.
    pub starts: Vec<Hex>,
    /// In reading order, which gives their numbers.
    pub monsters: Vec<(KindId, Hex)>,
}

pub fn read<'m>(checker: &mut Checker<'m>, root: &mut Fields<'m>, roles: &[Role]) -> Vec<Scenario> {
    let Some(section) = root.require("scenarios") else { return Vec::new() };
    let entries = section.components(MOST_SCENARIOS);
    if entries.is_empty() {
        section.refuse("a campaign needs a scenario", "add one, with a `goal` and a `map`");
    }
    let scenario = |(id, item): (_, Item<'m>)| {
        let mut fields = item.fields();
        let label = checker.label(id, &mut fields);
        let goal =
            fields.require("goal").and_then(|it| it.one_of("goal", &GOALS)).unwrap_or_default();
        let last_round = checker.number_or(fields.require("last_round"), 1..=MOST, 1);
        let trap_damage = checker.number_or(fields.get("trap_damage"), 0..=MOST, 0);
        let drawing = Drawing::read(checker, fields.require("map")?, roles)?;
        let marked = |symbols| drawing.marked(symbols).map(|mark| mark.hex).collect();
        let (walls, obstacles) = (marked("#"), marked("o"));
        let floor = drawing.marks.iter().map(|mark| mark.hex).collect::<Hexes>() - marked("#_");
        let scenario = Scenario {
            label,
            goal,
            last_round,
            trap_damage,
            map: Map::new(floor, walls, obstacles),
            floor,
            walls,
            obstacles,
            traps: marked("^"),
            coins: marked("$"),
            exits: marked(">"),
            key: drawing.only('*').map(|mark| mark.hex),
            starts: drawing.starts(),
            monsters: drawing.monsters(),
        };
        drawing.check_goal(&scenario);
        Some(scenario)
    };
    entries.into_iter().filter_map(scenario).collect()
}
