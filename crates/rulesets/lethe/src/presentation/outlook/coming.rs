//! What the enemies will do in answer to this turn, if the plan is fought as it stands.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    ChangeKind, ChangeStats, Determinization, EventLog, Fault, Met, Odds, Stream, Tag, TrialChanges,
};

use super::outcome::changes;
use crate::Lethe;
use crate::data::action::Action;
use crate::data::content::Stat;
use crate::data::events::Event;
use crate::data::queries::SceneExt;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheThreat")]
pub struct Threat {
    enemy: Tag,
    /// The most that it may have, if it attacks.
    attack: i32,
    /// The least, where a roll or a choice on the way could change it.
    least: i32,
    trample: bool,
    /// How often it attacks, at the most.
    times: i32,
    /// The probability that it attacks at all, and is not defeated first.
    chance: f64,
}

#[derive(Default)]
pub struct Coming {
    pub threats: Vec<Threat>,
    pub attacks: [i32; 2],
    pub wounds: Vec<ChangeStats>,
}

struct Blow {
    enemy: Tag,
    attack: i32,
    trample: bool,
}

/// One way for the rest of the exchange to go.
struct Answer {
    blows: Vec<Blow>,
    wounds: TrialChanges,
}

impl Coming {
    pub fn of(world: &Determinization<Lethe>) -> Result<Coming, Fault> {
        let scene = world.scene();
        let stretch = scene.rules().numbers.enemies.and_then(|scope| world.stretch_around(scope));
        let Some(stretch) = stretch.filter(|_| scene.board().enemies().next().is_some()) else {
            return Ok(Coming::default());
        };
        let is_heros_turn = scene.board().turn.seat.is_some();
        let (mut copy, mut log) = (world.clone(), EventLog::bare());
        let odds = Odds::of(|chance| {
            copy.clone_from(world);
            log.entries.clear();
            let mut blows = Vec::new();
            copy.play_on(stretch, None, chance, &mut log, |met| answer(met, &mut blows))?;
            let turn_ended = log.entries.iter().position(|entry| {
                matches!(entry.event, undercroft_engine::Event::Rules(Event::TurnEnded { .. }))
            });
            let start = if is_heros_turn { turn_ended.unwrap_or(log.entries.len()) } else { 0 };
            let mut wounds = changes(&log.entries[start..]);
            wounds
                .retain(|it, kind| kind == ChangeKind::Damage && !scene.side(it.figure).is_enemy());
            Ok(Answer { blows, wounds })
        })?;
        let threats = scene.board().enemies().filter_map(|it| Threat::of(scene.tag(it), &odds));
        Ok(Coming {
            threats: threats.collect(),
            attacks: odds
                .span_of(|it| it.blows.iter().fold(0, |sum, it| it.attack.saturating_add(sum))),
            wounds: odds.effects(|answer| &answer.wounds),
        })
    }
}

/// The hero does no more than it has planned. Each attack is noted and never made, since what it does
/// depends on who blocks. Any figure may be picked, so that counts as a roll.
fn answer(Met { scene, choices, chance }: Met<Lethe>, blows: &mut Vec<Blow>) -> Option<Action> {
    match choices.first()?.action? {
        Action::Trick(_) | Action::Keep => Some(Action::Keep),
        Action::Buy(_) | Action::Use(_) | Action::Aim(_) | Action::Empower(_) | Action::Fight => {
            Some(Action::Fight)
        }
        Action::Attack => Some(Action::Attack),
        Action::Pick(_) => {
            choices[usize::from(chance.roll(Stream::default(), choices.len() as u16)) - 1].action
        }
        Action::Block(_) => {
            let enemy = scene.actor()?;
            let [attack, trample] = [Stat::Attack, Stat::Trample].map(|it| scene.stat(enemy, it));
            blows.push(Blow { enemy: scene.tag(enemy), attack, trample: trample > 0 });
            None
        }
        _ => None,
    }
}

impl Threat {
    fn of(enemy: Tag, odds: &Odds<Answer>) -> Option<Threat> {
        let is_its = |blow: &&Blow| blow.enemy == enemy;
        let all = || odds.outcomes.iter().flat_map(|(answer, _)| &answer.blows).filter(is_its);
        let times = |answer: &Answer| answer.blows.iter().filter(is_its).count() as i32;
        Some(Threat {
            enemy,
            attack: all().map(|blow| blow.attack).max()?,
            least: all().map(|blow| blow.attack).min()?,
            trample: all().any(|blow| blow.trample),
            times: odds.span_of(times)[1],
            chance: odds.chance_that(|answer| times(answer) > 0),
        })
    }
}
