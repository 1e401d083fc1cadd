//! Choosing cards, the order, and a hero's turn: AD-06 to AD-17, and AD-32.

use serde_json::json;
use undercroft_engine::{Seat, SeatSet};

use crate::position::{Campaign, QUIET, on_map};

const FAR: &str = "1 2 . . . . . . b";

// AD-06, AD-10
#[test]
fn a_round_is_cards_then_behaviours_then_the_order_then_turns_and_a_behaviour_may_repeat() {
    let mut table = on_map(FAR, QUIET);
    table.lay("cleave rally", "flare mend", "4");
    let expected = [
        "Rolled d6: 4.",
        "Slag Brute turns over Brace.",
        "The order is Lanternwright, Slag Brute 1, Warden.",
        "Lanternwright shows Flare and Mend.",
    ];
    assert_eq!(table.log()[2..], expected);
    table.pass_round("");
    table.lay("iron_will last_stand", "kindle inferno", "4");
    assert_eq!(table.cards("behaviour", 0), ["brace"]);
}

// AD-07
#[test]
fn heroes_choose_from_all_eight_cards_at_once_and_may_change_their_minds() {
    let mut table = on_map(FAR, QUIET);
    assert_eq!(table.ids().len(), 16);
    table.take(
        "1:lead:cleave 2:lead:flare 1:second:rally 1:take_back 1:lead:iron_will 1:second:cleave",
        "",
    );
    table.take("2:second:mend", "1");
    assert_eq!(table.cards("played", 1), ["iron_will", "cleave"]);
}

// AD-07, AD-11
#[test]
fn a_heros_cards_and_initiative_stay_secret_until_it_acts() {
    let mut table = on_map(FAR, QUIET);
    let other = SeatSet::only(Seat::dealt(1, 2));
    let mut sent = String::new();
    for (id, script) in [
        ("1:lead:last_stand", ""),
        ("1:second:cleave", ""),
        ("2:lead:flare", ""),
        ("2:second:mend", "1"),
    ] {
        table.choose(id, script);
        let entries: Vec<_> =
            table.log.entries.iter().filter(|it| it.audience.includes(other)).collect();
        let observation = table.game.observe(&table.state, other);
        let offers = observation.asked().unwrap().unwrap().offers.into_iter().map(|it| it.label);
        let refusals = ["1:second:cleave", "1:second:rally"]
            .map(|id| observation.choice(id).unwrap_err().to_string().len() - id.len());
        assert_eq!(refusals[0], refusals[1]);
        sent += &json!([
            table.view(other),
            entries,
            offers.collect::<Vec<_>>(),
            observation.outlook().unwrap()
        ])
        .to_string();
    }
    for secret in ["last_stand", "Last Stand", "cleave", "Cleave", "iron_will", "\"initiative\":85"]
    {
        assert!(!sent.contains(secret), "{secret}");
    }
    table.take("top_card:flare top:basic bottom:basic move:B1", "");
    assert!(table.log_for(other).contains(&"Warden shows Last Stand and Cleave."));
    assert_eq!(table.piece("warden")["initiative"], 85);
}

// AD-08
#[test]
fn a_rest_comes_last_loses_one_discard_takes_back_the_others_and_heals_two_even_when_stunned() {
    let stunned = "  choose_cards: { add_before: [{ if: round == 2, then: [{ each: hero, steps: [{ hurt: 3 }, { give: stun }] }] }] }";
    let mut table = on_map(FAR, &format!("steps:\n  monster_acts: {{ steps: [] }}\n{stunned}"));
    assert!(!table.ids().contains(&"1:rest".to_owned()));
    table.lay("cleave rally", "flare mend", "1");
    table.pass_round("");
    table.lay("rest rally", "inferno kindle", "6");
    assert!(table.log().contains(&"The order is Slag Brute 1, Lanternwright, Warden."));
    assert_eq!(
        (table.cards("lost", 1), table.cards("hand", 1).len()),
        (vec!["rally".to_owned()], 7)
    );
    assert_eq!((table.hp("warden"), table.hp("lanternwright")), (11, 6));
}

// AD-09
#[test]
fn heroes_that_can_neither_play_nor_rest_are_exhausted_together_when_the_cards_run_out() {
    let endless =
        "steps: { monster_acts: { steps: [] }, try: { endings: { too_late: { lose: false } } } }";
    let mut table = on_map(FAR, &format!("{endless}\nparams: {{ tries: 1 }}"));
    assert_eq!(table.sheet(1, "rounds_left"), 23);
    while table.ending().is_none() {
        let picks = [1, 2].map(|seat| match &table.cards("hand", seat)[..] {
            [lead, second, ..] => format!("{lead} {second}"),
            _ => format!("rest {}", table.cards("discard", seat)[0]),
        });
        table.lay(&picks[0], &picks[1], "1");
        table.pass_round("");
    }
    assert_eq!(table.state.rounds(), 24);
    let end = [
        "Warden is exhausted.",
        "Lanternwright is exhausted.",
        "Scenario lost: no hero is left standing.",
    ];
    assert!(table.log().windows(3).any(|texts| texts == end));
}

// AD-11
#[test]
fn ties_go_to_heroes_by_seat_then_to_types_in_model_order_then_by_number() {
    let tied = "cards: { cleave: { initiative: 58 }, flare: { initiative: 58 }, volley: { initiative: 58 } }";
    let mut table = on_map("s b 2 1 b i", &format!("{QUIET}{tied}"));
    table.lay("cleave rally", "flare mend", "1 1 1");
    assert_eq!(
        table.board()["order"],
        json!(["imp-1", "warden", "lanternwright", "brute-1", "brute-2", "slinger-1"])
    );
}

