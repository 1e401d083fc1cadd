//! The board as JSON. Stats are as they stand, with every status and piece of equipment counted.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Figure, FigureView, Id, Scene, Seat, Tag};

use crate::Lethe;
use crate::data::board::{Piece, Place};
use crate::data::content::Stat;
use crate::data::queries::SceneExt;
use crate::data::turn::{DieState, EntrySource, PlanEntry, TurnStage};
use crate::rules::plan;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheBoard")]
pub struct BoardView {
    encounter: Id,
    lead: Seat,
    /// The figure whose steps these are: a hero in its turn, or the enemy that is about to act.
    actor: Option<Tag>,
    /// The enemies in order, then each hero with its allies.
    pieces: Vec<PieceView>,
    last_blocker: Option<Tag>,
    turn: TurnView,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LethePiece")]
struct PieceView {
    id: Tag,
    place: Place,
    wounds: i16,
    limit: i16,
    level: u8,
    attack: i32,
    power: i32,
    armor: i32,
    /// The lowest roll that dodges.
    dodge: Option<u16>,
    splash: i32,
    trample: bool,
    /// The face that an enemy's die shows, from 1.
    intention: Option<u8>,
    /// What that face would do now.
    intends: Option<String>,
    /// An ally's die, or an enemy's card.
    card: Option<Id>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LetheTurn")]
pub struct TurnView {
    /// Missing between turns.
    seat: Option<Seat>,
    stage: TurnStage,
    dice: Vec<DieView>,
    /// Banked. Before the roll is kept, it is only what tricks have given.
    energy: i32,
    /// What keeping would bank, or once kept, what the plan leaves unclaimed.
    spare: i32,
    debt: i32,
    may_buy: bool,
    edits_left: u8,
    armed: Option<EntrySource>,
    plan: Vec<EntryView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "TrayDie")]
struct DieView {
    source: EntrySource,
    card: Id,
    /// From 1. A die drawn at a break is not rolled.
    face: Option<u8>,
    state: DieState,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "PlanEntry")]
struct EntryView {
    source: EntrySource,
    target: Option<Tag>,
    empowered: bool,
    cost: i32,
}

impl BoardView {
    pub(crate) fn of(scene: &Scene<Lethe>) -> BoardView {
        let board = scene.board();
        let figures = board.enemies().chain(board.defenders());
        BoardView {
            encounter: scene.encounter().label.id,
            lead: board.lead,
            actor: scene.actor().map(|it| scene.tag(it)),
            pieces: figures.map(|figure| PieceView::of(scene, figure)).collect(),
            last_blocker: board.last_blocker.map(|it| scene.tag(it)),
            turn: TurnView::of(scene),
        }
    }
}

impl PieceView {
    fn of(scene: &Scene<Lethe>, figure: Figure) -> PieceView {
        let Piece { place, wounds, limit, boosted, intention, card } = *scene.board().piece(figure);
        PieceView {
            id: scene.tag(figure),
            place,
            wounds,
            limit,
            level: 1 + u8::from(boosted),
            attack: scene.stat(figure, Stat::Attack),
            power: scene.stat(figure, Stat::Power),
            armor: scene.stat(figure, Stat::Armor),
            dodge: scene.dodges_on(figure),
            splash: scene.stat(figure, Stat::Splash),
            trample: scene.stat(figure, Stat::Trample) > 0,
            intention: intention.map(|face| face + 1),
            intends: scene.intention(figure).map(|it| scene.text_for(it.effects, figure)),
            card: card.map(|card| scene.program()[card].label.id),
        }
    }
}

impl TurnView {
    pub(crate) fn of(scene: &Scene<Lethe>) -> TurnView {
        let turn = &scene.board().turn;
        let dice = (0..).zip(&turn.dice).map(|(index, die)| DieView {
            source: EntrySource::Die(index),
            card: scene.program()[die.card].label.id,
            face: die.face.map(|face| face + 1),
            state: die.state,
        });
        let entry = |entry: &PlanEntry| EntryView {
            source: entry.source,
            target: entry.target.map(|it| scene.tag(it)),
            empowered: entry.empowered,
            cost: plan::cost(scene, entry),
        };
        TurnView {
            seat: turn.seat,
            stage: turn.stage,
            dice: dice.collect(),
            energy: turn.energy,
            spare: plan::spare_energy(scene) + turn.energy_showing(scene.rules()) - turn.debt,
            debt: turn.debt,
            may_buy: turn.may_buy,
            edits_left: turn.edits_left,
            armed: turn.armed,
            plan: turn.plan.iter().map(entry).collect(),
        }
    }
}

/// The board and its figures, for an event that changes much of them at once.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardWithFigures {
    board: BoardView,
    figures: Vec<FigureView>,
}

impl BoardWithFigures {
    pub(crate) fn of(scene: &Scene<Lethe>) -> BoardWithFigures {
        let figures = scene.figures().map(|figure| FigureView::of(scene, figure)).collect();
        BoardWithFigures { board: BoardView::of(scene), figures }
    }
}
