//! The cookbook's recipes: their text, what they do, and that a bot uses them.

use undercroft_court::Court;
use undercroft_harness::{TestTable, greedy_brings_about, printed, recipe, survives_random_play};

use crate::position::{Board, NO_ENEMY_PHASE, changed, load};

/// Each with some of its text, and some words of the log that show it in use.
pub const RECIPES: [(&str, &str, &str); 6] = [
    ("A cooldown", "Only if it does not have Winded.", "Winded"),
    (
        "A leap",
        "Choose a free tile that is a knight's move away, then leap to the tile.",
        "leaps to",
    ),
    ("A push away from the attacker", "then push the target 2 tiles away.", "is pushed to"),
    ("A blast round the target", "Flip a card, then for each enemy", "Blast"),
    (
        "Promotion on the last rank",
        "When it has moved, if its rank is 8: become Queen.",
        "Pawn moves",
    ),
    ("A hand of cards", "Draw up to 3 cards, play one", "from The Knight's hand to"),
];

#[test]
fn each_has_its_text_survives_random_play_and_is_used_by_a_bot() {
    for (heading, text, used) in RECIPES {
        let game = load(recipe(heading));
        assert!(printed(&game).contains(text), "{heading} lacks {text:?}");
        survives_random_play(&game, 0..4);
        greedy_brings_about(&game, 1, used);
    }
}

fn table(heading: &str, pieces: &str) -> TestTable<Court> {
    changed(pieces, &format!("{NO_ENEMY_PHASE}{}", recipe(heading)))
}

#[test]
fn a_cooldown_bars_an_ability_for_two_rounds_and_says_why() {
    let (mut table, smite) =
        (table("A cooldown", "knight C3, black_king D4"), "knight:smite:black_king");
    table.choose(smite, "");
    for _ in 0..2 {
        assert!(table.refusal(smite).to_string().contains("only if it does not have Winded"));
        table.choose("knight:hold", "");
    }
    table.choose(smite, "");
    assert_eq!(table.hp("black_king"), 10);
}

#[test]
fn a_leap_goes_over_walls_and_is_not_offered_with_nowhere_to_land() {
    let mut open = table("A leap", "wall A2, wall B2, wall B1, knight A1, black_rook C2");
    open.choose("knight:vault", "");
    assert_eq!(open.ids(), ["choose:B3"]);
    open.choose("choose:B3", "");
    assert_eq!(open.tile("knight"), "B3");
    let mut shut = table("A leap", "wall B3, knight A1, black_rook C2");
    assert!(shut.refusal("knight:vault").to_string().contains("nothing to choose"));
}

#[test]
fn a_push_goes_straight_away_and_stops_at_a_wall() {
    for (wall, end) in [("H1", "F6"), ("F6", "E5")] {
        let mut table = table(
            "A push away from the attacker",
            &format!("wall {wall}, king A1, rook C3, black_rook D4"),
        );
        table.choose("rook:shove:black_rook-1", "two");
        assert_eq!(table.tile("black_rook-1"), end);
    }
}

#[test]
fn a_blast_hits_the_target_and_its_neighbours_as_its_preview_says() {
    let mut table = table(
        "A blast round the target",
        "bishop A1, black_rook C3, black_rook C4, black_queen C5",
    );
    let blast = "bishop:blast:black_rook-1";
    assert_eq!(table.outlook()["previews"][blast]["effects"].as_array().unwrap().len(), 2);
    table.choose(blast, "five");
    assert_eq!(
        ["black_rook-1", "black_rook-2", "black_queen"].map(|it| table.hp(it)),
        [25, 25, 40]
    );
}

#[test]
fn a_pawn_on_the_last_rank_becomes_a_queen() {
    let mut table = table("Promotion on the last rank", "king A1, pawn E7, black_rook H1");
    table.choose("king:hold", "");
    table.choose("pawn:move:E8", "");
    assert_eq!(
        (table.tile("queen-1"), table.hp("queen-1"), table.piece("pawn").is_null()),
        ("E8".into(), 40, true)
    );
}

#[test]
fn a_card_is_chosen_from_a_hand_with_a_preview_of_each() {
    let mut table = table("A hand of cards", "knight C3, black_rook D4");
    table.choose("knight:strike:black_rook-1", "two nine five");
    assert_eq!(table.ids(), ["choose:two", "choose:nine", "choose:five"]);
    assert_eq!(table.outlook()["picks"]["choose:nine"]["effects"][0]["least"], 9);
    table.choose("choose:nine", "");
    table.choose("knight:strike:black_rook-1", "ace");
    assert_eq!((table.hp("black_rook-1"), table.ids().len()), (21, 3));
}
