//! What the table shows before a choice is made. All of it comes from running the model on copies.

mod coming;
mod outcome;

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    Chance, ChangeStats, Choice, Determinization, EventLog, Fault, Id, LowestRolls, Odds, Stream,
    Tag, Trial,
};

use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::FACES;
use crate::data::events::{DamageKind, Event, Fizzle, TurnEvent};
use crate::data::turn::{EntrySource, TurnStage};
use crate::presentation::view::BoardWithFigures;
use coming::{Coming, Threat};
pub use outcome::changes;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheOutlook")]
pub struct Outlook {
    /// By choice id. For one that changes the plan, it is of the Fight with that change made.
    /// While a plan is open, `fight` is always there, and `attack` is what would follow it.
    previews: BTreeMap<String, Preview>,
    /// What each enemy that is still to attack would do so with, after the plan, the heroes' attacks
    /// and the enemies' abilities.
    threats: Vec<Threat>,
    /// All those attacks together, at the least and at the most.
    attacks: [i32; 2],
    /// The wounds that the enemies' abilities would give the party before them.
    wounds: Vec<ChangeStats>,
    /// While tricks may be used, the least and the most energy that keeping would leave to spend.
    banks: Option<[i32; 2]>,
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
    /// The probability that the game is lost by it.
    loses: f64,
    /// The equipment that it would put out of the game.
    replaces: Option<Id>,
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
        if let Some(before) = latest.filter(|it| attacks && is_fighting(it)) {
            previews.insert("attack".to_owned(), Preview::of_attack(&before)?);
        }
        let keep = choices.iter().find(|choice| choice.action == Some(Action::Keep));
        let banks = keep.map(|keep| banked(world, *keep)).transpose()?;
        for choice in choices {
            let Some(action) = choice.action else { continue };
            let preview = match action {
                Action::Block(_) | Action::Buy(_) | Action::Trick(_) | Action::Take(Some(_)) => {
                    Preview::of(world, Trial::Action(action))?.0
                }
                Action::Use(_) | Action::Aim(_) | Action::Empower(_) => {
                    let mut planned = world.clone();
                    planned.play(choice, &mut LowestRolls)?;
                    Preview::of_fight(&planned)?.0
                }
                _ => continue,
            };
            previews.insert(action.describe(&scene).id, preview);
        }
        let Coming { threats, attacks, wounds } = Coming::of(world)?;
        Ok(Outlook { previews, threats, attacks, wounds, banks })
    }
}

fn banked(world: &Determinization<Lethe>, keep: Choice<Action>) -> Result<[i32; 2], Fault> {
    let odds = Odds::of(|chance| {
        let mut after = world.clone();
        after.play(keep, chance).map(|_| after.scene().board().turn.energy)
    })?;
    Ok(odds.span_of(|energy| *energy))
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
        let odds = world.odds(trial, |log| changes(&log.entries))?;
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
            loses: odds.chance_of_loss(|changes| changes),
            replaces: log.of_rules().find_map(|event| match *event {
                Event::Took { replaced, .. } => replaced,
                _ => None,
            }),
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
