//! Pieces and set-up: BC-00 to BC-06.

use serde_json::json;
use undercroft_court::Court;
use undercroft_engine::{Ruleset, SeatSet, Terrain};
use undercroft_harness::TestTable;

use crate::position::{Board, NO_ENEMY_PHASE, load, quiet};

const NO_WALLS: &str = "params: { most_walls: 0 }\n";

/// The real set-up with no walls, the enemies side by side from H8, and no enemy phase.
fn start(players: u8) -> TestTable<Court> {
    TestTable::start(load(&format!("{NO_WALLS}steps:\n{NO_ENEMY_PHASE}")), players, "1 1 1 1 1 1 1")
}

fn walls(most: u8, rolls: &str) -> Vec<String> {
    let changes =
        format!("params: {{ most_walls: {most} }}\nsteps: {{ court: {{ remove: true }} }}");
    let table = TestTable::start(load(&changes), 1, rolls);
    let laid = table.log().into_iter().filter_map(|text| text.strip_prefix("A wall goes up on "));
    laid.map(|tile| tile.trim_end_matches('.').to_owned()).collect()
}

fn enemy_tiles(table: &TestTable<Court>) -> [String; 8] {
    ["king", "queen", "rook-1", "rook-2", "knight-1", "knight-2", "bishop-1", "bishop-2"]
        .map(|enemy| table.tile(&format!("black_{enemy}")))
}

