//! Games of several kinds, written in the engine's words alone.

use serde_json::{Value, json};
use undercroft_engine::{Game, Luck, Rng, SeatSet, Verdict};
use undercroft_harness::{TestTable, survives_random_play, try_load, warnings};

use crate::cellar::{Cellar, seat};

pub fn game(id: &str, set: &[&str]) -> Game<Cellar> {
    let path = format!("{}/tests/engine/games/{id}.yaml", env!("CARGO_MANIFEST_DIR"));
    try_load(&std::fs::read_to_string(path).unwrap(), "", set).unwrap_or_else(|it| panic!("{it}"))
}

pub fn zone(view: &Value, id: &str, seat: u8) -> Value {
    let mut zones = view["zones"].as_array().unwrap().iter();
    zones
        .find(|it| it["zone"] == id && (it["seat"] == seat || it["seat"].is_null()))
        .unwrap()
        .clone()
}

#[test]
fn each_survives_random_play() {
    for id in ["gauntlet", "lanterns", "errands", "blight", "shut-the-box", "harvest"] {
        let game = game(id, &[]);
        assert_eq!(warnings(&game), [""; 0], "in {id}");
        assert!(survives_random_play(&game, 0..24) > 24, "{id} asks little");
    }
}

/// The share of games won, by a player that is given the view and the ids on offer.
fn share_won(
    game: &Game<Cellar>,
    games: u64,
    mut pick: impl FnMut(&Value, &[&str]) -> usize,
) -> f64 {
    let is_won = |seed: &u64| {
        let mut luck = Luck::new(game.program(), *seed);
        let mut state = game.start(1, &mut luck, None).unwrap();
        while let Some(asked) = game.observe(&state, SeatSet::ALL).asked().unwrap() {
            let ids: Vec<&str> = asked.offers.iter().map(|it| it.id.as_str()).collect();
            let view = json!([game.observe(&state, SeatSet::ALL).view(), asked.picked]);
            game.play(&mut state, asked.offers[pick(&view, &ids)].choice, &mut luck, None).unwrap();
        }
        game.program()[state.ending().unwrap()].verdict == Verdict::Win
    };
    (0..games).filter(is_won).count() as f64 / games as f64
}

#[track_caller]
fn is_near(share: f64, known: f64, games: u64) {
    let error = (known * (1.0 - known) / games as f64).sqrt();
    assert!((share - known).abs() < 3.0 * error, "{share} of {games}, where {known} is right");
}

#[test]
fn harvest_is_won_as_often_as_is_known() {
    let mut rng = Rng::new(1, "test");
    let share = share_won(&game("harvest", &[]), 10_000, |_, ids| rng.below(ids.len()));
    is_near(share, 0.596_632, 10_000);
}

/// By the set of open tiles, the chance of shutting them all.
fn best_chances(one_die_at: u32) -> Vec<f64> {
    let mut chances = vec![1.0];
    for open in 1..512 {
        let rolls: Vec<u32> = match pips(open) <= one_die_at {
            true => (1..=6).collect(),
            false => (0..36).map(|both| both / 6 + both % 6 + 2).collect(),
        };
        let after =
            |roll: &u32| best_to_shut(&chances, open, *roll).map_or(0.0, |it| chances[open & !it]);
        chances.push(rolls.iter().map(after).sum::<f64>() / rolls.len() as f64);
    }
    chances
}

fn pips(tiles: usize) -> u32 {
    (1..=9).filter(|tile| tiles >> (tile - 1) & 1 == 1).sum()
}

fn best_to_shut(chances: &[f64], open: usize, roll: u32) -> Option<usize> {
    let sets = (1..512).filter(|set| set & open == *set && pips(*set) == roll);
    sets.max_by(|one, other| chances[open & !one].total_cmp(&chances[open & !other]))
}

#[test]
fn shut_the_box_is_won_as_often_as_is_known() {
    for (one_die_at, known) in [(0, 0.071_432), (6, 0.097_614)] {
        let chances = best_chances(one_die_at);
        let tile = |id: &str| 1 << (id.strip_prefix("tile_").unwrap().parse::<u32>().unwrap() - 1);
        let best = |view: &Value, ids: &[&str]| {
            let open = zone(&view[0], "open", 0)["cards"].take();
            let open = open.as_array().unwrap().iter().map(|it| tile(it.as_str().unwrap())).sum();
            let roll = view[0]["attributes"][0]["value"].as_u64().unwrap() as u32;
            let best = best_to_shut(&chances, open, roll).unwrap();
            ids.iter()
                .position(|id| id.strip_prefix("choose:").is_some_and(|it| tile(it) & best != 0))
                .unwrap()
        };
        let game = game("shut-the-box", &[&format!("one_die_at={one_die_at}")]);
        is_near(share_won(&game, 4000, best), known, 4000);
    }
}

