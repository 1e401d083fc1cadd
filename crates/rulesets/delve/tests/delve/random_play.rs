//! Random play of the whole game.

use undercroft_harness::survives_random_play;

use crate::position::load;

// Random heroes never win as printed, so they would never see the town or a later scenario.
#[test]
fn a_campaign_that_random_heroes_get_through_survives_them() {
    let easy = "
params: { start_gold: 20 }
steps: { try: { endings: { survived: { win: round == 4, list_before: slain } } } }";
    survives_random_play(&load(easy), 0..8);
}
