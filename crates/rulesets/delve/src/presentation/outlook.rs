//! What the table shows before a choice is made. All of it comes from running the model on copies.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    Block, ChangeKind, ChangeStats, Choice, Determinization, EventLog, Fault, Figure, Id,
    LowestRolls, Rng, Tag, Trial, TrialChanges,
};

use crate::Delve;
use crate::data::action::Action;
use crate::data::events::Event;
use crate::data::hex::Hex;
use crate::rules::{order, targeting};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelveOutlook")]
pub struct Outlook {
    /// The hexes in range and sight of the attack or heal that is being aimed.
    reach: Vec<Hex>,
    /// The steps of the move or the range of the aim that is being chosen, with items counted.
    limit: Option<u8>,
    /// While a turn's halves are chosen: for each card, what its top and bottom would do from here.
    halves: BTreeMap<Id, [HalfPreview; 2]>,
    /// What each monster that is still to act would do as things stand.
    forecast: Vec<EnemyForecast>,
    /// By choice id, for moves, attacks and heals.
    previews: BTreeMap<String, Preview>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelvePreview")]
struct Preview {
    path: Vec<Hex>,
    gold: i32,
    key: bool,
    effects: Vec<ChangeStats>,
    exact: bool,
    /// It would draw or reveal something, so it could not be undone.
    sealed: bool,
    /// For a move, what each monster would do afterwards.
    forecast: Option<Vec<EnemyForecast>>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct HalfPreview {
    /// What it does before it asks anything.
    effects: Vec<ChangeStats>,
    /// The figures that it could be aimed at.
    targets: Vec<Tag>,
    /// It would change nothing and ask nothing.
    is_idle: bool,
}

#[derive(Clone, Debug, Serialize, TS)]

struct EnemyForecast {
    monster: Tag,
    focus: Option<Tag>,
    path: Vec<Hex>,
    effects: Vec<ChangeStats>,
}

/// What one way for the cards to fall came to.
#[derive(Clone, Debug, Default, PartialEq)]
struct TrialOutcome {
    focus: Option<Tag>,
    path: Vec<Hex>,
    gold: i32,
    key: bool,
    changes: TrialChanges,
}

impl TrialOutcome {
    fn of(log: &EventLog<Delve>) -> TrialOutcome {
        let mut outcome = TrialOutcome::default();
        outcome.changes = TrialChanges::of(log, |changes, event| match *event {
            Event::Focused { focus, .. } => outcome.focus = focus,
            Event::Moved { ref path, .. } => outcome.path.clone_from(path),
            Event::Took { gold, key, .. } => {
                (outcome.gold, outcome.key) =
                    (outcome.gold.saturating_add(gold), outcome.key || key);
            }
            Event::Attacked { target, damage, .. } | Event::Hurt { target, damage, .. } => {
                changes.add(target, ChangeKind::Damage, damage);
            }
            Event::Healed { target, amount, .. } => {
                changes.add(target, ChangeKind::Healing, amount)
            }
            Event::Fell { figure, .. } => changes.fell(figure),
            _ => {}
        });
        outcome
    }
}

impl Outlook {
    pub(crate) fn of(world: &Determinization<Delve>) -> Result<Outlook, Fault> {
        let scene = world.scene();
        let mut outlook = Outlook {
            reach: Vec::new(),
            limit: None,
            halves: BTreeMap::new(),
            forecast: forecast(world)?,
            previews: BTreeMap::new(),
        };
        for choice in world.choices()? {
            let (Some(action), Some(hero)) = (choice.action, scene.actor()) else { continue };
            match action {
                Action::Attack { range, .. }
                | Action::Triangle { range, .. }
                | Action::Heal { range, .. } => {
                    outlook.reach = targeting::reach(&scene, hero, range).iter().collect();
                    outlook.limit = Some(range);
                }
                Action::Move { steps, .. } => outlook.limit = Some(steps),
                Action::TopCard { swapped } => {
                    let card = scene.board().turn.map(|turn| turn.cards[usize::from(swapped)]);
                    let Some((card, printed)) =
                        card.and_then(|it| Some((it, scene.rules().ability(it)?)))
                    else {
                        continue;
                    };
                    let [top, bottom] =
                        printed.halves.map(|half| half_preview(world, half.effects, hero));
                    outlook.halves.insert(scene.program()[card].label.id, [top?, bottom?]);
                    continue;
                }
                _ => continue,
            }
            outlook.previews.insert(action.describe(&scene).id, preview(world, choice, action)?);
        }
        Ok(outlook)
    }
}

fn preview(
    world: &Determinization<Delve>,
    choice: Choice<Action>,
    action: Action,
) -> Result<Preview, Fault> {
    let odds = world.odds(Trial::Action(action), TrialOutcome::of)?;
    let TrialOutcome { path, gold, key, .. } = odds.outcomes[0].0.clone();
    let forecast_after = || {
        let mut after = world.clone();
        after.run(Trial::Action(action), &mut LowestRolls, None)?;
        forecast(&after)
    };
    Ok(Preview {
        path,
        gold,
        key,
        effects: odds.effects(|outcome| &outcome.changes),
        exact: odds.exact,
        sealed: world.would_seal(choice),
        forecast: matches!(action, Action::Move { .. }).then(forecast_after).transpose()?,
    })
}

fn half_preview(
    world: &Determinization<Delve>,
    steps: Block,
    hero: Figure,
) -> Result<HalfPreview, Fault> {
    let half = Trial::Steps { steps, actor: hero };
    let mut asking = world.clone();
    asking.run(half, &mut Rng::new(0, "preview"), None)?;
    let scene = asking.scene();
    let mut targets = Vec::new();
    for action in asking.choices()?.into_iter().filter_map(|choice| choice.action) {
        let aimed_at = match action {
            Action::Attack { target, .. } | Action::Heal { target, .. } => vec![target],
            Action::Triangle { hexes, .. } => {
                targeting::foes_in(&scene, hero, hexes.into_iter().collect()).to_vec()
            }
            _ => Vec::new(),
        };
        for tag in aimed_at.into_iter().map(|figure| scene.tag(figure)) {
            if !targets.contains(&tag) {
                targets.push(tag);
            }
        }
    }
    let effects = world.odds(half, TrialOutcome::of)?.effects(|outcome| &outcome.changes);
    Ok(HalfPreview { effects, targets, is_idle: asking.state() == world.state() })
}

/// Only during a hero's turn, since before that the monsters have no cards for this round.
fn forecast(world: &Determinization<Delve>) -> Result<Vec<EnemyForecast>, Fault> {
    let scene = world.scene();
    let Some((scope, turn)) = scene.rules().forecast.zip(scene.board().turn) else {
        return Ok(Vec::new());
    };
    let steps = scene.program().steps_of(scope);
    let intent = |monster: Figure| {
        let odds = world.odds(Trial::Steps { steps, actor: monster }, TrialOutcome::of)?;
        let TrialOutcome { focus, path, .. } = odds.outcomes[0].0.clone();
        Ok(EnemyForecast {
            monster: scene.tag(monster),
            focus,
            path,
            effects: odds.effects(|it| &it.changes),
        })
    };
    let later = order::in_order(&scene).into_iter().skip_while(|figure| *figure != turn.hero);
    later.filter(|figure| !scene.rules().is_hero(*figure)).map(intent).collect()
}
