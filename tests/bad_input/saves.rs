//! Spoiled saves and replays.

use std::io::Read;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use undercroft_game::{BotKind, SeatSet, SimOptions};
use undercroft_server::Replay;

use crate::for_each_case;
use crate::playing::{FAMILIES, games, look_at, step};

const REPLAYS: [&[u8]; 3] = [
    include_bytes!("../product/saves/black-court.replay"),
    include_bytes!("../product/saves/ashmoor-delve.replay"),
    include_bytes!("../product/saves/gates-of-lethe.replay"),
];

#[test]
fn a_save_with_spoiled_values() {
    let played = games().map(|game| {
        let options = SimOptions {
            bot: BotKind::Greedy,
            seed: 1,
            players: 2..=2,
            banned: None,
            is_bare: true,
        };
        let script = game.simulator(game.base_weights(), options).transcript(0, 1000).unwrap();
        let (mut state, _) = game.start(script.players, script.seed).unwrap();
        let saves = script.choices.iter().map(|choice| {
            state.choose(SeatSet::ALL, choice).unwrap();
            state.snapshot()
        });
        (saves.collect::<Vec<_>>(), game)
    });
    for_each_case(|spoiler| {
        let (saves, game) = spoiler.pick(&played);
        let mut save = json!(spoiler.pick(saves));
        // The cards are most of a save, and nearly any change to them is refused.
        let part =
            *spoiler.pick(&["", "/state/board", "/state/board", "/state/frames", "/state/figures"]);
        (0..=spoiler.below(2)).for_each(|_| spoiler.json(save.pointer_mut(part).unwrap()));
        let Ok(snapshot) = serde_json::from_str(&save.to_string()) else { return false };
        let Ok(mut state) = game.restore(snapshot) else { return false };
        look_at(&*state);
        _ = (0..60).all(|_| step(&mut *state, spoiler));
        true
    });
}

#[test]
fn a_spoiled_replay_whose_checksum_may_be_right() {
    let openings = REPLAYS.map(|file| {
        let mut text = String::new();
        flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
        let lines = text.lines().take(9).map(|line| serde_json::from_str(line).unwrap());
        let mut lines: Vec<Value> = lines.collect();
        lines[0]["moments"] = json!(lines.len() - 1);
        lines
    });
    for_each_case(|spoiler| {
        let mut lines = spoiler.pick(&openings).clone();
        let line = spoiler.below(lines.len());
        spoiler.json(&mut lines[line]);
        let lines: Vec<_> = lines.iter().map(Value::to_string).collect();
        let hash = Sha256::digest(lines.concat());
        let hash: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        let file = match spoiler.below(8) {
            0 => {
                let packed = spoiler.pick(&REPLAYS).to_vec();
                spoiler.bytes(packed)
            }
            _ => format!("{}\n{}", lines.join("\n"), json!({ "sha256": hash })).into_bytes(),
        };
        let checked = Replay::read(&file, FAMILIES).and_then(|replay| replay.check());
        checked.inspect_err(|error| assert!(error.to_string().contains("replay"))).is_ok()
    });
}
