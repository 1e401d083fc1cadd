//! How the bots play Gates of Lethe.

use undercroft_harness::{BotKind, bots_allocate_nothing, bots_cannot_peek, wins};

use crate::arena::{Climbing, fight, load};

// Everything in a climb lies open, but for the rolls and draws to come.
#[test]
fn there_is_nothing_for_them_to_peek_at() {
    assert_eq!(bots_cannot_peek(&load(""), 2), 0);
}

#[test]
fn they_allocate_nothing_in_a_small_party() {
    bots_allocate_nothing(&load(""), 2);
}

#[test]
fn greedy_wins_most_climbs_with_any_party() {
    for players in 1..=4 {
        let won = wins(&load(""), BotKind::Greedy, players, 100);
        assert!((50..=90).contains(&won), "{won} with {players}");
    }
}

#[test]
fn greedy_uses_a_card_for_the_sake_of_its_trigger() {
    const MARK: &str = "
cards:
  mark: { name: Mark, type: ability, use: 1, faces: [1, 1, 1, plain, plain, boosted], target: enemy,
          plain: [{ give: marked }], boosted: [{ give: marked }] }
statuses:
  marked: { name: Marked, when: wounded, if: subject == self, do: [{ lose: marked }, { damage: 9, to: yourself }] }";
    // Only the front enemy is attacked, so only there does the mark go off.
    let plan = fight("sworn", "mark").with(MARK).start().greedy();
    assert!(plan.contains("use:1 aim:post-1"), "{plan}");
}

#[test]
fn greedy_casts_nothing_at_a_boss_that_throws_it_back() {
    let plan = |changes| {
        let mut table =
            fight("ashcaller", "ashfire").against("post idol warden").with(changes).start();
        table.take("use:1", "");
        table.greedy().split(' ').next().unwrap().to_owned()
    };
    assert_eq!(plan("figures: { warden: { limit: 3, attack: 5 } }"), "aim:warden");
    let thorny = "figures:
  warden: { limit: 3, attack: 5, when: hit_by_ability, if: subject == self, do: [{ damage: 19, target: source }] }";
    assert_ne!(plan(thorny), "aim:warden");
}
