//! A Black Court bot on the library's API. It tries each choice on a few imagined matches, lets the
//! greedy bot play a little further, and takes the one that leaves the best position.
//!
//! `cargo run --release --example look_ahead -- [GAMES]`

use serde_json::Value;
use undercroft::{Choice, Error, Game, Match};

/// Every choice is tried on the same few, so that luck favours none of them.
const IMAGININGS: usize = 6;
const ROUNDS_AHEAD: u32 = 2;
const VICTORY: f64 = 1000.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args().nth(1).map_or(Ok(5), |games| games.parse())?;
    let game = Game::load("black-court", &[])?;
    let mut wins = 0;
    for seed in 0..games {
        wins += u64::from(is_won(game.start(1, seed)?)?);
    }
    println!("Won {wins} of {games}.");
    Ok(())
}

fn is_won(mut play: Match) -> Result<bool, Error> {
    let mut seeds = 0..;
    while play.won().is_none() {
        // A clone would meet the real match's luck, which is cheating.
        let imagined = seeds.by_ref().take(IMAGININGS).map(|seed| play.imagine(seed));
        let imagined = imagined.collect::<Result<Vec<_>, _>>()?;
        let mut best = (f64::MIN, String::new());
        for choice in play.choices() {
            let scores = imagined.iter().map(|play| score_after(play.clone(), &choice));
            let score = scores.sum::<Result<f64, _>>()?;
            if score > best.0 {
                best = (score, choice.id);
            }
        }
        play.choose(&best.1)?;
    }
    Ok(play.won() == Some(true))
}

fn score_after(mut play: Match, choice: &Choice) -> Result<f64, Error> {
    let horizon = play.round() + ROUNDS_AHEAD;
    play.choose(&choice.id)?;
    while play.round() < horizon
        && let Some(next) = play.suggest("greedy", 0)?
    {
        play.choose(&next.id)?;
    }
    Ok(match play.won() {
        Some(true) => VICTORY,
        Some(false) => -VICTORY,
        None => score(&play.view()),
    })
}

/// Hit points count for their side, and so does every piece that is still standing.
fn score(view: &Value) -> f64 {
    let pieces = view["board"]["pieces"].as_array().into_iter().flatten();
    let worth = |piece: &Value| {
        let hp = piece["hp"].as_f64().unwrap_or_default();
        let standing = if hp > 0.0 { 15.0 } else { 0.0 };
        if piece["side"] == "party" { hp + standing } else { -(hp + standing) }
    };
    pieces.map(worth).sum()
}
