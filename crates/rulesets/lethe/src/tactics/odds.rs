//! The chance that a position is won, by a logistic model fitted to the greedy bot's own games.

use undercroft_engine::{Scene, Seat};

use super::bag::Bag;
use super::bot_data::BotData;
use super::score::{dodging, room};
use super::weights::W;
use crate::Lethe;
use crate::data::content::{Side, Stat};
use crate::data::queries::SceneExt;

pub const FEATURES: usize = 20;

pub fn odds(data: &BotData, scene: &Scene<Lethe>) -> f32 {
    let logit: f32 =
        features(data, scene).into_iter().zip(W.odds).map(|(it, weight)| it * weight).sum();
    1.0 / (1.0 + (-logit).exp())
}

/// Most are for each hero, so that one set of weights serves any party.
pub fn features(data: &BotData, scene: &Scene<Lethe>) -> [f32; FEATURES] {
    let (board, rules, players) = (scene.board(), scene.rules(), f32::from(scene.players()));
    let printed = |figure, stat| scene.printed(figure, stat) as f32;
    let (mut to_deal, mut lingering, mut attack, mut boss, mut afflicted) =
        (0.0, 0.0, 0.0, 0.0, 0.0);
    for enemy in board.enemies() {
        let life =
            room(scene, enemy) * (1.0 + 0.25 * printed(enemy, Stat::Armor) + dodging(scene, enemy));
        let threat = scene.stat(enemy, Stat::Attack) as f32 + 1.0;
        to_deal += life;
        (lingering, attack) = (lingering + threat * to_deal, attack + threat);
        boss += if scene.side(enemy) == Side::Boss { life } else { 0.0 };
        let held = scene.statuses(enemy).filter(|it| !scene.program()[it.0].label.rules.is_empty());
        afflicted += held.map(|(_, amount)| life.min(amount as f32)).sum::<f32>();
    }
    let (mut life, mut roots, mut bags, mut strength, mut armor, mut potions) =
        (0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    for (hero, seat) in Seat::all(scene.players()).filter_map(|it| Some((board.hero(it)?, it))) {
        (life, roots) = (life + room(scene, hero), roots + room(scene, hero).sqrt());
        bags += Bag::of(data, scene, hero, seat).mean;
        strength +=
            scene.stat(hero, Stat::Attack) as f32 + 0.5 * scene.stat(hero, Stat::Power) as f32;
        armor += scene.stat(hero, Stat::Armor) as f32 + 4.0 * dodging(scene, hero);
        potions += scene.cards(scene.own(rules.zones.potion, seat)).len() as f32;
    }
    let allies = |measure: &dyn Fn(_) -> f32| board.allies().map(measure).sum::<f32>() / players;
    let ahead = (rules.encounters.len() - 1 - usize::from(board.encounter)) as f32;
    let is_break = f32::from(to_deal == 0.0);
    [
        1.0,
        players.sqrt(),
        ahead,
        ahead * ahead,
        is_break,
        life / players,
        roots / players,
        life / players * ahead,
        bags / players,
        bags / players * ahead,
        strength / players,
        armor / players,
        potions / players,
        allies(&|ally| printed(ally, Stat::Attack) + printed(ally, Stat::Splash)),
        allies(&|ally| room(scene, ally).sqrt()),
        lingering / players,
        (lingering / players).sqrt(),
        attack / players.sqrt(),
        boss / players,
        afflicted / players,
    ]
}
