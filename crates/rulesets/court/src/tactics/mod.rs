//! What the bots see of a skirmish, and which actions they try.

mod senses;

use undercroft_engine::{
    Choice, ChoiceList, Effort, Features, Figure, Game, Holder, Layout, Lookahead, Scene, Seat,
    Tactics, Urgency,
};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::board::figures;
use senses::BotData;

impl Tactics for Court {
    const NETWORKS: &'static [&'static str] = &["skirmish"];
    const ROLES: &'static [&'static str] = &["member", "enemy"];
    const URGENCY: Urgency = Urgency { worth: 1.5, discount: 0.02 };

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
    /// a search wants more. Until the party's first has acted, the others may go before it to use an
    /// ability on anyone but themselves.
    fn propose(_: &BotData, look: &mut Lookahead<Court>, choices: &mut ChoiceList<Court>) {
        let (scene, first) = (look.scene(), choices[0].action.map(|action| action.member));
        let is_opening = figures(&scene, scene.board().standing()).next() == first;
        if look.is_wide() {
            look.walk(choices, &mut |_, _| ());
            return;
        }
        let is_tried = |action: &Action| {
            let is_aimed =
                matches!(action.kind, ActionKind::Use { target, .. } if target != action.member);
            Some(action.member) == first || (is_opening && is_aimed)
        };
        choices.retain(|choice| choice.action.as_ref().is_some_and(is_tried));
        for uses in
            choices.chunk_by(|one, other| ability(one).is_some() && ability(one) == ability(other))
        {
            let actions = uses.iter().filter_map(|choice| choice.action);
            // Each draw that a use is weighed over costs a rating, so only the likeliest use is.
            let rated = actions.map(|it| (it, if uses.len() > 1 { look.glance(it) } else { 0.0 }));
            if let Some((best, _)) =
                rated.reduce(|best, next| if next.1 > best.1 { next } else { best })
            {
                look.after(best, |look| look.finish(&mut |_, _| ()));
            }
        }
    }
}

/// The member and the ability that a choice uses.
fn ability(choice: &Choice<Action>) -> Option<(Figure, u8)> {
    match choice.action? {
        Action { member, kind: ActionKind::Use { ability, .. } } => Some((member, ability)),
        _ => None,
    }
}
