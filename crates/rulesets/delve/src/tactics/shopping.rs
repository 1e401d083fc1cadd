//! What an item is worth to a hero.

use undercroft_engine::{Scene, Seat};

use super::weights::W;
use crate::Delve;
use crate::data::action::Action;
use crate::data::content::Stat;

use super::bot_data::BotData;

pub fn item_worth(data: &BotData, scene: &Scene<Delve>, seat: Seat, action: Action) -> f32 {
    let Action::Buy(Some(index)) = action else { return 0.0 };
    let item = scene.rules().items[usize::from(index)];
    let ranged = data.ranged[seat.index()];
    let adds = scene.rules().status_rules[item.index()].adds.into_iter().zip(W.item).enumerate();
    let stats = adds.map(|(stat, (adds, worth))| {
        let needs_range = stat == Stat::Ranged as usize || stat == Stat::Range as usize;
        let used = if stat == Stat::Melee as usize {
            1.0 - ranged
        } else if needs_range {
            ranged
        } else {
            1.0
        };
        adds as f32 * worth * used
    });
    stats.sum::<f32>() + W.item_trigger * scene.program()[item].label.rules.len().min(1) as f32
}
