//! Random play of the whole game.

use serde_json::json;
use undercroft_harness::survives_random_play;

use crate::arena::{Climbing, fight, load};

// Random heroes seldom reach the Gate as printed, or roll many treasures.
#[test]
fn a_climb_by_hardy_heroes_with_full_bags_survives_random_play() {
    let easy = "
figures: { sworn: &hardy { limit: 99, attack: 4 }, thief: *hardy, ashcaller: *hardy, mourner: *hardy }
zones:
  bag:
    holds: { obol: 2, second_chance: 1, mirror_of_lethe: 1, corpse_lantern: 1, blood_price: 1, pyre_offering: 1,
             legion_shade: 1, grieving_shade: 2, ash_effigy: 1, knucklebone: 1 }";
    survives_random_play(&load(easy), 0..4);
}

#[test]
fn the_count_of_dice_and_cards_finds_one_out_of_place() {
    let mut table = fight("mourner", "grieving_shade cleave").start();
    table.take("use:1 fight", "");
    for zone in ["allies", "tray", "enemies"] {
        let mut saved = json!(table.game.save(&table.state));
        let zones = saved["zones"].as_array_mut().unwrap();
        let card = zones.iter_mut().find(|it| it["zone"] == zone).unwrap()["cards"]
            .as_array_mut()
            .unwrap()
            .pop();
        zones.last_mut().unwrap()["cards"].as_array_mut().unwrap().extend(card);
        let damage = table.game.restore(serde_json::from_value(saved).unwrap()).err().unwrap();
        assert_eq!(damage.0, format!("the zone `{zone}` does not hold what the board shows"));
    }
}
