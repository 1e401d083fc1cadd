//! Versions of a game with other numbers. Bots that have practised them all need little more for an
//! edit that only changes a number.

use std::sync::Arc;

use serde_json::Value;
use undercroft_engine::Rng;

use crate::{Family, Game, Model, Settings, load};

const SHAKEN: usize = 100;
/// One number in so many is changed, and one choice in so many of those made at a table's start.
const NUMBERS: usize = 10;
const PARAMS: usize = 12;
/// How far apart the least and the greatest value tried for a param are.
const SPAN: i32 = 12;

/// The game under each of its presets that changes anything.
pub fn presets(game: &dyn Game, families: &[Family]) -> Vec<Arc<dyn Game>> {
    let presets = game.info().presets.iter().filter(|preset| !preset.is_usual);
    let settings =
        presets.map(|it| Settings { preset: Some(it.label.id.to_string()), set: vec![] });
    settings.filter_map(|it| load(families, game.model().clone().with(&it), None).ok()).collect()
}

/// The game and its presets with a few numbers changed in each. Any that does not load is left out.
pub fn shaken(game: &dyn Game, families: &[Family], seed: u64) -> Vec<Arc<dyn Game>> {
    let (mut rng, presets) = (Rng::new(seed, "variants"), presets(game, families));
    let mut shake_one = |nth: usize| {
        let model = presets.get(nth % (presets.len() + 2)).map_or(game.model(), |it| it.model());
        let mut tree = model.to_json();
        for section in ["figures", "cards", "statuses"] {
            tree.get_mut(section).into_iter().for_each(|it| shake(it, &mut rng));
        }
        for (place, param) in game.info().params.iter().enumerate() {
            // The first says where play starts, and a switch or a pick gives what an earlier stage
            // could have. They show what a late pay-off is worth before practice can reach it.
            let (odds, least, most) = match () {
                _ if param.is_switch => (1, 0, 1),
                _ if param.picks.is_some() => (3, param.min, param.max),
                _ => {
                    let is_open = param.min == i32::MIN;
                    let least =
                        if is_open { param.value.saturating_sub(SPAN / 2) } else { param.min };
                    let most = param.max.min(least.saturating_add(SPAN));
                    (if place == 0 { 2 } else { PARAMS }, least, most)
                }
            };
            if rng.below(odds) == 0 {
                let value = least + rng.below((most - least) as usize + 1) as i32;
                let value = if param.is_switch { Value::from(value == 1) } else { value.into() };
                tree["params"][param.label.id.as_str()]["value"] = value;
            }
        }
        load(families, Model::thaw(&tree.to_string()).ok()?, None).ok()
    };
    (0..8 * SHAKEN).filter_map(&mut shake_one).take(SHAKEN).collect()
}

fn shake(node: &mut Value, rng: &mut Rng) {
    match node {
        Value::Object(entries) => {
            let amounts =
                entries.iter_mut().filter(|(key, _)| !matches!(key.as_str(), "seat" | "count"));
            amounts.for_each(|(_, node)| shake(node, rng));
        }
        Value::Array(items) => items.iter_mut().for_each(|node| shake(node, rng)),
        _ => {
            if let Some(amount) = node.as_i64().filter(|it| *it > 1 && rng.below(NUMBERS) == 0) {
                let change = (amount / 4).max(1);
                *node = (amount + if rng.below(2) == 0 { change } else { -change }).into();
            }
        }
    }
}
