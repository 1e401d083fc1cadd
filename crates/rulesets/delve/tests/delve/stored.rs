//! Ashmoor Delve as it is played and printed. `UPDATE_EXPECT=1` accepts a change.

use expect_test::expect_file;
use undercroft_harness::{BotKind, counted, playthrough, printed};

use crate::position::{as_printed, load};

#[test]
fn a_random_game_goes_as_it_did() {
    expect_file!["stored/playthrough.txt"].assert_eq(&playthrough(
        &load("params: { tries: 1 }"),
        2,
        1,
    ));
}

#[test]
fn the_rules_and_cards_read_as_they_did() {
    expect_file!["stored/rules.md"].assert_eq(&printed(&as_printed()));
}

#[test]
fn greedy_plays_as_it_did() {
    expect_file!["stored/greedy.txt"].assert_eq(&counted(&as_printed(), BotKind::Greedy, 2, 20));
}

#[test]
fn search_plays_as_it_did() {
    let bot = BotKind::Search(Some(12));
    expect_file!["stored/search.txt"].assert_eq(&counted(&as_printed(), bot, 2, 2));
}
