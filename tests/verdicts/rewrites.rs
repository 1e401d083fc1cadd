//! The built-in cards, rewritten mechanically into forms that mean the same, get no verdict of a
//! difference.

use serde_json::{Value, json};
use undercroft_game::{Document, Model};

use crate::program::Desk;
use crate::{GAMES, points, run, summary};

/// The verbs whose first number is hit points.
const AMOUNTS: [&str; 8] =
    ["attack", "attack_all", "attack_triangle", "damage", "heal", "heal_self", "hurt", "revive"];

fn model(game: &str) -> Value {
    let text =
        std::fs::read_to_string(format!("{}/games/{game}/game.yaml", env!("CARGO_MANIFEST_DIR")));
    let model = Model::read(&Document::new(game, &text.unwrap()), &[]).unwrap();
    let mut model = model.to_json();
    model.as_object_mut().unwrap().remove("examples");
    model
}

fn values(map: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    map.and_then(Value::as_object_mut).into_iter().flat_map(|map| map.values_mut())
}

/// Changes every list of steps on a card or an ability.
fn for_each_text(model: &mut Value, change: fn(Vec<Value>) -> Vec<Value>) {
    let visit = |holder: &mut Value| {
        for key in ["do", "top", "bottom", "plain", "boosted"] {
            let Some(text) = holder.get_mut(key) else { continue };
            let steps = if text.is_object() { &mut text["do"] } else { text };
            *steps = change(steps.as_array().unwrap().clone()).into();
        }
    };
    values(model.get_mut("cards")).for_each(visit);
    values(model.get_mut("figures")).flat_map(|it| values(it.get_mut("abilities"))).for_each(visit);
}

fn in_a_branch(model: &mut Value) {
    for_each_text(model, |steps| vec![json!({ "if": "round >= 0", "then": steps })]);
}

fn through_a_counter(model: &mut Value) {
    model["counters"]["carried"] = json!({ "start": 0 });
    for_each_text(model, |steps| {
        let carry = |mut step: Value| {
            let verb = step
                .as_object()
                .and_then(|it| it.keys().find(|key| AMOUNTS.contains(&key.as_str())))
                .cloned();
            let Some(verb) = verb.filter(|verb| !step[verb].to_string().contains("d6")) else {
                return vec![step];
            };
            let amount = std::mem::replace(&mut step[&verb], "carried".into());
            vec![
                json!({ "set": "carried", "to": amount }),
                step,
                json!({ "set": "carried", "to": 0 }),
            ]
        };
        steps.into_iter().flat_map(carry).collect()
    });
}

/// Puts something else for each word and number of a text.
fn reworded(text: &str, word: &dyn Fn(&str) -> Option<String>) -> String {
    let is_part = |it: char| it.is_alphanumeric() || it == '_' || it == '-';
    let pieces = text.split_inclusive(|it| !is_part(it)).map(|piece| {
        let (name, rest) = piece.split_at(piece.trim_end_matches(|it| !is_part(it)).len());
        word(name).unwrap_or(name.to_owned()) + rest
    });
    pieces.collect()
}

fn triple(amount: &mut Value) {
    let tripled = |word: &str| match word {
        "d6" | "2d6" | "players" | "vigour" | "recovery" | "ward_strength" => {
            Some(format!("(3 * {word})"))
        }
        _ if word.ends_with("_hp") => Some(format!("(3 * {word})")),
        _ => word.parse::<i64>().ok().map(|number| (3 * number).to_string()),
    };
    match amount {
        Value::Number(number) => *amount = (3 * number.as_i64().unwrap()).into(),
        Value::String(text) => {
            *text = reworded(text, &tripled).replace("status(poison", "3 * status(poison")
        }
        Value::Array(items) => items.iter_mut().for_each(triple),
        _ => {}
    }
}

