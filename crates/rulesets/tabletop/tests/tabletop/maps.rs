//! Places, links, grids, and things that spread.

use undercroft_harness::TestTable;
use undercroft_tabletop::Tabletop;

use crate::{after, errors, value_of, view};

/// A triangle with a tail, and an island.
const ISLES: &str = "
attributes: { rot: { holds: number, of: places }, walled: { holds: truth, of: places } }
places:
  ash: { rot: 2, links: [bay, cove] }
  bay: { rot: 2, links: [cove] }
  cove: { rot: 1, links: [dell] }
  dell: {}
  isle: {}";

const GRID: &str = "grid: { columns: 3, rows: 2 }\nplaces: { a1: { walls: [b1] } }";

fn rot(table: &TestTable<Tabletop>) -> Vec<i64> {
    let all = view(table)["attributes"].as_array().unwrap().clone();
    all.iter().filter(|it| it["id"] == "rot").map(|it| it["value"].as_i64().unwrap()).collect()
}

#[test]
fn links_go_both_ways_and_paths_are_shortest() {
    assert_eq!(value_of(ISLES, "distance(dell, ash)"), 2);
    assert_eq!(value_of(ISLES, "distance(ash, dell)"), 2);
    assert_eq!(value_of(ISLES, "distance(isle, ash)"), 255);
    assert_eq!(value_of(ISLES, "count(places where linked(it, cove))"), 3);
    assert_eq!(value_of(ISLES, "if toward(dell, ash) == cove then 1 else 0"), 1);
    assert_eq!(value_of(ISLES, "if toward(isle, ash) == ash then 1 else 0"), 1);
}

#[test]
fn a_grid_has_cells_walls_and_perhaps_diagonals() {
    assert_eq!(value_of(GRID, "distance(b1, a1)"), 3);
    assert_eq!(value_of(GRID, "10 * column(c2) + row(c2)"), 32);
    assert_eq!(value_of(GRID, "if cell(2, 2) == b2 and cell(4, 1) == none then 1 else 0"), 1);
    assert_eq!(value_of("grid: { columns: 3, rows: 3, diagonals: true }", "distance(c3, a1)"), 2);
}

#[test]
fn an_overflow_goes_round_once() {
    let table = after(ISLES, "[{ spread: ash.rot, most: 2, counting: spills }]", "");
    assert_eq!(rot(&table), [2, 2, 2, 1, 0]);
    assert_eq!(view(&table)["counters"][1]["amount"], 3);
    assert!(table.log().contains(&"Rot overflows from Cove."));
}

#[test]
fn a_spread_fills_a_place_before_it_overflows_and_spares_the_walled() {
    let steps = "[{ set: bay.walled, to: true }, { spread: dell.rot, amount: 5, most: 3, sparing: dell.walled }]";
    assert_eq!(rot(&after(ISLES, steps, "")), [2, 2, 2, 3, 0]);
    let steps =
        "[{ set: cove.walled, to: true }, { spread: ash.rot, most: 2, sparing: ash.walled }]";
    assert_eq!(rot(&after(ISLES, steps, "")), [2, 2, 1, 0, 0]);
}

#[test]
fn a_chain_may_cross_the_largest_map() {
    let full = "grid: { columns: 10, rows: 10 }\nattributes: { rot: { holds: number, of: places, start: 1 } }";
    let table = after(full, "[{ spread: a1.rot, most: 1, counting: spills }]", "");
    assert_eq!(view(&table)["counters"][1]["amount"], 100);
}

#[test]
fn figures_come_walk_and_go() {
    let changes = format!(
        "{ISLES}\nfigures: {{ wolf: {{ count: 1, when: defeated, do: [{{ add: 7, to: seen }}] }} }}"
    );
    let steps = "[{ bring: wolf, at: ash }, { set: target.place, to: \"toward(dell, target.place)\" }, defeat]";
    let table = after(&changes, steps, "");
    assert_eq!(
        table.log()[1..5],
        ["Wolf comes into play.", "Wolf goes to Ash.", "Wolf goes to Cove.", "Wolf is defeated."]
    );
    assert_eq!(view(&table)["counters"][0]["amount"], 7);
}

#[test]
fn a_mistake_in_a_map_is_named() {
    assert!(
        errors("places: { ash: { links: [bey] }, bay: {} }").contains("there is no place `bey`")
    );
    assert!(errors("places: { ash: { at: [1] } }").contains("a position is two numbers"));
    assert!(errors("grid: { columns: 11, rows: 2 }").contains("11"));
}

#[test]
fn a_grid_may_do_without_some_cells() {
    let ring = "grid: { columns: 3, rows: 3, without: [b2] }";
    assert_eq!(value_of(ring, "10 * count(places) + distance(b3, b1)"), 84);
    assert_eq!(value_of(ring, "if cell(2, 2) == none and cell(3, 2) == c2 then row(a3) else 0"), 3);
    assert!(errors("grid: { columns: 2, rows: 2, without: [c1] }").contains("no such cell"));
}

#[test]
fn a_card_may_have_what_its_place_starts_with() {
    let changes = "
attributes: { rot: { holds: number, of: [places, cards] } }
places: { ash: { rot: 2 }, bay: { rot: 5 } }
cards: { omen: { every: { place: all }, rot: place.rot, starts_in: pile } }
zones: { pile: {} }";
    assert_eq!(value_of(changes, "10 * bottom(pile).rot + top(pile).rot"), 25);
}

#[test]
fn cards_lie_at_places() {
    let changes = format!(
        "{ISLES}\ncards: {{ gem: {{ count: 3, starts_in: box }} }}\nzones: {{ box: {{}}, finds: {{ per_place: true }} }}"
    );
    let steps = "[{ draw: 1, from: box, to: finds }, { set: place, to: bay }, { draw: 2, from: box, to: finds },
        { draw: 1, from: box, to: dell.finds }, { set: seen, to: 10 * count(places where any(finds)) + count(bay.finds) }]";
    let table = after(&changes, steps, "");
    assert_eq!(view(&table)["counters"][0]["amount"], 22);
    assert!(table.log().contains(&"Drawn from Box into Finds at Dell: Gem."), "{:?}", table.log());
    assert!(
        errors(&format!("{changes}\nscore: count(finds)")).contains("each place has a `finds`")
    );
    let crowded = "grid: { columns: 10, rows: 10 }\nzones: { a: { per_place: true }, b: { per_place: true } }";
    assert!(errors(crowded).contains("128 zones"));
}
