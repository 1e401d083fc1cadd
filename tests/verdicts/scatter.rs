//! One comparison on many seeds, practice included, scatters as its intervals say.

use crate::program::Desk;
use crate::{points, run};

const SEEDS: usize = 20;

fn scatters_as_it_says(comparison: &str) {
    let found: Vec<[f64; 3]> = (1..=SEEDS)
        .map(|seed| run(&Desk::new(), &format!("compare {comparison} --seed {seed}")))
        .map(|it| [&it["difference"], &it["ci95"][0], &it["ci95"][1]].map(points))
        .collect();
    let mean = |of: &dyn Fn(&[f64; 3]) -> f64| found.iter().map(of).sum::<f64>() / SEEDS as f64;
    let centre = mean(&|it| it[0]);
    let scatter = (mean(&|it| (it[0] - centre).powi(2)) * SEEDS as f64 / (SEEDS - 1) as f64).sqrt();
    let said = mean(&|[_, low, high]| (high - low) / 2.0 / 1.96);
    let held = found.iter().filter(|[_, low, high]| (*low..=*high).contains(&centre)).count();
    println!(
        "mean {centre:+.1}; they scatter by {scatter:.2}, and say {said:.2}; {held} of {SEEDS} hold the mean"
    );
    // Of twenty, the first is true 98 times in 100, and the second 99.
    assert!(held >= 17);
    assert!((0.58..=1.42).contains(&(scatter / said)));
}

#[test]
#[ignore = "it takes a quarter of an hour"]
fn a_full_comparison_does() {
    scatters_as_it_says("gates-of-lethe --players 1 --set cards.smoke_veil.use=2 --games 4000");
}
