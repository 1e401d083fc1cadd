//! The hooks and the corners of verbs that the printed game makes no use of.

use serde_json::json;
use undercroft_delve::Delve;
use undercroft_engine::{Rng, Seat, SeatSet};
use undercroft_harness::{TestTable, errors, try_load};

use crate::position::{Campaign, MODEL, QUIET, on_map};

const COUNT: &str = "counters: { heard: {} }\n";

#[test]
fn damaged_is_heard_only_for_damage_and_moved_only_for_another_hex() {
    let heard = |hook: &str, to: &str, modifier: &str| {
        let listener =
            format!("triggers: {{ it: {{ when: {hook}, do: [{{ add: 1, to: heard }}] }} }}");
        let mut table = on_map("2 . 1 b/. . . .", &format!("{QUIET}{COUNT}{listener}"));
        table.lay("cleave rally", "inferno mend", "6");
        table.take(
            &format!("top_card:rally top:basic bottom:basic move:{to} attack:brute-1"),
            modifier,
        );
        table.counter("heard")
    };
    assert_eq!([heard("damaged", "C1", "plus_zero"), heard("damaged", "C1", "miss")], [1, 0]);
    assert_eq!([heard("moved", "C2", "miss"), heard("moved", "C1", "miss")], [1, 0]);
}

#[test]
fn an_exhausted_hero_is_the_subject_of_defeated() {
    let changes = format!(
        "{QUIET}{COUNT}triggers: {{ it: {{ when: defeated, if: is_hero(subject), do: [{{ add: 1, to: heard }}] }} }}
cards: {{ {} }}",
        ["flare", "kindle", "lantern_burst", "mend", "blinding_glare", "smoke_step", "ember_lance"]
            .map(|card| format!("{card}: {{ seat: 1 }}"))
            .join(", ")
    );
    assert_eq!(on_map("2 1 . b", &changes).counter("heard"), 1);
}

#[test]
fn a_heal_cures_poison_and_nothing_else() {
    let changes = "steps:
  monster_acts: { steps: [] }
  order: { add_after: [{ each: hero, steps: [{ gain: poison }, { gain: shield }] }] }";
    let mut table = on_map("2 1 . b", changes);
    table.lay("iron_will rally", "inferno mend", "6");
    table.take("top_card:iron_will top:card bottom:basic move:B1", "");
    assert_eq!(["poison", "shield"].map(|it| table.status("warden", it)), [0, 1]);
}

#[test]
fn a_monsters_bonuses_go_by_whether_it_has_a_range() {
    let damage = |map: &str, behaviour: &str, item: &str, rolls: &str| {
        let changes = format!(
            "figures: {{ brute: {{ move: 0 }} }}
steps: {{ order: {{ add_after: [{{ each: monster, steps: [{{ gain: {item} }}] }}] }} }}"
        );
        let mut table = on_map(map, &changes);
        table.lay("last_stand rally", "inferno mend", &format!("{behaviour} {rolls}"));
        12 - table.hp("warden")
    };
    let (near, far) = ("2 . . . 1 b", "2 . . . 1 . b");
    assert_eq!(["whetstone", "oil"].map(|it| damage(near, "1", it, "plus_zero")), [4, 3]);
    assert_eq!(
        ["whetstone", "oil"].map(|it| damage("2 . . . 1 . s", "1", it, "plus_zero")),
        [2, 3]
    );
    assert_eq!(damage(far, "1", "lens", ""), 0);
}

#[test]
fn both_halves_give_their_experience_and_the_sheet_looks_ahead() {
    let mut table = on_map("1 2 . . . . . b", &format!("{QUIET}params: {{ start_xp: 4 }}"));
    let sheet = |table: &TestTable<Delve>| {
        json!(["xp", "next_level", "rounds_left"].map(|key| table.sheet(1, key)))
    };
    // Hands of 8 down to 2 last 4, 3, 3, 2, 2, 1 and 1 rounds, and a rest follows each.
    assert_eq!(sheet(&table), json!([4, 9, 23]));
    table.lay("rally last_stand", "inferno mend", "6");
    assert_eq!(table.sheet(1, "rounds_left"), 22);
    table.take("top_card:last_stand top:card bottom:card move:A1", "");
    assert_eq!(table.sheet(1, "xp"), 7);
}