// BC-00
#[test]
fn one_to_four_players_share_the_four_pieces() {
    let seats = |players| {
        let view = start(players).view(SeatSet::ALL);
        (8..12).map(|member| view["figures"][member]["seat"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!([1, 2, 3, 4].map(seats), [[1, 1, 1, 1], [1, 2, 1, 2], [1, 2, 3, 1], [1, 2, 3, 4]]);
    assert!(load("").check_players(5).is_err() && load("").check_players(0).is_err());
}

// BC-00
#[test]
fn diagonals_are_adjacent_and_distance_is_in_kings_steps() {
    let mut table = quiet("knight D4, bishop A1, black_queen E5, black_king C3");
    assert!(table.ids().contains(&"knight:strike:black_queen".to_owned()));
    table.choose("bishop:shoot:black_king", "five");
    assert_eq!(table.hp("black_king"), 50 - (5 - 1));
}

// BC-01
#[test]
fn the_party_has_its_hit_points_and_its_suits() {
    let members = ["king", "rook", "knight", "bishop"];
    let table = start(4);
    assert_eq!(members.map(|member| table.hp(member)), [20, 30, 20, 20]);

    let params = "params: { most_walls: 0, king_hp: 1, rook_hp: 2, knight_hp: 3, bishop_hp: 4 }";
    let table = TestTable::start(load(params), 4, "1 1 1 1 1 1 1");
    assert_eq!(members.map(|member| table.hp(member)), [1, 2, 3, 4]);

    let mut table = quiet("king A1 5, rook B1, knight C1, bishop D1, black_king D2");
    let uses = [
        ("king:heal:king", "Hearts"),
        ("rook:guard", "Spades"),
        ("knight:strike:black_king", "Clubs"),
        ("bishop:shoot:black_king", "Diamonds"),
    ];
    for (ability, suit) in uses {
        table.choose(ability, "two");
        assert_eq!(table.log()[1], format!("Drawn from {suit}: Two."));
    }
}

// BC-02
#[test]
fn the_court_has_its_eight_pieces_and_three_of_them_are_ranged() {
    let table = start(1);
    let view = table.view(SeatSet::ALL);
    let enemies = view["board"]["pieces"].as_array().unwrap().iter().skip(4).rev();
    assert_eq!(
        enemies.map(|it| it["hp"].as_i64().unwrap()).collect::<Vec<_>>(),
        [50, 40, 30, 30, 20, 20, 20, 20]
    );

    let shoots = |enemy: &str| {
        let table = crate::position::position(&format!("king A1, {enemy} A4"));
        table.outlook()["forecast"][0]["effects"] != json!([])
    };
    let enemies = ["black_king", "black_queen", "black_rook", "black_knight", "black_bishop"];
    assert_eq!(enemies.map(shoots), [true, false, false, false, true]);
}

// BC-03
#[test]
fn each_card_is_worth_its_rank_and_comes_back_only_when_the_deck_is_empty() {
    let cards = "ace two three four five six seven eight nine ten jack queen king";
    let changes = format!("{NO_ENEMY_PHASE}figures: {{ black_king: {{ hp: 200 }} }}");
    let mut table = crate::position::changed("knight A1, black_king A2", &changes);
    for (card, value) in cards.split(' ').zip(1..) {
        let before = table.hp("black_king");
        table.choose("knight:strike:black_king", card);
        assert_eq!(before - table.hp("black_king"), value);
        let zones = &table.view(SeatSet::NONE)["zones"];
        assert_eq!((&zones[2]["count"], &zones[6]["count"]), (&json!(13 - value), &json!(value)));
        assert_eq!(zones[6]["cards"][value as usize - 1], card);
    }
    table.choose("knight:strike:black_king", "six");
    assert_eq!(table.log()[1], "Reshuffled: Flipped Clubs into Clubs.");
    assert_eq!(table.view(SeatSet::NONE)["zones"][2]["count"], 12);
}

// BC-04
#[test]
fn each_roll_leaves_that_many_tiles_empty_before_a_wall() {
    assert_eq!(walls(3, "3 1 6"), ["E8", "C8", "D7"]);
}

// BC-04
#[test]
fn a_wall_that_would_be_beside_another_goes_on_the_next_valid_tile() {
    // The third roll points at G7, below G8. F7 touches G8 only at a corner.
    assert_eq!(walls(3, "1 3 3"), ["G8", "C8", "F7"]);
}

// BC-04
#[test]
fn walls_stop_at_sixteen_or_at_the_end_of_the_board_and_spare_the_start_area() {
    let ones = ["1"; 16].join(" ");
    assert_eq!(
        TestTable::start(load("steps: { court: { remove: true } }"), 1, &ones)
            .log()
            .iter()
            .filter(|it| it.contains("wall"))
            .count(),
        16
    );
    // The eighth roll points at A2, and the tenth runs off the board.
    assert_eq!(walls(16, "6 6 6 6 6 6 6 6 6")[6..], ["H2", "G1"]);
}

// BC-05
#[test]
fn enemies_are_counted_on_from_one_another_walls_included() {
    let changes = "steps: { walls: { replace_with: [{ wall: G8 }, { wall: C8 }] } }";
    let table = TestTable::start(load(changes), 1, "3 2 1 6 1 4 5");
    assert_eq!(enemy_tiles(&table), ["H8", "E8", "B8", "A8", "C7", "B7", "F6", "A6"]);
}

// BC-05
#[test]
fn a_count_skips_the_start_area_and_goes_on_from_h8_past_the_end() {
    let changes = format!("{NO_WALLS}steps: {{ court: {{ first: D2 }} }}");
    let table = TestTable::start(load(&changes), 1, "2 6 1 1 1 1 1");
    assert_eq!(enemy_tiles(&table)[..4], ["D2", "H1", "H8", "G8"]);
}

// BC-06
#[test]
fn once_one_member_has_stayed_on_a1_the_others_must_leave() {
    let mut table = start(1);
    assert_eq!(["king", "rook", "knight", "bishop"].map(|it| table.tile(it)), ["A1"; 4]);
    assert_eq!(table.piece("king")["must_leave"], false);
    table.choose("rook:guard", "two");
    assert_eq!(["king", "rook"].map(|it| table.piece(it)["must_leave"].clone()), [true, false]);
    assert_eq!(table.options("king:"), ["move:A2", "move:B1", "move:B2"]);
    assert_eq!(
        table.refusal("king:hold").to_string(),
        "King must leave A1: only one piece may stay there."
    );
    table.choose("king:move:A2", "");
    table.choose("knight:move:B1", "");
    assert_eq!(table.ids(), ["bishop:move:B2"]);
}

// BC-06
#[test]
fn the_last_member_on_a1_may_stay() {
    let mut table = start(1);
    for id in ["king:move:A2", "knight:move:B1", "bishop:move:B2"] {
        table.choose(id, "");
    }
    assert_eq!(table.ids(), ["rook:hold", "rook:guard"]);
}

// BC-06
#[test]
fn a_knight_that_must_leave_may_still_step_and_attack() {
    let mut table = quiet("king A1, knight A1, black_queen B2, wall A2");
    table.choose("king:hold", "");
    assert_eq!(table.options("knight:strike:"), ["black_queen:B1"]);
}

#[test]
fn the_printed_board_is_shaded_as_a_chessboard_is() {
    let game = load("");
    let items = game.rules().components(game.program()).into_iter().flat_map(|it| it.items);
    let cells = items.filter_map(|it| it.map).flat_map(|map| map.cells);
    let shaded: Vec<_> =
        cells.filter(|it| it.terrain == Terrain::Shaded).map(|it| it.name).collect();
    let is_shaded = ["A1", "B1", "A2", "B2", "H8"].map(|tile| shaded.contains(&tile.to_owned()));
    assert_eq!((shaded.len(), is_shaded), (32, [true, false, false, true, true]));
}
