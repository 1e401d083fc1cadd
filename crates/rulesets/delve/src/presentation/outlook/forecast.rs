//! What the monsters still to act would do, one after another, if the heroes did nothing more.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    ChangeStats, Determinization, EventLog, Fault, Figure, Lineup, Met, Odds, Tag,
};

use super::outcome::TrialOutcome;
use crate::Delve;
use crate::data::action::Action;
use crate::data::events::Event;
use crate::data::hex::Hex;
use crate::rules::order;

#[derive(Clone, Debug, Serialize, TS)]
pub struct EnemyForecast {
    monster: Tag,
    /// Its likeliest focus and path, if it does anything.
    focus: Option<Tag>,
    path: Vec<Hex>,
    /// The probability of those. It is under 1 where a draw could fell it or its focus first.
    chance: f64,
    /// Over all that it might do.
    effects: Vec<ChangeStats>,
    exact: bool,
    /// The last hero that still has a choice to make before its turn, and so could change all this.
    unless: Option<Tag>,
}

#[derive(Default)]
pub struct Forecast {
    pub monsters: Vec<EnemyForecast>,
    /// The probability that the try is lost before a hero's next choice.
    pub loses: f64,
}

/// One way for the rest of the round to go.
struct Rest {
    /// For each monster, unless it falls first or the try ends.
    turns: Vec<Option<TrialOutcome>>,
    is_lost: bool,
}

impl Forecast {
    /// After `action`, if there is one. There is none before a hero's turn, since the monsters have
    /// no cards for this round until then.
    pub fn of(world: &Determinization<Delve>, action: Option<Action>) -> Result<Forecast, Fault> {
        let scene = world.scene();
        let stretch = scene.rules().forecast.and_then(|scope| world.stretch_around(scope));
        let Some((stretch, turn)) = stretch.zip(scene.board().turn) else {
            return Ok(Forecast::default());
        };
        let order = order::in_order(&scene);
        let later: Lineup = order.into_iter().skip_while(|figure| *figure != turn.hero).collect();
        let monsters = || later.iter().copied().filter(|figure| !scene.rules().is_hero(*figure));

        let (mut copy, mut log, mut asked) = (world.clone(), EventLog::bare(), Vec::new());
        let odds = Odds::of(|chance| {
            copy.clone_from(world);
            log.entries.clear();
            let mut has_asked = false;
            let stretch = stretch.with_later_turns();
            copy.play_on(stretch, action, chance, &mut log, |Met { scene, .. }| {
                has_asked = true;
                asked.extend(scene.actor().filter(|hero| !asked.contains(hero)));
                None
            })?;
            Ok(Rest {
                turns: monsters().map(|monster| turn_of(&log, monster)).collect(),
                is_lost: !has_asked && copy.is_lost_by_next_question(&log, chance),
            })
        })?;

        let forecasts = monsters().enumerate().filter_map(|(nth, monster)| {
            let before = later.iter().take_while(|figure| **figure != monster);
            let unless = before.filter(|hero| asked.contains(hero)).last();
            EnemyForecast::of(scene.tag(monster), &odds, nth, unless.map(|hero| scene.tag(*hero)))
        });
        Ok(Forecast { monsters: forecasts.collect(), loses: odds.chance_that(|it| it.is_lost) })
    }
}

/// One that is stunned has its turn, though nothing comes of it.
fn turn_of(log: &EventLog<Delve>, monster: Figure) -> Option<TrialOutcome> {
    let is_gone = log.in_turn_of(monster).next().is_none()
        && log.entries.iter().any(|entry| match entry.event {
            undercroft_engine::Event::Rules(Event::Fell { figure, .. }) => figure.figure == monster,
            _ => entry.is_ending(),
        });
    (!is_gone).then(|| TrialOutcome::of(log.in_turn_of(monster)))
}

impl EnemyForecast {
    /// `None` if it is sure to have no turn.
    fn of(monster: Tag, odds: &Odds<Rest>, nth: usize, unless: Option<Tag>) -> Option<Self> {
        let course = |rest: &Rest| rest.turns[nth].as_ref().map(|it| (it.focus, it.path.clone()));
        let courses = odds.chances(course).into_iter();
        let ((focus, path), chance) = courses.max_by(|(one, its), (other, others)| {
            (one.0.is_some().cmp(&other.0.is_some())).then(its.total_cmp(others))
        })?;
        let turns = odds.outcomes.iter();
        let turns = turns.filter_map(|(rest, chance)| Some((rest.turns[nth].as_ref()?, *chance)));
        let effects =
            Odds { outcomes: turns.collect(), exact: odds.exact }.effects(|it| &it.changes);
        Some(EnemyForecast { monster, focus, path, chance, effects, exact: odds.exact, unless })
    }
}
