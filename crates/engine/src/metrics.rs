//! Counting what each component does in a game. It makes no events, so it costs a simulation little.

use std::collections::HashMap;

use crate::program::StepId;
use crate::{
    Chance, Choice, ComponentRef, Fault, Figure, Game, Interaction, Play, Program, Refusal,
    ReportedComponent, Ruleset, State,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Decisions at which it could be taken.
    Offered,
    Taken,
    /// Decisions at which it could be used.
    Usable,
    Used,
    Triggered,
    Entered,
    Fell,
    /// Harm that it did to others.
    Dealt,
    /// Harm that it took.
    Suffered,
    Healed,
    /// Steps on a map.
    Moved,
    /// Points of statuses that it gave.
    Granted,
}

pub const METRICS: usize = Metric::Granted as usize + 1;

type RowIndex = Option<u16>;

/// One game's counts, with a row for each of [`Game::reported`].
pub struct UsageRecorder {
    pub rows: Vec<[u64; METRICS]>,
    /// By row and half, how often it could be used and how often it was. A turn that offers one half
    /// of a card could have had the other.
    pub halves: Vec<[[u64; 2]; 2]>,
    cards: Vec<RowIndex>,
    kinds: Vec<RowIndex>,
    statuses: Vec<RowIndex>,
    /// By step, the component in whose text it stands.
    steps: Vec<RowIndex>,
    /// By row and interaction, the last decision at which it was on offer.
    offered_at: Vec<[u64; 2]>,
    decisions: u64,
}

impl UsageRecorder {
    pub fn new(program: &Program, reported: &[ReportedComponent]) -> UsageRecorder {
        let mut recorder = UsageRecorder {
            rows: vec![[0; METRICS]; reported.len()],
            halves: vec![[[0; 2]; 2]; reported.len()],
            cards: vec![None; program.cards.len()],
            kinds: vec![None; program.kinds.len()],
            statuses: vec![None; program.statuses.len()],
            steps: Vec::new(),
            offered_at: vec![[0; 2]; reported.len()],
            decisions: 0,
        };
        let mut by_path = HashMap::new();
        for (row, reported) in (0..).zip(reported) {
            by_path.insert(reported.path.clone(), row);
            for component in &reported.refs {
                match *component {
                    ComponentRef::Card(card) => recorder.cards[card.index()] = Some(row),
                    ComponentRef::Status(status) => recorder.statuses[status.index()] = Some(row),
                    ComponentRef::Kind(kind) => {
                        recorder.kinds[kind.index()] = Some(row);
                        by_path.insert(format!("figures.{}", program[kind].label.id), row);
                    }
                    ComponentRef::Steps(_) => {}
                }
            }
        }
        let owner = |path: &str| path.rmatch_indices('.').find_map(|it| by_path.get(&path[..it.0]));
        recorder.steps = program.steps.iter().map(|step| owner(&step.path).copied()).collect();
        recorder
    }

    #[inline]
    fn row(&self, component: ComponentRef) -> RowIndex {
        match component {
            ComponentRef::Card(card) => self.cards[card.index()],
            ComponentRef::Kind(kind) => self.kinds[kind.index()],
            ComponentRef::Status(status) => self.statuses[status.index()],
            ComponentRef::Steps(steps) => self.steps[steps.first()?.index()],
        }
    }

    #[inline]
    fn add(&mut self, row: RowIndex, metric: Metric, amount: i32) {
        if let Some(row) = row {
            self.rows[usize::from(row)][metric as usize] += amount.max(0) as u64;
        }
    }

    #[inline(never)]
    fn credit(&mut self, step: StepId, by: Option<Figure>, metric: Metric, amount: i32) {
        let owner = self.steps[step.index()];
        let actor = by.and_then(|by| self.kinds[by.kind().index()]);
        self.add(owner, metric, amount);
        self.add(actor.filter(|_| actor != owner), metric, amount);
    }
}

impl<R: Ruleset> Game<R> {
    /// As [`Game::start`], over an old state, from a `first` one that [`Game::boxed`] gave.
    pub fn restart(
        &self,
        state: &mut State<R>,
        first: &State<R>,
        chance: &mut dyn Chance,
        recorder: Option<&mut UsageRecorder>,
    ) -> Result<(), Fault> {
        state.clone_from(first);
        let play = &mut Play::new(self, state, chance, None);
        if let Some(recorder) = recorder {
            recorder.rows.fill([0; METRICS]);
            recorder.halves.fill([[0; 2]; 2]);
            play.recorder = Some(recorder);
        }
        play.begin()
    }

    /// The state before the flow's first step.
    pub fn boxed(&self, players: u8) -> Result<State<R>, Refusal> {
        self.check_players(players).map(|()| State::new(&self.program, players))
    }

    /// As [`Game::play`], with one of all the `choices` that there were.
    pub fn play_recording(
        &self,
        state: &mut State<R>,
        choices: &[Choice<R::Action>],
        chosen: usize,
        chance: &mut dyn Chance,
        recorder: &mut UsageRecorder,
    ) -> Result<(), Fault> {
        recorder.decisions += 1;
        for (index, choice) in choices.iter().enumerate() {
            let handled = self.interaction(state, choice);
            let Some((interaction, component)) = handled else { continue };
            let Some(row) = recorder.row(component).map(usize::from) else { continue };
            let (could, did) = match interaction {
                Interaction::Take => (Metric::Offered, Metric::Taken),
                Interaction::Use => (Metric::Usable, Metric::Used),
            };
            let before = std::mem::replace(
                &mut recorder.offered_at[row][interaction as usize],
                recorder.decisions,
            );
            recorder.rows[row][could as usize] += u64::from(before != recorder.decisions);
            recorder.rows[row][did as usize] += u64::from(index == chosen);
            if let Some(half) = choice.action.and_then(R::half) {
                recorder.halves[row].iter_mut().for_each(|[usable, _]| *usable += 1);
                recorder.halves[row][half][1] += u64::from(index == chosen);
            }
        }
        Play::new(self, state, chance, None).recording(recorder).take(choices[chosen]).map(drop)
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// Counts something against a kind of figure.
    #[inline]
    pub fn count(&mut self, figure: Figure, metric: Metric, amount: i32) {
        self.count_component(ComponentRef::Kind(figure.kind()), metric, amount);
    }

    #[inline]
    pub fn count_component(&mut self, component: ComponentRef, metric: Metric, amount: i32) {
        if let Some(recorder) = &mut self.recorder {
            recorder.add(recorder.row(component), metric, amount);
        }
    }

    /// Credits the component whose step is running, and the figure that did it.
    #[inline]
    pub fn credit(&mut self, by: Option<Figure>, metric: Metric, amount: i32) {
        if let Some(recorder) = &mut self.recorder {
            recorder.credit(self.step, by, metric, amount);
        }
    }

    /// Counts harm that was really done. What a figure does to itself, it has not dealt.
    #[inline]
    pub fn count_damage(&mut self, by: Option<Figure>, target: Figure, lost: i32) {
        self.credit(by.filter(|by| *by != target), Metric::Dealt, lost);
        self.count(target, Metric::Suffered, lost);
    }
}
