//! Reading a scenario's map from its text.

use std::ops::Range;

use undercroft_engine::{Checker, Item, KindId};

use super::{Goal, Role, Scenario};
use crate::{COLUMNS, Hex, Hexes, ROWS};

/// Wall, floor, obstacle, trap, coin, key, exit and nothing.
pub const TERRAIN: &str = "#.o^$*>_";

/// One symbol of a map, and where it was typed.
pub struct Mark {
    symbol: char,
    pub hex: Hex,
    line: usize,
    /// In bytes of its line.
    span: Range<usize>,
}

pub struct Drawing<'c, 'm> {
    checker: &'c Checker<'m>,
    item: Item<'m>,
    roles: &'c [Role],
    pub marks: Vec<Mark>,
}

impl<'c, 'm> Drawing<'c, 'm> {
    pub fn read(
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

    pub fn marked(&self, symbols: &'static str) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| symbols.contains(mark.symbol))
    }

    /// The mark of a symbol that may appear once at most.
    pub fn only(&self, symbol: char) -> Option<&Mark> {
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

    pub fn starts(&self) -> Vec<Hex> {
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

    pub fn monsters(&self) -> Vec<(KindId, Hex)> {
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
    pub fn check_goal(&self, scenario: &Scenario) {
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
