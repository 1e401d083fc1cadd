//! `together`, and what each seat may know.

use std::collections::HashSet;

use serde_json::{Value, json};
use undercroft_engine::{Refusal, Rng, Seat, SeatSet};
use undercroft_harness::{TestTable, survives_random_play};

use crate::cellar::{Cellar, load, rounds_of, seat, table};

const SECRET_CHOICE: &str = "
- together: Choose two cards
  steps:
    - repeat: Card
      while: cards_in(played) < 2
      steps: [{ ask: card, from: hand, to: played }]
- boast
- ask: go
";

fn zone(view: &Value, id: &str, seat: u8) -> Value {
    let mut zones = view["zones"].as_array().unwrap().iter();
    zones.find(|zone| zone["zone"] == id && zone["seat"] == seat).unwrap().clone()
}

fn both_have_chosen(first: &str) -> TestTable<Cellar> {
    let mut table = table(&rounds_of(SECRET_CHOICE));
    for id in [first, "1:lunge", "2:kick", "2:jab"] {
        table.choose(id, "");
    }
    table
}

#[test]
fn seats_choose_at_once_and_may_change_their_minds_until_all_are_done() {
    let mut table = table(&rounds_of(SECRET_CHOICE));
    assert_eq!(table.ids(), ["1:jab", "1:kick", "1:lunge", "2:jab", "2:kick", "2:lunge"]);
    table.choose("2:kick", "");
    table.choose("1:jab", "");
    let turn = table.choose("1:kick", "");
    assert_eq!((turn.sealed, turn.private_to), (false, Some(Seat::FIRST)));
    assert_eq!(table.ids(), ["1:take_back", "2:jab", "2:lunge", "2:take_back"]);

    table.choose("1:take_back", "");
    assert_eq!(zone(&table.view(seat(1)), "hand", 1)["cards"], json!(["jab", "kick", "lunge"]));
    table.choose("1:lunge", "");
    table.choose("1:jab", "");
    let turn = table.choose("2:jab", "");
    assert_eq!((turn.sealed, turn.private_to), (true, None));

    let view = table.view(SeatSet::ALL);
    assert_eq!(zone(&view, "played", 1)["cards"], json!(["lunge", "jab"]));
    assert_eq!(zone(&view, "played", 2)["cards"], json!(["kick", "jab"]));
    assert_eq!(table.refusal("1:take_back"), Refusal::Unknown("1:take_back".into()));
}

#[test]
fn the_others_learn_only_that_a_seat_is_ready() {
    let mut table = table(&rounds_of(SECRET_CHOICE));
    let mut before = table.view(seat(2));
    table.choose("1:jab", "");
    assert_eq!(table.log_for(seat(1)), ["Jab goes from Hero 1's Hand to Hero 1's Played."]);
    assert_eq!((table.log_for(seat(2)), &table.view(seat(2))), (vec![], &before));

    table.choose("1:kick", "");
    before["ready"] = json!([1]);
    assert_eq!(table.log_for(seat(2)), ["Hero 1 has chosen."]);
    assert_eq!(table.view(seat(2)), before);
}

#[test]
fn a_seat_cannot_take_anothers_choice() {
    let table = table(&rounds_of(SECRET_CHOICE));
    let observation = table.game.observe(&table.state, seat(2));
    assert_eq!(observation.choice("1:jab"), Err(Refusal::Unknown("1:jab".into())));
    assert!(observation.choice("2:jab").is_ok());
}

#[test]
fn chosen_cards_stay_hidden_though_their_number_is_open() {
    let played = zone(&both_have_chosen("1:kick").view(seat(2)), "played", 1);
    assert_eq!((&played["count"], &played["cards"]), (&json!(2), &Value::Null));
}

/// Every leading card that seat 2 can imagine seat 1 to have played.
fn imagined_leads(table: &TestTable<Cellar>) -> HashSet<String> {
    let mut rng = Rng::new(1, "test");
    let lead = |_| {
        let world = table.game.observe(&table.state, seat(2)).determinize(&mut rng).unwrap();
        let view = json!(table.game.observe(world.state(), SeatSet::ALL).view());
        assert_eq!(zone(&view, "played", 2)["cards"], json!(["kick", "jab"]));
        zone(&view, "played", 1)["cards"][0].as_str().unwrap().to_owned()
    };
    (0..100).map(lead).collect()
}

#[test]
fn a_drawn_state_deals_hidden_cards_afresh_within_the_public_facts() {
    assert_eq!(imagined_leads(&both_have_chosen("1:kick")).len(), 3);
    // Here the board says in public that the lead is the Jab.
    assert_eq!(imagined_leads(&both_have_chosen("1:jab")), HashSet::from(["jab".to_owned()]));
}

