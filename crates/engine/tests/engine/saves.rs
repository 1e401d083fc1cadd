//! A damaged save gives an error, or a state that plays; never a panic.

use serde_json::{Value, json};
use undercroft_engine::{EventLog, Luck, SeatSet};

use crate::cellar::{rounds_of, table};

/// The JSON pointer of every value in `json`.
fn pointers(json: &Value, at: String, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(items) => {
            items.iter().enumerate().map(|(n, it)| (n.to_string(), it)).collect()
        }
        Value::Object(entries) => entries.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        pointers(child, format!("{at}/{key}"), found);
    }
    found.push(at);
}

#[test]
fn no_single_change_to_a_save_causes_a_panic() {
    let steps = "
- each: hero
  steps:
    - give: dazed
    - together: Choose
      steps: [{ ask: card, from: hand, to: played }, { ask: go }]";
    let mut table = table(&(rounds_of(steps) + "statuses: { dazed: { until_end_of: game } }"));
    table.choose("1:kick", "");
    let (game, saved) = (&table.game, json!(table.game.save(&table.state)));
    let mut places = Vec::new();
    pointers(&saved, String::new(), &mut places);

    let wrong = [
        json!(0),
        json!(2),
        json!(200),
        json!(null),
        json!([]),
        json!("rat"),
        json!("steps"),
        json!("flow.0"),
    ];
    let mut refused = 0;
    for (place, value) in places.iter().flat_map(|place| wrong.iter().map(move |it| (place, it))) {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(place).unwrap() = value.clone();
        let Ok(parsed) = serde_json::from_value(damaged) else { continue };
        let Ok(state) = game.restore(parsed) else {
            refused += 1;
            continue;
        };
        game.observe(&state, SeatSet::NONE).view();
        for id in ["1:go", "1:take_back", "2:jab"] {
            let mut luck = Luck::new(game.program(), 1);
            _ = game.choose(
                &mut state.clone(),
                SeatSet::ALL,
                id,
                &mut luck,
                &mut EventLog::worded(),
            );
        }
    }
    assert!(refused > 50, "only {refused} damaged saves were refused");
}

#[test]
fn a_save_names_steps_by_path_and_refuses_cards_that_were_lost() {
    let table = table("");
    let mut saved = json!(table.game.save(&table.state));
    assert_eq!(saved["frames"][1]["next"], "flow.game.steps.play");

    saved["zones"][0]["cards"] = json!(["jab"]);
    let error = table.game.restore(serde_json::from_value(saved).unwrap()).err().unwrap();
    assert_eq!(error.to_string(), "this save is damaged: its cards are not those of its model");
}
