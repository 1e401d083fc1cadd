//! What the bots see of a campaign, and which ways through a turn they try.

mod distances;
mod moves;
mod pairs;
mod senses;
mod threats;

use undercroft_engine::{
    ChoiceList, Effort, Features, Figure, Game, Holder, Layout, Lookahead, Scene, Seat, Tactics,
    Urgency,
};

use crate::Delve;
use crate::data::action::Action;
use moves::MoveThinner;
use senses::BotData;

impl Tactics for Delve {
    /// All fights share one, so that what is learnt of a card in one scenario holds in the others.
    const NETWORKS: &'static [&'static str] = &["fight", "escape", "town"];
    const ROLES: &'static [&'static str] = &["hero", "monster", "monster_to_act"];
    const URGENCY: Urgency = Urgency { worth: 1.5, discount: 0.006 };
    /// Every hit draws a modifier, and a turn has too many ways to try each with several.
    const WEIGHS_DRAWS: bool = false;

    type BotData = BotData;

    fn effort(_: u8) -> Effort {
        Effort { practice: 1000, playouts: 24, depth: 4 }
    }

    fn prepare(game: &Game<Delve>, layout: &mut Layout) -> BotData {
        BotData::new(game, layout)
    }

    #[inline]
    fn sense(data: &BotData, scene: &Scene<Delve>, seat: Seat, features: &mut Features) {
        data.sense(scene, seat, features);
    }

    #[inline]
    fn holder(data: &BotData, scene: &Scene<Delve>, figure: Figure) -> Holder {
        data.holder(scene, figure)
    }

    /// A hero's whole turn is one macro-action.
    fn continues(_: &Scene<Delve>, question: &str) -> bool {
        !matches!(question, "leading_card" | "purchase")
    }

    fn propose(data: &BotData, look: &mut Lookahead<Delve>, choices: &mut ChoiceList<Delve>) {
        if let Some(Action::Lead(_)) = choices[0].action {
            return pairs::propose(look, choices);
        }
        let mut thinner = MoveThinner::new(data.distances(&look.scene()));
        let mut thin = |look: &mut Lookahead<Delve>, choices: &mut ChoiceList<Delve>| match choices
            .first()
            .and_then(|choice| choice.action)
        {
            Some(Action::Move { .. }) => thinner.thin(look, choices),
            Some(Action::Half { .. }) => pairs::drop_repeat(look, choices),
            _ => {}
        };
        thin(look, choices);
        look.walk(choices, &mut thin);
    }
}
