//! Changes made in YAML alone change play.

use undercroft_court::Court;
use undercroft_harness::{TestTable, errors, survives_random_play, try_load};

use crate::position::{Board, MODEL, NO_ENEMY_PHASE, changed, load, set_up};

const ENEMIES_FIRST: &str = "  enemy_phase: { move_before: player_phase }\n";

const ATTACK_AFTER_MOVING: &str = "
  enemy_advance:
    add_after:
      - if: is(black_knight) and distance == 1
        then: [{ attack: d6 }]
";

const MOURNING_QUEEN: &str = "
figures:
  black_queen:
    when: defeated
    if: is_enemy(subject) and subject != self
    do: [{ heal: 5 }]
";

const PAWN: &str = "  black_pawn: { name: Black Pawn, emblem: chess-pawn, side: enemy, hp: 6 }\n";

#[test]
fn the_enemy_phase_can_come_first() {
    let game = load(&(set_up("king A1, black_queen A2") + ENEMIES_FIRST));
    let mut table = TestTable::start(game, 1, "3 4");
    assert_eq!((table.state.rounds(), table.hp("king")), (1, 13));
    table.choose("king:hold", "1 1");
    assert_eq!(table.log()[..3], ["King holds.", "Round 2", "Enemy phase"]);
}

#[test]
fn a_new_ending_ends_the_game() {
    let regicide = "  round:
    endings:
      regicide: { win: count(black_king) == 0, says: the Black King is dead }";
    let mut table = changed("knight A1, black_king A2 3, black_queen H8", regicide);
    table.choose("knight:strike:black_king", "five");
    assert_eq!(table.ending(), Some("regicide"));
}

#[test]
fn an_ending_can_be_met_by_a_move() {
    let throne = "  round: { endings: { throne: { win: 'stands_on(king, H8)' } } }";
    let mut table = changed("king G7, rook A1, black_queen A8", throne);
    table.choose("king:move:H8", "");
    assert_eq!(table.ending(), Some("throne"));
}

#[test]
fn an_enemy_can_attack_after_moving_and_the_forecast_knows() {
    let mut table = changed("king A1, black_knight D1, black_queen A3", ATTACK_AFTER_MOVING);
    assert_eq!(table.outlook()["forecast"][0]["effects"][0]["most"], 6);
    table.enemy_phase("4");
    assert_eq!((table.tile("black_knight-1").as_str(), table.hp("king")), ("B1", 16));
}

#[test]
fn a_ninth_enemy_is_set_up_and_takes_its_turn() {
    let game = load(&format!("params: {{ most_walls: 0 }}\nfigures:\n{PAWN}"));
    let table = TestTable::start(game, 1, "1 1 1 1 1 1 1 3");
    assert_eq!((table.tile("black_pawn").as_str(), table.hp("black_pawn")), ("F7", 6));

    let mut table = changed("king A1, black_pawn A2", &format!("figures:\n{PAWN}"));
    table.enemy_phase("2 2");
    assert_eq!(table.hp("king"), 16);
}

#[test]
fn the_queen_can_heal_when_another_enemy_falls() {
    let pieces = "knight A1, king H1, black_rook A2 1, black_queen B2 10, black_king H8";
    let mut table = changed(pieces, &format!("{NO_ENEMY_PHASE}{MOURNING_QUEEN}"));
    table.choose("knight:strike:black_rook-1", "ace");
    assert_eq!(table.hp("black_queen"), 15);
    assert_eq!(
        table.why("Black Queen: heal itself by 5."),
        ["When a figure falls, if that figure is an enemy and it is another figure."]
    );

    table.enemy_phase("");
    table.choose("knight:strike:black_queen", "nine");
    assert_eq!(table.hp("black_queen"), 6);
}

#[test]
fn a_fallen_enemy_can_leave_another_in_its_place() {
    let heir = format!(
        "{NO_ENEMY_PHASE}figures:\n{PAWN}  black_king: {{ when: defeated, if: subject == self, do: [{{ summon: black_pawn }}] }}"
    );
    let mut table = changed("knight A1, black_king B2 1", &heir);
    table.choose("knight:strike:black_king", "ace");
    assert_eq!((table.ending(), table.tile("black_pawn").as_str()), (None, "B2"));
}

#[test]
fn a_member_can_be_given_an_ability_with_a_status_of_its_own() {
    let hex = "
figures:
  king:
    abilities:
      curse: { target: enemy, range: 3, do: [flip, { give: cursed, amount: card / 2 }] }
statuses:
  cursed:
    until_end_of_own: enemy_turn
    when: start_of(enemy_turn)
    if: subject == self
    do: [{ attack: status(cursed) }]";
    let mut table = changed("king A1, black_queen A4", hex);
    table.choose("king:curse:black_queen", "ten");
    table.enemy_phase("");
    assert_eq!((table.hp("black_queen"), table.tile("black_queen").as_str()), (35, "A2"));
}

