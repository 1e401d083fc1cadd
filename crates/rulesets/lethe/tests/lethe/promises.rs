//! Every preview, threat and promised number, against what then happens.

use serde_json::{Value, json};
use undercroft_harness::{Ledger, RandomPosition, random_positions, recipe};
use undercroft_lethe::Lethe;

use crate::arena::try_load;
use crate::recipes::RECIPES;

const RICH: &str = "
params: { vigour: 20, equipment_1: ferry_purse }
zones:
  bag:
    holds: { obol: 5, knucklebone: 1, blood_price: 1, second_chance: 1, cinder_storm: 1, ash_effigy: 1,
             remembrance: 1, poisoned_knife: 1, hush: 1, sunder: 1, asphodel: 1 }
figures: { chainbearer: { signature: { do: [{ pick: hero }, { damage: d3 }, { give: shackled }] } } }
intention_dice: { fighter: [rage, rage, charge, signature, signature, signature] }";

fn change(event: &Value) -> Option<(&Value, &str, &Value)> {
    match event["kind"].as_str()? {
        "struck" => Some((&event["target"], "damage", &event["wounds"])),
        "healed" => Some((&event["target"], "healing", &event["healed"])),
        _ => None,
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn is_friend(view: &Value, figure: &Value) -> bool {
    list(&view["figures"]).iter().any(|it| it["id"] == *figure && !it["seat"].is_null())
}

fn check_choice(ledger: &mut Ledger, preview: &Value, events: &[Value]) {
    let is_own = |it: &&Value| {
        let is_later = ["phase", "round", "ended"].map(Value::from).contains(&it["kind"]);
        it["turn_of"] == events[0]["turn_of"] && !is_later
    };
    let own: Vec<&Value> = events.iter().take_while(is_own).collect();
    let is_exact = preview["sampled"] == false;
    ledger.effects("a choice", (&preview["effects"], is_exact), &own, change);
    let is_lost = events.get(own.len()).is_some_and(|it| it["result"] == "loss");
    ledger.chance(
        "defeat",
        number(&preview["loses"]),
        is_exact,
        is_lost,
        &json!([preview, events]),
    );
    let replaced =
        own.iter().find(|it| it["kind"] == "took").map_or(&Value::Null, |it| &it["replaced"]);
    assert_eq!(preview["replaces"], *replaced);
}

/// Fights the plan as it stands, and blocks with heroes. It gives up where a hero falls.
fn check_threats(ledger: &mut Ledger, outlook: &Value, mut fork: RandomPosition<Lethe>) {
    let (view, mut events) = (fork.view(), Vec::<Value>::new());
    let is_heros_turn = !view["board"]["turn"]["seat"].is_null();
    let is_hero =
        |id: &str| ["sworn", "thief", "ashcaller", "mourner"].iter().any(|it| id.ends_with(it));
    let is_over =
        |it: &Value| it["kind"] == "ended" || it["kind"] == "round" || it["name"] == "Roll";
    while !events.iter().any(is_over) {
        let Some(id) = fork.any(|id| {
            ["keep", "fight", "attack"].contains(&id) || (is_hero(id) && !id.starts_with("aim"))
        }) else {
            return;
        };
        events.extend(fork.choose(&id));
    }
    if events.iter().any(|it| it["result"] == "loss") {
        return;
    }
    let cycle = events.iter().take_while(|it| !is_over(it));
    let cycle: Vec<&Value> =
        cycle.skip_while(|it| is_heros_turn && it["kind"] != "turn_ended").collect();
    let context = json!([outlook["threats"], outlook["attacks"], cycle]);
    let attacks = || cycle.iter().filter(|it| it["kind"] == "attacks");
    for threat in list(&outlook["threats"]) {
        let own: Vec<f64> = attacks()
            .filter(|it| it["by"] == threat["enemy"])
            .map(|it| number(&it["attack"]))
            .collect();
        ledger.chance("an attack", number(&threat["chance"]), false, !own.is_empty(), &context);
        let range = number(&threat["least"])..=number(&threat["attack"]);
        assert!(
            own.iter().all(|it| range.contains(it)) && own.len() as f64 <= number(&threat["times"]),
            "{context:#}"
        );
    }
    let total: f64 = attacks().map(|it| number(&it["attack"])).sum();
    let is_within =
        (number(&outlook["attacks"][0])..=number(&outlook["attacks"][1])).contains(&total);
    ledger.chance("all attacks", 1.0, true, is_within, &context);
    let by_abilities =
        cycle.iter().filter(|it| it["blow"] == "ability" && is_friend(&view, &it["target"]));
    for wounds in list(&outlook["wounds"]).iter().filter(|it| is_friend(&view, &it["figure"])) {
        let own = by_abilities.clone().filter(|it| it["target"] == wounds["figure"]);
        let came: f64 = own.map(|it| number(&it["wounds"])).sum();
        ledger.mean(
            "wounds by abilities",
            number(&wounds["chance"]) * number(&wounds["mean"]),
            came,
        );
    }
}

fn check_all(positions: usize) {
    let mut ledger = Ledger::default();
    let own = [("", 1), (RICH, 1), (RICH, 2), (RICH, 3)]
        .map(|(changes, encounter)| (changes, encounter, positions));
    let recipes = RECIPES.map(|(heading, ..)| (recipe(heading), 1, positions / 4));
    for (changes, encounter, positions) in own.into_iter().chain(recipes) {
        let game = try_load(changes, &[&format!("first_encounter={encounter}")]).unwrap();
        for mut position in random_positions(&game, |id| id == "fight").take(positions) {
            let outlook = position.outlook();
            for (id, preview) in outlook["previews"].as_object().unwrap() {
                // The preview of a change to the plan is of the Fight that would follow.
                let is_planning = ["use:", "aim:", "empower:"].iter().any(|it| id.starts_with(it));
                let mut fork = position.fork();
                if is_planning {
                    fork.choose(id);
                }
                if let Some(id) = fork.any(|it| it == if is_planning { "fight" } else { id }) {
                    let events = fork.choose(&id);
                    let kept = events.iter().position(|it| it["kind"] == "kept");
                    check_choice(&mut ledger, preview, &events[..kept.unwrap_or(events.len())]);
                }
            }
            if let [least, most] = outlook["banks"].as_array().map_or(&[][..], |it| it) {
                let mut fork = position.fork();
                fork.choose("keep");
                let energy = number(&fork.view()["board"]["turn"]["energy"]);
                let is_within = (number(least)..=number(most)).contains(&energy);
                ledger.chance("the energy kept", 1.0, true, is_within, &outlook);
            }
            if !list(&outlook["threats"]).is_empty() {
                check_threats(&mut ledger, &outlook, position.fork());
            }
        }
    }
    ledger.settle(&[
        "a choice: a fall, sure",
        "a choice: an effect, even",
        "defeat, sure",
        "an attack, sure",
        "all attacks, sure",
        "wounds by abilities",
        "the energy kept, sure",
    ]);
}

#[test]
fn what_is_promised_happens() {
    check_all(700);
}

#[test]
#[ignore = "it takes two minutes"]
fn what_is_promised_happens_in_many_more_positions() {
    check_all(8000);
}
