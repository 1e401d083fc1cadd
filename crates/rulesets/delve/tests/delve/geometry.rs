//! Neighbours, range and sight.

use undercroft_delve::{COLUMNS, Hex, HexSet, Map, ROWS};

use crate::drawn_map::DrawnMap;

fn grid(columns: usize, rows: usize) -> HexSet {
    let column = |column| (0..rows as i32).filter_map(move |row| Hex::at(column, row));
    (0..columns as i32).flat_map(column).collect()
}

fn range(text: &str) -> Option<usize> {
    let drawn = DrawnMap::new(text);
    drawn.map().range(drawn.one('a'), drawn.one('b'))
}

fn sees(text: &str) -> bool {
    let drawn = DrawnMap::new(text);
    let (map, a, b) = (drawn.map(), drawn.one('a'), drawn.one('b'));
    assert_eq!(map.sees(a, b), map.sees(b, a));
    map.sees(a, b)
}

#[test]
fn every_hex_has_the_six_axial_neighbours_that_fit() {
    for hex in grid(COLUMNS, ROWS).iter() {
        let [q, r] = hex.to_axial();
        let offsets = [[0, 0], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];
        let expected = offsets.into_iter().filter_map(|[dq, dr]| Hex::axial([q + dq, r + dr]));
        assert_eq!(HexSet::only(hex).grown(), expected.collect(), "{hex:?}");
    }
}

// AD-27
#[test]
fn range_goes_round_walls_but_over_obstacles() {
    assert_eq!(range("a . b\n. . ."), Some(2));
    assert_eq!(range("a o b\n. . ."), Some(2));
    assert_eq!(range("a # b\n. . ."), Some(4));
    assert_eq!(range("a # b\n. _ ."), None);
}

// AD-27
#[test]
fn a_wall_on_the_line_blocks_sight_and_an_obstacle_or_a_gap_does_not() {
    assert!(!sees("a\n#\nb"));
    assert!(sees("a\no\nb"));
    assert!(sees("a\n_\nb"));
    assert!(sees("a\nb\n#"));
}

// AD-27
#[test]
fn a_line_along_an_edge_is_blocked_only_by_walls_on_both_sides() {
    assert!(sees(". # .\na . b"));
    assert!(sees(". . .\na # b"));
    assert!(!sees(". # .\na # b"));
    // Here the other side of the edge is off the map.
    assert!(sees("a # b"));
    // The same, along each slanting edge.
    assert!(sees("a #\n. b") && sees("a .\n# b") && !sees("a #\n# b"));
    assert!(sees(". b\n# .\na .") && sees(". b\n. #\na .") && !sees(". b\n# #\na ."));
}

/// The deepest that the line between two centres gets into a hex, tried at many points. It is 0 at
/// an edge or a corner, and it shares no arithmetic with the real test.
fn depth(from: Hex, to: Hex, hex: Hex) -> f64 {
    let centre =
        |[q, r]: [i32; 2]| (1.5 * f64::from(q), 3f64.sqrt() * (f64::from(r) + f64::from(q) / 2.0));
    let (a, b, [q, r]) = (centre(from.to_axial()), centre(to.to_axial()), hex.to_axial());
    let at = |step: i32| {
        let t = f64::from(step) / 600.0;
        let away =
            |(x, y): (f64, f64)| (a.0 + t * (b.0 - a.0) - x).hypot(a.1 + t * (b.1 - a.1) - y);
        let around = [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];
        let others = around.map(|[dq, dr]| away(centre([q + dq, r + dr])));
        others.into_iter().fold(f64::MAX, f64::min) - away(centre([q, r]))
    };
    (0..=600).map(at).fold(f64::MIN, f64::max)
}

// AD-27
#[test]
fn a_lone_wall_blocks_exactly_the_lines_that_cross_its_inside_and_not_those_at_a_corner() {
    let (floor, wall) = (grid(8, 6), Hex::at(3, 2).unwrap());
    let map = Map::new(floor, HexSet::only(wall), HexSet::default());
    let mut grazing = 0;
    for from in map.walkable().iter() {
        for to in map.walkable().iter() {
            let depth = depth(from, to, wall);
            grazing += usize::from(depth.abs() < 1e-9);
            assert_eq!(map.sees(from, to), depth < 1e-9, "{from:?} to {to:?}: {depth}");
        }
    }
    assert!(grazing > 50, "only {grazing} lines touched an edge or a corner");
}