#[test]
fn a_set_that_cannot_be_finished_is_never_begun() {
    let mut table = TestTable::start(game("shut-the-box", &[]), 1, "1 3");
    assert_eq!(table.ids(), ["choose:tile_1", "choose:tile_3", "choose:tile_4", "done"]);
    assert!(table.refusal("choose:tile_2").to_string().contains("only if the total pips"));
    table.choose("choose:tile_1", "");
    assert_eq!(table.ids(), ["choose:tile_3"]);
}

fn lanterns() -> TestTable<Cellar> {
    let deal = "low_red_1 high_blue_2 high_red_3 low_gold_1 low_gold_1 high_blue_4";
    TestTable::start(game("lanterns", &[]), 2, deal)
}

#[test]
fn a_player_sees_every_hand_but_their_own_and_picks_by_place() {
    let mut table = lanterns();
    let hands = |seats| [1, 2].map(|it| zone(&table.view(seats), "hand", it)["cards"].is_array());
    assert_eq!(
        [hands(seat(1)), hands(seat(2)), hands(SeatSet::NONE)],
        [[false, true], [true, false], [false, false]]
    );
    // One who holds both seats sees as the one that is to choose.
    assert_eq!(hands(SeatSet::ALL), [false, true]);
    assert_eq!(table.ids(), ["choose:play", "choose:hint"]);
    table.choose("choose:play", "");
    assert_eq!(table.ids(), ["choose:card-1", "choose:card-2", "choose:card-3"]);
    assert!(table.choose("choose:card-1", "high_red_2").sealed);
    assert_eq!(zone(&table.view(seat(1)), "sky", 0)["cards"], json!(["low_red_1"]));
}

#[test]
fn a_clue_follows_its_card_and_every_deal_respects_it() {
    let mut table = lanterns();
    for id in ["choose:hint", "choose:player-2"] {
        table.choose(id, "");
    }
    assert_eq!(table.ids(), ["choose:blue", "choose:gold"]);
    table.choose("choose:blue", "");
    table.choose("choose:play", "");
    table.choose("choose:card-1", "high_red_2");
    let known = zone(&table.view(seat(2)), "hand", 2)["known"].take();
    let clue = |holds| json!([{ "attribute": "colour", "value": "blue", "holds": holds }]);
    assert_eq!(
        [0, 1, 2].map(|it| known[it]["clues"].clone()),
        [clue(false), clue(true), json!([])]
    );

    let (mut rng, mut seconds) = (Rng::new(1, "test"), std::collections::BTreeSet::new());
    for _ in 0..200 {
        let world = table.game.observe(&table.state, seat(2)).determinize(&mut rng).unwrap();
        let hand =
            zone(&json!(table.game.observe(world.state(), seat(1)).view()), "hand", 2)["cards"]
                .take();
        assert!(!hand[0].as_str().unwrap().contains("blue"));
        seconds.insert(hand[1].as_str().unwrap().to_owned());
    }
    assert_eq!(Vec::from_iter(seconds), ["high_blue_3", "high_blue_4", "low_blue_1"]);
}

#[test]
fn a_refusal_names_the_condition_in_the_designers_words() {
    let hands =
        ["moon_1 moon_2 moon_3 moon_4", "moon_5 sun_1 sun_2 sun_3", "moon_6 sun_4 sun_5 sun_6"];
    let deal = |(nth, hand): (usize, &str)| {
        format!("pack_{} errand_{} ", hand.replace(' ', " pack_"), nth + 1)
    };
    let mut table = TestTable::start(
        game("errands", &[]),
        3,
        &hands.into_iter().enumerate().map(deal).collect::<String>(),
    );
    table.choose("choose:pack_moon_3", "");
    assert_eq!(table.ids(), ["choose:pack_moon_5"]);
    assert!(
        table
            .refusal("choose:pack_sun_1")
            .to_string()
            .contains("only if it follows suit, or you cannot")
    );
    table.choose("choose:pack_moon_5", "");
    table.choose("choose:pack_moon_6", "");
    assert_eq!(table.log().last(), Some(&"Player 3's done is now yes."));
}
