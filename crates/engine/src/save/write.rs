//! Turning a state into its stored form.

use super::{SavedFigure, SavedFrame, SavedPile, SavedState, SavedStatus, SavedStrand, SavedTask};
use crate::program::{Pile, StepId};
use crate::state::{Frame, HeldStatus, Strand, Task};
use crate::{Figure, Game, Program, Ruleset, Scene, State};

impl<R: Ruleset> Game<R> {
    /// Everything in the state, secrets included.
    pub fn save(&self, state: &State<R>) -> SavedState<R::SavedBoard> {
        let (program, flow, scene) = (&self.program, &state.flow, Scene::new(self, state));
        let outcomes = program.scopes.iter().zip(flow.outcomes);
        let counters = program.counters.iter().zip(&state.counters);
        let owned = |it| (figure(program, it), state.roster.owner(it));
        let pile = |pile: Pile| SavedPile {
            name: program.name_of(pile),
            cards: state.piles.cards(pile).iter().map(|card| program[*card].label.id).collect(),
            pool: state.piles.pools[pile.index()],
            marks: state
                .piles
                .marks
                .get(state.piles.range(pile))
                .into_iter()
                .flatten()
                .map(|it| (it.seen, it.pool, it.layer))
                .collect(),
        };
        SavedState {
            players: state.players,
            round: flow.round,
            rounds: flow.rounds,
            ending: flow.ending.map(|ending| program[ending].id),
            outcomes: outcomes.filter_map(|(scope, outcome)| Some((scope.id, outcome?))).collect(),
            counters: counters.map(|(counter, value)| (counter.label.id, *value)).collect(),
            entered: state.roster.entered,
            figures: state.roster.iter().map(owned).collect(),
            statuses: state.statuses.0.iter().map(|it| held_status(program, it)).collect(),
            zones: program.piles(state.players).map(pile).collect(),
            frames: flow.frames.iter().map(|it| frame(program, it)).collect(),
            waiting: flow.waiting.iter().map(|it| figure(program, *it)).collect(),
            strands: flow.strands.iter().map(|it| strand(program, it)).collect(),
            locals: flow.locals.iter().map(|held| scene.save_local(held)).collect(),
            attributes: state.attributes.iter().map(|it| scene.save_attribute(it)).collect(),
            clues: state.piles.clues.iter().map(|clue| scene.save_clue(clue)).collect(),
            board: R::save(&scene),
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    /// A figure as a ruleset's saved board names it. It need not be in play.
    pub fn save_figure(&self, of: Figure) -> SavedFigure {
        figure(self.program(), of)
    }
}

fn figure(program: &Program, figure: Figure) -> SavedFigure {
    SavedFigure(
        program[figure.kind()].label.id,
        figure.number(),
        figure.slot() as u8,
        figure.serial(),
    )
}

fn held_status(
    program: &Program,
    &HeldStatus { holder, status, amount, passes, begun }: &HeldStatus,
) -> SavedStatus {
    let (holder, status) = (figure(program, holder), program[status].label.id);
    SavedStatus { holder, status, amount, passes, begun }
}

fn frame(program: &Program, frame: &Frame) -> SavedFrame {
    let path = |step: StepId| program[step].path.clone();
    SavedFrame {
        task: match frame.task {
            Task::Steps => SavedTask::Steps,
            Task::Group { step, stage, waiting_base, .. } => {
                SavedTask::Group { step: path(step), stage, mark: waiting_base }
            }
            Task::Together(step) => SavedTask::Together(path(step)),
            Task::Trigger(trigger) => SavedTask::Trigger(program[trigger].path.clone()),
            Task::Fallen => SavedTask::Fallen,
            Task::Endings => SavedTask::Endings,
        },
        next: frame.next.map(path),
        figures: frame.roles.figures.map(|role| Some(figure(program, role?))),
        amount: frame.roles.amount,
        seat: frame.roles.seat,
        depth: frame.roles.depth,
    }
}

fn strand(program: &Program, strand: &Strand) -> SavedStrand {
    let named = |(pile, position)| (program.name_of(pile), position);
    SavedStrand {
        frames: strand.frames.iter().map(|it| frame(program, it)).collect(),
        moves: strand.moves.iter().map(|shift| [shift.from, shift.to].map(named)).collect(),
        has_chosen: strand.has_chosen,
    }
}
