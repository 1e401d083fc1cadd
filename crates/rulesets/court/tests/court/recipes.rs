//! The cookbook's recipes: their text, what they do, and that a bot uses them.

use undercroft_court::Court;
use undercroft_harness::{TestTable, printed, recipe, recipe_holds};

use crate::position::{Board, NO_ENEMY_PHASE, changed, load};

/// Each with some of its text, and some words of the log that show it in use.
pub const RECIPES: [(&str, &str, &str); 8] = [
    ("Look at two, and bury one", "Look at the top two of Diamonds", "to the top of Diamonds"),
    ("A deck of events, and a score", "Tremor", "Tremor"),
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
        recipe_holds(&load(recipe(heading)), 1, text, used);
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

fn kings(abilities: &str, more: &str) -> TestTable<Court> {
    let figures = format!("figures: {{ king: {{ abilities: {{ {abilities} }} }} }}\n");
    changed("king A1, bishop B1, black_rook H8", &format!("{NO_ENEMY_PHASE}{figures}{more}"))
}

#[test]
fn the_steps_after_become_are_the_new_pieces() {
    let mut table = kings(
        "crown: { target: self, do: [{ gain: mark }, { become: rook }, { attack: 4 }] }",
        "statuses: { mark: {} }",
    );
    table.choose("king:crown", "");
    assert_eq!(table.hp("rook"), 26);
    assert_eq!(
        table.view(undercroft_engine::SeatSet::ALL)["figures"][2]["statuses"][0]["id"],
        "mark"
    );
}

#[test]
fn a_preview_says_that_its_choice_leads_to_another() {
    let table = kings(
        "spell: { target: self, do: [{ choose_one: { calm: [], wild: [{ attack: 99 }] } }] }",
        "",
    );
    assert_eq!(table.outlook()["asks"], serde_json::json!(["king:spell"]));
    let parry = "triggers: { parry: { when: start_of(enemy_phase), do: [{ choose: guard_by, from: 1..2 }] } }";
    assert_eq!(changed("king A1, black_rook H8", parry).outlook()["guesses"], true);
}

#[test]
fn plain_expressions_read_plainly() {
    let abilities = "mend: { target: self, only_if: any(members where hp < 9), do: [{ add: -d6, to: mana }, { set: lit, to: false }] },
        pick: { target: self, do: [{ choose_one: { one: { only_if: lit, do: [{ heal: 1 }] }, two: [] } }, { gain: guard, amount: 9 }] }";
    let attributes =
        "attributes: { lit: { holds: truth, of: figures }, mana: { holds: number, of: figures } }";
    let text = printed(&kings(&abilities.replace('\n', " "), attributes).game);
    for words in [
        "any member whose HP is less than 9",
        "Take d6 from its mana, then from now on, it is not lit.",
        "Choose one: (only if it is lit) heal the target by 1; or do nothing. Whichever it is, then gain 9 Guard.",
    ] {
        assert!(
            text.contains(words),
            "{words:?} in {}",
            text.lines().find(|it| it.contains("Mend:")).unwrap()
        );
    }
}
