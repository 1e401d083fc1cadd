//! A monster's focus and move. `M` is the monster, `m` another, `1` and `2` the heroes in turn order,
//! and `x` where it should end.

use undercroft_delve::{FocusReason, FocusRoute, FocusSearch};

use crate::drawn_map::DrawnMap;

fn route(steps: usize, range: usize, text: &str) -> (DrawnMap, Option<FocusRoute>) {
    let drawn = DrawnMap::new(text);
    let heroes: Vec<_> = ['1', '2'].into_iter().filter_map(|it| drawn.all(it).first()).collect();
    let (map, from, others) = (&drawn.map(), drawn.one('M'), drawn.all('m'));
    let open = map.walkable() - heroes.iter().copied().collect();
    let route = FocusSearch { map, from, steps, range, heroes: &heroes, others, open }.route();
    (drawn, route)
}

/// Holds that it ends on `x`, or stays if there is none, and gives whether it attacks.
#[track_caller]
fn attacks_from_x(steps: usize, range: usize, text: &str) -> bool {
    let (drawn, route) = route(steps, range, text);
    let route = route.expect("it has a focus");
    assert_eq!(route.end, drawn.all('x').first().unwrap_or(drawn.one('M')));
    route.attacks()
}

fn focus(range: usize, text: &str) -> (usize, FocusReason) {
    let route = route(0, range, text).1.expect("it has a focus");
    (route.focus + 1, route.reason)
}

// AD-28
#[test]
fn it_walks_through_monsters_but_does_not_end_on_one() {
    assert!(attacks_from_x(2, 1, "M m x 1"));
    assert!(!attacks_from_x(2, 1, "M x m . 1"));
}

// AD-28
#[test]
fn it_stays_if_heroes_walls_obstacles_or_monsters_leave_it_no_attack_hex() {
    for text in ["M # . 1", "M o . 1", "M . m 1", "M . . ."] {
        assert_eq!(route(9, 1, text).1, None, "{text}");
    }
    assert_eq!(focus(1, "M . 2 . 1"), (2, FocusReason::FewestSteps));
}

// AD-28
#[test]
fn the_focus_is_the_hero_it_can_attack_in_the_fewest_steps_not_the_nearest() {
    assert_eq!(focus(1, "1 o M . . 2\n. o . . . .\n. . . . . ."), (2, FocusReason::FewestSteps));
}

// AD-28
#[test]
fn a_tie_goes_to_the_smaller_range_and_then_to_the_earlier_turn() {
    assert_eq!(focus(3, "1\n.\n.\nM\n.\n2"), (2, FocusReason::SmallerRange));
    assert_eq!(focus(3, "2\n.\n.\nM\n.\n1"), (1, FocusReason::SmallerRange));
    assert_eq!(focus(3, "2\n.\nM\n.\n1"), (1, FocusReason::TurnOrder));
    assert_eq!(focus(3, "1\n.\nM\n.\n2"), (1, FocusReason::TurnOrder));
}

// AD-28
#[test]
fn a_shooter_needs_sight_as_well_as_range() {
    assert!(attacks_from_x(0, 9, "M .\no .\n1 ."));
    assert!(attacks_from_x(1, 9, "M x\n# .\n1 ."));
}

// AD-29
#[test]
fn it_moves_no_further_than_it_must_and_does_not_back_away_to_shoot() {
    assert!(attacks_from_x(9, 2, "M . x . 1"));
    assert!(attacks_from_x(9, 3, ". . M 1"));
}

// AD-29
#[test]
fn out_of_reach_it_gets_as_near_as_it_can_in_as_few_steps_as_it_can() {
    assert!(!attacks_from_x(2, 1, "M . x . . 1"));
    // The hexes beside it are no nearer than its own, and the one ahead is taken.
    assert!(!attacks_from_x(1, 1, "M .\nm #\n. #\n1 #"));
}

// AD-29
#[test]
fn an_immobilized_monster_attacks_only_from_where_it_stands() {
    assert!(attacks_from_x(0, 1, "M 1"));
    assert!(!attacks_from_x(0, 1, "M . 1"));
}

// AD-29
#[test]
fn a_last_tie_goes_to_the_first_hex_by_column_and_then_by_row() {
    assert!(attacks_from_x(1, 1, ". x .\nM . 1"));
    assert!(attacks_from_x(2, 1, ". M .\n. o .\nx 1 ."));
}
