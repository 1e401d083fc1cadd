//! Reading the scenarios, each with a map that is drawn as text.

use std::ops::Range;

use undercroft_engine::{Checker, Fields, Item, KindId};

use super::figures::FigureRules;
use super::limits::{MOST, MOST_SCENARIOS};
use super::scenarios::{GOALS, Goal, SCENERIES, Scenario, TERRAIN};
use crate::data::hex::{COLUMNS, Hex, HexSet, ROWS};
use crate::data::map::Map;

pub fn read_scenarios<'m>(
    checker: &mut Checker<'m>,
    root: &mut Fields<'m>,
    figures: &[FigureRules],
    has_roster: bool,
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
        let scenery = fields.get("scenery").and_then(|it| it.one_of("scenery", &SCENERIES));
        let last_round = checker.number_or(fields.require("last_round"), 1..=MOST, 1);
        let trap_damage = checker.number_or(fields.get("trap_damage"), 0..=MOST, 0);
        let drawing = MapReader::read(checker, fields.require("map")?, figures)?;
        let showing = |symbols| drawing.showing(symbols).map(|glyph| glyph.hex).collect();
        let (walls, obstacles) = (showing("#"), showing("o"));
        let floor =
            drawing.glyphs.iter().map(|glyph| glyph.hex).collect::<HexSet>() - showing("#_");
        let scenario = Scenario {
            label,
            goal,
            scenery: scenery.unwrap_or_default(),
            last_round,
            trap_damage,
            map: Map::new(floor, walls, obstacles),
            floor,
            walls,
            obstacles,
            traps: showing("^"),
            coins: showing("$"),
            exits: drawing.exits(has_roster),
            doors: showing("+"),
            key: drawing.only('*').map(|glyph| glyph.hex),
            starts: drawing.starts(has_roster),
            monsters: drawing.monsters(),
        };
        drawing.check_goal(&scenario);
        Some(scenario)
    };
    entries.into_iter().filter_map(scenario).collect()
}

/// One symbol of a map, and where it was typed.
struct MapGlyph {
    symbol: char,
    hex: Hex,
    line: usize,
    /// In bytes of its line.
    span: Range<usize>,
}

struct MapReader<'c, 'm> {
    checker: &'c Checker<'m>,
    item: Item<'m>,
    figures: &'c [FigureRules],
    glyphs: Vec<MapGlyph>,
}