#[test]
fn all_these_changes_at_once_survive_random_play() {
    let changes = format!("steps:\n{ENEMIES_FIRST}{ATTACK_AFTER_MOVING}{MOURNING_QUEEN}{PAWN}");
    survives_random_play(&load(&changes), 0..12);
}

#[test]
fn mistakes_in_the_courts_own_keys_name_their_cause() {
    let cases = [
        ("figures.king.side=prty", "did you mean `party`?"),
        ("figures.king.deck=hearts_flipped", "cannot be a deck"),
        ("figures.black_king.hp=0", "from 1 to 9999"),
        ("figures.black_king.abilities={ roar: { target: self, do: [] } }", "only members have"),
        ("board.clock.north=[11]", "11 o'clock is already"),
        ("board.clock.north=[]", "12 o'clock has no direction"),
        ("board.start_area=[I9]", "`I9` is not a tile"),
        ("steps.party.place_party=Z1", "expected a tile from A1 to H8"),
        ("steps.party.do=advance", "none is acting here"),
    ];
    for (setting, cause) in cases {
        let found = errors(try_load::<Court>(MODEL, "", &[setting]));
        assert!(found.iter().any(|error| error.contains(cause)), "{setting}: {found:#?}");
    }
}

#[test]
fn an_ability_can_hit_an_area_round_its_user() {
    let quake = |distance: &str| {
        let steps = format!(
            "[{{ each: enemy, steps: [{{ if: {distance} <= 1, then: [{{ attack: 5 }}] }}] }}]"
        );
        format!(
            "{NO_ENEMY_PHASE}figures: {{ rook: {{ abilities: {{ quake: {{ target: self, do: {steps} }} }} }} }}"
        )
    };
    let mut table =
        changed("king A1, rook D4, black_queen E5, black_king D6", &quake("distance(user)"));
    table.choose("rook:quake", "");
    assert_eq!((table.hp("black_queen"), table.hp("black_king")), (35, 50));

    let unnamed = undercroft_harness::warnings(&undercroft_harness::load::<Court>(
        MODEL,
        &format!("steps:\n{}", quake("distance")),
    ));
    assert!(unnamed[0].contains("from `self` to itself"));
}

#[test]
fn a_fallen_enemys_trigger_knows_where_it_stood_and_what_it_held() {
    let bomb = "
  act: { add_before: [{ each: enemy, steps: [{ give: bomb, amount: 7 }] }] }
statuses:
  bomb:
    when: defeated
    if: subject == self
    do: [{ each: member, steps: [{ if: distance(user) <= 1, then: [{ attack: 'status(bomb, user)' }] }] }]";
    let mut table = changed("king A1, knight E5, black_queen F6 1, black_king H8", bomb);
    table.choose("knight:strike:black_queen", "ace");
    assert_eq!((table.hp("knight"), table.hp("king")), (13, 20));
}

#[test]
fn a_piece_that_falls_midway_does_no_more() {
    let trap = format!(
        "{ATTACK_AFTER_MOVING}triggers: {{ pit: {{ when: moved, do: [{{ attack: 99 }}] }} }}"
    );
    let mut table =
        changed("king A1, knight H5, black_knight D1, black_queen H7, wall G7, wall G6", &trap);
    table.choose("knight:strike:black_queen:H6", "");
    assert_eq!((table.hp("knight"), table.hp("black_queen")), (0, 40));
    // The Black Knight ends beside the King, but falls before its attack. The Queen wanders.
    table.enemy_phase("6 6");
    assert_eq!(table.hp("king"), 20);
}

#[test]
fn a_chain_between_two_pieces_stops_at_its_depth_however_many_others_have_the_trigger() {
    let thorns = "{ when: damaged, if: subject == self, do: [{ attack: 1, target: source }] }";
    let pawns: Vec<String> = ('A'..='H')
        .flat_map(|file| [7, 8].map(|rank| format!("black_rook {file}{rank}")))
        .collect();
    let changes = format!("{NO_ENEMY_PHASE}figures: {{ bishop: {thorns}, black_rook: {thorns} }}");
    let mut table = changed(&format!("bishop A6, {}", pawns.join(", ")), &changes);
    table.choose("bishop:shoot:black_rook-1", "two");
    assert_eq!(table.hp("bishop"), 16);
}
