//! What the enemies would do, one after another, if the members who have yet to act all held.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    Chance, ChangeStats, Determinization, EventLog, Fault, Figure, HighestRolls, LogEntry,
    LowestRolls, Met, Odds, Tag, Trial,
};

use super::outcome::TrialOutcome;
use super::threats::turns;
use crate::Court;
use crate::data::action::{Action, ActionKind};
use crate::data::board::figures;
use crate::data::events::Event;
use crate::data::tile::Tile;

/// One enemy's next turn, once those before it have had theirs.
#[derive(Clone, Debug, Serialize, TS)]
pub struct EnemyForecast {
    enemy: Tag,
    /// Whom it would go for, each with its probability.
    targets: Vec<(Tag, f64)>,
    /// The ways it might go, each with its probability.
    paths: Vec<(Vec<Tile>, f64)>,
    /// Its damage is before any is absorbed.
    effects: Vec<ChangeStats>,
    /// The most of that which would be.
    absorbed: i32,
    exact: bool,
}

/// What all the enemies' turns would cost a member.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Danger {
    member: Tag,
    /// The hit points that it would lose, on average.
    damage: f64,
    /// The damage that its statuses would take besides, on average.
    absorbed: f64,
    /// The probability that it goes down.
    falls: f64,
}

#[derive(Default)]
pub struct Forecast {
    pub enemies: Vec<EnemyForecast>,
    pub danger: Vec<Danger>,
    /// The probability that the game is lost before the party's next choice.
    pub loses: f64,
}

/// One way for the rest of the round to go.
struct Phase {
    turns: Vec<TrialOutcome>,
    costs: Vec<Cost>,
    is_lost: bool,
}

#[derive(Default)]
struct Cost {
    damage: f64,
    absorbed: f64,
    falls: bool,
    /// Its hit points at the end.
    left: i32,
}

impl Forecast {
    /// After `action`, if there is one.
    pub fn of(world: &Determinization<Court>, action: Option<Action>) -> Result<Forecast, Fault> {
        let (scene, turns) = (world.scene(), turns(world));
        let party: Vec<Figure> = figures(&scene, scene.board().party()).collect();
        let stretch = scene.rules().forecast.and_then(|scope| world.stretch_around(scope));
        let Some(stretch) = stretch else { return Ok(Forecast::default()) };
        let (mut copy, mut log) = (world.clone(), EventLog::bare());
        let run = |chance: &mut dyn Chance| {
            copy.clone_from(world);
            log.entries.clear();
            let mut has_held = false;
            copy.play_on(stretch, action, chance, &mut log, |Met { choices, .. }| {
                has_held = true;
                Some(Action { kind: ActionKind::Hold, ..choices.first()?.action? })
            })?;
            let turn = |(enemy, _): &(Figure, _)| TrialOutcome::of(log.in_turn_of(*enemy), *enemy);
            let cost = |member: &Figure| Cost::of(&log, &party, *member, scene.board().hp(*member));
            Ok(Phase {
                turns: turns.iter().map(turn).collect(),
                costs: party.iter().map(cost).collect(),
                is_lost: !has_held && copy.is_lost_by_next_question(&log, chance),
            })
        };
        let phases = if action.is_some() { Odds::roughly(run, are_safe) } else { Odds::of(run) }?;

        let mut after = world.clone();
        if let Some(action) = action {
            after.run(Trial::Action(action), &mut LowestRolls, None)?;
        }
        let enemies = turns.iter().enumerate().map(|(nth, &(enemy, turn))| {
            let mut forecast = EnemyForecast::of(scene.tag(enemy), &phases, nth);
            forecast.widen(&after, enemy, turn).map(|()| forecast)
        });
        let danger =
            party.iter().enumerate().map(|(nth, it)| Danger::of(scene.tag(*it), &phases, nth));
        Ok(Forecast {
            enemies: enemies.collect::<Result<_, Fault>>()?,
            danger: danger.filter(|it| it.damage + it.absorbed > 0.0).collect(),
            loses: phases.chance_that(|phase| phase.is_lost),
        })
    }
}

/// Whether these show that nobody comes near to falling. A chance of that needs more samples than
/// an average does.
fn are_safe(phases: &[(Phase, f64)]) -> bool {
    let is_safe = |nth: usize| {
        let left = || phases.iter().map(|(phase, _)| phase.costs[nth].left);
        let (least, most) = (left().min().unwrap_or(0), left().max().unwrap_or(0));
        least == most || least > (most - least) / 2
    };
    phases.iter().all(|(phase, _)| !phase.is_lost) && (0..phases[0].0.costs.len()).all(is_safe)
}

impl EnemyForecast {
    fn of(enemy: Tag, phases: &Odds<Phase>, nth: usize) -> EnemyForecast {
        let path = |it: &Phase| Some(it.turns[nth].path.clone()).filter(|path| !path.is_empty());
        let absorbed = phases.outcomes.iter().map(|(phase, _)| phase.turns[nth].absorbed);
        EnemyForecast {
            enemy,
            targets: phases.chances(|phase| phase.turns[nth].target),
            paths: phases.chances(path),
            effects: phases.effects(|phase| &phase.turns[nth].changes),
            absorbed: absorbed.max().unwrap_or(0),
            exact: phases.exact,
        }
    }

    /// A sample may miss the lowest and the highest roll, which its turn alone will show.
    fn widen(
        &mut self,
        world: &Determinization<Court>,
        enemy: Figure,
        turn: Trial<Action>,
    ) -> Result<(), Fault> {
        if self.exact || self.effects.is_empty() || world.scene().in_play(Some(enemy)).is_none() {
            return Ok(());
        }
        let with = |chance: &mut dyn Chance| {
            let mut log = EventLog::bare();
            world.clone().run(turn, chance, Some(&mut log))?;
            Ok::<_, Fault>((TrialOutcome::of(&log.entries, enemy), 0.5))
        };
        let outcomes = vec![with(&mut LowestRolls)?, with(&mut HighestRolls)?];
        let alone = Odds { outcomes, exact: false };
        for other in alone.effects(|outcome| &outcome.changes) {
            self.effects.iter_mut().for_each(|effect| effect.widen_to(&other));
        }
        Ok(())
    }
}

impl Cost {
    /// To a member that has `now` hit points. What an action itself does is in its own preview.
    fn of(log: &EventLog<Court>, party: &[Figure], member: Figure, mut now: i32) -> Cost {
        let mut cost = Cost::default();
        let is_own = |it: &&LogEntry<Court>| it.turn_of.is_some_and(|actor| party.contains(&actor));
        let own = log.entries.iter().take_while(is_own).count();
        for (nth, entry) in log.entries.iter().enumerate() {
            let undercroft_engine::Event::Rules(event) = &entry.event else { continue };
            match *event {
                Event::Attacked { target, absorbed, hp, .. } if target.figure == member => {
                    let lost = std::mem::replace(&mut now, hp) - hp;
                    if nth >= own {
                        cost.damage += f64::from(lost);
                        cost.absorbed += f64::from(absorbed);
                        cost.falls |= hp == 0 && lost > 0;
                    }
                }
                Event::Healed { target, hp, .. } if target.figure == member => now = hp,
                _ => {}
            }
        }
        Cost { left: now, ..cost }
    }
}

impl Danger {
    fn of(member: Tag, phases: &Odds<Phase>, nth: usize) -> Danger {
        Danger {
            member,
            damage: phases.mean_of(|phase| phase.costs[nth].damage),
            absorbed: phases.mean_of(|phase| phase.costs[nth].absorbed),
            falls: phases.chance_that(|phase| phase.costs[nth].falls),
        }
    }
}
