//! Every preview and forecast, against what then happens.

use serde_json::{Value, json};
use undercroft_delve::Delve;
use undercroft_harness::{Ledger, RandomPosition, random_positions, recipe};

use crate::position::load;
use crate::recipes::RECIPES;

/// A campaign that random heroes get through, with items that change their numbers.
const EQUIPPED: &str = "
params: { start_gold: 9, collar_holder: 1, boots_holder: 1, lens_holder: 2, locket_holder: 2 }
steps: { try: { endings: { survived: { win: round == 7, list_before: slain } } } }";

/// A crowded room, with poison that bites as a monster's turn begins and imps that burst.
const ODD: &str = "
scenarios: { hall: { map: \"1 . b i . s\\n. ^ . o i .\\n2 . $ b . .\" } }
statuses: { poison: { when: start_of(turn), if: subject == self, do: [{ hurt: d3, target: self }] } }
cards: { flare: { top: [{ attack_all: 1, range: 3, apply: poison }] } }
figures: { imp: { when: defeated, if: subject == self, do: [{ each: hero, steps: [{ hurt: 1, target: self }] }] } }";

fn change(event: &Value) -> Option<(&Value, &str, &Value)> {
    match event["kind"].as_str()? {
        "attacked" | "hurt" => Some((&event["target"], "damage", &event["damage"])),
        "healed" => Some((&event["target"], "healing", &event["amount"])),
        _ => None,
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Those of a figure's turn in this round.
fn turn_of<'e>(events: &'e [Value], figure: &Value) -> Vec<&'e Value> {
    let round = events.iter().take_while(|it| it["kind"] != "round" && it["kind"] != "ended");
    round.filter(|it| it["turn_of"] == *figure).collect()
}

fn part(events: &[&Value], kind: &str, key: &str) -> Value {
    events.iter().find(|it| it["kind"] == kind).map_or(Value::Null, |it| it[key].clone())
}

fn check_choice(ledger: &mut Ledger, preview: &Value, hero: &Value, events: &[Value]) {
    let own = turn_of(events, hero);
    ledger.effects("a choice", (&preview["effects"], preview["exact"] == true), &own, change);
    let took = || own.iter().filter(|it| it["kind"] == "took");
    let gold = Some(took().map(|it| it["gold"].as_i64().unwrap()).sum::<i64>());
    assert!(
        (preview["gold"].as_i64()..=preview["most_gold"].as_i64()).contains(&gold),
        "{preview}"
    );
    assert_eq!(preview["key"], took().any(|it| it["key"] == true));
    let (said, moved) = (list(&preview["path"]), part(&own, "moved", "path"));
    let moved = moved.as_array().map_or(&[][..], |it| it);
    let is_left_to_chance = own.iter().any(|it| it["kind"] == "attacked");
    assert!(if is_left_to_chance { moved.starts_with(said) } else { moved == said }, "{preview}");
    let is_lost =
        events.iter().take_while(|it| it["kind"] != "round").any(|it| it["result"] == "loss");
    ledger.chance("a lost try", preview["loses"].as_f64().unwrap(), false, is_lost, preview);

    for forecast in list(&preview["forecast"]).iter().filter(|it| it["unless"].is_null()) {
        let own = turn_of(events, &forecast["monster"]);
        let (is_exact, context) = (forecast["exact"] == true, json!([forecast, events]));
        ledger.effects("a monster", (&forecast["effects"], is_exact), &own, change);
        let path =
            Some(part(&own, "moved", "path")).filter(|it| !it.is_null()).unwrap_or(json!([]));
        let is_so = part(&own, "focused", "focus") == forecast["focus"] && path == forecast["path"];
        if !forecast["focus"].is_null() {
            ledger.chance(
                "its course",
                forecast["chance"].as_f64().unwrap(),
                is_exact,
                is_so,
                &context,
            );
        }
    }
    for event in
        events.iter().take_while(|it| it["kind"] != "round").filter(|it| it["kind"] == "focused")
    {
        let forecast =
            list(&preview["forecast"]).iter().find(|it| it["monster"] == event["monster"]);
        let is_foreseen = forecast.is_some_and(|it| it["unless"].is_null());
        ledger.chance("no other monster", 1.0, false, is_foreseen, preview);
    }
}

/// Plays the turn with any moves and aims. It may touch only those that its preview names.
fn check_turn(ledger: &mut Ledger, turn: &Value, hero: &Value, mut fork: RandomPosition<Delve>) {
    let half = |side: usize| if turn["basic"][side] == true { "basic" } else { "card" };
    fork.choose(&format!("top_card:{}", turn["top_card"].as_str().unwrap()));
    fork.choose(&format!("top:{}", half(0)));
    let mut events = fork.choose(&format!("bottom:{}", half(1)));
    while fork.view()["board"]["turn"]["hero"] == *hero
        && events.iter().all(|it| it["kind"] != "round")
    {
        let id = fork.any(|_| true).unwrap();
        events.extend(fork.choose(&id));
    }
    let (own, halves) = (turn_of(&events, hero), list(&turn["halves"]));
    for event in own.iter().filter(|it| it["kind"] == "attacked") {
        let is_named = halves.iter().any(|half| {
            list(&half["targets"]).contains(&event["target"])
                || list(&half["effects"]).iter().any(|it| it["figure"] == event["target"])
        });
        // The first half may fell a monster, and so open a way for a move in the second.
        let is_sure = own.iter().all(|it| it["kind"] != "fell");
        ledger.chance("a target is named", 1.0, is_sure, is_named, &json!([turn, own]));
    }
    if halves.iter().all(|half| half["is_idle"] == true) {
        assert!(own.iter().all(|it| change(it).is_none_or(|it| it.2 == 0)), "{turn} {own:?}");
    }
}

fn check_campaign(ledger: &mut Ledger, outlook: &Value, events: &[Value]) {
    if events.iter().any(|it| it["result"] == "loss") {
        let is_over = events.iter().any(|it| it["game_over"] == true);
        ledger.chance(
            "a last try",
            f64::from(outlook["is_last_try"] == true),
            true,
            is_over,
            outlook,
        );
    }
    let set_up = events.iter().find(|it| it["kind"] == "set_up");
    if let Some(set_up) = set_up.filter(|_| !outlook["next_scenario"].is_null()) {
        let is_so = set_up["scenario"] == outlook["next_scenario"];
        ledger.chance("the next scenario", 1.0, true, is_so, outlook);
    }
}

fn check_all(positions: usize) {
    let mut ledger = Ledger::default();
    let recipes = RECIPES.map(|(heading, ..)| (recipe(heading), positions / 6));
    for (changes, positions) in
        ["", EQUIPPED, ODD].map(|it| (it, positions)).into_iter().chain(recipes)
    {
        let game = load(changes);
        for mut position in random_positions(&game, |id| id.ends_with(":basic")).take(positions) {
            let (outlook, hero) =
                (position.outlook(), position.view()["board"]["turn"]["hero"].take());
            for (id, preview) in outlook["previews"].as_object().unwrap() {
                check_choice(&mut ledger, preview, &hero, &position.fork().choose(id));
            }
            for turn in list(&outlook["turns"]) {
                check_turn(&mut ledger, turn, &hero, position.fork());
            }
            let id = position.any(|_| true).unwrap();
            check_campaign(&mut ledger, &outlook, &position.choose(&id));
        }
    }
    ledger.settle(&[
        "a choice: a fall, unlikely",
        "a monster: its amount",
        "its course, sure",
        "its course, likely",
        "a target is named, sure",
        "a last try, sure",
        "a last try, unlikely",
        "the next scenario, sure",
    ]);
}

#[test]
fn what_is_forecast_happens() {
    check_all(1000);
}

#[test]
#[ignore = "it takes two minutes"]
fn what_is_forecast_happens_in_many_more_positions() {
    check_all(12_000);
}
