//! Previews, threats and reasons, which must agree with play.

use serde_json::{Value, json};
use undercroft_court::Court;
use undercroft_engine::{Luck, Refusal, Rng, Ruleset, SeatSet};

use crate::position::{load, position};

#[test]
fn a_preview_gives_the_odds_from_the_cards_that_are_left() {
    let mut table = crate::position::quiet("bishop A1, black_queen A4 19, black_king H8");
    table.choose("bishop:shoot:black_queen", "king");
    let preview = &table.outlook()["previews"]["bishop:shoot:black_queen"];
    // Ace to Queen are left, less 2: the Queen has 8 hit points, so the top three cards fell her.
    let expected = json!([{
        "figure": "black_queen", "kind": "damage",
        "chance": 1.0, "least": 0, "most": 10, "mean": 4.5833, "falls": 0.25,
    }]);
    assert_eq!((&preview["effects"], &preview["sealed"]), (&expected, &json!(true)));
}

#[test]
fn a_moves_preview_has_its_path_and_what_the_enemies_would_then_do() {
    let outlook = position("knight A1, king H1, wall B2, black_bishop C7").outlook();
    assert_eq!(outlook["forecast"][0]["targets"], json!([]));
    assert_eq!(outlook["forecast"][0]["paths"].as_array().unwrap().len(), 8);

    let preview = &outlook["previews"]["knight:move:C2"];
    assert_eq!((&preview["path"], &preview["sealed"]), (&json!(["A1", "B1", "C2"]), &json!(false)));
    let shot = &preview["forecast"][0];
    assert_eq!(shot["targets"], json!([["knight", 1.0]]));
    assert_eq!((&shot["effects"][0]["least"], &shot["effects"][0]["most"]), (&json!(0), &json!(8)));
}

#[test]
fn a_tie_is_forecast_with_its_odds() {
    let outlook = position("king D3, knight C4, black_queen D4").outlook();
    assert_eq!(outlook["forecast"][0]["targets"], json!([["king", 0.5], ["knight", 0.5]]));
}

#[test]
fn threatened_tiles_are_those_where_a_lone_member_would_be_attacked() {
    let pieces = "king H1, rook A6, black_bishop A8, wall A4, wall C6, wall C8, black_queen H8";
    let outlook = position(pieces).outlook();
    let threats = outlook["threats"].as_array().unwrap();
    let by = |enemy: &str| -> Vec<&Value> {
        threats.iter().filter(|it| it["by"] == json!([enemy])).map(|it| &it["tile"]).collect()
    };
    assert_eq!(by("black_bishop-1"), ["A5", "A6", "A7", "B7", "B8"]);
    assert_eq!(by("black_queen"), ["G7", "H7", "G8"]);
    assert_eq!(threats.len(), 8);
}

/// Every id of a move, a hold or an ability with no step, legal or not.
fn conceivable_ids(view: &Value) -> Vec<String> {
    let tiles = ('A'..='H').flat_map(|file| (1..=8).map(move |rank| format!("move:{file}{rank}")));
    let pieces = view["board"]["pieces"].as_array().unwrap();
    let actions: Vec<String> = tiles.chain(["hold".to_owned()]).collect();
    let members = ["king", "rook", "knight", "bishop"];
    let mut ids = vec!["rook:guard".to_owned()];
    ids.extend(
        members.iter().flat_map(|who| actions.iter().map(move |action| format!("{who}:{action}"))),
    );
    for ability in ["king:heal", "king:revive", "knight:strike", "bishop:shoot"] {
        ids.extend(
            pieces.iter().map(|piece| format!("{ability}:{}", piece["id"].as_str().unwrap())),
        );
    }
    ids
}

#[test]
fn an_action_has_a_reason_against_it_exactly_when_it_is_not_offered() {
    let game = load("");
    for seed in 0..12 {
        let (mut luck, mut rng) = (Luck::new(game.program(), seed), Rng::new(seed, "test"));
        let mut state = game.start(1, &mut luck, None).unwrap();
        while let Some(asked) = game.observe(&state, SeatSet::ALL).asked().unwrap() {
            let observation = game.observe(&state, SeatSet::ALL);
            let world = observation.determinize(&mut rng).unwrap();
            let offered: Vec<String> = asked.offers.iter().map(|offer| offer.id.clone()).collect();
            for id in conceivable_ids(&json!(observation.view())).iter().chain(&offered) {
                let reason = Court::why_not(&world.scene(), id);
                assert_eq!(reason.is_none(), offered.contains(id), "seed {seed}, {id}: {reason:?}");
            }
            assert_eq!(
                observation.choice("knight:fly"),
                Err(Refusal::Unknown("knight:fly".into()))
            );
            let choice = asked.offers[rng.below(offered.len())].choice;
            game.play(&mut state, choice, &mut luck, None).unwrap();
        }
    }
}

#[test]
fn the_danger_to_a_member_counts_its_guard_and_its_chance_of_going_down() {
    let outlook = position("king A1, rook E5 2, black_queen E6").outlook();
    assert_eq!(
        outlook["danger"],
        json!([{ "member": "rook", "damage": 2.0, "absorbed": 0.0, "falls": 1.0 }])
    );
    // 2d6 beat a card by 2 or more in 182 of 468 ways.
    let falls = outlook["previews"]["rook:guard"]["danger"][0]["falls"].as_f64().unwrap();
    assert!((falls - 182.0 / 468.0).abs() < 0.1, "{falls}");
}

#[test]
fn a_press_that_would_do_nothing_has_a_reason_and_a_heal_has_a_preview() {
    let outlook = position("king A1, knight A2 5, rook C3, black_queen H8").outlook();
    let reasons = &outlook["refusals"]["king"]["tiles"];
    assert_eq!(reasons["C3"], "Heal is for a wounded member who is standing.");
    assert_eq!(reasons["H8"], "King has no ability to use on Black Queen.");
    assert_eq!(reasons["B3"], "King cannot get to B3 in one move.");
    assert!(reasons["A1"].is_null() && reasons["B2"].is_null());
    assert_eq!(outlook["previews"]["king:heal:knight"]["effects"][0]["kind"], "healing");
}
