//! An action's id, label and JSON.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{ActionDescription, Id, Scene, Tag};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::Stat;
use crate::data::queries::SceneExt;
use crate::data::turn::EntrySource;
use crate::presentation::narration;
use crate::rules::{draft, party, plan};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "LetheAction")]
pub enum ActionView {
    Hero { hero: Id },
    Trick { source: EntrySource },
    Reroll { source: EntrySource },
    NoReroll,
    Intention { target: Tag },
    Keep,
    Buy { card: Id },
    Use { source: EntrySource },
    Aim { source: Option<EntrySource>, target: Tag },
    Cancel,
    Remove { source: EntrySource },
    Empower { source: EntrySource },
    Unempower { source: EntrySource },
    Fight,
    Attack,
    Pick { source: Option<Tag>, target: Tag },
    Block { source: Option<Tag>, target: Tag },
    Take { card: Option<Id> },
    LetGo { cards: Vec<Id> },
}

type IdLabelAndView = (String, String, ActionView);

impl Action {
    pub(crate) fn describe(self, scene: &Scene<Lethe>) -> ActionDescription<ActionView> {
        let (id, label, action) = self.parts(scene);
        ActionDescription { id, label, action }
    }

    fn parts(self, scene: &Scene<Lethe>) -> IdLabelAndView {
        let (program, turn) = (scene.program(), &scene.board().turn);
        let actor = scene.actor().map(|it| scene.tag(it));
        let actor_name = scene.actor().map_or("The game".to_owned(), |it| scene.name(it));
        let plain = |id: &str, label: &str, action| (id.to_owned(), label.to_owned(), action);
        let with_source = |id: &str, words: &str, source, action: fn(EntrySource) -> ActionView| {
            let label = words.replace("{}", &source_words(scene, source));
            (format!("{id}:{source}"), label, action(source))
        };
        let with_figure = |id: &str, label: String, figure, action: &dyn Fn(Tag) -> ActionView| {
            (format!("{id}:{}", scene.tag(figure)), label, action(scene.tag(figure)))
        };
        match self {
            Action::Hero(kind) => {
                let hero = &program[kind].label;
                let seat = party::empty_seat(scene).map_or(0, |seat| seat.number());
                let label = format!("Player {seat}: play the {}", hero.name);
                (format!("hero:{}", hero.id), label, ActionView::Hero { hero: hero.id })
            }
            Action::Trick(die) => with_source("trick", "Use {}", EntrySource::Die(die), |source| {
                ActionView::Trick { source }
            }),
            Action::Reroll(die) => {
                with_source("reroll", "Reroll {}", EntrySource::Die(die), |source| {
                    ActionView::Reroll { source }
                })
            }
            Action::NoReroll => plain("no_reroll", "Reroll no more", ActionView::NoReroll),
            Action::RerollIntention(enemy) => {
                let label = format!("Reroll the intention of {}", scene.name(enemy));
                with_figure("intention", label, enemy, &|target| ActionView::Intention { target })
            }
            Action::Keep => plain("keep", "Keep the roll", ActionView::Keep),
            Action::Buy(card) => {
                let (label, cost) =
                    (&program[card].label, scene.rules().card(card).buy.unwrap_or(0));
                let words = format!("Buy a die of {} for {cost} energy", label.name);
                (format!("buy:{}", label.id), words, ActionView::Buy { card: label.id })
            }
            Action::Use(source) => {
                let aims = plan::usable(scene, source).is_some_and(|(card, _)| card.aim.is_some());
                let words = if aims { "Choose a target for {}" } else { "Plan {}" };
                with_source("use", words, source, |source| ActionView::Use { source })
            }
            Action::Aim(figure) => {
                let source = turn.armed.map(|it| source_words(scene, it)).unwrap_or_default();
                let label = format!("Plan {source} on {}", scene.name(figure));
                with_figure("aim", label, figure, &|target| ActionView::Aim {
                    source: turn.armed,
                    target,
                })
            }
            Action::Cancel => plain("cancel", "Put the armed source back", ActionView::Cancel),
            Action::Remove(source) => {
                with_source("remove", "Take {} out of the plan", source, |source| {
                    ActionView::Remove { source }
                })
            }
            Action::Empower(source) => with_source("empower", "Empower {}", source, |source| {
                ActionView::Empower { source }
            }),
            Action::Unempower(source) => {
                with_source("unempower", "Take the token off {}", source, |source| {
                    ActionView::Unempower { source }
                })
            }
            Action::Fight => plain("fight", "Fight", ActionView::Fight),
            Action::Attack => plain("attack", "Attack", ActionView::Attack),
            Action::Pick(figure) => {
                let label = format!("Pick {} for {actor_name}", scene.name(figure));
                with_figure("pick", label, figure, &|target| ActionView::Pick {
                    source: actor,
                    target,
                })
            }
            Action::Block(figure) => {
                let attack = scene.actor().map_or(0, |it| scene.stat(it, Stat::Attack));
                let label =
                    format!("Block {actor_name} (Attack {attack}) with {}", scene.name(figure));
                with_figure("block", label, figure, &|target| ActionView::Block {
                    source: actor,
                    target,
                })
            }
            Action::Take(None) => {
                plain("take_nothing", "Take no card", ActionView::Take { card: None })
            }
            Action::Take(Some(card)) => {
                let label = &program[card].label;
                let action = ActionView::Take { card: Some(label.id) };
                (format!("take:{}", label.id), format!("Take {}", label.name), action)
            }
            Action::LetGo(set) => letting_go(scene, set),
        }
    }
}

/// "die 2 (Cleave, boosted)", or "the Potion".
pub fn source_words(scene: &Scene<Lethe>, source: EntrySource) -> String {
    match source {
        EntrySource::Die(index) => {
            let die = scene.board().turn.dice.get(usize::from(index));
            format!(
                "die {source} ({})",
                die.map(|it| narration::die_words(scene, it)).unwrap_or_default()
            )
        }
        EntrySource::Potion => {
            format!(
                "the {}",
                scene.card_of(source).map_or("potion", |it| &scene.program()[it].label.name)
            )
        }
    }
}

fn letting_go(scene: &Scene<Lethe>, set: u8) -> IdLabelAndView {
    let turn = &scene.board().turn;
    let mut labels: Vec<_> = draft::members(turn, set)
        .map(|index| &scene.program()[turn.dice[index].card].label)
        .collect();
    labels.sort_by_key(|label| label.id);
    let action = ActionView::LetGo { cards: labels.iter().map(|label| label.id).collect() };
    if labels.is_empty() {
        return ("keep_all".to_owned(), "Let nothing go".to_owned(), action);
    }
    let (ids, names): (Vec<_>, Vec<_>) =
        labels.iter().map(|it| (it.id.as_str(), &*it.name)).unzip();
    (format!("let_go:{}", ids.join("+")), format!("Let go of {}", names.join(" and ")), action)
}
