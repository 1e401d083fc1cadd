//! An action's id, label and JSON.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{ActionDescription, Figure, Id, Scene, Tag};

use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::content::Aim;
use crate::data::tile::Tile;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "CourtAction")]
pub enum ActionView {
    Hold { source: Tag },
    Move { source: Tag, target: Tile },
    Ability { source: Tag, ability: Id, target: Tag, step: Option<Tile> },
}

impl Action {
    /// Ids read `knight:hold`, `knight:move:C3`, `rook:guard`, `knight:strike:black_rook-1` and,
    /// after a step, `knight:strike:black_rook-1:C3`.
    pub(crate) fn describe(self, scene: &Scene<Court>) -> ActionDescription<ActionView> {
        let source = scene.tag(self.member);
        let who = spoken(scene, self.member);
        let (id, label, action) = match self.kind {
            ActionKind::Hold => ("hold".to_owned(), "hold".to_owned(), ActionView::Hold { source }),
            ActionKind::Move(target) => {
                let action = ActionView::Move { source, target };
                (format!("move:{target}"), format!("move to {target}"), action)
            }
            ActionKind::Use { ability, step, target: figure } => {
                let ability =
                    &scene.rules().figure_rules(self.member).abilities[usize::from(ability)];
                let (mut id, mut label) =
                    (ability.label.id.to_string(), ability.label.name.clone());
                let target = scene.tag(figure);
                if ability.aim != Aim::Itself {
                    id += &format!(":{target}");
                    label +=
                        &format!(" {} on {}", spoken(scene, figure), scene.board().tile(figure));
                }
                if let Some(step) = step {
                    id += &format!(":{step}");
                    label = format!("step to {step}, then {label}");
                }
                (id, label, ActionView::Ability { source, ability: ability.label.id, target, step })
            }
        };
        ActionDescription { id: format!("{source}:{id}"), label: format!("{who}: {label}"), action }
    }

    /// The action that an id names, legal or not.
    pub(crate) fn parse(scene: &Scene<Court>, id: &str) -> Option<Action> {
        let words: Vec<&str> = id.splitn(5, ':').collect();
        let member = scene.figure_tagged(words.first()?)?;
        let kind = match words[1..] {
            ["hold"] => ActionKind::Hold,
            ["move", tile] => ActionKind::Move(tile.parse().ok()?),
            [ability, ref rest @ ..] => {
                let abilities = &scene.rules().figure_rules(member).abilities;
                let index = abilities.iter().position(|it| it.label.id.as_str() == ability)?;
                let (target, step) = match (abilities[index].aim, rest) {
                    (Aim::Itself, step) => (member, step),
                    (_, [target, step @ ..]) => (scene.figure_tagged(target)?, step),
                    (_, []) => return None,
                };
                let step = step.first().map(|tile| tile.parse()).transpose().ok()?;
                ActionKind::Use { ability: index as u8, step, target }
            }
            [] => return None,
        };
        Some(Action { member, kind })
    }
}

/// A piece's name, with its id if a model has given another piece the same name.
fn spoken(scene: &Scene<Court>, figure: Figure) -> String {
    let name = scene.name(figure);
    let kinds = &scene.program().kinds;
    let own = &kinds[figure.kind().index()].label;
    let shared = kinds.iter().any(|kind| kind.label.name == own.name && kind.label.id != own.id);
    if shared { format!("{name} ({})", scene.tag(figure)) } else { name }
}
