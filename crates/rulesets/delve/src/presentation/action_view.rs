//! An action's id, label and JSON.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{ActionDescription, CardId, Figure, Id, Scene, Tag};

use crate::Delve;
use crate::data::action::Action;
use crate::data::events::HalfSide;
use crate::data::hex::Hex;
use crate::rules::targeting;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelveAction")]
pub struct ActionView {
    source: Option<Tag>,
    #[serde(flatten)]
    detail: ActionDetail,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum ActionDetail {
    Lead { card: Id },
    Rest,
    Second { card: Id },
    Lose { card: Id },
    TopCard { card: Id },
    Half { side: HalfSide, basic: bool },
    Move { target: Hex },
    Attack { target: Tag },
    Triangle { hexes: [Hex; 3], targets: Vec<Tag> },
    Heal { target: Tag },
    Buy { item: Option<Id> },
}

impl Action {
    pub(crate) fn describe(self, scene: &Scene<Delve>) -> ActionDescription<ActionView> {
        let (id, label, detail) = self.parts(scene);
        let label = scene
            .actor_or_fallen()
            .map_or(label.clone(), |hero| format!("{}: {label}", scene.name(hero)));
        ActionDescription {
            id,
            label,
            action: ActionView { source: scene.actor().map(|it| scene.tag(it)), detail },
        }
    }

    fn parts(self, scene: &Scene<Delve>) -> (String, String, ActionDetail) {
        let (program, board) = (scene.program(), scene.board());
        let with_card = |verb: &str, words: &str, card: CardId, detail: fn(Id) -> ActionDetail| {
            let label = &program[card].label;
            (format!("{verb}:{}", label.id), format!("{words} {}", label.name), detail(label.id))
        };
        let with_figure = |verb: &str, figure: Figure, detail: fn(Tag) -> ActionDetail| {
            let label = format!("{verb} {} on {}", scene.name(figure), board.hex(figure));
            (format!("{verb}:{}", scene.tag(figure)), label, detail(scene.tag(figure)))
        };
        match self {
            Action::Lead(card) => {
                with_card("lead", "lead with", card, |card| ActionDetail::Lead { card })
            }
            Action::Rest => ("rest".into(), "rest".into(), ActionDetail::Rest),
            Action::Second(card) => {
                with_card("second", "also play", card, |card| ActionDetail::Second { card })
            }
            Action::Lose(card) => {
                with_card("lose", "rest, and lose", card, |card| ActionDetail::Lose { card })
            }
            Action::TopCard { swapped } => {
                let card =
                    board.turn.map(|turn| turn.cards[usize::from(swapped)]).unwrap_or_default();
                with_card("top_card", "take the top half from", card, |card| {
                    ActionDetail::TopCard { card }
                })
            }
            Action::Half { side, basic } => {
                let card = board.turn.map(|turn| turn.card_for(side as usize)).unwrap_or_default();
                let (half, name) = (["top", "bottom"][side as usize], &program[card].label.name);
                let (id, label) = match basic {
                    true => ("basic", format!("use the basic action for the {half} of {name}")),
                    false => ("card", format!("use the {half} half of {name}")),
                };
                (format!("{half}:{id}"), label, ActionDetail::Half { side, basic })
            }
            Action::Move { to: target, .. } => {
                let stays = scene.actor().is_some_and(|hero| board.hex(hero) == target);
                let label = format!("{} {target}", if stays { "stay on" } else { "move to" });
                (format!("move:{target}"), label, ActionDetail::Move { target })
            }
            Action::Attack { target, .. } => {
                with_figure("attack", target, |target| ActionDetail::Attack { target })
            }
            Action::Heal { target, .. } => {
                with_figure("heal", target, |target| ActionDetail::Heal { target })
            }
            Action::Triangle { hexes, .. } => {
                let hit = scene
                    .actor_or_fallen()
                    .map(|hero| targeting::foes_in(scene, hero, hexes.into_iter().collect()));
                let hit = hit.unwrap_or_default();
                let targets: Vec<Tag> = hit.iter().map(|foe| scene.tag(*foe)).collect();
                let ids: Vec<String> = targets.iter().map(Tag::to_string).collect();
                let names: Vec<String> = hit.iter().map(|foe| scene.name(*foe)).collect();
                let label = format!("attack {} with the triangle", names.join(" and "));
                (
                    format!("triangle:{}", ids.join("+")),
                    label,
                    ActionDetail::Triangle { hexes, targets },
                )
            }
            Action::Buy(None) => {
                ("leave".into(), "buy nothing more".into(), ActionDetail::Buy { item: None })
            }
            Action::Buy(Some(index)) => {
                let item = scene.rules().items[usize::from(index)];
                let (label, price) =
                    (&program[item].label, scene.rules().status_rules[item.index()].price);
                let words = format!("buy {} for {} gold", label.name, price.unwrap_or(0));
                (format!("buy:{}", label.id), words, ActionDetail::Buy { item: Some(label.id) })
            }
        }
    }
}
