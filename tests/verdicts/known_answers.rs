//! Small games whose best play can be worked out exactly. A bot that starts from nothing comes near it.

use std::collections::HashMap;

use crate::program::Desk;
use crate::{points, run};

fn win_rate(example: &str, options: &str, games: u32) -> f64 {
    let desk = Desk::new();
    desk.write("game.yaml", &std::fs::read_to_string(format!("examples/{example}.yaml")).unwrap());
    let found = run(&desk, &format!("sim game.yaml --bare --games {games} {options}"));
    let (rate, seconds) =
        (points(&found["win_rate"]), found["timing"]["wall_seconds"].as_f64().unwrap());
    println!("{example} {options}: {rate:.2}, in {seconds:.0} s");
    rate
}

/// The best chance with these tiles open, as bits from the lowest.
fn best_box(tiles: u32, has_one_die: bool) -> f64 {
    let sum = |set: usize| (0..tiles).filter(|it| set >> it & 1 == 1).map(|it| it + 1).sum::<u32>();
    let mut best = vec![1.0; 1 << tiles];
    for open in 1..best.len() {
        let after = |roll| {
            let shut = (1..=open).filter(|shut| shut & open == *shut && sum(*shut) == roll);
            shut.map(|shut| best[open ^ shut]).fold(0.0, f64::max)
        };
        best[open] = match has_one_die && sum(open) <= 6 {
            true => (1..=6).map(after).sum::<f64>() / 6.0,
            false => {
                (2..=12).map(|roll| f64::from(6 - 7_u32.abs_diff(roll)) * after(roll)).sum::<f64>()
                    / 36.0
            }
        };
    }
    100.0 * best[best.len() - 1]
}

/// The trees, the crows that may still come, and the picks that are left of a basket.
type Orchard = ([u8; 4], u8, u8);

fn best_harvest(
    (mut trees, crows, left): Orchard,
    picks: u8,
    known: &mut HashMap<Orchard, f64>,
) -> f64 {
    trees.sort_unstable();
    if trees == [0; 4] || crows == 0 {
        return if crows == 0 { 0.0 } else { 100.0 };
    } else if let Some(best) = known.get(&(trees, crows, left)) {
        return *best;
    }
    let picked = |tree: usize| std::array::from_fn(|it| trees[it] - u8::from(it == tree));
    let mut next: Vec<Orchard> = (0..4)
        .filter(|it| trees[*it] > 0)
        .map(|it| (picked(it), crows, left.saturating_sub(1)))
        .collect();
    next.extend([(trees, crows - 1, 0), (trees, crows, picks)].into_iter().filter(|_| left == 0));
    let chances = next.iter().map(|it| best_harvest(*it, picks, known));
    let best = if left > 0 {
        chances.fold(0.0, f64::max)
    } else {
        chances.sum::<f64>() / next.len() as f64
    };
    known.insert((trees, crows, left), best);
    best
}

fn harvest(fruit: u8, crows: u8, picks: u8) -> f64 {
    best_harvest(([fruit; 4], crows, 0), picks, &mut HashMap::new())
}

#[test]
fn a_short_practice_learns_most_of_shut_the_box() {
    let found = [best_box(9, false), best_box(9, true), harvest(4, 5, 1)];
    assert_eq!(found.map(|it| format!("{it:.4}")), ["7.1432", "9.7614", "63.1357"]);
    let rate = win_rate(
        "shut-the-box",
        "--bot greedy --practice 4000 --set tiles=6 --set one_die=true",
        3000,
    );
    assert!(rate > 0.8 * best_box(6, true), "the best is {}", best_box(6, true));
}

#[test]
#[ignore = "it takes minutes"]
fn a_million_random_games_give_the_known_chances() {
    assert!((win_rate("clock", "--bot random", 1_000_000) - 100.0 / 13.0).abs() < 0.08);
    assert!((win_rate("harvest", "--bot random", 1_000_000) - 59.6632).abs() < 0.15);
}

#[test]
#[ignore = "it takes minutes"]
fn the_usual_practice_comes_within_three_tenths_of_the_best() {
    let cases = [
        ("harvest", "--seed 1", harvest(4, 5, 1), 1_000_000),
        ("harvest", "--set fruit=6 --set crows=6 --set picks=2", harvest(6, 6, 2), 1_000_000),
        ("shut-the-box", "--seed 1", best_box(9, false), 400_000),
        ("shut-the-box", "--set tiles=10 --set one_die=true", best_box(10, true), 400_000),
    ];
    let gaps = cases.map(|(example, options, best, games)| {
        println!("the best is {best:.2}");
        best - win_rate(example, &format!("--bot greedy {options}"), games)
    });
    assert!(gaps.iter().all(|gap| gap.abs() < 0.3), "{gaps:?}");
}
