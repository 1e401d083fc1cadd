//! What each answer to a `choose` would lead to, in any ruleset.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::events::PileName;
use crate::program::{Bearer, Op};
use crate::{
    Answer, Chance, ChangeStats, Determinization, EngineEvent, Event, EventLog, Fault, LowestRolls,
    Observation, Odds, Pick, PickView, Rng, Ruleset, Scene, Seat, Trial, TrialChanges, Type,
    capitalised,
};

/// Of hidden cards, where it matters how they lie.
const DEALS: u64 = 96;
/// More answers than this get no previews.
const MOST_PICKS: usize = 64;

/// A ruleset's outlook, and the engine's own part.
#[derive(Serialize)]
pub struct Outlook<Rules> {
    #[serde(flatten)]
    pub rules: Rules,
    /// By choice id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub picks: BTreeMap<String, PickPreview>,
    /// The ids of the choices that lead to a `choose` of their own, so that what follows is still open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asks: Vec<String>,
    /// The forecast takes some later `choose` at random.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guesses: bool,
}

/// What comes of an answer by the next question, or by the end of its effect or its turn.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PickPreview {
    effects: Vec<ChangeStats>,
    /// The counters and the numbers of the game and its players that may change.
    numbers: Vec<NumberChange>,
    exact: bool,
    /// It would roll, draw or show something, so it could not be undone.
    sealed: bool,
    /// The probability that the game, or a try at it, is lost by it.
    loses: f64,
    /// If it only leads to a further part of the same choice, the answers to that.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<NextPick>>")]
    next: Vec<NextPick>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NextPick {
    id: String,
    action: PickView,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NumberChange {
    name: String,
    least: i32,
    most: i32,
}

struct Outcome {
    changes: TrialChanges,
    numbers: Vec<i32>,
    is_sealed: bool,
    /// The piles whose cards it has looked at.
    touched: Vec<PileName>,
}

impl<R: Ruleset> Scene<'_, R> {
    /// Each with its name.
    fn numbers(&self) -> impl Iterator<Item = (String, i32)> {
        let program = self.program();
        let counters = program.counters.iter().zip(&self.state.counters);
        let attributes = self.attributes().filter(|it| program[it.attribute].holds == Type::Number);
        let attributes = attributes.filter(|it| it.bearer != Bearer::Figures).map(|it| {
            let holds = if it.bearer == Bearer::Places { Type::PLACE } else { Type::Player };
            let whose = (it.bearer != Bearer::Game).then(|| {
                format!("{}'s ", self.value_words(holds, it.holder, crate::SeatSet::NONE))
            });
            (capitalised(&(whose.unwrap_or_default() + &program[it.attribute].noun)), it.value)
        });
        counters.map(|(counter, value)| (counter.label.name.clone(), *value)).chain(attributes)
    }
}

impl<R: Ruleset> Determinization<'_, R> {
    fn picks_after(&self, pick: Pick, seat: Seat) -> Option<Vec<NextPick>> {
        let mut copy = self.clone();
        let is_finished = copy.run(Trial::Pick(pick), &mut LowestRolls, None).ok()?.finished;
        let (_, choose) = self.game.program.choose_at(copy.state.flow.frames.last()?)?;
        let goes_on = !is_finished && (choose.continues || copy.scene().is_half_picked(choose));
        let choices = copy.choices().ok().filter(|it| goes_on && it.len() <= MOST_PICKS)?;
        let own = choices.iter().filter(|it| it.seat == seat).filter_map(|it| it.pick);
        let described = own.map(|pick| copy.scene().describe_pick(choose, pick, seat));
        Some(described.map(|it| NextPick { id: it.id, action: it.action }).collect())
    }

    fn outcome_of(mut self, pick: Pick, chance: &mut dyn Chance) -> Result<Outcome, Fault> {
        let mut log = EventLog::bare();
        let is_sealed = self.run(Trial::Pick(pick), chance, Some(&mut log))?.sealed;
        let touched = log.entries.iter().filter_map(|entry| match entry.event {
            Event::Engine(
                EngineEvent::CardMoved { from: zone, .. }
                | EngineEvent::CardSeen { zone, .. }
                | EngineEvent::Clue { zone },
            ) => Some(zone),
            _ => None,
        });
        let numbers = self.scene().numbers().map(|(_, value)| value).collect();
        Ok(Outcome {
            changes: R::changes(&log.entries),
            numbers,
            is_sealed,
            touched: touched.collect(),
        })
    }
}

