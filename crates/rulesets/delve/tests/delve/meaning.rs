//! That steps do what their text says, wherever they stand.

use undercroft_delve::Delve;
use undercroft_harness::{Sweep, TestTable, printed, warnings};

use crate::position::{Campaign, MODEL, QUIET, load, on_map};

/// The Warden stays where it is, and then does `top`. Monsters do nothing.
pub fn warden_does(map: &str, top: &str, changes: &str, script: &str) -> TestTable<Delve> {
    let card = format!("rules: {{ basic_top: {top} }}\n");
    let mut table = on_map(map, &format!("{QUIET}{card}{changes}"));
    table.lay("hold_the_line rally", "inferno mend", "...");
    let stay = format!("move:{}", table.hex("warden"));
    table.take(&format!("top_card:rally top:basic bottom:basic {stay}"), script);
    table
}

#[test]
fn the_target_in_and_after_an_attack_is_the_figure_aimed_at() {
    let top = "[{ attack: full_hp(target) - 5 }, { give: poison }, { hurt: 1 }]";
    let mut table = warden_does("1 b . . . 2", top, "", "");
    table.take("attack:brute-1", "plus_zero");
    assert_eq!(
        [table.hp("brute-1"), table.status("brute-1", "poison"), table.hp("warden")],
        [4, 1, 12]
    );
}

#[test]
fn an_attack_with_nobody_in_reach_leaves_no_target() {
    let table = warden_does("1 . b . . 2", "[{ attack: 2 }, { hurt: 3 }]", "", "");
    assert_eq!(table.hp("warden"), 12);
    let idle: Vec<&str> =
        table.log().into_iter().filter(|it| it.starts_with("No effect")).collect();
    assert_eq!(
        idle,
        ["No effect: Warden has no enemy in range and sight.", "No effect: there is no target."]
    );
}

#[test]
fn the_target_after_a_heal_is_the_hero_healed_and_before_any_aim_it_reads_as_itself() {
    let mut table =
        warden_does("1 2 . . . b", "[{ give: ward }, { heal: 1 }, { give: shield }]", "", "");
    table.take("heal:lanternwright", "");
    assert_eq!([table.status("warden", "ward"), table.status("lanternwright", "shield")], [1, 1]);
    assert!(
        printed(&table.game)
            .contains("1 Ward to itself, then heal 1, then give 1 Shield to the target")
    );
}

#[test]
fn all_that_fall_to_one_verb_hear_each_fall_and_a_kill_in_an_each_is_its_users() {
    let changes = "
counters: { heard: {}, kills: {} }
figures:
  slinger: { hp: 1, when: defeated, do: [{ add: 1, to: heard }] }
  warden: { when: defeated, if: source == self, do: [{ add: 1, to: kills }] }";
    let top =
        "[{ attack_all: 1 }, { each: monster, steps: [{ if: is(imp), then: [{ hurt: 9 }] }] }]";
    let table = warden_does("s 1 s . i 2 b", top, changes, "plus_zero plus_zero");
    assert_eq!([table.counter("heard"), table.counter("kills")], [4, 3]);
}

#[test]
fn a_fallen_monster_bursts_and_summons_from_where_it_fell() {
    let changes = "figures: { slinger: { hp: 1, when: defeated, if: subject == self, do: [{ attack_all: 2 }, { summon: imp }] } }";
    let table = warden_does(". . 1 s . . 2", "[{ attack_all: 1 }]", changes, "plus_zero plus_zero");
    assert_eq!((table.hp("warden"), table.hex("imp-1")), (10, "D1".into()));
}

#[test]
fn full_hit_points_follow_a_status_as_it_comes_and_goes() {
    let changes = "statuses: { girth: { adds: { hp: 4 }, until_end_of: round }, blight: { adds: { hp: -20 }, until_end_of: round } }";
    let top = "[{ gain: girth }, { heal_self: 3 }, { attack_all: 0, apply: blight }]";
    let mut table = warden_does("1 b . . . 2", top, changes, "plus_zero");
    let both =
        |table: &TestTable<Delve>, id| [table.hp(id), table.piece(id)["full_hp"].as_i64().unwrap()];
    assert_eq!([both(&table, "warden"), both(&table, "brute-1")], [[15, 16], [1, 1]]);
    table.pass_round("");
    assert_eq!([both(&table, "warden"), both(&table, "brute-1")], [[12, 12], [1, 7]]);
}

#[test]
fn a_new_try_has_the_modifier_decks_as_printed() {
    let changes =
        "cards: { hex: { modifier: miss } }\nzones: { hexes: { holds: { hex: 2 } }, aside: {} }";
    let top = "[{ move_all: monster_mod_deck, to: aside }, { move_all: hexes, to: hero_mod_deck }, { each: hero, steps: [{ hurt: 99 }] }]";
    let table = warden_does("1 . b . 2", top, changes, "");
    assert_eq!(table.counter("losses"), 1);
    let sizes =
        ["hero_mod_deck", "monster_mod_deck", "hexes", "aside"].map(|it| table.cards(it, 1).len());
    assert_eq!(sizes, [20, 20, 2, 0]);
}

#[test]
fn the_zones_that_the_board_keeps_can_be_counted() {
    let top = "[{ attack_all: 9 }, { set: seen, to: 100 * cards_in(figures) + 10 * cards_in(defeated) + cards_in(behaviour) }]";
    let table = warden_does("1 i . b 2", top, "counters: { seen: {} }", "plus_zero");
    assert_eq!(table.counter("seen"), 311);
}

#[test]
fn words_for_the_other_side_are_warned_of() {
    let game = load("cards: { brace: { then: [{ move: 1 }] }, cleave: { top: [strike] } }");
    let doubts = warnings(&game);
    assert!(
        doubts.contains(&"this `move` can never do anything, since only a hero can do it".into())
    );
    assert!(doubts.iter().any(|it| it.starts_with("this `strike` can never")));
}

#[test]
fn a_card_of_one_seat_is_that_heros_wherever_it_starts() {
    let game = load(
        "zones: { later: { per_player: true } }\ncards: { sunrise: { starts_in: later, seat: 2, initiative: 3, top: [], bottom: [] } }",
    );
    assert!(printed(&game).contains("Lanternwright · initiative 3"));
}

const SWEEP: Sweep = Sweep {
    base: MODEL,
    places: &[
        "rules: { basic_top: STEPS }",
        "cards: { brace: { then: STEPS } }",
        "figures: { warden: { when: start_of(round), do: STEPS } }",
        "rules: { basic_top: [{ each: monster, steps: STEPS }] }",
        "rules: { basic_top: [{ each: monster, steps: [{ if: is(imp), then: [{ hurt: 99 }] }] }] }
figures: { imp: { when: defeated, if: subject == self, do: STEPS } }",
        "figures: { warden: { when: defeated, if: subject == self, do: STEPS } }",
    ],
    kind: "imp",
    card: "miss",
    silent: &["exhaust_spent_heroes", "discard_played"],
};

#[test]
fn no_verb_does_nothing_in_silence() {
    SWEEP.verbs::<Delve>();
}

#[test]
fn every_fact_can_be_read_and_every_hook_heard() {
    SWEEP.facts::<Delve>();
    SWEEP.hooks::<Delve>(undercroft_harness::recipe("Doors"));
}
