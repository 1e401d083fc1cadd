//! The board, and what is printed on pieces and cards, as JSON.

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{Figure, Id, Label, Program, Scene, Tag};

use crate::Court;
use crate::data::board::figures;
use crate::data::content::{Ability, Aim, Side};
use crate::data::tile::Tile;
use crate::rules::party::must_leave;

#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardView {
    walls: Vec<Tile>,
    /// The party, then the enemies in the order in which they would act.
    pieces: Vec<PieceView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PieceView {
    id: Tag,
    side: Side,
    tile: Tile,
    hp: i32,
    full_hp: i32,
    to_act: bool,
    /// It shares its tile with a member that has acted, so its action must take it away.
    must_leave: bool,
}

impl BoardView {
    pub(crate) fn of(scene: &Scene<Court>) -> BoardView {
        let board = scene.board();
        let piece = |figure| PieceView::of(scene, figure);
        let mut pieces: Vec<PieceView> = figures(scene, board.enemies()).map(piece).collect();
        pieces.sort_by_key(|piece| piece.tile);
        pieces.splice(..0, figures(scene, board.party()).map(piece));
        BoardView { walls: board.walls.iter().collect(), pieces }
    }
}

impl PieceView {
    pub(crate) fn of(scene: &Scene<Court>, figure: Figure) -> PieceView {
        let (board, piece) = (scene.board(), scene.rules().figure_rules(figure));
        let to_act = board.to_act.has(figure.into());
        PieceView {
            id: scene.tag(figure),
            side: piece.side,
            tile: board.tile(figure),
            hp: board.hp(figure),
            full_hp: piece.hp,
            to_act,
            must_leave: to_act && must_leave(scene, figure),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "CourtCatalog")]
pub struct Catalog {
    pieces: Vec<FigureInfo>,
    cards: Vec<CardInfo>,
    /// The statuses that damage uses up before it reaches hit points.
    absorbers: Vec<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    picture: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct FigureInfo {
    kind: Id,
    side: Side,
    hp: i32,
    speed: i32,
    ranged: bool,
    falloff: i32,
    taunts: bool,
    deck: Option<Id>,
    /// The zone that its flipped cards lie in.
    flipped: Option<Id>,
    abilities: Vec<AbilityInfo>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct AbilityInfo {
    #[serde(flatten)]
    label: Label,
    aim: Aim,
}

#[derive(Clone, Debug, Serialize, TS)]
struct CardInfo {
    id: Id,
    value: i32,
    rank: String,
}

impl Catalog {
    pub(crate) fn of(court: &Court, program: &Program) -> Catalog {
        let pieces = program.kinds.iter().zip(&court.figures).map(|(kind, piece)| FigureInfo {
            kind: kind.label.id,
            side: piece.side,
            hp: piece.hp,
            speed: piece.speed,
            ranged: piece.ranged,
            falloff: piece.falloff,
            taunts: piece.taunts,
            deck: piece.deck.map(|deck| program[deck].label.id),
            flipped: piece.deck.and_then(|deck| Some(program[program[deck].refill_from?].label.id)),
            abilities: piece.abilities.iter().map(|it| AbilityInfo::of(it, program)).collect(),
        });
        let cards = program.cards.iter().zip(&court.cards).map(|(card, printed)| CardInfo {
            id: card.label.id,
            value: printed.value,
            rank: printed.rank.clone(),
        });
        let absorbers = court.absorbers.iter().map(|status| program[*status].label.id).collect();
        Catalog {
            pieces: pieces.collect(),
            cards: cards.collect(),
            absorbers,
            picture: court.picture.clone(),
        }
    }
}

pub(crate) fn ability_text(ability: &Ability, program: &Program) -> Vec<String> {
    let whom = ability.aim.words();
    let reach = match (ability.aim, ability.range) {
        (Aim::Itself, _) => None,
        (_, 1) => Some(format!("For {whom}, at most 1 tile away.")),
        (_, 7) => Some(format!("For {whom} in sight, at any distance.")),
        (_, range) => Some(format!("For {whom} in sight, at most {range} tiles away.")),
    };
    let step = ability.after_a_step.then(|| "It may take one step first.".to_owned());
    let gate = program.text_of_gate(&ability.gate);
    reach.into_iter().chain(step).chain(gate).chain([program.text_of(ability.effects)]).collect()
}

impl AbilityInfo {
    fn of(ability: &Ability, program: &Program) -> AbilityInfo {
        let label = Label { rules: ability_text(ability, program), ..ability.label.clone() };
        AbilityInfo { label, aim: ability.aim }
    }
}