fn triple_within(node: &mut Value) {
    const STATS: [&str; 16] = [
        "hp",
        "hp_per_level",
        "limit",
        "power",
        "armor",
        "splash",
        "falloff",
        "value",
        "modifier",
        "rest",
        "trap_damage",
        "melee",
        "ranged",
        "shield",
        "damage_taken",
        "healing",
    ];
    let Some(entries) = node.as_object_mut() else {
        return node.as_array_mut().into_iter().flatten().for_each(triple_within);
    };
    let mut given = ["gain", "give", "grant"].iter().filter_map(|verb| entries.get(*verb));
    if given.any(|status| status == "prevention") {
        triple(entries.entry("amount").or_insert(1.into()));
    }
    for (key, value) in entries {
        match key.as_str() {
            "boss_limit" => *value = format!("3 * ({})", value.as_str().unwrap()).into(),
            "amount" if value == "ward_strength" => {}
            _ if value.is_object() => triple_within(value),
            key if STATS.contains(&key) || AMOUNTS.contains(&key) => triple(value),
            _ => triple_within(value),
        }
    }
}

fn all_amounts_tripled(model: &mut Value) {
    for section in
        ["flow", "figures", "statuses", "cards", "rules", "scenarios", "encounters", "intentions"]
    {
        model.get_mut(section).into_iter().for_each(triple_within);
    }
}

fn with_new_ids(model: &mut Value) {
    let keys = |node: &Value| {
        node.as_object().into_iter().flat_map(|it| it.keys().cloned()).collect::<Vec<_>>()
    };
    let mut ids = keys(&model["cards"]);
    // These ids are also the ruleset's own words, or those of figures.
    ids.retain(|id| {
        !["energy", "potion", "double", "miss"].contains(&id.as_str())
            && model["figures"].get(id).is_none()
    });
    let renamed = |word: &str| ids.iter().any(|id| id == word).then(|| format!("new_{word}"));
    let text = reworded(&model.to_string(), &renamed).replace(r#""emblem":"new_"#, r#""emblem":""#);
    *model = serde_json::from_str(&text).unwrap();
}

type Rewrite = (&'static str, fn(&mut Value));

/// For each game and rewrite, the comparison with the game as it is.
fn compared(options: &str) -> Vec<Value> {
    let rewrites: [Rewrite; 4] = [
        ("in a branch", in_a_branch),
        ("through a counter", through_a_counter),
        ("tripled", all_amounts_tripled),
        ("with new ids", with_new_ids),
    ];
    let cases = GAMES.into_iter().flat_map(|game| rewrites.map(|rewrite| (game, rewrite)));
    let compare = |(game, (name, rewrite)): (&str, Rewrite)| {
        let (desk, mut rewritten) = (Desk::new(), model(game));
        rewrite(&mut rewritten);
        assert_ne!(rewritten, model(game));
        desk.write("rewritten.yaml", &rewritten.to_string());
        // That the rewrite is faithful shows in the random bot's games, which must be the very same.
        let random = run(&desk, &format!("compare {game} rewritten.yaml --bot random --games 300"));
        assert_eq!(random["a"]["decisions"], random["b"]["decisions"], "{game} {name}");
        let found = run(&desk, &format!("compare {game} rewritten.yaml {options}"));
        println!("{game} {name}: {}", summary(&found));
        found
    };
    cases.map(compare).collect()
}

/// Of twelve fair comparisons, two or more find a difference about one time in nine.
fn differences(found: &[Value]) -> usize {
    found.iter().filter(|it| it["verdict"]["kind"].as_str().unwrap().starts_with("b_wins")).count()
}

#[test]
#[ignore = "it takes a minute"]
fn with_a_little_practice() {
    let found = compared("--practice 8 --games 60");
    assert!(differences(&found) <= 1);
    // Where not even a float can differ, the bots play the very same games.
    for found in found.chunks(4).flat_map(|it| [&it[0], &it[3]]) {
        assert_eq!(found["a"]["decisions"], found["b"]["decisions"]);
    }
}

#[test]
#[ignore = "it takes a quarter of an hour"]
fn with_the_usual_practice() {
    let found = compared("--games 3000");
    assert!(differences(&found) <= 1);
    assert!(found.iter().all(|it| points(&it["difference"]).abs() <= 4.0));
}
