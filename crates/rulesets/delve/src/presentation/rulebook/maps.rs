//! Scenarios as the rules page draws them, and the symbols that the editor paints them with.

use undercroft_engine::{Component, KindId, MapCell, MapSymbol, PrintedMap, Program, Terrain};

use crate::Delve;
use crate::data::content::{Goal, Scenario};
use crate::data::hex::Hex;

const GROUND: [(char, &str, Option<&str>, Option<Terrain>); 9] = [
    ('_', "Nothing", None, None),
    ('.', "Floor", None, Some(Terrain::Floor)),
    ('#', "Wall", None, Some(Terrain::Wall)),
    ('o', "Rubble", Some("stone-pile"), Some(Terrain::Floor)),
    ('^', "Trap", Some("wolf-trap"), Some(Terrain::Floor)),
    ('$', "Coin", Some("two-coins"), Some(Terrain::Floor)),
    ('>', "Exit", Some("stairs"), Some(Terrain::Floor)),
    ('*', "The key", Some("key"), Some(Terrain::Floor)),
    ('+', "Door", Some("wooden-door"), Some(Terrain::Floor)),
];

pub fn scenario(delve: &Delve, program: &Program, number: usize, it: &Scenario) -> Component {
    let goal = match it.goal {
        Goal::Slay => "defeat every monster",
        Goal::Escape => "get every standing hero onto an exit",
        Goal::Boss => "defeat the boss",
    };
    let legend = legend(delve, program);
    let cell = |hex: Hex| {
        let symbol = symbol_at(delve, it, hex)?;
        let MapSymbol { text, emblem, terrain, .. } =
            legend.iter().find(|it| it.symbol == symbol)?.clone();
        let (column, row) = (hex.column(), hex.row());
        Some(MapCell { name: hex.to_string(), column, row, terrain: terrain?, emblem, text })
    };
    let cells = (it.floor | it.walls).iter().filter_map(cell).collect();
    let rules = format!(
        "Goal: {goal}, by the end of round {}. A trap deals {} damage.",
        it.last_round, it.trap_damage
    );
    Component {
        subtitle: format!("Scenario {number}"),
        map: Some(PrintedMap { hexes: true, cells, legend, links: Vec::new() }),
        ..Component::of("scenarios", &it.label).saying([rules])
    }
}

fn legend(delve: &Delve, program: &Program) -> Vec<MapSymbol> {
    let ground = GROUND.map(|(symbol, text, emblem, terrain)| MapSymbol {
        symbol,
        text: text.to_owned(),
        emblem: emblem.map(str::to_owned),
        terrain,
        single: symbol == '*',
    });
    let figure = |symbol: char, kind: KindId, single: bool| MapSymbol {
        symbol,
        text: program[kind].label.name.clone(),
        emblem: program[kind].label.emblem.clone().or(Some("meeple".to_owned())),
        terrain: Some(Terrain::Floor),
        single,
    };
    let seats = ('1'..).zip(&delve.heroes).take(program.header.max_players.into());
    let heroes = seats.map(|(symbol, hero)| match delve.roster {
        None => figure(symbol, *hero, true),
        Some(_) => MapSymbol {
            text: format!("Player {symbol}"),
            emblem: Some("meeple".to_owned()),
            ..figure(symbol, *hero, true)
        },
    });
    let monsters =
        program.kind_ids().filter_map(|kind| Some(figure(symbol_of(delve, kind)?, kind, false)));
    ground.into_iter().chain(heroes).chain(monsters).collect()
}

fn symbol_of(delve: &Delve, monster: KindId) -> Option<char> {
    delve.figures[monster.index()].monster()?.symbol
}

fn symbol_at(delve: &Delve, scenario: &Scenario, hex: Hex) -> Option<char> {
    if let Some((kind, _)) = scenario.monsters.iter().find(|(_, at)| *at == hex) {
        return symbol_of(delve, *kind);
    }
    let starts = ('1'..).zip(&scenario.starts).map(|(symbol, at)| (symbol, *at == hex));
    let ground = [
        ('#', scenario.walls.has(hex)),
        ('o', scenario.obstacles.has(hex)),
        ('^', scenario.traps.has(hex)),
        ('$', scenario.coins.has(hex)),
        ('>', scenario.exits.has(hex)),
        ('*', scenario.key == Some(hex)),
        ('+', scenario.doors.has(hex)),
        ('.', true),
    ];
    starts.chain(ground).find(|(_, is_here)| *is_here).map(|(symbol, _)| symbol)
}
