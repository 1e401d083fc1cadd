//! Attributes, collections, choices, procedures, layered piles and triggers that come before.

use serde_json::json;
use undercroft_engine::{Refusal, SeatSet};
use undercroft_harness::{TestTable, warnings};

use crate::cellar::{Cellar, errors, hp, load, rounds_of, seat, table};
use crate::whole_games::zone;

const PACK: &str = "
attributes: { suit: [ash, salt], rank: number, luck: { holds: number, of: [players, figures], start: 2 } }
cards: { pack: { every: { suit: all, rank: 1..3 }, starts_in: row } }
zones: { row: {} }
";

/// Each hero in turn takes these steps, and then waits.
fn turns(steps: &str) -> String {
    PACK.to_owned() + &rounds_of(&format!("[{{ each: hero, steps: [{steps}, {{ ask: go }}] }}]"))
}

fn tries(table: &TestTable<Cellar>) -> i64 {
    table.view(SeatSet::ALL)["counters"][0]["amount"].as_i64().unwrap()
}

#[test]
fn collections_come_to_what_they_say() {
    for (expression, value) in [
        ("count(row)", 6),
        ("count(row where suit == ash and rank > 1)", 2),
        ("sum(rank of row)", 12),
        ("sum(rank * rank of row where suit != salt)", 14),
        ("max(rank of row) - min(rank of row)", 2),
        ("max(rank of waste)", 0),
        ("different(suit of row)", 2),
        ("top(row).rank + bottom(row).rank", 4),
        ("highest(rank of row where suit == salt).rank", 3),
        ("count(one in row where any(row where rank > one.rank))", 4),
        ("sum(1..4)", 10),
        ("count(players) + count(other_players)", 3),
        ("sum(count(it.hand) of players)", 6),
        ("sum(luck of foes) + luck", 2),
        ("sum(hp of heroes)", 20),
        ("count(suits where any(row where suit == ash))", 2),
    ] {
        assert_eq!(
            tries(&table(&turns(&format!("{{ set: tries, to: \"{expression}\" }}")))),
            value,
            "{expression}"
        );
    }
}

#[test]
fn an_attribute_is_each_holders_own() {
    let steps = "{ spawn: rat }, { add: 3, to: luck }, { add: 1, to: first(foes).luck }";
    let table = table(&turns(steps));
    let luck = |figure, seat, value| json!({ "id": "luck", "figure": figure, "seat": seat, "value": value });
    let all = table.view(SeatSet::NONE)["attributes"].take();
    for held in [luck(None, Some(1), 5), luck(None, Some(2), 2), luck(Some("rat-1"), None, 3)] {
        assert!(all.as_array().unwrap().contains(&held), "{held} in {all}");
    }
}

#[test]
fn several_things_are_picked_one_at_a_time() {
    let steps = "{ choose: some, from: row, where: suit == ash, count: 1, up_to: 2 }, { set: tries, to: sum(rank of some) }";
    let mut table = table(&turns(steps));
    assert_eq!(table.ids(), ["choose:pack_ash_1", "choose:pack_ash_2", "choose:pack_ash_3"]);
    table.choose("choose:pack_ash_2", "");
    assert_eq!(table.ids(), ["choose:pack_ash_1", "choose:pack_ash_3", "done"]);
    table.choose("choose:pack_ash_3", "");
    assert_eq!((tries(&table), table.ids()), (5, vec!["go".to_owned()]));
}

#[test]
fn an_option_is_barred_by_its_condition_its_cost_or_a_dead_end() {
    let options = "{ choose_one: {
        rest: [],
        pray: { cost: { luck: 2 }, do: [{ add: 1, to: tries }] },
        bribe: { cost: { luck: 3 } },
        flee: { only_if: hp < 5 },
        loot: [{ choose: card, from: waste }, { move_card: card, to: hand }] } }";
    let mut table = table(&turns(&options.replace('\n', " ")));
    assert_eq!(table.ids(), ["choose:rest", "choose:pray"]);
    let why =
        ["bribe", "flee", "loot"].map(|it| table.refusal(&format!("choose:{it}")).to_string());
    assert!(why[0].contains("costs 3 luck, with 2 to pay from"), "{why:?}");
    assert!(why[1].contains("only if hp is less than 5"), "{why:?}");
    assert!(why[2].contains("nothing to choose"), "{why:?}");

    let numbers = &table.outlook()["picks"]["choose:pray"]["numbers"];
    let change = |name, by| json!({ "name": name, "least": by, "most": by });
    assert_eq!(*numbers, json!([change("Tries", 1), change("Hero 1's luck", -2)]));
    table.choose("choose:pray", "");
    assert_eq!((tries(&table), table.log()[1]), (1, "Hero 1's luck is now 0."));
}

