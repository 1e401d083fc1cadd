//! What a viewer is sent: the engine's part of a state, and the ruleset's board.

use serde::Serialize;
use ts_rs::TS;

use crate::events::PileName;
use crate::program::{Bearer, CardId, Pile};
use crate::state::{CardRef, Changed, GroupStage, Task};
use crate::{Figure, Id, PlainValue, Ruleset, Scene, Seat, SeatSet, Tag, Value};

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
    /// Those of the game, its players and its figures.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<AttributeView>>")]
    pub attributes: Vec<AttributeView>,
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
    /// From the bottom up, if the viewer knows something of single cards in a hidden pile, or if there are
    /// clues on them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<KnownCard>>")]
    pub known: Vec<KnownCard>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct KnownCard {
    /// Missing if the viewer has not seen it.
    pub card: Option<Id>,
    pub clues: Vec<ClueView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ClueView {
    pub attribute: Id,
    pub value: PlainValue,
    /// Whether the card has that value, or any other.
    pub holds: bool,
}

/// One that is not a figure's, a seat's or a place's is the game's.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AttributeView {
    pub id: Id,
    pub figure: Option<Tag>,
    pub seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub place: Option<Id>,
    pub value: PlainValue,
}

impl AttributeView {
    pub(crate) fn of<R: Ruleset>(
        scene: &Scene<R>,
        changed @ Changed { attribute, bearer, holder, value }: Changed,
    ) -> AttributeView {
        let attribute = &scene.program()[attribute];
        AttributeView {
            id: attribute.label.id,
            place: changed.place(scene.program()),
            figure: holder.figure().filter(|_| bearer == Bearer::Figures).map(|it| scene.tag(it)),
            seat: holder.seat().filter(|_| bearer == Bearer::Players),
            value: scene.program().plain(attribute.holds, Value(value)),
        }
    }
}

impl<Board> View<Board> {
    /// `scene` is of a state with its secrets erased.
    pub(crate) fn of<R: Ruleset<View = Board>>(scene: &Scene<R>, eyes: SeatSet) -> View<Board> {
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
            attributes: scene.attributes().map(|it| AttributeView::of(scene, it)).collect(),
            figures: scene.figures().map(|figure| FigureView::of(scene, figure)).collect(),
            zones: program
                .piles(state.players)
                .map(|pile| ZoneView::of(scene, pile, eyes))
                .collect(),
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
    let question = frames.last().and_then(|frame| Some(program.asking_at(frame)?.0));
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
    fn of<R: Ruleset>(scene: &Scene<R>, pile: Pile, eyes: SeatSet) -> ZoneView {
        let program = scene.program();
        let name = program.name_of(pile);
        if let Some(kept) = R::kept_zone(scene, name.zone) {
            return ZoneView {
                name,
                count: kept.len(),
                cards: Some(kept),
                next_draw: None,
                known: Vec::new(),
            };
        }
        let piles = &scene.state.piles;
        let is_hidden = |pile| scene.witnesses(pile).is_some_and(|seers| !seers.meets(eyes));
        let ids = |pile: Pile, cards: &[CardId]| {
            let mut cards = cards.to_vec();
            if is_hidden(pile) {
                cards.sort_unstable();
            }
            (!piles.is_veiled(pile))
                .then(|| cards.iter().map(|card| program[*card].label.id).collect())
        };
        let next_draw = match (piles.range(pile).last(), program.refill_of(pile)) {
            (Some(top), _) => ids(pile, &piles.all()[piles.layer_at(top)])
                .filter(|_| piles.is_known_as_a_whole(piles.layer_at(top), eyes)),
            (None, refill) => ids(refill.unwrap_or(pile), scene.cards(refill.unwrap_or(pile))),
        };
        let known = piles
            .range(pile)
            .filter(|_| program.tracks_cards)
            .map(|it| KnownCard::at(scene, it, eyes));
        let mut known: Vec<KnownCard> = known.collect();
        if known.iter().all(|it| it.clues.is_empty() && (it.card.is_none() || !is_hidden(pile))) {
            known.clear();
        }
        ZoneView {
            name,
            count: scene.cards(pile).len(),
            cards: ids(pile, scene.cards(pile)),
            next_draw: next_draw.filter(|_| program.zone_of(pile).shuffled),
            known,
        }
    }
}

impl KnownCard {
    fn at<R: Ruleset>(scene: &Scene<R>, position: usize, eyes: SeatSet) -> KnownCard {
        let program = scene.program();
        let clues =
            scene.state.piles.clues.iter().filter(|clue| usize::from(clue.position) == position);
        let clues = clues.map(|clue| {
            let attribute = &program[clue.attribute];
            let value = program.plain(attribute.holds, Value(clue.value));
            ClueView { attribute: attribute.label.id, value, holds: clue.holds }
        });
        KnownCard {
            card: scene.face(CardRef::At(position), eyes).map(|it| it.id),
            clues: clues.collect(),
        }
    }
}
