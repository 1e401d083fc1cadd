//! Of the positions that Review gives some chance, about that share are won.

use undercroft_game::{
    BotKind, Document, Family, Model, Refusal, Review, SeatSet, ShippedWeights, SimOptions, Verdict,
};

macro_rules! built_in {
    ($family:expr, $game:literal) => {{
        static WEIGHTS: [ShippedWeights; 1] =
            [ShippedWeights::new(include_str!(concat!("../../games/", $game, "/weights.json")))];
        ($family.with_weights(&WEIGHTS), include_str!(concat!("../../games/", $game, "/game.yaml")))
    }};
}

/// Greedy's games.
fn reviews((family, model): (Family, &str), games: u64) -> Vec<Review> {
    let model = Model::read(&Document::new("game.yaml", model), &[]).unwrap();
    let game = undercroft_game::load(&[family], model, None).unwrap();
    let players = game.info().min_players..=game.info().max_players;
    let options =
        SimOptions { bot: BotKind::Greedy, seed: 5, players, banned: None, is_bare: true };
    let mut simulator = game.simulator(game.base_weights(), options);
    let review = |index| {
        let script = simulator.transcript(index, usize::MAX).unwrap();
        let (mut state, events) = game.start(script.players, script.seed).unwrap();
        let first = Ok((None, events, state.copy()));
        let rest = script.choices.into_iter().map(|choice| {
            let (_, events) = state.choose(SeatSet::ALL, &choice)?;
            Ok::<_, Refusal>((Some(choice), events, state.copy()))
        });
        Review::of(&*game, [first].into_iter().chain(rest)).unwrap()
    };
    (0..games).map(review).collect()
}

/// In each of so many `bands` of the scale, the share that is won is within `slack` of the mean
/// chance, and three standard errors. A game's positions share its result, so the error is by games.
fn is_calibrated(games: u64, bands: usize, slack: f64) {
    let mut misses = Vec::new();
    for game in [
        built_in!(undercroft_court::FAMILY, "black-court"),
        built_in!(undercroft_delve::FAMILY, "ashmoor-delve"),
        built_in!(undercroft_lethe::FAMILY, "gates-of-lethe"),
    ] {
        let reviews = reviews(game, games);
        let mut line = reviews[0].game.clone();
        for band in 0..bands {
            // For each game, its positions in the band, the sum of their chances, and how many were won.
            let sums = reviews.iter().map(|review| {
                let chances = review.moments[..review.moments.len() - 1].iter().map(|it| it.chance);
                let chances: Vec<f64> = chances
                    .filter(|it| ((it * bands as f64) as usize).min(bands - 1) == band)
                    .collect();
                let (count, is_won) =
                    (chances.len() as f64, review.outcome.as_ref().unwrap().result == Verdict::Win);
                [count, chances.iter().sum(), if is_won { count } else { 0.0 }]
            });
            let sums: Vec<[f64; 3]> = sums.filter(|it| it[0] > 0.0).collect();
            let [count, said, won] =
                [0, 1, 2].map(|nth| sums.iter().map(|it| it[nth]).sum::<f64>());
            let (said, won) = (said / count, won / count);
            let error = (said * (1.0 - said) * sums.iter().map(|it| it[0] * it[0]).sum::<f64>())
                .sqrt()
                / count;
            line +=
                &format!("; {:.0} is won {:.0} ± {:.0}", 100.0 * said, 100.0 * won, 200.0 * error);
            if (said - won).abs() > slack + 3.0 * error {
                misses.push((reviews[0].game.clone(), said, won));
            }
        }
        println!("{line}");
    }
    assert_eq!(misses, []);
}

#[test]
#[ignore = "it takes five minutes"]
fn all_along_the_scale() {
    is_calibrated(800, 10, 0.03);
}
