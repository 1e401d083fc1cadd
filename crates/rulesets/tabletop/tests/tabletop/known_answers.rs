//! Games whose chance of a win at random is known. `tests/verdicts` has them at full length, with greedy's.

use undercroft_harness::{BotKind, wins};

use crate::load;

#[test]
fn clock_and_harvest_are_won_as_often_as_they_should_be() {
    let clock = include_str!("../../../../../examples/clock.yaml");
    let harvest = include_str!("../../../../../examples/harvest.yaml");
    for (model, chance) in [(clock, 1.0 / 13.0), (harvest, 0.596_632_f64)] {
        let games = 20_000;
        let rate = wins(&load(model, ""), BotKind::Random, 1, games) as f64 / games as f64;
        assert!(
            (rate - chance).abs() < 3.5 * (chance * (1.0 - chance) / games as f64).sqrt(),
            "{rate}"
        );
    }
}
