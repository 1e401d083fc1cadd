//! How the time to load a model grows with its size. Each game is padded to ten times its length
//! with statuses, each of which has a trigger of many steps.

use std::time::{Duration, Instant};

const STATUSES: usize = 150;
const TURNS: usize = 15;
const STEP: &str =
    "      - { if: round > 3 and players < 4, then: [{ lose: STATUS, amount: 1 + round }] }\n";

fn padded(text: &str) -> String {
    let steps = STEP.repeat((9 * text.len()).div_ceil(STATUSES * STEP.len()));
    let status = |nth| {
        let id = format!("padding_{nth}");
        format!("  {id}:\n    when: start_of(round)\n    do:\n{}", steps.replace("STATUS", &id))
    };
    let statuses: String = (0..STATUSES).map(status).collect();
    text.replacen("\nstatuses:\n", &format!("\nstatuses:\n{statuses}"), 1)
}

fn median_load(text: &str) -> Duration {
    let file = tempfile::NamedTempFile::with_suffix(".yaml").expect("a file");
    std::fs::write(&file, text).expect("room for it");
    let mut times = [(); TURNS].map(|()| {
        let start = Instant::now();
        undercroft::Game::load(&file.path().to_string_lossy(), &[]).expect("a sound model");
        start.elapsed()
    });
    times.sort();
    times[TURNS / 2]
}

fn main() {
    for (id, text) in [
        ("black-court", include_str!("../games/black-court/game.yaml")),
        ("ashmoor-delve", include_str!("../games/ashmoor-delve/game.yaml")),
        ("gates-of-lethe", include_str!("../games/gates-of-lethe/game.yaml")),
    ] {
        for text in [text, &padded(text)] {
            println!("{id}: {} KB in {:.1?}", text.len() / 1000, median_load(text));
        }
    }
}