// AD-12, AD-13, AD-15
#[test]
fn the_basic_actions_are_move_two_and_then_an_attack_of_two_that_must_be_made() {
    let mut table = on_map("2 1 . . b b", QUIET);
    table.lay("iron_will rally", "inferno mend", "1");
    assert_eq!(table.ids(), ["top_card:iron_will", "top_card:rally"]);
    table.take("top_card:rally top:basic bottom:basic", "");
    assert_eq!(table.ids(), ["move:B1", "move:C1", "move:D1"]);
    table.take("move:D1", "");
    assert_eq!(table.ids(), ["attack:brute-1"]);
    table.take("attack:brute-1", "plus_zero");
    assert_eq!(table.hp("brute-1"), 5);
}

// AD-13
#[test]
fn of_two_moves_the_bottom_goes_first_and_of_none_the_top() {
    let mut table = on_map("1 . . . . . 2 . b", QUIET);
    table.lay("iron_will steady_advance", "inferno mend", "6");
    table.take("top_card:steady_advance top:card bottom:card", "");
    assert_eq!(table.ids(), ["move:A1", "move:B1"]);

    let mut table = on_map("2 1 b", QUIET);
    table.lay("hold_the_line crushing_strike", "inferno mend", "6");
    table.take("top_card:hold_the_line top:card bottom:card", "");
    assert_eq!(
        (table.status("warden", "shield"), table.ids()),
        (2, vec!["attack:brute-1".to_owned()])
    );
}

// AD-14
#[test]
fn a_hero_walks_through_the_other_but_not_through_monsters_walls_or_obstacles() {
    for blocker in ["b", "#", "o"] {
        let mut table = on_map(&format!(". {blocker} 1 2 . . b"), QUIET);
        table.lay("shield_bash rally", "inferno mend", "6");
        table.take("top_card:rally top:basic bottom:card", "");
        assert_eq!(table.ids(), ["move:C1", "move:E1", "move:F1"]);
    }
}

// AD-15
#[test]
fn a_ranged_heal_or_attack_needs_range_and_sight() {
    let options = |map: &str, card: &str| {
        let mut table = on_map(map, QUIET);
        table.lay("last_stand rally", "flare mend", "6");
        let hex = table.hex("lanternwright");
        table.take(&format!("top_card:{card} top:card bottom:basic move:{hex}"), "");
        table.ids().join(" ")
    };
    assert_eq!(options("2/./b/1", "mend"), "heal:warden heal:lanternwright");
    assert_eq!(options("2/./b/./1", "mend"), "heal:lanternwright");
    assert_eq!(options("2 ./# ./1 b", "mend"), "heal:lanternwright");
    assert_eq!(options("2 1 b/# . ./b . .", "flare"), "attack:brute-1");
}

// AD-16
#[test]
fn a_triangle_needs_one_hex_in_range_and_draws_a_modifier_for_each_enemy_in_figure_order() {
    let mut table = on_map("2 1/. ./. b/b ./b .", QUIET);
    table.lay("last_stand rally", "flare lantern_burst", "6");
    table.take("top_card:lantern_burst top:card bottom:basic move:A1", "");
    assert!(table.ids().iter().all(|id| !id.contains("brute-3")));
    table.take("triangle:brute-1+brute-2", "plus_one minus_one");
    assert_eq!((table.hp("brute-1"), table.hp("brute-2")), (4, 6));
}

// AD-17
#[test]
fn a_half_is_lost_and_gives_experience_only_if_chosen_even_with_no_target() {
    for (choice, lost, xp) in [("card", 1, 2), ("basic", 0, 0)] {
        let mut table = on_map(FAR, QUIET);
        table.lay("iron_will last_stand", "inferno mend", "6");
        table.take(&format!("top_card:last_stand top:{choice} bottom:basic move:A1"), "");
        assert_eq!(
            (table.cards("lost", 1).len(), table.cards("discard", 1).len()),
            (lost, 2 - lost)
        );
        assert_eq!(table.sheet(1, "xp"), xp);
    }
}

// AD-32
#[test]
fn there_are_eleven_zones_and_a_watcher_sees_every_count_but_no_hand() {
    let table = on_map(FAR, "");
    assert_eq!(table.game.program().zones.len(), 11);
    let view = table.view(SeatSet::NONE);
    let zones = view["zones"].as_array().unwrap().iter();
    let hidden: Vec<_> = zones
        .filter(|it| it["cards"].is_null())
        .map(|it| json!([it["zone"], it["count"]]))
        .collect();
    assert_eq!(json!(hidden), json!([["hand", 8], ["hand", 8], ["played", 0], ["played", 0]]));
    assert_eq!(table.cards("figures", 0), ["warden", "lanternwright", "brute"]);
}

#[test]
fn an_attack_on_every_enemy_is_previewed_with_the_halves_and_with_the_move_before_it() {
    let mut table = on_map("2 1 b . ./. . . . .", QUIET);
    table.lay("cleave rally", "inferno mend", "6");
    let halves = &table.outlook()["halves"];
    assert_eq!(
        json!([halves["cleave"][0]["effects"][0]["figure"], halves["rally"][0]["targets"]]),
        json!(["brute-1", ["warden", "lanternwright"]])
    );

    table.take("top_card:cleave top:card bottom:basic", "");
    let outlook = table.outlook();
    assert_eq!(
        json!([outlook["limit"], outlook["previews"]["move:B1"]["effects"][0]["most"]]),
        json!([2, 4])
    );
    assert_eq!(outlook["previews"]["move:A2"]["effects"], json!([]));
}
