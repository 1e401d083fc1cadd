//! The root crate's API.

use undercroft::{Game, Match};

fn rest_of(mut play: Match) -> Vec<serde_json::Value> {
    let mut events = Vec::new();
    while let Some(choice) = play.choices().into_iter().rfind(|choice| !choice.edit) {
        events.extend(play.choose(&choice.id).unwrap());
    }
    events
}

#[test]
fn an_imagined_match_looks_the_same_and_meets_other_luck() {
    for id in ["black-court", "ashmoor-delve", "gates-of-lethe"] {
        let play = Game::load(id, &[]).unwrap().start(2, 7).unwrap();
        let imagined = |seed| play.imagine(seed).unwrap();
        assert_eq!((imagined(1).view(), imagined(1).choices()), (play.view(), play.choices()));
        assert_eq!(imagined(1).round(), play.round());
        assert_eq!(rest_of(imagined(1)), rest_of(imagined(1)));
        assert_ne!(rest_of(imagined(1)), rest_of(imagined(2)));
        assert_ne!(rest_of(imagined(1)), rest_of(play.clone()));
    }
}

#[test]
fn a_built_in_bot_can_be_asked_for_each_choice_of_a_whole_game() {
    for id in ["black-court", "ashmoor-delve", "gates-of-lethe"] {
        let game = Game::load(id, &[]).unwrap();
        assert_eq!(game.info()["id"], id);
        let mut play = game.start(2, 7).unwrap();
        assert!(play.suggest("clever", 1).unwrap_err().to_string().contains("greedy"));
        while let Some(choice) = play.suggest("greedy", 1).unwrap() {
            play.choose(&choice.id).unwrap();
        }
        assert!(play.won().is_some());
    }
}
