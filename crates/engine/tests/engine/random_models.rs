//! No model that the checker accepts shows a seat what it may not see.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use undercroft_engine::{EventLog, Game, Rng, Seat, SeatSet, State};
use undercroft_harness::try_load;

use crate::cellar::Cellar;

const BASE: &str = "
format: 1
id: random
ruleset: cellar
players: 3
attributes: { suit: [ash, salt], rank: number }
counters: { tally: {} }
cards: { pack: { every: { suit: all, rank: 1..9 }, starts_in: deck } }
zones:
  deck: { seen_by: nobody, shuffled: true }
  stack: { seen_by: nobody }
  row: {}
  hand: { per_player: true, seen_by: owner }
  brow: { per_player: true, seen_by: others }
flow:
  - { draw: 2, from: deck, to: stack }
  - { each: player, steps: [{ draw: 2, from: deck, to: hand }, { draw: 1, from: deck, to: brow }] }
  - { repeat: Round, rounds: true, endings: { over: { win: round > 2 } }, steps: [{ each: player, steps: [{ id: turn, ask: go }] }] }";

const ZONES: [&str; 7] = ["deck", "stack", "row", "hand", "brow", "friend.hand", "friend.brow"];

const TESTS: [&str; 4] = ["rank > 4", "suit == ash", "any(ZONE where rank > 6)", "count(ZONE) > 1"];

const STEPS: [&str; 17] = [
    "{ choose: card, from: ZONE, optional: true }",
    "{ choose: card, from: ZONE, where: \"TEST\", optional: true }",
    "{ choose: card, from: ZONE, by: friend, where: \"TEST\", optional: true }",
    "{ let: card, be: top(ZONE) }",
    "{ move_card: card, to: ZONE }",
    "{ move_card: card, to: ZONE, at: top }",
    "{ move_card: top(ZONE), to: ZONE, at: bottom }",
    "{ draw: 1, from: ZONE, to: ZONE }",
    "{ move_all: ZONE, to: ZONE, at: top }",
    "{ shuffle: ZONE }",
    "{ reveal: card }",
    "{ peek: ZONE, count: 2 }",
    "{ tell: suit, is: ash, of: ZONE }",
    "{ add: card.rank, to: tally }",
    "{ set: tally, to: sum(rank of ZONE) }",
    "{ if: \"any(ZONE where TEST)\", then: [{ add: 1, to: tally }] }",
    "{ choose_one: { wait: [], brag: { only_if: \"any(ZONE where TEST)\" } } }",
];

/// It keeps each step that the checker accepts, and counts those that it refuses.
fn random_model(rng: &mut Rng, refused: &mut usize) -> (String, Game<Cellar>) {
    let load = |steps: &str| {
        try_load(BASE, &format!("steps: {{ turn: {{ add_after: [{steps}] }} }}"), &[])
    };
    let mut steps =
        "{ choose: friend, from: other_players }, { choose: card, from: hand, optional: true }"
            .to_owned();
    for _ in 0..10 {
        let mut step = STEPS[rng.below(STEPS.len())].replace("TEST", TESTS[rng.below(TESTS.len())]);
        while step.contains("ZONE") {
            step = step.replacen("ZONE", ZONES[rng.below(ZONES.len())], 1);
        }
        match load(&format!("{steps}, {step}")) {
            Ok(_) => steps = format!("{steps}, {step}"),
            Err(_) => *refused += 1,
        }
    }
    let game = load(&steps).unwrap();
    (steps, game)
}

/// Its view, its choices, and what it would be told of every card's id.
fn sent(game: &Game<Cellar>, state: &State<Cellar>, seat: SeatSet) -> Value {
    let observation = game.observe(state, seat);
    let asked = observation.asked().unwrap().map(|asked| {
        let offers: Vec<Value> =
            asked.offers.iter().map(|it| json!([it.id, it.label, it.action])).collect();
        json!([asked.prompt, offers, asked.barred, asked.picked])
    });
    let ids = game
        .program()
        .cards
        .iter()
        .map(|it| it.label.id.to_string())
        .chain(["card-1".into(), "brag".into()]);
    let refusals: Vec<_> = ids
        .map(|id| observation.choice(&format!("choose:{id}")).err().map(|it| it.to_string()))
        .collect();
    json!([observation.view(), asked, refusals])
}

