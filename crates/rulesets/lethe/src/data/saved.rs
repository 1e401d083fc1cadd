//! The board as a save holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undercroft_engine::{CardId, Figure, Id, SavedFigure, Scene, Seat, limits};

use crate::Lethe;
use crate::data::board::{Board, Piece, Place};
use crate::data::content::{FACES, Side};
use crate::data::queries::SceneExt;
use crate::data::turn::{Die, DieState, EntrySource, MOST_DICE, PlanEntry, Turn, TurnStage};

/// No turn can bank more than this, so sums of it cannot overflow.
const MOST_ENERGY: i32 = 1 << 24;

#[derive(Serialize, Deserialize)]
pub struct SavedBoard {
    encounter: Id,
    lead: Seat,
    /// By tag.
    pieces: BTreeMap<String, SavedPiece>,
    packets: u16,
    last_blocker: Option<String>,
    turn: SavedTurn,
    #[serde(default)]
    energy_ahead: [u16; limits::SEATS],
}

#[derive(Serialize, Deserialize)]
struct SavedPiece {
    place: Place,
    wounds: i16,
    limit: i16,
    boosted: bool,
    intention: Option<u8>,
    card: Option<Id>,
}

#[derive(Serialize, Deserialize)]
struct SavedTurn {
    seat: Option<Seat>,
    dice: Vec<(Id, Option<u8>, DieState)>,
    energy: i32,
    debt: i32,
    stage: TurnStage,
    may_buy: bool,
    edits_left: u8,
    armed: Option<EntrySource>,
    /// Each entry's source, its target, and whether it is empowered.
    plan: Vec<(EntrySource, Option<SavedFigure>, bool)>,
}

impl SavedBoard {
    pub(crate) fn of(scene: &Scene<Lethe>) -> SavedBoard {
        let (board, tag) = (scene.board(), |figure| scene.tag(figure).to_string());
        let card_id = |card: CardId| scene.program()[card].label.id;
        let piece = |figure| {
            let Piece { place, wounds, limit, boosted, intention, card } = *board.piece(figure);
            (
                tag(figure),
                SavedPiece { place, wounds, limit, boosted, intention, card: card.map(card_id) },
            )
        };
        let Turn { seat, dice, energy, debt, stage, may_buy, edits_left, armed, plan } = board.turn;
        let entry =
            |it: &PlanEntry| (it.source, it.target.map(|it| scene.save_figure(it)), it.empowered);
        let dice = dice.iter().map(|die| (card_id(die.card), die.face, die.state)).collect();
        let plan = plan.iter().map(entry).collect();
        SavedBoard {
            encounter: scene.encounter().label.id,
            lead: board.lead,
            pieces: scene.figures().map(piece).collect(),
            packets: board.packets,
            last_blocker: board.last_blocker.map(tag),
            turn: SavedTurn { seat, dice, energy, debt, stage, may_buy, edits_left, armed, plan },
            energy_ahead: board.energy_ahead,
        }
    }

    pub(crate) fn restore(self, scene: &Scene<Lethe>) -> Result<Board, String> {
        let encounter =
            scene.rules().encounters.iter().position(|it| it.label.id == self.encounter);
        let encounter =
            encounter.ok_or_else(|| format!("its model has no encounter `{}`", self.encounter))?;
        require(self.lead.number() <= scene.players(), "an empty seat has the lead")?;
        let mut board = Board {
            encounter: encounter as u8,
            lead: self.lead,
            packets: self.packets,
            energy_ahead: self.energy_ahead,
            last_blocker: self.last_blocker.and_then(|tag| scene.figure_tagged(&tag)),
            turn: self.turn.restore(scene)?,
            ..Board::default()
        };
        for figure in scene.figures() {
            let tag = scene.tag(figure).to_string();
            let saved = self.pieces.get(&tag).ok_or_else(|| format!("`{tag}` has no place"))?;
            let piece = saved.restore(scene, figure)?;
            board.fallen_heroes += u8::from(piece.wounds == piece.limit);
            board.put(figure, piece);
        }
        Ok(board)
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

fn is_face(face: Option<u8>) -> bool {
    face.is_none_or(|face| usize::from(face) < FACES)
}

impl SavedPiece {
    fn restore(&self, scene: &Scene<Lethe>, figure: Figure) -> Result<Piece, String> {
        let SavedPiece { place, wounds, limit, boosted, intention, .. } = *self;
        let (side, seat) = match place {
            Place::Boss => (Side::Boss, None),
            Place::Front(_) => (Side::Minion, None),
            Place::Hero(seat) => (Side::Hero, Some(seat)),
            Place::Ally(seat, _) => (Side::Ally, Some(seat)),
        };
        require(
            (side, seat) == (scene.side(figure), scene.owner(figure)),
            "a figure is out of place",
        )?;
        let stands = (0..limit).contains(&wounds) || (side == Side::Hero && wounds == limit);
        require(stands && is_face(intention), "a figure has impossible wounds or intentions")?;
        let card = self.card.map(|id| scene.restore_card(id)).transpose()?;
        Ok(Piece { place, wounds, limit, boosted, intention, card })
    }
}

impl SavedTurn {
    fn restore(self, scene: &Scene<Lethe>) -> Result<Turn, String> {
        let SavedTurn { seat, energy, debt, stage, may_buy, edits_left, armed, .. } = self;
        let is_possible = self.dice.len() <= MOST_DICE
            && self.dice.iter().all(|(_, face, _)| is_face(*face))
            && seat.is_none_or(|seat| seat.number() <= scene.players())
            && [energy, debt].iter().all(|it| (0..MOST_ENERGY).contains(it));
        require(is_possible, "its turn has impossible dice or energy")?;
        let mut turn =
            Turn { seat, energy, debt, stage, may_buy, edits_left, armed, ..Turn::default() };
        for (id, face, state) in self.dice {
            turn.dice.push(Die { card: scene.restore_card(id)?, face, state });
        }
        for (source, target, empowered) in self.plan {
            require(
                turn.entry(source).is_none() && armed != Some(source),
                "a source is planned twice",
            )?;
            let target = target.map(|it| scene.restore_figure(it)).transpose()?;
            turn.plan.push(PlanEntry { source, target, empowered });
        }
        Ok(turn)
    }
}
