//! Reading the scenarios, each with a map that is drawn as text.

use std::ops::Range;

use undercroft_engine::{Checker, Fields, Item, KindId};

use super::figures::Role;
use super::limits::{MOST, MOST_SCENARIOS};
use super::scenarios::{GOALS, Goal, Scenario, TERRAIN};
use crate::data::hex::{COLUMNS, Hex, Hexes, ROWS};
use crate::data::map::Map;

pub fn read_scenarios<'m>(
    checker: &mut Checker<'m>,
    root: &mut Fields<'m>,
    roles: &[Role],
) -> Vec<Scenario> {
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

/// One symbol of a map, and where it was typed.
struct Mark {
    symbol: char,
    hex: Hex,
    line: usize,
    /// In bytes of its line.
    span: Range<usize>,
}

struct Drawing<'c, 'm> {
    checker: &'c Checker<'m>,
    item: Item<'m>,
    roles: &'c [Role],
    marks: Vec<Mark>,
}

impl<'c, 'm> Drawing<'c, 'm> {
    fn read(
        checker: &'c Checker<'m>,
        item: Item<'m>,
        roles: &'c [Role],
    ) -> Option<Drawing<'c, 'm>> {
        let text = item.text()?;
        let mut drawing = Drawing { checker, item, roles, marks: Vec::new() };
        let mut width = None;
        let rows = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
        for ((line, text), row) in rows.zip(0..) {
            let symbols = text.char_indices().filter(|(_, symbol)| !symbol.is_whitespace());
            let mut count = 0;
            for (start, symbol) in symbols {
                let span = start..start + symbol.len_utf8();
                let Some(hex) = Hex::at(count, row) else {
                    let message = format!("a map may have {COLUMNS} columns and {ROWS} rows");
                    checker.refuse_in(&drawing.item, line, span, message, "make it smaller");
                    return None;
                };
                drawing.marks.push(Mark { symbol, hex, line, span });
                count += 1;
            }
            let width = *width.get_or_insert(count);
            if let Some(last) = drawing.marks.last().filter(|_| count != width) {
                let message = format!("this row has {count} hexes, but the first has {width}");
                drawing.refuse(last, message, "fill a short row with `_`");
            }
        }
        let players = u32::from(checker.program().header.max_players);
        for mark in &drawing.marks {
            let is_start =
                mark.symbol.to_digit(10).is_some_and(|seat| (1..=players).contains(&seat));
            if !is_start && !TERRAIN.contains(mark.symbol) && drawing.kind_of(mark).is_none() {
                let hint =
                    format!("use one of {TERRAIN}, a seat's number, or a monster's `symbol`");
                drawing.refuse(mark, format!("`{}` means nothing on a map", mark.symbol), &hint);
            }
        }
        Some(drawing)
    }

    fn refuse(&self, mark: &Mark, message: String, hint: &str) {
        self.checker.refuse_in(&self.item, mark.line, mark.span.clone(), message, hint);
    }

    fn marked(&self, symbols: &'static str) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| symbols.contains(mark.symbol))
    }

    /// The mark of a symbol that may appear once at most.
    fn only(&self, symbol: char) -> Option<&Mark> {
        let mut marks = self.marks.iter().filter(|mark| mark.symbol == symbol);
        let first = marks.next();
        for again in marks {
            self.refuse(
                again,
                format!("a map may have only one `{symbol}`"),
                "make this one floor",
            );
        }
        first
    }

    fn kind_of(&self, mark: &Mark) -> Option<KindId> {
        let symbol = |kind: &KindId| self.roles[kind.index()].monster()?.symbol;
        self.checker.program().kind_ids().find(|kind| symbol(kind) == Some(mark.symbol))
    }

    fn starts(&self) -> Vec<Hex> {
        let start = |seat: u8| {
            let mark = self.only(char::from(b'0' + seat));
            if mark.is_none() {
                let message = format!("this map has no start for seat {seat}");
                self.item.refuse(message, format!("put `{seat}` on a hex"));
            }
            mark.map(|mark| mark.hex)
        };
        (1..=self.checker.program().header.max_players).filter_map(start).collect()
    }

    fn monsters(&self) -> Vec<(KindId, Hex)> {
        let mut monsters: Vec<(KindId, Hex)> = Vec::new();
        for (mark, kind) in self.marks.iter().filter_map(|mark| Some((mark, self.kind_of(mark)?))) {
            let declared = &self.checker.program()[kind];
            if monsters.iter().filter(|(other, _)| *other == kind).count()
                == usize::from(declared.count)
            {
                let message =
                    format!("there are only {} figures of `{}`", declared.count, declared.label.id);
                self.refuse(mark, message, "raise that monster's `count`");
            }
            monsters.push((kind, mark.hex));
        }
        monsters
    }

    /// The goal must be there to be met, and the heroes must be able to walk to what they need.
    fn check_goal(&self, scenario: &Scenario) {
        let is_boss = |(kind, _): &(KindId, Hex)| {
            self.roles[kind.index()].monster().is_some_and(|it| it.boss)
        };
        let lacking = match scenario.goal {
            Goal::Slay if scenario.monsters.is_empty() => Some("a monster"),
            Goal::Escape if scenario.exits.iter().count() < scenario.starts.len() => {
                Some("an exit for each hero")
            }
            Goal::Boss if !scenario.monsters.iter().any(is_boss) => {
                Some("a monster with `boss: true`")
            }
            _ => None,
        };
        if let Some(lacking) = lacking {
            self.item.refuse(format!("this scenario's goal needs {lacking}"), "add it to the map");
        }
        let reach = |start: &Hex| Hexes::only(*start).spread(scenario.map.walkable(), usize::MAX);
        let reaches: Vec<Hexes> = scenario.starts.iter().map(reach).collect();
        for mark in self.marked("*>").filter(|mark| reaches.iter().any(|it| !it.has(mark.hex))) {
            let what = if mark.symbol == '*' { "key" } else { "exit" };
            self.refuse(
                mark,
                format!("the heroes cannot walk to this {what}"),
                "clear a way to it",
            );
        }
    }
}
