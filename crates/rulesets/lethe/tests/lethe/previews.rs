//! What the table promises before a choice, against what the choice then does.

use serde_json::{Value, json};
use undercroft_engine::{EventLog, Game, Luck, Rng, SeatSet};
use undercroft_lethe::Lethe;

use crate::arena::{Climbing, fight, try_load};

// GL-55
#[test]
fn an_ability_preview_shows_costs_wounds_buffs_and_defeats() {
    let mut table = fight("ashcaller", "ashfire+ cleave").start();
    table.take("use:2 empower:2 use:1", "");
    let preview = &table.outlook()["previews"]["aim:post-1"];
    let entries = json!([{ "source": "2", "cost": 3, "fizzle": null }, { "source": "1", "cost": 2, "fizzle": null }]);
    assert_eq!(preview["entries"], entries);
    assert_eq!(
        [&preview["packets"][0]["wounds"], &preview["packets"][0]["falls"]],
        [&json!(5), &json!(true)]
    );
    let pieces = preview["after"]["board"]["pieces"].as_array().unwrap();
    assert_eq!([&pieces[0]["id"], &pieces[2]["attack"]], [&json!("idol-1"), &json!(5)]);
}

// GL-55
#[test]
fn against_dodge_a_preview_gives_odds_and_promises_no_board() {
    let mut table =
        fight("sworn", "grieving_shade").with("figures: { post: { dodge: 5, limit: 3 } }").start();
    table.take("use:1 fight", "");
    let preview = &table.outlook()["previews"]["attack"];
    assert!(preview["after"].is_null());
    assert_eq!(preview["packets"][0]["wounds"], 2);
    assert!((preview["packets"][0]["dodge"].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-9);
    assert_eq!(
        [&preview["effects"][0]["chance"], &preview["effects"][0]["falls"]],
        [0.8889, 0.4444]
    );
}

#[test]
fn a_plan_that_rolls_a_die_is_not_exact() {
    let mut table = fight("sworn", "knucklebone").start();
    table.take("use:1 aim:post-1", "");
    let preview = &table.outlook()["previews"]["fight"];
    assert!(preview["after"].is_null());
    assert_eq!(preview["effects"][0]["falls"], 0.3333);
}

#[test]
fn a_preview_with_too_many_ways_says_that_it_is_sampled() {
    let preview = |changes| {
        let mut table = fight("ashcaller", "ashfire").with(changes).start();
        table.take("use:1 aim:warden", "");
        table.outlook()["previews"]["fight"]["sampled"].clone()
    };
    assert_eq!(preview("cards: { ashfire: { plain: [{ damage: d6 }] } }"), false);
    assert_eq!(preview("cards: { ashfire: { plain: [{ damage: 6d6 }] } }"), true);
}

#[test]
fn a_heals_preview_counts_only_the_wounds_that_there_are() {
    let changes = "steps: { roll: { add_before: [{ damage: 2, target: self }] } }";
    let mut table = fight("ashcaller", "").with(changes).start();
    table.take("use:potion aim:ashcaller", "");
    let effect = &table.outlook()["previews"]["fight"]["effects"][0];
    assert_eq!(json!([effect["kind"], effect["most"]]), json!(["healing", 2]));
}

#[test]
fn the_tray_shows_each_face_and_the_energy_to_spare() {
    let mut table = fight("sworn", "cleave energy=1").start();
    let dice = table.turn("dice");
    assert_eq!([&dice[0]["face"], &dice[1]["face"], &dice[2]["face"]], [3, 1, 6]);
    assert_eq!(table.turn("spare"), 6);
    table.take("use:1", "");
    assert_eq!([table.turn("energy"), table.turn("spare")], [6, 5]);

    let rolling = fight("thief", "second_chance").start();
    assert_eq!([rolling.turn("energy"), rolling.turn("spare")], [0, 8]);
}

#[test]
fn threats_count_every_enemys_ability_and_the_plan() {
    let changes = "figures: { post: { attack: 1 }, drowned_cantor: { attack: 1, limit: 3 } }";
    let mut table = fight("ashcaller", "ashfire")
        .against("post=3 drowned_cantor warden=5")
        .with(changes)
        .start();
    let attacks = |threats: &Value| {
        threats.as_array().unwrap().iter().map(|it| it["attack"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(attacks(&table.outlook()["threats"]), [3, 2, 1]);
    assert_eq!(table.outlook()["threats"][2]["trample"], true);
    table.take("use:1 aim:drowned_cantor-1", "");
    assert_eq!(attacks(&table.outlook()["threats"]), [2]);
}

/// The pieces and the statuses. A cleared encounter runs on into the break, so then only the
/// packets can be compared.
fn marks(view: &Value) -> Value {
    json!([view["board"]["pieces"], view["figures"], view["board"]["turn"]["energy"]])
}

fn told(log: &EventLog<Lethe>, kind: &str, keys: &[&str]) -> Vec<Value> {
    let events = log.entries.iter().map(|it| json!(it)).take_while(|it| it["kind"] != "ended");
    picked(events.filter(|it| it["kind"] == kind), keys)
}

fn picked(items: impl Iterator<Item = Value>, keys: &[&str]) -> Vec<Value> {
    items.map(|it| keys.iter().map(|key| it[key].clone()).collect()).collect()
}

/// Plays at random, eager to plan. Gives how many Fights with entries were exact, and how many not.
fn check_fights(game: &Game<Lethe>, players: u8, seed: u64) -> [u32; 2] {
    let (mut luck, mut picker) = (Luck::new(game.program(), seed), Rng::new(seed, "previews"));
    let mut state = game.start(players, &mut luck, None).unwrap();
    let mut counts = [0; 2];
    while let Some(asked) = game.observe(&state, SeatSet::ALL).asked().unwrap() {
        let picks = [(); 3].map(|()| &asked.offers[picker.below(asked.offers.len())]);
        let offer =
            picks.iter().find(|it| it.id != "fight" && !it.choice.is_edit()).unwrap_or(&picks[0]);
        let offer = if picker.below(8) == 0 { picks[0] } else { offer };
        let outlook = (offer.id == "fight")
            .then(|| json!(game.observe(&state, SeatSet::ALL).outlook().unwrap()));
        let mut log = EventLog::worded();
        game.play(&mut state, offer.choice, &mut luck, Some(&mut log)).unwrap();
        let Some(preview) = outlook.as_ref().map(|it| &it["previews"]["fight"]) else { continue };

        let is_exact = !preview["after"].is_null();
        counts[usize::from(!is_exact)] += u32::from(preview["entries"] != json!([]));
        for (list, kind, keys) in [
            ("entries", "resolved", &["source", "cost", "fizzle"][..]),
            ("packets", "struck", &["by", "target", "blow", "wounds"]),
        ] {
            let promised = picked(preview[list].as_array().unwrap().iter().cloned(), keys);
            assert!(!is_exact || promised == told(&log, kind, keys), "seed {seed}: {preview}");
        }
        let view = json!(game.observe(&state, SeatSet::ALL).view());
        if is_exact && view["phase"] == "Attack" {
            assert_eq!(marks(&preview["after"]), marks(&view), "seed {seed}");
        }
    }
    counts
}

// GL-55
#[test]
fn whenever_a_preview_is_exact_the_fight_gives_exactly_that() {
    let rich = "
zones:
  bag:
    holds: { obol: 6, knucklebone: 1, pyre_offering: 1, reapers_due: 1, cinder_storm: 1, ash_effigy: 2, legion_shade: 1,
             remembrance: 1, last_word: 1, poisoned_knife: 1, hush: 1, sunder: 1, dirge: 1, asphodel: 1 }";
    let mut counts = [0; 2];
    for changes in ["", rich] {
        let game = try_load(changes, &[]).unwrap();
        for (seed, players) in (0..60).zip((1..=4).cycle()) {
            let [exact, open] = check_fights(&game, players, seed);
            counts = [counts[0] + exact, counts[1] + open];
        }
    }
    assert!(counts[0] > 500 && counts[1] > 10, "too few Fights were tried: {counts:?}");
}
