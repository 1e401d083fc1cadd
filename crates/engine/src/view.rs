//! What a viewer is sent: the engine's part of a state, and the ruleset's board.

use serde::Serialize;
use ts_rs::TS;

use crate::events::PileName;
use crate::program::Pile;
use crate::state::{GroupStage, Task};
use crate::{Figure, Id, Ruleset, Scene, Seat, Tag};

#[derive(Clone, Debug, Serialize, TS)]
pub struct View<Board> {
    pub players: u8,
    pub round: u32,
    /// The name of the innermost phase under way.
    pub phase: Option<String>,
    /// The paths of the scopes under way, outermost first, and then of the question.
    pub steps: Vec<String>,
    /// The seats that have made their secret choices, and wait for the others.
    pub ready: Vec<Seat>,
    pub counters: Vec<Amount>,
    pub figures: Vec<FigureView>,
    pub zones: Vec<ZoneView>,
    pub board: Board,
}

/// How much there is of a counter or a status.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Amount {
    pub id: Id,
    pub amount: i32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FigureView {
    pub id: Tag,
    pub kind: Id,
    pub name: String,
    /// Its number among its kind, where there may be several.
    pub number: Option<u8>,
    pub seat: Option<Seat>,
    pub statuses: Vec<Amount>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ZoneView {
    #[serde(flatten)]
    pub name: PileName,
    pub count: usize,
    /// Missing if the viewer may not know them. A face-down pile's are sorted, never in order.
    pub cards: Option<Vec<Id>>,
    /// For a shuffled pile, the cards that the next draw picks from, a refill included.
    pub next_draw: Option<Vec<Id>>,
}

impl<Board> View<Board> {
    /// `scene` is of a state with its secrets erased.
    pub(crate) fn of<R: Ruleset<View = Board>>(scene: &Scene<R>) -> View<Board> {
        let (program, state) = (scene.program(), scene.state);
        let groups = state.flow.frames.iter().rev().filter_map(|frame| match frame.task {
            Task::Group { step, stage, .. } if stage != GroupStage::Closing => {
                program.group_at(step)
            }
            _ => None,
        });
        let counters = program.counters.iter().zip(&state.counters);
        View {
            players: state.players,
            round: state.flow.round,
            phase: groups.filter(|group| group.phase).map(|group| group.name.clone()).next(),
            steps: steps_under_way(scene),
            ready: Seat::all(state.players).filter(|seat| state.ready().has(*seat)).collect(),
            counters: counters.map(|(it, &amount)| Amount { id: it.label.id, amount }).collect(),
            figures: scene.figures().map(|figure| FigureView::of(scene, figure)).collect(),
            zones: program.piles(state.players).map(|pile| ZoneView::of(scene, pile)).collect(),
            board: R::view(scene),
        }
    }
}

fn steps_under_way<R: Ruleset>(scene: &Scene<R>) -> Vec<String> {
    let (program, frames) = (scene.program(), &scene.state.flow.frames);
    let scopes = frames.iter().filter_map(|frame| match frame.task {
        Task::Group { step, .. } | Task::Together(step) => Some(step),
        _ => None,
    });
    let question = frames.last().and_then(|frame| Some(program.ask_at(frame)?.0));
    scopes.chain(question).map(|step| program[step].path.clone()).collect()
}

impl FigureView {
    pub fn of<R: Ruleset>(scene: &Scene<R>, figure: Figure) -> FigureView {
        let program = scene.program();
        let statuses = scene.state.statuses.of(figure);
        let statuses =
            statuses.map(|it| Amount { id: program[it.status].label.id, amount: it.amount });
        FigureView {
            id: scene.tag(figure),
            kind: program[figure.kind()].label.id,
            name: scene.name(figure),
            number: scene.tag(figure).number(),
            seat: scene.owner(figure),
            statuses: statuses.collect(),
        }
    }
}

impl ZoneView {
    fn of<R: Ruleset>(scene: &Scene<R>, pile: Pile) -> ZoneView {
        let program = scene.program();
        let name = program.name_of(pile);
        if let Some(kept) = R::kept_zone(scene, name.zone) {
            return ZoneView { name, count: kept.len(), cards: Some(kept), next_draw: None };
        }
        let known = |pile: Pile| {
            let ids = scene.cards(pile).iter().map(|card| program[*card].label.id);
            (!scene.state.piles.is_veiled(pile)).then(|| ids.collect())
        };
        let refill = program.refill_of(pile).filter(|_| scene.cards(pile).is_empty());
        ZoneView {
            name,
            count: scene.cards(pile).len(),
            cards: known(pile),
            next_draw: known(refill.unwrap_or(pile)).filter(|_| program.zone_of(pile).shuffled),
        }
    }
}
