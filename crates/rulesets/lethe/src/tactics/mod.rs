//! What the bots see of a climb, and which plans they try.

mod dice;
mod plans;
mod senses;

use undercroft_engine::{
    ChoiceList, Effort, Features, Figure, Game, Holder, Layout, Lookahead, Scene, Seat, Tactics,
    Urgency,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::queries::SceneExt;
use senses::BotData;

impl Tactics for Lethe {
    /// Once a hero has acted, while its dice lie rolled, and between encounters.
    const NETWORKS: &'static [&'static str] = &["fighting", "rolled", "break"];
    const ROLES: &'static [&'static str] = &["hero", "ally", "minion", "boss"];
    const URGENCY: Urgency = Urgency { worth: 0.5, discount: 0.002 };

    type BotData = BotData;

    /// A small party's games are quick, so it can afford more of them.
    fn effort(players: u8) -> Effort {
        let by_size = [(6000, 240), (4000, 108), (2400, 60), (1600, 36)];
        let (practice, playouts) = by_size[usize::from(players - 1).min(3)];
        Effort { practice, playouts, depth: 6 }
    }

    fn prepare(game: &Game<Lethe>, layout: &mut Layout) -> BotData {
        BotData::new(game, layout)
    }

    #[inline]
    fn sense(data: &BotData, scene: &Scene<Lethe>, _: Seat, features: &mut Features) {
        data.sense(scene, features);
    }

    #[inline]
    fn holder(data: &BotData, scene: &Scene<Lethe>, figure: Figure) -> Holder {
        data.holder(scene, figure)
    }

    /// A plan runs on through the party's attacks, to the first choice that the enemies force.
    fn continues(scene: &Scene<Lethe>, question: &str) -> bool {
        match question {
            "attack" | "reroll" | "reroll_again" | "enemy_intention" => true,
            "pick" => scene.actor().is_none_or(|actor| !scene.side(actor).is_enemy()),
            _ => false,
        }
    }

    fn propose(_: &BotData, look: &mut Lookahead<Lethe>, choices: &mut ChoiceList<Lethe>) {
        match choices.last().and_then(|choice| choice.action) {
            Some(Action::Fight | Action::Aim(_)) => plans::propose(look, choices),
            _ => _ = look.walk(choices, &mut |_, _| ()),
        }
    }
}
