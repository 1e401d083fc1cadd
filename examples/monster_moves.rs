//! Puts a file of movement puzzles through the monsters' own movement code, and prints a JSON line
//! for each: `{"id": "…", "end": [q, r], "attacks": hero index or null}`.
//!
//! `cargo run --release --example monster_moves -- FILE`
//!
//! Hexes are axial. A grid has the hexes with `0 <= q < columns` and `0 <= r + floor(q / 2) < rows`.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use undercroft_delve::{COLUMNS, FocusSearch, Hex, HexSet, Map, ROWS};

type Axial = [i32; 2];

#[derive(Deserialize)]
struct Puzzles {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    id: String,
    grid: Grid,
    walls: Vec<Axial>,
    obstacles: Vec<Axial>,
    heroes: Vec<Hero>,
    others: Vec<Axial>,
    monster: Monster,
}

#[derive(Deserialize)]
struct Grid {
    columns: usize,
    rows: usize,
}

#[derive(Deserialize)]
struct Hero {
    at: Axial,
    initiative: i32,
}

#[derive(Deserialize)]
struct Monster {
    at: Axial,
    #[serde(rename = "move")]
    steps: u16,
    range: u16,
}

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).context("usage: monster_moves FILE")?;
    let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
    let puzzles: Puzzles = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .with_context(|| format!("{path} is not a file of puzzles"))?;
    let mut out = io::stdout().lock();
    for case in &puzzles.cases {
        let answer = solve(case).with_context(|| format!("in case {}", case.id))?;
        match writeln!(out, "{answer}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}

fn solve(case: &Case) -> anyhow::Result<Value> {
    let Grid { columns, rows } = case.grid;
    ensure!(
        columns <= COLUMNS && rows <= ROWS,
        "a grid may have {COLUMNS} columns and {ROWS} rows"
    );
    let column = |column| (0..rows as i32).filter_map(move |row| Hex::at(column, row));
    let grid: HexSet = (0..columns as i32).flat_map(column).collect();
    let hex = |at: &Axial| {
        Hex::axial(*at)
            .filter(|hex| grid.has(*hex))
            .with_context(|| format!("{at:?} is off the grid"))
    };
    let hexes = |all: &[Axial]| all.iter().map(hex).collect::<anyhow::Result<HexSet>>();

    let mut order: Vec<usize> = (0..case.heroes.len()).collect();
    order.sort_by_key(|hero| case.heroes[*hero].initiative);
    let heroes = order.iter().map(|hero| hex(&case.heroes[*hero].at));
    let heroes = heroes.collect::<anyhow::Result<Vec<Hex>>>()?;
    let map = &Map::new(grid, hexes(&case.walls)?, hexes(&case.obstacles)?);
    let hunt = FocusSearch {
        map,
        from: hex(&case.monster.at)?,
        steps: case.monster.steps.into(),
        range: case.monster.range.max(1).into(),
        heroes: &heroes,
        open: map.walkable() - heroes.iter().copied().collect(),
        others: hexes(&case.others)?,
    };
    let route = hunt.route();
    Ok(json!({
        "id": case.id,
        "end": route.map_or(hunt.from, |route| route.end).to_axial(),
        "attacks": route.filter(|route| route.attacks()).map(|route| order[route.focus]),
    }))
}