impl<R: Ruleset> Observation<'_, R> {
    /// An answer at which the model fails has none. Play will report the fault.
    pub(crate) fn pick_previews(
        &self,
        world: &Determinization<R>,
    ) -> Result<BTreeMap<String, PickPreview>, Fault> {
        let top = world.state.flow.frames.last();
        let Some((_, choose)) = top.and_then(|top| world.game.program.choose_at(top)) else {
            return Ok(BTreeMap::new());
        };
        let choices =
            Some(world.choices()?).filter(|it| it.len() <= MOST_PICKS).unwrap_or_default();
        let previews = choices.into_iter().filter_map(|choice| {
            let Answer::Pick(pick) = choice.answer()? else { return None };
            let described = world.scene().describe_pick(choose, pick, choice.seat);
            let mut preview = self.preview(world, pick).ok()?;
            if !preview.sealed && preview.loses == 0.0 {
                preview.next = world.picks_after(pick, choice.seat).unwrap_or_default();
            }
            Some((described.id, preview))
        });
        Ok(previews.collect())
    }

    pub(crate) fn asking_choices(&self, world: &Determinization<R>) -> Result<Vec<String>, Fault> {
        let program = &self.game.program;
        if world.state.is_together()
            || program.steps.iter().all(|it| !matches!(it.op, Op::Choose(_)))
        {
            return Ok(Vec::new());
        }
        let asks = |action: &R::Action| {
            let mut copy = world.clone();
            let is_cut_short = copy
                .run(Trial::Action(*action), &mut LowestRolls, None)
                .is_ok_and(|it| !it.finished);
            is_cut_short
                && copy.state.flow.frames.last().is_some_and(|top| program.choose_at(top).is_some())
        };
        let actions = world.choices()?.into_iter().filter_map(|choice| choice.action);
        Ok(actions.filter(asks).map(|action| R::describe(&world.scene(), action).id).collect())
    }

    fn preview(&self, world: &Determinization<R>, pick: Pick) -> Result<PickPreview, Fault> {
        let mut odds = Odds::of(|chance| world.clone().outcome_of(pick, chance))?;
        let outcomes = || odds.outcomes.iter().map(|(outcome, _)| outcome);
        let (sealed, unknown) = (outcomes().any(|it| it.is_sealed), self.unknown_piles());
        let announces = world.game.program.announces && !unknown.is_empty();
        if sealed
            && (announces
                || outcomes().any(|it| it.touched.iter().any(|pile| unknown.contains(pile))))
        {
            let dealt = (0..DEALS).map(|seed| {
                let mut rng = Rng::new(seed, "outlook");
                Ok((self.determinize(&mut rng)?.outcome_of(pick, &mut rng)?, 1.0 / DEALS as f64))
            });
            odds = Odds { outcomes: dealt.collect::<Result<_, Fault>>()?, exact: false };
        }
        let scene = world.scene();
        let numbers = scene.numbers().enumerate().map(|(nth, (name, now))| {
            let [least, most] = odds.span_of(|it| it.numbers[nth].saturating_sub(now));
            NumberChange { name, least, most }
        });
        Ok(PickPreview {
            effects: odds.effects(|outcome| &outcome.changes),
            numbers: numbers.filter(|it| it.least != 0 || it.most != 0).collect(),
            exact: odds.exact,
            sealed,
            loses: odds.chance_of_loss(|outcome| &outcome.changes),
            next: Vec::new(),
        })
    }
}
