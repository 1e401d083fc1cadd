//! Every preview and forecast, against what then happens.

use serde_json::{Value, json};
use undercroft_court::Court;
use undercroft_harness::{Ledger, RandomPosition, random_positions, recipe};

use crate::position::load;
use crate::recipes::RECIPES;

/// Thorns, a blow as the enemies' phase begins, and so few enemies that most odds are exact.
const ODD: &str = "
figures:
  black_rook: { count: 0 }
  black_knight: { count: 0 }
  black_king: { count: 0 }
  black_bishop: { count: 1, when: damaged, if: subject == self, do: [{ attack: 2, target: source }] }
triggers:
  quake: { when: start_of(enemy_phase), do: [{ each: member, steps: [{ attack: 1, target: self }] }] }";

fn change(event: &Value) -> Option<(&Value, &str, &Value)> {
    match event["kind"].as_str()? {
        "attacked" => Some((&event["target"], "damage", &event["damage"])),
        "healed" if event["revived"] == true => {
            Some((&event["target"], "revival", &event["amount"]))
        }
        "healed" => Some((&event["target"], "healing", &event["amount"])),
        _ => None,
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The events to the end of the round, if every member that is left can hold.
fn rest_of_round(fork: &mut RandomPosition<Court>, mut events: Vec<Value>) -> Option<Vec<Value>> {
    while events.iter().all(|event| event["kind"] != "round" && event["kind"] != "ended") {
        let hold = fork.any(|id| id.ends_with(":hold"))?;
        events.extend(fork.choose(&hold));
    }
    Some(events)
}

fn check_enemy(ledger: &mut Ledger, forecast: &Value, events: &[Value]) {
    let own: Vec<&Value> = events.iter().filter(|it| it["turn_of"] == forecast["enemy"]).collect();
    let (is_exact, context) = (forecast["exact"] == true, json!([forecast, own]));
    ledger.effects("an enemy", (&forecast["effects"], is_exact), &own, change);
    for (key, kind, part) in [("targets", "targeted", "target"), ("paths", "moved", "path")] {
        let came = own.iter().find(|it| it["kind"] == kind).map_or(&Value::Null, |it| &it[part]);
        for pair in list(&forecast[key]) {
            ledger.chance(key, pair[1].as_f64().unwrap(), is_exact, pair[0] == *came, &context);
        }
        let is_listed = came.is_null() || list(&forecast[key]).iter().any(|pair| pair[0] == *came);
        ledger.chance("no other course", 1.0, is_exact, is_listed, &context);
    }
}

fn check_danger(ledger: &mut Ledger, danger: &Value, events: &[Value]) {
    let phase = || events.iter().skip_while(|it| it["name"] != "Enemy phase");
    let hits = phase().filter(|it| it["kind"] == "attacked" && it["target"] == danger["member"]);
    let absorbed: f64 = hits.map(|it| it["absorbed"].as_f64().unwrap()).sum();
    ledger.mean("absorbed", danger["absorbed"].as_f64().unwrap(), absorbed);
    let fell = phase().any(|it| it["kind"] == "fell" && it["figure"] == danger["member"]);
    ledger.chance("going down", danger["falls"].as_f64().unwrap(), false, fell, danger);
}

fn hp(view: &Value, member: &Value) -> f64 {
    let piece = list(&view["board"]["pieces"]).iter().find(|it| it["id"] == *member);
    piece.unwrap()["hp"].as_f64().unwrap()
}

fn check(changes: &str, positions: usize) -> Ledger {
    let (game, mut ledger) = (load(changes), Ledger::default());
    for mut position in
        random_positions(&game, |id| id.contains(":move")).step_by(3).take(positions)
    {
        let (outlook, before) = (position.outlook(), position.view());
        for (id, preview) in outlook["previews"].as_object().unwrap() {
            let mut fork = position.fork();
            let events = fork.choose(id);
            let own: Vec<&Value> = events.iter().take_while(|it| it["kind"] != "phase").collect();
            ledger.effects(
                "an action",
                (&preview["effects"], preview["exact"] == true),
                &own,
                change,
            );
            let is_lost = events.iter().any(|it| it["result"] == "loss");
            ledger.chance("defeat", preview["loses"].as_f64().unwrap(), false, is_lost, preview);

            let Some(events) = rest_of_round(&mut fork, events) else { continue };
            list(&preview["forecast"]).iter().for_each(|it| check_enemy(&mut ledger, it, &events));
            for danger in list(&preview["danger"]) {
                check_danger(&mut ledger, danger, &events);
                if id.contains(":move") {
                    let lost = hp(&before, &danger["member"]) - hp(&fork.view(), &danger["member"]);
                    ledger.mean("hit points", danger["damage"].as_f64().unwrap(), lost);
                }
            }
        }
    }
    ledger
}

fn check_both(positions: usize) {
    let wanted =
        ["an enemy: its amount", "targets, sure", "paths, unlikely", "hit points", "absorbed"];
    for changes in ["", ODD] {
        check(changes, positions).settle(&wanted);
    }
    for (heading, ..) in RECIPES {
        check(recipe(heading), positions / 10).settle(&[]);
    }
}

#[test]
fn what_is_forecast_happens() {
    check_both(60);
}

#[test]
#[ignore = "it takes five minutes"]
fn what_is_forecast_happens_in_thousands_of_positions() {
    check_both(1500);
}
