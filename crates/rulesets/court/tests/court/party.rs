//! The player phase: BC-07 to BC-16.

use serde_json::{Value, json};
use undercroft_engine::{Refusal, SeatSet};

use crate::position::{Board, position, quiet};

// BC-07
#[test]
fn each_standing_member_takes_one_action_in_any_order() {
    let mut table = quiet("king A1, rook C1, knight E1 0, bishop G1, black_queen H8");
    assert_eq!(table.options("knight:"), [""; 0]);
    table.choose("bishop:hold", "");
    assert_eq!(
        table.refusal("bishop:move:G2"),
        Refusal::Illegal("Bishop has already acted this round.".into())
    );
    table.choose("king:move:A2", "");
    assert!(table.ids().iter().all(|id| id.starts_with("rook:")));
    table.choose("rook:guard", "two");
    assert_eq!(table.state.rounds(), 2);
}

// BC-08
#[test]
fn a_move_is_one_step_onto_a_free_tile_even_between_two_walls() {
    let mut table = quiet("king D4, wall D5, wall E4, rook C3 0, bishop C4, black_queen C5");
    assert_eq!(table.options("king:move:"), ["D3", "E3", "E5"]);
    assert_eq!(table.refusal("king:move:D5").to_string(), "There is a wall on D5.");
    assert_eq!(table.refusal("king:move:C3").to_string(), "Rook is on C3.");
    assert_eq!(table.refusal("king:move:F6").to_string(), "King cannot get to F6 in one move.");
    table.choose("king:move:E5", "");
    assert_eq!(table.tile("king"), "E5");
}

// BC-09
#[test]
fn the_knight_takes_up_to_two_steps_and_neither_jumps_nor_returns() {
    let table = quiet("knight A1, wall B1, king B2, black_queen H8");
    assert_eq!(table.options("knight:move:"), ["A2", "A3", "B3"]);
}

// BC-09
#[test]
fn the_knight_may_take_one_step_and_then_attack_but_not_the_other_way_round() {
    let mut table = quiet("knight A1, king H1, black_queen C2, black_king A4");
    assert_eq!(table.options("knight:strike:"), ["black_queen:B1", "black_queen:B2"]);
    table.choose("knight:strike:black_queen:B2", "nine");
    assert_eq!((table.tile("knight").as_str(), table.hp("black_queen")), ("B2", 31));
    assert_eq!(table.options("knight:"), [""; 0]);
}

// BC-10
#[test]
fn the_knight_damages_one_adjacent_enemy_by_the_cards_value() {
    let mut table = quiet("knight D4, black_queen D5, black_king E5, black_rook D6");
    assert!(matches!(table.refusal("knight:strike:black_rook-1"), Refusal::Illegal(_)));
    table.choose("knight:strike:black_king", "queen");
    assert_eq!((table.hp("black_king"), table.hp("black_queen")), (38, 40));
}

// BC-11
#[test]
fn the_bishops_shot_loses_one_for_each_tile_between_down_to_nothing() {
    let mut table = quiet("bishop A1, black_queen A2, black_king H8, black_rook E1");
    table.choose("bishop:shoot:black_queen", "five");
    table.choose("bishop:shoot:black_rook-1", "ten");
    assert_eq!(
        table.why("Bishop hits Black Rook 1 for 7.")[0],
        "7 = 10 card value − 3 tiles between."
    );
    table.choose("bishop:shoot:black_king", "two");
    assert_eq!(["black_queen", "black_rook-1", "black_king"].map(|it| table.hp(it)), [35, 23, 50]);
}

// BC-12
#[test]
fn sight_runs_straight_and_only_walls_and_standing_pieces_on_the_line_block_it() {
    let sees = |others: &str| {
        let table = quiet(&format!("bishop A1, black_king D4, {others}"));
        table.ids().contains(&"bishop:shoot:black_king".to_owned())
    };
    assert!(sees("wall B3, wall C2"));
    assert!(sees("king B2 0"));
    assert!(sees("wall E5"));
    assert!(!sees("wall C3"));
    assert!(!sees("king B2"));
    assert!(!sees("black_queen C3"));

    let mut table = quiet("bishop A1, black_king B3");
    let refusal = table.refusal("bishop:shoot:black_king").to_string();
    assert_eq!(refusal, "Black King is not on a rank, file or diagonal from A1.");
}

// BC-13
#[test]
fn the_king_heals_itself_or_a_wounded_neighbour_up_to_full() {
    let mut table = quiet("king B2 18, rook C3 10, knight A1, bishop B4 3, black_queen H8");
    assert_eq!(table.options("king:heal:"), ["king", "rook"]);
    table.choose("king:heal:rook", "jack");
    assert_eq!(table.hp("rook"), 21);
    table.enemy_phase("");
    table.choose("king:heal:king", "nine");
    assert_eq!(table.hp("king"), 20);
}

// BC-14
#[test]
fn a_revived_neighbour_has_one_hit_point_and_acts_next() {
    let mut table = quiet("king B2, rook H1, knight C3 0, bishop B4 0, black_queen H8");
    assert_eq!(table.options("king:revive:"), ["knight"]);
    assert_eq!(table.options("king:heal:"), [""; 0]);
    table.choose("king:revive:knight", "king");
    assert_eq!(table.hp("knight"), 1);
    assert!(table.ids().iter().all(|id| id.starts_with("knight:")));
    assert_eq!(table.refusal("rook:hold").to_string(), "Knight must act next.");
    table.choose("knight:hold", "");
    assert!(table.ids().iter().all(|id| id.starts_with("rook:")));
}

// BC-14
#[test]
fn a_member_revived_by_the_last_action_still_acts_before_the_enemies() {
    let mut table = position("king B2, knight C3 0, black_queen C4");
    table.choose("king:revive:knight", "two");
    assert_eq!((table.state.rounds(), table.options("knight:hold").len()), (1, 1));
}

// BC-15
#[test]
fn the_rooks_guard_is_used_up_before_its_hit_points() {
    let mut table = position("king A1, rook E5, black_queen E6, black_rook F6");
    table.choose("rook:guard", "nine");
    table.enemy_phase("3 3 2 3");
    assert_eq!(table.hp("rook"), 30 - (6 + 5 - 9));
    assert!(table.log().contains(&"Black Rook 1 hits Rook for 5, 3 of it absorbed."));
}

// BC-15
#[test]
fn what_is_left_of_the_guard_is_gone_after_the_enemy_phase() {
    let mut table = position("king A1, rook E5, black_queen E6");
    table.choose("rook:guard", "king");
    table.enemy_phase("1 1");
    assert_eq!(table.view(SeatSet::ALL)["figures"][1]["statuses"], json!([]));
    table.enemy_phase("1 2");
    assert_eq!(table.hp("rook"), 27);
}

// BC-16
#[test]
fn an_enemy_at_no_hit_points_leaves_the_board() {
    let mut table = quiet("knight A1, king B1, black_queen B2 4, black_king H8");
    table.choose("knight:strike:black_queen", "four");
    assert_eq!(table.piece("black_queen"), Value::Null);
    assert!(table.ids().contains(&"king:move:B2".to_owned()));
}

// BC-16
#[test]
fn a_member_at_no_hit_points_stays_does_not_act_and_is_no_target() {
    let mut table = position("king A1, knight D4 2, black_king E5");
    table.enemy_phase("3 4");
    assert_eq!((table.hp("knight"), table.tile("knight").as_str()), (0, "D4"));
    assert_eq!(table.refusal("knight:hold").to_string(), "Knight is down.");
    table.enemy_phase("1 2");
    assert_eq!(table.hp("king"), 17);
}