#[test]
fn another_player_can_be_made_to_choose() {
    let table = table(&turns("{ choose: bid, from: 1..2, by: next_player(you) }"));
    let offers = |seats| {
        table.game.observe(&table.state, seats).asked().unwrap().map_or(0, |it| it.offers.len())
    };
    assert_eq!([offers(seat(1)), offers(seat(2))], [0, 2]);
}

#[test]
fn one_who_could_only_decline_for_a_secret_reason_is_asked_all_the_same() {
    let ids = |from| {
        table(&turns(&format!("{{ choose: card, from: {from}, where: rank > 3, optional: true }}")))
            .ids()
    };
    assert_eq!([ids("hand"), ids("row")], [["done"], ["go"]]);
}

#[test]
fn a_procedure_has_its_own_arguments_and_words() {
    let procedure = "procedures: { sting: { takes: { by: number, whom: figure }, says: \"Sting {whom} for {by}.\", do: [{ hurt: by, target: whom }, { hurt: by, target: whom }] } }\n";
    let mut table =
        table(&(procedure.to_owned() + &turns("{ ask: go }, { sting: d6, whom: self }")));
    table.choose("go", "3");
    assert_eq!(hp(&table, "hero-1"), Some(4));
}

#[test]
fn cards_put_on_a_shuffled_pile_are_drawn_first_and_stay_known() {
    let steps = "{ ask: go }, { move_card: first(row), to: deck, at: top }, { ask: go }, { draw: 2, from: deck, to: hand }";
    let mut table = table(&turns(steps));
    table.choose("go", "");
    assert_eq!(zone(&table.view(seat(2)), "deck", 0)["next_draw"], json!(["pack_ash_1"]));
    table.choose("go", "pack_ash_1 kick");
    let known = zone(&table.view(seat(2)), "hand", 1)["known"].take();
    assert_eq!([&known[3]["card"], &known[4]["card"]], [&json!("pack_ash_1"), &json!(null)]);
}

#[test]
fn a_peek_is_for_one_seat_and_a_shuffle_undoes_it() {
    let mut table =
        table(&turns("{ ask: go }, { peek: deck, count: 1 }, { ask: go }, { shuffle: deck }"));
    assert!(table.choose("go", "kick").sealed);
    let top = |table: &TestTable<Cellar>, number| {
        zone(&table.view(seat(number)), "deck", 0)["known"][2]["card"].clone()
    };
    assert_eq!([top(&table, 1), top(&table, 2)], [json!("kick"), json!(null)]);
    assert_eq!(table.log_for(seat(2)), ["Hero 1 looks at a card in Deck."]);
    table.choose("go", "");
    assert_eq!(top(&table, 1), json!(null));
}

#[track_caller]
fn is_refused(changes: &str, message: &str) {
    let errors = errors(changes);
    assert!(errors[0].starts_with("changes.yaml:") && errors[0].contains(message), "{errors:#?}");
}

#[test]
fn what_would_show_a_secret_is_refused() {
    for steps in [
        "{ set: tries, to: sum(rank of hand) }",
        "{ if: any(hand where suit == ash), then: [] }",
        "{ choose: card, from: hand }, { add: card.rank, to: tries }",
        "{ choose: friend, from: other_players, where: any(it.hand where rank > 1) }",
        "{ choose: card, from: hand, by: next_player(you), where: rank > 1 }",
        "{ choose_one: { pay: { cost: { luck: max(rank of hand) } } } }",
        "{ choose: card, from: hand }, { if: round > 1, then: [{ reveal: card }] }, { add: card.rank, to: tries }",
        "{ move_card: hand where rank > 1, to: played }",
    ] {
        is_refused(&turns(steps), "reads a hidden card");
    }
    is_refused(&turns("{ set: tries, to: top(deck).rank }"), "no particular card yet");
    is_refused(&turns("{ choose: card, from: deck }"), "shuffled and hidden");
    is_refused(&turns("{ move_card: jab, from: hand, to: waste }"), "whether a hidden zone holds");
    for steps in [
        "{ set: tries, to: count(hand) }",
        "{ choose: card, from: hand }, { reveal: card }, { add: card.rank, to: tries }",
        "{ set: tries, to: announced(sum(rank of hand)) }",
    ] {
        assert_eq!(warnings(&load(&turns(steps))), [""; 0]);
    }
}