fn told(log: &EventLog<Cellar>, seat: SeatSet) -> Vec<Value> {
    log.entries.iter().filter(|it| it.audience.includes(seat)).map(|it| json!(it)).collect()
}

/// Adds the cards that the rules let a seat see in these events, and holds that it is told of no other.
fn follow(seen: &mut BTreeSet<String>, log: &EventLog<Cellar>, seat: Seat) {
    let sees = |pile: &Value| match pile["zone"].as_str() {
        Some("row") => true,
        Some("hand") => pile["seat"] == seat.number(),
        Some("brow") => pile["seat"] != seat.number(),
        _ => false,
    };
    for event in told(log, SeatSet::only(seat)) {
        let (Some(card), text) = (event["card"].as_str(), event["text"].as_str().unwrap()) else {
            continue;
        };
        let is_shown = text.starts_with("Shown")
            || text.starts_with(&format!("Player {} looks", seat.number()));
        if is_shown || ["from", "to", "zone"].iter().any(|key| sees(&event[key])) {
            seen.insert(card.to_owned());
        }
        assert!(seen.contains(card), "{seat:?} is told: {event}");
    }
}

fn play(game: &Game<Cellar>, seed: u64) -> usize {
    let (mut rng, mut log, mut compared) = (Rng::new(seed, "secrets"), EventLog::worded(), 0);
    let mut state = game.start(3, &mut rng, Some(&mut log)).unwrap();
    let mut seen = [(); 3].map(|()| BTreeSet::new());
    while let Some(asked) = game.observe(&state, SeatSet::ALL).asked().unwrap() {
        let (before, offer) = (state.clone(), &asked.offers[rng.below(asked.offers.len())]);
        Seat::all(3).for_each(|seat| follow(&mut seen[seat.index()], &log, seat));
        log = EventLog::worded();
        game.play(&mut state, offer.choice, &mut Rng::new(seed, "play"), Some(&mut log)).unwrap();
        for seat in Seat::all(3) {
            let eyes = SeatSet::only(seat);
            let twin = game.observe(&before, eyes).determinize(&mut rng).unwrap();
            let (mut twin, given) = (twin.state().clone(), sent(game, &before, eyes));
            assert_eq!(sent(game, &twin, eyes), given, "before {}, to {seat:?}", offer.id);
            let zones = given[0]["zones"].as_array().unwrap().iter();
            for card in zones
                .filter_map(|it| it["known"].as_array())
                .flatten()
                .filter_map(|it| it["card"].as_str())
            {
                assert!(seen[seat.index()].contains(card), "{seat:?} knows where {card} is");
            }

            // If it is shown the same cards and clues in both, all else is the same too.
            let mut other = EventLog::worded();
            if seat == offer.choice.seat {
                game.choose(&mut twin, eyes, &offer.id, &mut Rng::new(seed, "play"), &mut other)
                    .unwrap();
                let shown = |log| {
                    told(log, eyes)
                        .into_iter()
                        .filter(|it| it["card"].is_string() || it["kind"] == "clue")
                        .collect::<Vec<_>>()
                };
                // The order that an open zone is shuffled into is shown too, though no event has it.
                let is_shuffled = told(&log, eyes)
                    .iter()
                    .any(|it| it["kind"] == "shuffled" && it["zone"]["zone"] == "row");
                let row = |state| sent(game, state, eyes)[0]["zones"][2].take();
                if shown(&log) == shown(&other) && (!is_shuffled || row(&state) == row(&twin)) {
                    assert_eq!(told(&other, eyes), told(&log, eyes), "after {}", offer.id);
                    assert_eq!(
                        sent(game, &twin, eyes),
                        sent(game, &state, eyes),
                        "after {}",
                        offer.id
                    );
                    compared += usize::from(twin != state);
                }
            }
        }
    }
    compared
}

#[test]
fn no_secret_is_in_any_seats_view_choices_events_or_refusals() {
    let models = if std::env::var_os("UNDERCROFT_LONG").is_some() { 3000 } else { 80 };
    let (mut refused, mut compared) = (0, 0);
    for seed in 0..models {
        let (steps, game) = random_model(&mut Rng::new(seed, "model"), &mut refused);
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(&game, seed)));
        compared += played.unwrap_or_else(|_| panic!("with seed {seed} and the steps {steps}"));
    }
    assert!(refused as u64 > models && compared as u64 > 5 * models, "{refused}, {compared}");
}