#[test]
fn a_secret_draw_makes_the_deck_itself_uncertain() {
    let steps = "[{ ask: go }, { each: hero, steps: [{ draw: 1, from: deck, to: hand }] }]";
    let mut table = table(&rounds_of(steps));
    assert_eq!(table.view(seat(2))["zones"][6]["cards"], json!(["jab", "jab", "kick"]));
    table.choose("go", "kick jab");
    assert_eq!(
        table.log_for(seat(2))[..2],
        [
            "A card is drawn from Deck into Hero 1's Hand.",
            "Drawn from Deck into Hero 2's Hand: Jab."
        ]
    );
    assert_eq!(table.view(seat(2))["zones"][6]["cards"], Value::Null);
    assert_eq!(table.view(SeatSet::ALL)["zones"][6]["cards"], json!(["jab"]));
}

#[test]
fn a_game_with_secrets_statuses_and_triggers_survives_random_play() {
    let steps = rounds_of(
        "
- spawn: rat
- together: Choose
  steps:
    - { repeat: Card, while: cards_in(played) < 2, steps: [{ ask: card, from: hand, to: played }] }
- each: hero
  id: turn
  steps:
    - if: count(rat) > 0
      then: [{ ask: card, from: played, to: discard }]
    - { move_all: played, to: hand }
    - { move_all: discard, to: hand }
    - { draw: 1, from: deck, to: waste }
",
    );
    let components = "
statuses:
  bleeding: { until_end_of_own: turn, when: end_of(turn), if: subject == self, do: [{ hurt: d4 }] }
figures:
  rat: { when: hurt, if: subject == self, do: [{ give: bleeding, target: source }] }
";
    survives_random_play(&load(&(steps + components)), 0..30);
}

#[test]
fn a_card_that_comes_into_somebodys_sight_cannot_be_taken_back() {
    let seals = |from: &str, to: &str| {
        let steps = format!("[{{ each: hero, steps: [{{ ask: card, from: {from}, to: {to} }}] }}]");
        table(&rounds_of(&steps)).choose("jab", "").sealed
    };
    assert_eq!([seals("deck", "hand"), seals("hand", "discard")], [true, true]);
    assert_eq!([seals("hand", "played"), seals("hand", "deck")], [false, false]);
}

#[test]
fn the_others_learn_of_a_change_of_mind_only_once_the_seat_was_ready() {
    let told = |ids: &[&str]| {
        let mut table = table(&rounds_of(SECRET_CHOICE));
        ids.iter().chain(&["1:take_back"]).for_each(|id| _ = table.choose(id, ""));
        table.log_for(seat(2)).len()
    };
    assert_eq!([told(&["1:jab"]), told(&["1:jab", "1:kick"])], [0, 1]);
}

#[test]
fn a_sketch_has_a_ready_seat_ready_and_any_other_still_choosing() {
    let mut table = table(&rounds_of(SECRET_CHOICE));
    let mut ready_after = |id: &str| {
        table.choose(id, "");
        let world =
            table.game.observe(&table.state, seat(2)).determinize(&mut Rng::new(1, "")).unwrap();
        let view = json!(table.game.observe(world.state(), SeatSet::ALL).view());
        (view["ready"].clone(), zone(&view, "played", 1)["count"].clone())
    };
    assert_eq!(ready_after("1:jab"), (json!([]), json!(0)));
    assert_eq!(ready_after("1:kick"), (json!([1]), json!(2)));
}

#[test]
fn a_cards_effects_may_not_do_in_secret_what_secret_steps_may_not() {
    for effect in [
        "{ each: hero, steps: [] }",
        "{ hurt: 1 }",
        "{ together: More, steps: [{ ask: go }] }",
        "{ repeat: Again, rounds: true, while: false, steps: [] }",
    ] {
        let steps =
            rounds_of("[{ together: Pick, steps: [{ ask: card, from: hand, to: discard }] }]");
        let mut table =
            table(&format!("{steps}cards: {{ jab: {{ do_when_picked: [{effect}] }} }}"));
        assert!(matches!(table.refusal("1:jab"), Refusal::Fault(_)), "{effect}");
    }
}

#[test]
fn a_shuffled_hand_is_as_secret_as_any_other() {
    let view = table("zones: { hand: { shuffled: true } }").view(seat(2));
    assert_eq!([1, 2].map(|owner| zone(&view, "hand", owner)["cards"].is_array()), [false, true]);
}
