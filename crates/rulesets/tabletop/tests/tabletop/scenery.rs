//! What a model says of its table, and what is chosen where it is silent.

use serde_json::{Value, json};
use undercroft_engine::Ruleset;

use crate::{BARE, after, errors, load, view};

const CARDS: &str = "
attributes: { rank: number, suit: [ash, salt], cost: number }
cards: { pack: { every: { suit: all, rank: 1..9 }, cost: 2, starts_in: deck } }
zones:
  deck: { seen_by: nobody, shuffled: true, refill_from: past }
  past: {}
  hand: { per_player: true, seen_by: owner }
  market: {}";

fn catalog(changes: &str) -> Value {
    let game = load(BARE, changes);
    json!(game.rules().catalog(game.program()))
}

#[test]
fn a_table_is_composed_with_no_hints() {
    let catalog = catalog(CARDS);
    let shapes = ["deck", "past", "hand", "market"].map(|it| &catalog["zones"][it]["shape"]);
    assert_eq!(shapes, ["stack", "stack", "fan", "row"]);
    let card = &catalog["cards"]["pack_salt_7"];
    assert_eq!(
        [&card["corner"], &card["word"], &card["lines"]],
        [&json!(7), &json!("salt"), &json!(["Cost 2."])]
    );
    for key in ["colour", "emblem"] {
        assert_ne!(catalog["looks"]["ash"][key], catalog["looks"]["salt"][key]);
    }
}

#[test]
fn places_with_no_position_are_laid_out_apart() {
    let ring = "places: { a: { links: [c, d] }, b: { links: [d, e] }, c: { links: [e] }, d: {}, e: {}, f: {} }";
    let at: Vec<[f64; 2]> = catalog(ring)["places"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| serde_json::from_value(it["at"].clone()).unwrap())
        .collect();
    for (nth, one) in at.iter().enumerate() {
        assert!(at[..nth].iter().all(|it| (it[0] - one[0]).hypot(it[1] - one[1]) > 0.7), "{at:?}");
    }
}

#[test]
fn a_readout_follows_play_and_reads_no_secret() {
    let changes = "scenery: { readouts: { to_go: 10 - seen } }";
    let readouts = view(&after(changes, "[{ add: 3, to: seen }]", ""))["board"]["readouts"].take();
    assert_eq!(readouts, json!([{ "id": "to_go", "name": "To go", "value": 7 }]));
    let secret = format!("{CARDS}\nscenery: {{ readouts: {{ peek: sum(rank of deck) }} }}");
    assert!(errors(&secret).contains("hidden"));
}

#[test]
fn a_mistake_in_the_scenery_is_named() {
    assert!(errors("scenery: { felt: red; x }").contains("is no colour"));
    assert!(errors("scenery: { tracks: { sen: 3 } }").contains("did you mean `seen`"));
}

#[test]
fn a_word_gets_the_colour_that_it_names_and_no_other_shares_it() {
    let looks = catalog("attributes: { hue: [odd, blue, red, even] }\nscenery: { looks: { even: { emblem: oak-leaf } } }")["looks"].take();
    assert_eq!(
        ["blue", "red", "odd", "even"].map(|it| &looks[it]["emblem"]),
        ["drop", "flame", "sun", "oak-leaf"]
    );
}
