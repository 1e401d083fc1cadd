//! Random play of the whole game.

use undercroft_court::Court;
use undercroft_engine::{Luck, Rng, SeatSet, State};

use crate::position::load;

#[test]
fn a_state_stays_small() {
    assert!(size_of::<State<Court>>() <= 12 * 1024, "{} bytes", size_of::<State<Court>>());
}

/// The figures are those of two other implementations, over 4,000,000 games. Each bound is four
/// standard errors of this smaller run, plus the rounding of the figure.
#[test]
fn random_play_agrees_with_other_implementations() {
    const GAMES: u64 = 100_000;
    let game = load("");
    let (mut luck, mut rng) = (Luck::new(game.program(), 0), Rng::new(0, "test"));
    let mut choices = Vec::new();
    let mut samples: [Vec<f64>; 4] = Default::default();
    for seed in 0..GAMES {
        luck.reseed(seed);
        let mut state = game.start(4, &mut luck, None).unwrap();
        let view = serde_json::json!(game.observe(&state, SeatSet::NONE).view().board);
        let mut decisions = 0;
        while state.ending().is_none() {
            game.choices(&state, &mut choices).unwrap();
            game.play(&mut state, choices[rng.below(choices.len())], &mut luck, None).unwrap();
            decisions += 1;
        }
        let ending = game.program()[state.ending().unwrap()].id;
        assert_ne!(ending.as_str(), "court_fallen", "random play won with seed {seed}");
        let walls = view["walls"].as_array().unwrap().len() as u32;
        let timed_out = u32::from(ending.as_str() == "out_of_time");
        for (sample, value) in samples.iter_mut().zip([state.rounds(), decisions, walls, timed_out])
        {
            sample.push(value.into());
        }
    }
    let published = [
        ("rounds", 10.315, 0.0005),
        ("decisions", 31.22, 0.005),
        ("walls", 12.847, 0.0005),
        ("lost to the round limit", 0.0001, 0.00005),
    ];
    for (sample, (what, figure, rounding)) in samples.iter().zip(published) {
        let (mean, deviation) = mean_and_deviation(sample);
        let bound = 4.0 * deviation / (GAMES as f64).sqrt() + rounding;
        println!("{what}: {mean:.5} (deviation {deviation:.3})");
        assert!((mean - figure).abs() < bound, "{what}: {mean} is not within {bound} of {figure}");
    }
    let (_, deviation) = mean_and_deviation(&samples[0]);
    assert!((deviation - 3.03).abs() < 0.15, "the rounds' deviation is {deviation}");
}

fn mean_and_deviation(sample: &[f64]) -> (f64, f64) {
    let mean_of =
        |term: &dyn Fn(&f64) -> f64| sample.iter().map(term).sum::<f64>() / sample.len() as f64;
    let mean = mean_of(&|value| *value);
    (mean, mean_of(&|value| (value - mean).powi(2)).sqrt())
}