#[test]
fn a_moves_preview_has_its_path_its_loot_and_what_the_monsters_would_then_do() {
    let mut table = on_map("2 . 1 . $ . b", "");
    table.lay("cleave rally", "inferno mend", "1");
    table.take("top_card:rally top:basic bottom:basic", "");
    let preview = &table.outlook()["previews"]["move:E1"];
    assert_eq!(json!([preview["path"], preview["gold"]]), json!([["C1", "D1", "E1"], 3]));
    let intents = preview["forecast"].as_array().unwrap();
    let intents = intents.iter().map(|it| json!([it["monster"], it["focus"], it["path"]]));
    assert_eq!(intents.collect::<Vec<_>>(), [json!(["brute-1", "warden", ["G1", "F1"]])]);
}

#[test]
fn a_triangle_is_offered_once_for_each_set_of_enemies_that_it_can_cover() {
    let mut table = on_map("2 1 b b b/. . . . .", QUIET);
    table.lay("last_stand rally", "flare lantern_burst", "6");
    table.take("top_card:lantern_burst top:card bottom:basic move:A1", "");
    let mut ids = table.ids();
    ids.sort();
    assert_eq!(ids, ["triangle:brute-1", "triangle:brute-1+brute-2", "triangle:brute-2"]);
}

#[test]
fn a_half_that_would_do_nothing_from_here_is_known() {
    let mut table = on_map("1 2 . . . . . b", QUIET);
    table.lay("last_stand rally", "flare ember_lance", "6");
    let halves = &table.outlook()["halves"];
    let idle = |card: &str| [0, 1].map(|side| halves[card][side]["is_idle"] == true);
    assert_eq!([idle("flare"), idle("ember_lance")], [[true, false], [true, true]]);
}

#[test]
fn a_triangle_is_never_a_line() {
    let mut table = on_map("2 b/. b/1 b", QUIET);
    table.lay("last_stand rally", "flare lantern_burst", "6");
    table.take("top_card:lantern_burst top:card bottom:basic move:A1", "");
    assert!(table.ids().iter().all(|id| !(id.contains("brute-1") && id.contains("brute-3"))));
}

#[test]
fn a_guess_at_the_other_heros_cards_fits_the_order() {
    // Only Inferno is slower than the brute's Roar.
    let mut table = on_map("2 1 . . b", QUIET);
    table.lay("cleave rally", "inferno mend", "6");
    let observation = table.game.observe(&table.state, SeatSet::only(Seat::FIRST));
    for seed in 0..10 {
        let world = observation.determinize(&mut Rng::new(seed, "")).unwrap();
        let view = json!(table.game.observe(world.state(), SeatSet::ALL).view());
        let mut zones = view["zones"].as_array().unwrap().iter();
        let played = zones.find(|it| it["zone"] == "played" && it["seat"] == 2).unwrap();
        assert_eq!(played["cards"][0], "inferno");
    }
}

#[test]
fn a_campaign_that_could_not_be_played_is_refused() {
    for (changes, cause) in [
        ("players: 3", "each seat needs one"),
        ("players: { min: 1, max: 2 }", "each seat needs one"),
        ("scenarios: { hall: { map: 1 2 . } }", "a monster"),
        ("scenarios: { archive: { map: 1 2 > } }", "exit"),
        ("scenarios: { throne: { map: 1 2 b } }", "boss"),
    ] {
        let found = errors(try_load::<Delve>(MODEL, changes, &[]));
        assert!(found.iter().any(|error| error.contains(cause)), "{changes}: {found:?}");
    }
}
