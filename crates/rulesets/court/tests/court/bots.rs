//! How the bots play Black Court.

use undercroft_harness::{BotKind, bots_cannot_peek, wins};

use crate::position::{changed, load, position};

#[test]
fn they_cannot_peek_at_a_deck_whose_order_is_fixed() {
    let stacked = load("zones: { clubs: { shuffled: false }, diamonds: { shuffled: false } }");
    assert!(bots_cannot_peek(&stacked, 4) > 20);
}

#[test]
fn greedy_wins_most_of_its_games() {
    assert!(wins(&load(""), BotKind::Greedy, 4, 200) >= 150);
}

#[test]
fn greedy_leaves_alone_an_enemy_that_retaliates() {
    let pieces = "bishop A1, black_rook A3 8, black_queen H5 30";
    assert_eq!(position(pieces).greedy(), "bishop:shoot:black_rook-1");
    let thorny = "figures:
  black_rook: { when: damaged, if: subject == self, do: [{ attack: 25, target: source }] }";
    assert_ne!(changed(pieces, thorny).greedy(), "bishop:shoot:black_rook-1");
}
