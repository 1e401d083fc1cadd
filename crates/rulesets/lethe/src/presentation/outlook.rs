//! What the table shows before a choice is made. All of it comes from running the model on copies.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    Chance, ChangeKind, ChangeStats, Determinization, EventLog, Fault, LowestRolls, Stream, Tag,
    Trial, TrialChanges,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::{FACES, Stat};
use crate::data::events::{DamageKind, Event, Fizzle, TurnEvent};
use crate::data::queries::SceneExt;
use crate::data::turn::{EntrySource, TurnStage};
use crate::presentation::view::BoardWithFigures;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheOutlook")]
pub struct Outlook {
    /// By choice id. For one that changes the plan, it is of the Fight with that change made.
    /// While a plan is open, `fight` is always there, and `attack` is what would follow it.
    previews: BTreeMap<String, Preview>,
    /// During a hero's turn, what each enemy would attack with once all have used their abilities.
    threats: Vec<Threat>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LethePreview")]
struct Preview {
    /// The board that will result, given only when no roll or further choice can change it.
    after: Option<BoardWithFigures>,
    entries: Vec<EntryPreview>,
    /// The packets that land if every Dodge fails and every other die shows 1.
    packets: Vec<PacketPreview>,
    effects: Vec<ChangeStats>,
    /// The odds in `effects` are estimated, since there were too many ways to count.
    sampled: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
struct EntryPreview {
    source: EntrySource,
    cost: i32,
    fizzle: Option<Fizzle>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PacketPreview {
    by: Option<Tag>,
    target: Tag,
    blow: DamageKind,
    wounds: i32,
    falls: bool,
    /// The probability that it is dodged.
    dodge: f64,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheThreat")]
struct Threat {
    enemy: Tag,
    attack: i32,
    trample: bool,
}

impl Outlook {
    pub(crate) fn of(world: &Determinization<Lethe>) -> Result<Outlook, Fault> {
        let (scene, mut previews) = (world.scene(), BTreeMap::new());
        let stage = scene.board().turn.stage;
        let mut latest = Some(world.clone()).filter(|_| scene.board().turn.seat.is_some());
        if stage == TurnStage::Planning {
            let (fight, after) = Preview::of_fight(world)?;
            previews.insert("fight".to_owned(), fight);
            latest = after;
        }
        let is_fighting =
            |it: &Determinization<Lethe>| it.scene().board().enemies().next().is_some();
        let choices = world.choices()?;
        let attacks = stage == TurnStage::Planning
            || choices.iter().any(|it| it.action == Some(Action::Attack));
        if let Some(before) = latest.clone().filter(|it| attacks && is_fighting(it)) {
            previews.insert("attack".to_owned(), Preview::of_attack(&before)?);
        }
        for choice in choices {
            let Some(action) = choice.action else { continue };
            let preview = match action {
                Action::Block(_) => Preview::of(world, Trial::Action(action))?.0,
                Action::Use(_) | Action::Aim(_) | Action::Empower(_) => {
                    let mut planned = world.clone();
                    planned.play(choice, &mut LowestRolls)?;
                    Preview::of_fight(&planned)?.0
                }
                _ => continue,
            };
            previews.insert(action.describe(&scene).id, preview);
        }
        let threats = latest.map(threats).transpose()?.unwrap_or_default();
        Ok(Outlook { previews, threats })
    }
}

impl Preview {
    fn of_fight<'a>(
        world: &Determinization<'a, Lethe>,
    ) -> Result<(Preview, Option<Determinization<'a, Lethe>>), Fault> {
        let scope = world.scene().rules().numbers.fight.unwrap_or_default();
        Preview::of(world, Trial::Scope(scope))
    }

    fn of_attack(world: &Determinization<Lethe>) -> Result<Preview, Fault> {
        let scope = world.scene().rules().numbers.attack.unwrap_or_default();
        Ok(Preview::of(world, Trial::Scope(scope))?.0)
    }

    /// It also gives the state afterwards, if that is certain.
    fn of<'a>(
        world: &Determinization<'a, Lethe>,
        trial: Trial<Action>,
    ) -> Result<(Preview, Option<Determinization<'a, Lethe>>), Fault> {
        let (mut after, mut log, mut chance) =
            (world.clone(), EventLog::bare(), NotedRolls::default());
        let finished = after.run(trial, &mut chance, Some(&mut log))?.finished;
        let after = Some(after).filter(|_| finished && !chance.was_used);
        let odds = world.odds(trial, changes)?;
        let entries = log.of_rules().filter_map(|event| match *event {
            Event::Turn(TurnEvent::Resolved { source, cost, fizzle, .. }) => {
                Some(EntryPreview { source, cost, fizzle })
            }
            _ => None,
        });
        let preview = Preview {
            after: after.as_ref().map(|after| BoardWithFigures::of(&after.scene())),
            entries: entries.collect(),
            packets: packets(&log),
            effects: odds.effects(|changes| changes),
            sampled: !odds.exact,
        };
        Ok((preview, after))
    }
}

/// Every die shows 1, and it is noted whether any was rolled.
#[derive(Default)]
struct NotedRolls {
    was_used: bool,
}

impl Chance for NotedRolls {
    fn roll(&mut self, _: Stream, _: u16) -> u16 {
        self.was_used = true;
        1
    }
}

fn changes(log: &EventLog<Lethe>) -> TrialChanges {
    TrialChanges::of(log, |changes, event| match *event {
        Event::Struck { target, wounds, .. } => changes.add(target, ChangeKind::Damage, wounds),
        Event::Healed { target, healed, .. } => changes.add(target, ChangeKind::Healing, healed),
        Event::Fell { figure, .. } => changes.fell(figure),
        _ => {}
    })
}

fn packets(log: &EventLog<Lethe>) -> Vec<PacketPreview> {
    let (mut packets, mut dodge) = (Vec::<PacketPreview>::new(), 0.0);
    for event in log.of_rules() {
        match *event {
            Event::Dodge { needed, .. } => {
                dodge = (FACES as f64 + 1.0 - f64::from(needed)) / FACES as f64
            }
            Event::Struck { by, target, blow, wounds, .. } => {
                let dodge = std::mem::take(&mut dodge);
                packets.push(PacketPreview { by, target, blow, wounds, falls: false, dodge });
            }
            Event::Fell { figure, .. } => {
                packets.last_mut().into_iter().for_each(|last| last.falls |= last.target == figure);
            }
            _ => {}
        }
    }
    packets
}

fn threats(mut world: Determinization<Lethe>) -> Result<Vec<Threat>, Fault> {
    let scope = world.scene().rules().numbers.enemies.unwrap_or_default();
    world.run(Trial::WholeScope(scope), &mut LowestRolls, None)?;
    let scene = world.scene();
    let ready = scene.board().enemies().filter(|enemy| scene.intention(*enemy).is_some());
    let threat = |enemy| Threat {
        enemy: scene.tag(enemy),
        attack: scene.stat(enemy, Stat::Attack),
        trample: scene.stat(enemy, Stat::Trample) > 0,
    };
    Ok(ready.map(threat).collect())
}
