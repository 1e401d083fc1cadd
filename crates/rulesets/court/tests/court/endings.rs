//! How the game ends: BC-22 and BC-23.

use crate::position::{Board, position, quiet};

// BC-22
#[test]
fn the_party_wins_the_moment_the_last_enemy_falls() {
    let mut table = position("knight A1, bishop C1, king H1, black_queen B2 3, black_king C2 3");
    table.choose("knight:strike:black_queen", "three");
    assert_eq!(table.ending(), None);
    table.choose("bishop:shoot:black_king", "four");
    assert_eq!(table.ending(), Some("court_fallen"));
    assert_eq!(table.log().last(), Some(&"Victory: the whole court has fallen."));
}

// BC-23
#[test]
fn the_party_loses_the_moment_only_the_rook_stands() {
    let members = ["king", "knight", "bishop"];
    for last in members {
        let tiles = members.map(|it| format!("{it} {}", if it == last { "D4 2" } else { "A1 0" }));
        let pieces = format!("{}, rook H7, black_queen D5, black_king H8", tiles.join(", "));
        let mut table = position(&pieces);
        // The script has no roll for the Black King, which never gets its turn.
        table.enemy_phase("1 1");
        assert_eq!(table.ending(), Some("party_fallen"), "{last}");
    }
}

// BC-23
#[test]
fn the_party_loses_when_round_100_ends() {
    let mut table = quiet("knight A1, king H1, black_queen A2");
    for _ in 0..99 {
        table.enemy_phase("");
    }
    table.choose("knight:strike:black_queen", "ace");
    assert_eq!((table.state.rounds(), table.ending()), (100, None));
    table.enemy_phase("");
    assert_eq!((table.state.rounds(), table.ending()), (100, Some("out_of_time")));
}
