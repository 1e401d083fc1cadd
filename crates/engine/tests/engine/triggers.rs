//! `when`, `if` and `do` on figures, statuses, cards and the game.

use undercroft_harness::TestTable;

use crate::cellar::{Cellar, hp, rounds_of, table};

/// The first hero is about to hit one of two rats for 3.
fn fight(components: &str) -> TestTable<Cellar> {
    let steps =
        "[{ spawn: rat }, { spawn: rat }, { each: hero, steps: [{ ask: foe }, { hurt: 3 }] }]";
    table(&(rounds_of(steps) + components))
}

#[test]
fn a_trigger_knows_who_did_it_and_how_much() {
    let mut table = fight(
        "figures:
  rat: { when: hurt, if: subject == self, do: [{ hurt: amount - 1, target: source }] }",
    );
    table.choose("rat-2", "");
    let answer = "Rat 2: hurt the figure that caused it by (that amount − 1).";
    assert_eq!(table.log(), ["Rat 2 takes 3.", answer, "Hero 1 takes 2."]);
    assert_eq!(table.why(answer), ["When it is hurt."]);
}

#[test]
fn a_trigger_may_ask_and_those_behind_it_wait_through_a_save() {
    let mut table = fight(
        "figures:
  hero: { when: fell, do: [{ ask: foe }, { hurt: 1 }] }",
    );
    table.choose("rat-1", "");
    assert_eq!(table.log(), ["Rat 1 takes 3.", "Hero 1: foe, then hurt the target by 1."]);
    table.choose("rat-2", "");
    assert_eq!(table.log(), ["Rat 2 takes 1.", "Hero 2: foe, then hurt the target by 1."]);
    table.choose("rat-2", "");
    assert_eq!(hp(&table, "rat-2"), Some(1));
}

#[test]
fn triggers_run_in_model_order() {
    let mut table = fight(
        "
triggers:
  doubling: { when: fell, do: [{ set: tries, to: tries * 2 }] }
  counting: { when: fell, do: [{ add: 1, to: tries }] }
  opening: { when: fell, do: [{ set: tries, to: 5 }] }
",
    );
    table.choose("rat-1", "");
    let counts: Vec<&str> = table.log().into_iter().filter(|it| it.starts_with("Tries")).collect();
    assert_eq!(counts, ["Tries are now 1.", "Tries are now 5."]);
}

#[test]
fn a_chain_of_triggers_stops_at_its_stated_depth() {
    let mut table = fight(
        "
params: { rat_hp: 20 }
triggers:
  echo: { when: hurt, do: [{ hurt: 1 }] }",
    );
    table.choose("rat-1", "");
    assert_eq!(hp(&table, "rat-1"), Some(20 - 3 - 8));
    assert_eq!(table.log().last(), Some(&"The chain of triggers stops, 8 deep."));
}

#[test]
fn a_verbs_triggers_run_before_the_endings_are_checked() {
    let flow = rounds_of("[{ ask: go }, { each: hero, steps: [{ hurt: 10 }] }]");
    let last_stand = "triggers:
  heirs: { when: fell, if: count(hero) == 0, do: [{ seat_heroes: hero }] }";
    let mut table = table(&(flow + last_stand));
    table.choose("go", "");
    assert_eq!((table.ending(), hp(&table, "hero-2")), (None, Some(10)));
}

#[test]
fn a_figure_that_falls_while_its_trigger_waits_still_runs_it() {
    let mut table = fight(
        "figures:
  hero: { when: fell, if: 'is(rat, subject)', do: [{ each: foe, steps: [{ hurt: 9 }] }] }
  rat: { when: fell, if: subject != self, do: [{ add: 1, to: tries }] }",
    );
    table.choose("rat-1", "");
    assert_eq!(hp(&table, "rat-2"), None);
    assert!(table.log().contains(&"Tries are now 1."));
}

#[test]
fn a_statuss_trigger_can_wait_for_the_start_of_a_turn() {
    let flow = rounds_of("- { id: turn, each: hero, steps: [{ ask: go }, { give: burn }] }");
    let burn = "statuses:
  burn: { stacks: true, when: start_of(turn), if: subject == self, do: [{ hurt: status(burn) }] }";
    let mut table = table(&(flow + burn));
    for _ in 0..4 {
        table.choose("go", "");
    }
    assert_eq!((hp(&table, "hero-1"), hp(&table, "hero-2")), (Some(10 - 1 - 2), Some(10 - 1)));
}

#[test]
fn a_cards_trigger_is_live_only_in_a_zone_that_is_in_play() {
    let flow = rounds_of("- { each: hero, steps: [{ ask: card, from: hand, to: discard }] }");
    let thorns = "
zones: { discard: { in_play: true } }
cards: { kick: { when: end_of(game), do: [{ hurt: 4 }] } }";
    let mut table = table(&(flow + thorns));
    table.choose("jab", "");
    table.choose("kick", "");
    assert_eq!((hp(&table, "hero-1"), hp(&table, "hero-2")), (Some(10), Some(6)));
}
