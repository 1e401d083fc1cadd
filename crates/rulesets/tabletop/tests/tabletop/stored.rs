//! The two games as they are played and printed. `UPDATE_EXPECT=1` accepts a change.

use expect_test::expect_file;
use undercroft_harness::{BotKind, counted, playthrough, printed, wins};

use crate::{MIRELIGHT, PEAL, load};

const GAMES: [(&str, &str, usize); 2] = [("mirelight", MIRELIGHT, 450), ("orrins-peal", PEAL, 250)];

#[test]
fn they_play_and_read_as_they_did() {
    for (id, model, _) in GAMES {
        let game = load(model, "");
        expect_file![format!("stored/{id}.txt")].assert_eq(&playthrough(&game, 2, 1));
        expect_file![format!("stored/{id}.md")].assert_eq(&printed(&game));
        expect_file![format!("stored/{id}-greedy.txt")].assert_eq(&counted(
            &game,
            BotKind::Greedy,
            3,
            20,
        ));
    }
}

#[test]
fn they_are_short_to_read_and_seldom_won_at_random() {
    for (id, model, most_lines) in GAMES {
        assert!(model.lines().count() <= most_lines, "{id}");
        assert!(model.lines().all(|line| line.len() <= 110), "{id}");
        assert!(wins(&load(model, ""), BotKind::Random, 2, 400) < 20, "{id}");
    }
}
