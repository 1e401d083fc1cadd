//! What the bots see of a skirmish, and which actions they try.

mod senses;

use undercroft_engine::{
    ChoiceList, Effort, Features, Figure, Game, Holder, Layout, Lookahead, Scene, Seat, Tactics,
};

use crate::Court;
use crate::data::action::ActionKind;
use senses::BotData;

impl Tactics for Court {
    const NETWORKS: &'static [&'static str] = &["skirmish"];
    const ROLES: &'static [&'static str] = &["member", "enemy"];

    type BotData = BotData;

    fn effort(_: u8) -> Effort {
        Effort { practice: 3000, playouts: 48, depth: 7 }
    }

    fn prepare(game: &Game<Court>, layout: &mut Layout) -> BotData {
        BotData::new(game, layout)
    }

    #[inline]
    fn sense(data: &BotData, scene: &Scene<Court>, _: Seat, features: &mut Features) {
        data.sense(scene, features);
    }

    #[inline]
    fn holder(data: &BotData, scene: &Scene<Court>, figure: Figure) -> Holder {
        data.holder(scene, figure)
    }

    /// The order in which members move seldom matters, so only the first is tried at moving, unless
    /// a search wants more. The others may use an ability on anyone but themselves.
    fn propose(_: &BotData, look: &mut Lookahead<Court>, choices: &mut ChoiceList<Court>) {
        let first = choices[0].action.map(|action| action.member);
        if !look.is_wide() {
            choices.retain(|choice| {
                choice.action.is_some_and(|it| {
                    Some(it.member) == first
                        || matches!(it.kind, ActionKind::Use { target, .. } if target != it.member)
                })
            });
        }
        look.walk(choices, &mut |_, _| ());
    }
}
