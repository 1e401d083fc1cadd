//! Hands that all but their holder see, and dice that only their holder does.

use std::collections::HashSet;

use serde_json::{Value, json};
use undercroft_engine::{EventLog, Luck, Rng, Seat, SeatSet};

use undercroft_harness::TestTable;

use crate::{BARE, FIREWORKS, load};

fn faces(zone: &Value) -> bool {
    let known = zone["known"].as_array().into_iter().flatten();
    zone["count"] != 0
        && (!zone["cards"].is_null() || known.into_iter().any(|it| !it["card"].is_null()))
}

#[test]
fn no_seat_is_sent_its_own_hand_even_by_someone_who_holds_them_all() {
    let (game, mut checked) = (load(FIREWORKS, ""), 0);
    for seed in 0..40 {
        let (players, mut log) = (2 + seed as u8 % 4, EventLog::worded());
        let (mut luck, mut rng) = (Luck::new(game.program(), seed), Rng::new(seed, "test"));
        let mut state = game.start(players, &mut luck, Some(&mut log)).unwrap();
        while let Some(asked) = game.observe(&state, SeatSet::ALL).asked().unwrap() {
            let deciding = asked.offers[0].choice.seat;
            let alone = Seat::all(players).map(|seat| (seat, SeatSet::only(seat)));
            for (seat, seats) in alone.chain([(deciding, SeatSet::ALL)]) {
                let (view, own) = (json!(game.observe(&state, seats).view()), json!(seat));
                for hand in
                    view["zones"].as_array().unwrap().iter().filter(|it| it["zone"] == "hand")
                {
                    assert_eq!(faces(hand), hand["seat"] != own, "{seats:?} is sent {hand}");
                }
                let told =
                    log.entries.iter().filter(|it| it.audience.includes(seats)).map(|it| json!(it));
                for draw in told.filter(|it| it["to"]["seat"] == own) {
                    assert!(draw["card"].is_null(), "{seats:?} is told {draw}");
                    checked += 1;
                }
            }
            let id = &asked.offers[rng.below(asked.offers.len())].id;
            game.choose(&mut state, SeatSet::ALL, id, &mut luck, &mut log).unwrap();
        }
    }
    assert!(checked > 1000);
}

#[test]
fn dice_behind_a_screen_are_rolled_for_their_owner_alone() {
    let changes = "
attributes: { pips: number }
zones: { screen: { per_player: true, seen_by: owner } }
cards: { die: { sides: { pips: 1..6 }, count: 2, starts_in: screen } }
steps: { act: { choose_one: { go: [{ reveal: screen }, { roll: screen }] } } }";
    let seen_by_the_other = |rolls| {
        let mut table = TestTable::start(load(BARE, changes), 2, "");
        table.choose("choose:go", rolls);
        let [own, other] = [1, 2].map(|seat| SeatSet::only(Seat::try_from(seat).unwrap()));
        let imagined: HashSet<String> = (0..200)
            .map(|seed| {
                let world = table
                    .game
                    .observe(&table.state, other)
                    .determinize(&mut Rng::new(seed, "test"))
                    .unwrap();
                let scene = world.scene();
                format!(
                    "{:?}",
                    scene.cards(
                        scene.own(scene.program().zone_named("screen").unwrap(), Seat::default())
                    )
                )
            })
            .collect();
        assert!(imagined.len() > 30);
        (table.view(own)["zones"][0]["cards"].take(), table.view(other))
    };
    let [(one, first), (other, second)] = ["3 5", "6 6"].map(seen_by_the_other);
    assert_eq!([one, other], [json!(["die_3", "die_5"]), json!(["die_6", "die_6"])]);
    assert_eq!(first, second);
}