#[test]
fn mistakes_are_named_at_their_places() {
    let calling = "procedures: { ping: [pong], pong: [{ add: 1, to: tries }, ping] }\n".to_owned()
        + &turns("ping");
    is_refused(&calling, "`ping` calls itself: ping → pong → ping");
    is_refused("facts: { deep: deep + 1 }", "`deep` calls itself");
    let huge = "attributes: { a: number, b: number }\ncards: { pack: { every: { a: 1..900, b: 1..2000000000 } } }";
    is_refused(huge, "this set has too many cards");
    is_refused(&turns("{ choose_one: {} }"), "there is nothing to choose here");
    is_refused(&turns("{ choose: bid, from: 5..1 }"), "a range has from 1 to");
    is_refused(&turns("{ choose: card, from: row, where: suit == slat }"), "salt");
    is_refused(&turns("{ add: row, to: tries }"), "expected a number");
    is_refused(&turns("{ let: card, be: top(row) }, { set: card.rank, to: 1 }"), "printed on it");
    is_refused(&turns("prevent"), "nothing to prevent");
}

#[test]
fn a_choice_in_the_flow_that_finds_nothing_is_a_fault_at_its_step() {
    let mut table = table(&turns("{ ask: go }, { choose: card, from: waste }"));
    let Refusal::Fault(fault) = table.refusal("go") else { panic!("no fault") };
    assert!(fault.to_string().contains("there is nothing to choose here"), "{fault}");
}

#[test]
fn a_choice_that_takes_too_much_working_out_is_a_fault() {
    let steps =
        "{ ask: go }, { choose: some, from: 1..200, up_to: 100, so_that: sum(some) == 0 - 1 }";
    assert!(table(&turns(steps)).refusal("go").to_string().contains("looked at more than"));
}

#[test]
fn another_seats_peek_changes_nothing_of_what_may_be_drawn_next() {
    let mut table = table(&turns("{ ask: go }, { peek: deck, count: 1 }"));
    table.choose("go", "kick");
    let next = [1, 2].map(|it| zone(&table.view(seat(it)), "deck", 0)["next_draw"].clone());
    assert_eq!(next, [json!(["kick"]), json!(["jab", "jab", "kick"])]);
}

#[test]
fn in_a_trigger_that_is_no_players_you_is_whoever_set_it_off() {
    let trigger = "triggers: { spoils: { when: fell, do: [{ add: 1, to: luck }, { choose: bid, from: 1..2, prompt: \"{source} felled {subject} for {amount}\" }] } }\n";
    let table =
        table(&(trigger.to_owned() + &turns("{ spawn: rat }, { hurt: 9, target: first(foes) }")));
    assert!(table.log().contains(&"Hero 1's luck is now 3."));
    assert_eq!(
        table.game.observe(&table.state, seat(1)).asked().unwrap().unwrap().prompt,
        "Hero 1 felled Rat 1 for 9"
    );
}

#[test]
fn likely_mistakes_get_warnings() {
    for (changes, warning) in [
        (turns("{ each: rat, from: foes, steps: [{ hurt: 1 }] }"), "nothing uses `rat`"),
        (turns("{ choose: two, from: heroes, count: 2 }, { hurt: 1 }"), "nothing uses `two`"),
        (turns("{ choose: bid, from: 1..2, prompt: \"{nonsense}\" }"), "nonsense"),
        (
            turns("{ sting: 9 }")
                + "procedures: { sting: { takes: { by: number }, says: Sting., do: [{ hurt: by }] } }",
            "whatever `by` is",
        ),
    ] {
        assert!(warnings(&load(&changes))[0].contains(warning), "{changes}");
    }
    is_refused(
        &turns("{ choose: some, from: row, count: 3, up_to: 2 }"),
        "`count` is more than `up_to`",
    );
    is_refused(&turns("{ choose_one: { gift: { cost: { luck: -2 } } } }"), "less than 0");
}

#[test]
fn a_card_that_was_shown_stays_known_as_it_moves_out_of_sight() {
    let mut table = table(&turns(
        "{ choose: card, from: hand }, { reveal: card }, { move_card: card, to: played }",
    ));
    table.choose("choose:kick", "");
    assert_eq!(zone(&table.view(seat(2)), "played", 1)["cards"], json!(["kick"]));
}
