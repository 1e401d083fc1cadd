//! The enemy phase: BC-17 to BC-21.

use crate::position::{Board, position};

/// Where the one enemy of a position stands after its turn.
#[track_caller]
fn ends_on(pieces: &str, rolls: &str) -> String {
    let mut table = position(pieces);
    table.enemy_phase(rolls);
    let view = table.view(undercroft_engine::SeatSet::ALL);
    let enemy = view["board"]["pieces"].as_array().unwrap().last().unwrap();
    enemy["tile"].as_str().unwrap().to_owned()
}

// BC-17
#[test]
fn enemies_act_from_the_bottom_left_and_none_acts_twice() {
    let mut table =
        position("king A1, black_king B8, black_queen H2, black_rook C4, black_knight E4");
    // All wander north, the Queen into a tile that comes later in the order.
    table.enemy_phase("6 6 6 6 6 6 6 6");
    let moves: Vec<&str> = table.log().into_iter().filter(|it| it.contains("wanders")).collect();
    let expected = [
        "Black Queen wanders to H3.",
        "Black Rook 1 wanders to C5.",
        "Black Knight 1 wanders to E5.",
        "Black King wanders to A8.",
    ];
    assert_eq!(moves, expected);
}

// BC-18
#[test]
fn the_target_is_the_nearest_standing_member_in_sight() {
    // The Knight is nearer but off every line, the Bishop is down, and the Rook is further.
    let mut table = position("king D1, rook H8, knight E6, bishop D5 0, black_king D4");
    table.enemy_phase("2 3");
    assert_eq!(table.hp("king"), 15);
    assert_eq!(
        table.why("Black King goes for King."),
        ["In its sight, King is 3 away, Rook is 4 away."]
    );
}

// BC-18
#[test]
fn the_rook_wins_a_tie_with_no_roll_for_attack_and_for_movement() {
    let mut table = position("king D3, rook E5, knight C4, black_queen D4");
    table.enemy_phase("2 3");
    assert_eq!(table.hp("rook"), 25);
    assert_eq!(ends_on("king D1, rook G4, black_queen D4", ""), "E4");
}

// BC-18
#[test]
fn a_d6_picks_evenly_in_any_other_tie() {
    let struck = |pieces: &str, face: u8| {
        let mut table = position(&format!("{pieces}, black_queen D4"));
        table.enemy_phase(&format!("{face} 1 1"));
        let mut members = ["king", "knight", "bishop"].into_iter();
        members.find(|it| table.piece(it)["hp"] == 18).unwrap()
    };
    let faces = [1, 2, 3, 4, 5, 6];
    assert_eq!(
        faces.map(|face| struck("king D3, knight C4", face)),
        ["king", "king", "king", "knight", "knight", "knight"]
    );
    assert_eq!(
        faces.map(|face| struck("king D3, knight C4, bishop E5", face)),
        ["king", "king", "knight", "knight", "bishop", "bishop"]
    );
}

// BC-19
#[test]
fn any_enemy_attacks_an_adjacent_target_for_2d6_and_does_not_move() {
    for enemy in ["black_king", "black_queen", "black_rook", "black_knight", "black_bishop"] {
        let mut table = position(&format!("king D4, {enemy} E5"));
        table.enemy_phase("6 2");
        assert_eq!(table.hp("king"), 12, "{enemy}");
        assert_eq!(ends_on(&format!("king D4, {enemy} E5"), "6 2"), "E5");
    }
}

// BC-19
#[test]
fn a_shot_loses_one_for_each_tile_between_except_the_kings() {
    let damage = |pieces: &str, rolls| {
        let mut table = position(&format!("king A1, {pieces}"));
        table.enemy_phase(rolls);
        20 - table.hp("king")
    };
    assert_eq!(damage("black_bishop E5", "4 5"), 6);
    assert_eq!(damage("knight C3 0, black_bishop E5", "4 5"), 6);
    assert_eq!(damage("black_bishop H8", "1 2"), 0);
    assert_eq!(damage("black_king H8", "1 2"), 3);
}

// BC-20
#[test]
fn an_enemy_that_cannot_attack_steps_toward_its_target_and_a_knight_twice() {
    assert_eq!(ends_on("king A1, black_queen E5", ""), "D4");
    assert_eq!(ends_on("king A1, black_rook A8", ""), "A7");
    assert_eq!(ends_on("king A1, black_knight E1", ""), "C1");
}

// BC-20
#[test]
fn it_stops_before_an_occupied_tile_and_does_not_attack_after_moving() {
    let mut table = position("king A1, black_knight C1");
    table.enemy_phase("");
    assert_eq!((table.tile("black_knight-1").as_str(), table.hp("king")), ("B1", 20));
    assert_eq!(ends_on("king A1, bishop C1 0, black_knight E1", ""), "D1");
}

// BC-20
#[test]
fn a_fallen_member_in_its_way_turns_it_counter_clockwise_for_one_step() {
    assert_eq!(ends_on("king D1, bishop D4 0, black_knight D5", ""), "E4");
    assert_eq!(ends_on("king D1, bishop D4 0, wall E4, black_knight D5", ""), "E5");
}

// BC-21
#[test]
fn with_nobody_in_sight_2d6_give_a_clock_direction_for_one_step() {
    let rolls = ["1 1", "1 2", "2 2", "2 3", "3 3", "3 4", "4 4", "4 5", "5 5", "5 6", "6 6"];
    assert_eq!(
        rolls.map(|rolls| ends_on("king B1, black_knight D4", rolls)),
        ["E5", "E4", "E3", "E3", "D3", "C3", "C3", "C4", "C5", "C5", "D5"]
    );
}

// BC-21
#[test]
fn it_turns_counter_clockwise_past_walls_pieces_and_the_edge() {
    assert_eq!(ends_on("king B1, wall D5, knight C5 0, black_queen D4", "6 6"), "C4");
    assert_eq!(ends_on("king B1, black_queen H8", "1 2"), "G8");
}

// BC-21
#[test]
fn it_passes_diagonally_between_walls_but_stays_if_boxed_in() {
    assert_eq!(ends_on("king B1, wall G8, wall H7, black_queen H8", "3 4"), "G7");
    assert_eq!(ends_on("king B1, wall G8, wall H7, wall G7, black_queen H8", "3 4"), "H8");
}
