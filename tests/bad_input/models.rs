//! Spoiled models. Those that are accepted are then played in every way.

use serde_json::{Value, json};
use undercroft_game::{BotKind, Game, SimOptions, Tally};

use crate::for_each_case;
use crate::playing::{MODELS, games, load, look_at, recipes, step};
use crate::spoiling::{Spoiler, key_of, pointers};

fn trees() -> [Value; 7] {
    games().map(|game| serde_json::from_str(&game.model().freeze()).unwrap())
}

fn is_accepted(text: impl Into<Vec<u8>>, spoiler: &mut Spoiler) -> bool {
    match load(text) {
        Ok(game) => {
            play(&*game, spoiler);
            true
        }
        Err(errors) => {
            assert!(errors.to_string().contains("game.yaml"), "{errors}");
            false
        }
    }
}

fn play(game: &dyn Game, spoiler: &mut Spoiler) {
    game.rulebook();
    let players = *spoiler.pick(&[game.info().min_players, game.info().max_players]);
    let options =
        |bot| SimOptions { bot, seed: 1, players: players..=players, banned: None, is_bare: false };
    _ = game
        .simulator(game.base_weights(), options(BotKind::Random))
        .play(0, &mut Tally::default());
    // The greedy bot gets far enough to meet the later parts of a model.
    let Ok(script) =
        game.simulator(game.base_weights(), options(BotKind::Greedy)).transcript(0, 400)
    else {
        return;
    };
    let Ok((mut state, _)) = game.start(script.players, script.seed) else { return };
    let stop = spoiler.below(script.choices.len() + 1);
    for (nth, choice) in script.choices.iter().enumerate() {
        if nth == stop {
            let mut restored = game.restore(state.snapshot()).expect("a sound save is restored");
            look_at(&*restored);
            _ = (0..30).all(|_| step(&mut *restored, spoiler));
        }
        _ = state.choose(undercroft_game::SeatSet::ALL, choice);
    }
}

#[test]
fn a_model_with_spoiled_text() {
    for_each_case(|spoiler| {
        let text = spoiler.pick(&MODELS).as_bytes().to_vec();
        is_accepted(spoiler.bytes(text), spoiler)
    });
}

#[test]
fn a_model_with_spoiled_values() {
    let trees = trees();
    for_each_case(|spoiler| {
        let mut tree = spoiler.pick(&trees).clone();
        (0..=spoiler.below(3)).for_each(|_| spoiler.json(&mut tree));
        is_accepted(tree.to_string(), spoiler)
    });
}

#[test]
fn a_model_with_wild_expressions() {
    let trees = trees();
    for_each_case(|spoiler| {
        let mut tree = spoiler.pick(&trees).clone();
        let params = tree["params"].clone();
        let params = params.as_object().into_iter().flat_map(|it| it.keys()).map(String::as_str);
        let names: Vec<_> =
            params.take(4).chain(["round", "players", "round", "players"]).collect();
        let is_condition = |at: &str| ["if", "while", "win", "lose"].contains(&key_of(at));
        let places = pointers(&tree).into_iter().filter(|at| {
            let is_number = tree.pointer(at).unwrap().is_number() && !at.starts_with("/params");
            (is_number || is_condition(at)) && !at.starts_with("/examples")
        });
        let (places, depth) = (places.collect::<Vec<_>>(), spoiler.below(4));
        let (at, mut text) = (spoiler.pick(&places), spoiler.number(&names, depth));
        if is_condition(at) {
            text += *spoiler.pick(&[" > 0", " == 0", " != round and true"]);
        }
        if spoiler.below(5) == 0 {
            text = String::from_utf8_lossy(&spoiler.bytes(text.into_bytes())).into_owned();
        }
        spoiler.put(&mut tree, at, json!(text));
        is_accepted(tree.to_string(), spoiler)
    });
}

/// The words of the wider language, in any order that a slip might put them.
const WORDS: [&str; 24] = [
    "count(hand)",
    "top(hand)",
    "first(enemies where hp(it) > 1)",
    "you",
    "this",
    "it",
    "none",
    "players",
    "1..9999",
    "sum(1..1000)",
    "hand where true",
    "next_player(you)",
    "target.hand",
    "announced(1)",
    "max(round of 1..9)",
    "again",
    "deep",
    "deep(deep)",
    "free_tiles",
    "free_heroes",
    "any(players where any(players where any(players)))",
    "amount",
    "0..0 - 1",
    "bag",
];

#[test]
fn a_model_with_the_wider_language_spoiled() {
    let trees: Vec<Value> =
        recipes().iter().map(|it| serde_json::from_str(&it.model().freeze()).unwrap()).collect();
    let plain = self::trees();
    for_each_case(|spoiler| {
        let mut tree = spoiler.pick(&trees).clone();
        let base = plain.iter().find(|it| it["ruleset"] == tree["ruleset"]).unwrap();
        let mut own = pointers(&tree);
        own.retain(|at| base.pointer(at).is_none());
        let Some(at) = own.get(spoiler.below(own.len().max(1))) else { return false };
        let (word, other) = (*spoiler.pick(&WORDS), *spoiler.pick(&WORDS));
        let value = match spoiler.below(6) {
            0 => {
                json!([{ "choose": "thing", "from": word, "up_to": 3 }, { "move_card": "thing", "to": other }])
            }
            1 => {
                json!([{ "let": "thing", "be": word }, { "each": "one", "from": other, "steps": ["again"] }])
            }
            2 => json!({ "choose_one": { "this": { "only_if": word }, "that": [other] } }),
            _ => json!(word),
        };
        spoiler.put(&mut tree, at, value);
        if [word, other].iter().any(|it| ["again", "deep"].contains(it)) {
            tree["procedures"] = json!({ "again": ["again"] });
        }
        is_accepted(tree.to_string(), spoiler)
    });
}
