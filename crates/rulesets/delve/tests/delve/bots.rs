//! How the bots play Ashmoor Delve.

use undercroft_harness::{BotKind, bots_cannot_peek, wins};

use crate::position::{Campaign, as_printed, on_map};

#[test]
fn they_cannot_peek_at_the_other_heros_cards() {
    assert!(bots_cannot_peek(&as_printed(), 2) > 20);
}

#[test]
fn greedy_wins_most_campaigns() {
    assert!((50..=90).contains(&wins(&as_printed(), BotKind::Greedy, 2, 100)));
}

#[test]
fn greedy_leaves_alone_a_monster_that_retaliates_at_once_or_as_the_turn_ends() {
    for answer in ["hurt: 4", "give: stung"] {
        let target = |thorny: &str| {
            let thorns = format!(
                "figures: {{ {thorny}: {{ when: attacked, if: subject == self, do: [{{ {answer}, target: source }}] }} }}
statuses: {{ stung: {{ name: Stung, when: end_of(turn), do: [{{ lose: stung }}, {{ hurt: 4, target: self }}] }} }}"
            );
            let mut table = on_map("b 1 s . . . . . . . . 2", &thorns);
            table.lay("hold_the_line cleave", "inferno mend", "6 4");
            table.take("top_card:cleave top:basic bottom:basic move:B1", "");
            table.greedy()
        };
        assert_eq!(target("brute"), "attack:slinger-1", "{answer}");
        assert_eq!(target("slinger"), "attack:brute-1", "{answer}");
    }
}