impl<'c, 'm> MapReader<'c, 'm> {
    fn read(
        checker: &'c Checker<'m>,
        item: Item<'m>,
        figures: &'c [FigureRules],
    ) -> Option<MapReader<'c, 'm>> {
        let text = item.text()?;
        let mut drawing = MapReader { checker, item, figures, glyphs: Vec::new() };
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
                drawing.glyphs.push(MapGlyph { symbol, hex, line, span });
                count += 1;
            }
            let width = *width.get_or_insert(count);
            if let Some(last) = drawing.glyphs.last().filter(|_| count != width) {
                let message = format!("this row has {count} hexes, but the first has {width}");
                drawing.refuse(last, message, "fill a short row with `_`");
            }
        }
        let players = u32::from(checker.program().header.max_players);
        for glyph in &drawing.glyphs {
            let is_start =
                glyph.symbol.to_digit(10).is_some_and(|seat| (1..=players).contains(&seat));
            if !is_start && !TERRAIN.contains(glyph.symbol) && drawing.kind_of(glyph).is_none() {
                let hint =
                    format!("use one of {TERRAIN}, a seat's number, or a monster's `symbol`");
                drawing.refuse(glyph, format!("`{}` means nothing on a map", glyph.symbol), &hint);
            }
        }
        Some(drawing)
    }

    fn refuse(&self, glyph: &MapGlyph, message: String, hint: &str) {
        self.checker.refuse_in(&self.item, glyph.line, glyph.span.clone(), message, hint);
    }

    fn showing(&self, symbols: &'static str) -> impl Iterator<Item = &MapGlyph> {
        self.glyphs.iter().filter(move |glyph| symbols.contains(glyph.symbol))
    }

    /// The mark of a symbol that may appear once at most.
    fn only(&self, symbol: char) -> Option<&MapGlyph> {
        let mut glyphs = self.glyphs.iter().filter(|glyph| glyph.symbol == symbol);
        let first = glyphs.next();
        for again in glyphs {
            self.refuse(
                again,
                format!("a map may have only one `{symbol}`"),
                "make this one floor",
            );
        }
        first
    }

    fn kind_of(&self, glyph: &MapGlyph) -> Option<KindId> {
        let symbol = |kind: &KindId| self.figures[kind.index()].monster()?.symbol;
        self.checker.program().kind_ids().find(|kind| symbol(kind) == Some(glyph.symbol))
    }

    /// With a roster, the bare floor nearest the exits makes them up to one for each seat.
    fn exits(&self, has_roster: bool) -> HexSet {
        let all = |symbols| self.showing(symbols).map(|glyph| glyph.hex).collect::<HexSet>();
        let (exits, seats) = (all(">"), self.checker.program().header.max_players);
        let lacking = if has_roster { usize::from(seats).saturating_sub(exits.len()) } else { 0 };
        let spare = exits.rings(all(".^$>")).flat_map(|ring| (ring & all(".")).iter());
        exits | spare.take(lacking).collect()
    }

    /// With a roster, a seat that has no start takes the bare floor nearest the others'.
    fn starts(&self, has_roster: bool) -> Vec<Hex> {
        let all = |symbols| self.showing(symbols).map(|glyph| glyph.hex).collect::<HexSet>();
        let mut starts: Vec<Hex> = Vec::new();
        for seat in 1..=self.checker.program().header.max_players {
            let taken: HexSet = starts.iter().copied().collect();
            let nearest = || {
                taken.rings(all(".^$123456")).find_map(|ring| ((ring & all(".")) - taken).first())
            };
            let start = self.only(char::from(b'0' + seat)).map(|glyph| glyph.hex);
            let start = start.or_else(|| nearest().filter(|_| has_roster));
            if start.is_none() {
                let message = format!("this map has no start for seat {seat}");
                self.item.refuse(message, format!("put `{seat}` on a hex"));
            }
            starts.extend(start);
        }
        starts
    }

    fn monsters(&self) -> Vec<(KindId, Hex)> {
        let mut monsters: Vec<(KindId, Hex)> = Vec::new();
        for (glyph, kind) in
            self.glyphs.iter().filter_map(|glyph| Some((glyph, self.kind_of(glyph)?)))
        {
            let declared = &self.checker.program()[kind];
            if monsters.iter().filter(|(other, _)| *other == kind).count()
                == usize::from(declared.count)
            {
                let message =
                    format!("there are only {} figures of `{}`", declared.count, declared.label.id);
                self.refuse(glyph, message, "raise that monster's `count`");
            }
            monsters.push((kind, glyph.hex));
        }
        monsters
    }

    /// The goal must be there to be met, and the heroes must be able to walk to what they need.
    fn check_goal(&self, scenario: &Scenario) {
        let is_boss = |(kind, _): &(KindId, Hex)| {
            self.figures[kind.index()].monster().is_some_and(|it| it.boss)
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
        let reach = |start: &Hex| HexSet::only(*start).spread(scenario.map.walkable(), usize::MAX);
        let reaches: Vec<HexSet> = scenario.starts.iter().map(reach).collect();
        for glyph in self.showing("*>").filter(|glyph| reaches.iter().any(|it| !it.has(glyph.hex)))
        {
            let what = if glyph.symbol == '*' { "key" } else { "exit" };
            self.refuse(
                glyph,
                format!("the heroes cannot walk to this {what}"),
                "clear a way to it",
            );
        }
    }
}
