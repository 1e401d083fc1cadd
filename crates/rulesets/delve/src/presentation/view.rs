//! The board as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{CardId, Figure, FigureView, Id, Scene, Seat, Tag};

use crate::Delve;
use crate::data::board::{Piece, SceneExt};
use crate::data::content::Stat;
use crate::data::events::HalfSide;
use crate::data::hex::Hex;
use crate::presentation::card_lines::{self, HalfLine};
use crate::rules::monsters::MonsterStats;
use crate::rules::{hands, order};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelveBoard")]
pub struct BoardView {
    scenario: Id,
    in_town: bool,
    pieces: Vec<PieceView>,
    /// This round's, or the last one's while cards are being chosen.
    order: Vec<Tag>,
    traps: Vec<Hex>,
    /// The doors that are shut, and the floor behind them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Hex>>")]
    shut: Vec<Hex>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Hex>>")]
    dark: Vec<Hex>,
    coins: BTreeMap<Hex, u8>,
    key: Option<Hex>,
    key_found: bool,
    /// For the heroes' modifier deck, then the monsters'.
    reshuffle_due: [bool; 2],
    sheets: Vec<HeroSheetView>,
    turn: Option<TurnView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "DelvePiece")]
struct PieceView {
    id: Tag,
    hex: Hex,
    hp: i16,
    full_hp: i16,
    summoned: bool,
    /// A monster's behaviour card, or the card that a resting hero will lose.
    card: Option<Id>,
    /// Missing for a hero whose cards are still secret.
    initiative: Option<u8>,
    /// A monster's move, attack and range under that card, with its conditions counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    numbers: Option<[i32; 3]>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct HeroSheetView {
    seat: Seat,
    kind: Id,
    gold: i32,
    xp: i32,
    /// The experience at which its hit points next go up.
    next_level: Option<i32>,
    items: Vec<Id>,
    /// Not counting one for which it has chosen, if it loses no card but by resting.
    rounds_left: usize,
    /// The halves whose numbers its items or conditions change, as they are for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<AlteredHalf>>")]
    altered: Vec<AlteredHalf>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct AlteredHalf {
    /// Missing for a basic action.
    card: Option<Id>,
    side: HalfSide,
    lines: Vec<HalfLine>,
}

/// The cards of the hero that is acting, the leading one first.
#[derive(Clone, Debug, Serialize, TS)]
struct TurnView {
    hero: Tag,
    cards: [Id; 2],
    /// The one that gives the top half, once that has been chosen.
    top_card: Id,
    /// For the top and the bottom: whether the card's own half was chosen.
    chosen: [bool; 2],
}

impl BoardView {
    pub(crate) fn of(scene: &Scene<Delve>) -> BoardView {
        let (board, scenario) = (scene.board(), scene.scenario());
        let card = |card: CardId| scene.program()[card].label.id;
        let piece = |figure: Figure| {
            let Piece { hex, hp, full_hp, summoned, initiative, .. } = *board.piece(figure);
            let card = board.piece(figure).card.map(card);
            let (id, numbers) = (scene.tag(figure), monster_numbers(scene, figure));
            PieceView { id, hex, hp, full_hp, summoned, card, initiative, numbers }
        };
        let coins = scenario.floor.iter().map(|hex| (hex, board.coins[hex.index()]));
        BoardView {
            scenario: scenario.label.id,
            in_town: board.in_town,
            pieces: scene.figures().map(piece).collect(),
            order: order::in_order(scene).iter().map(|figure| scene.tag(*figure)).collect(),
            traps: board.traps.iter().collect(),
            shut: board.shut.iter().collect(),
            dark: board.dark.iter().collect(),
            coins: coins.filter(|(_, count)| *count > 0).collect(),
            key: board.key,
            key_found: board.key_found,
            reshuffle_due: board.reshuffle_due,
            sheets: Seat::all(scene.players())
                .filter_map(|seat| HeroSheetView::of(scene, seat))
                .collect(),
            turn: board.turn.map(|turn| TurnView {
                hero: scene.tag(turn.hero),
                cards: turn.cards.map(card),
                top_card: card(turn.card_for(0)),
                chosen: turn.chosen,
            }),
        }
    }
}

impl HeroSheetView {
    fn of(scene: &Scene<Delve>, seat: Seat) -> Option<HeroSheetView> {
        let (program, rules, sheet) = (scene.program(), scene.rules(), scene.board().sheet(seat));
        Some(HeroSheetView {
            seat,
            kind: program[scene.hero_of(seat)?].label.id,
            gold: sheet.gold,
            xp: sheet.xp,
            next_level: rules.levels.iter().copied().filter(|level| *level > sheet.xp).min(),
            items: rules.items_in(sheet.items).map(|item| program[item].label.id).collect(),
            rounds_left: hands::rounds_left(scene, seat),
            altered: altered_halves(scene, seat),
        })
    }
}

fn monster_numbers(scene: &Scene<Delve>, figure: Figure) -> Option<[i32; 3]> {
    let (rules, card) = (scene.rules(), scene.board().piece(figure).card);
    let MonsterStats { steps, attack, range } =
        MonsterStats::of(scene, figure, rules.monster(figure)?, rules.behaviour_of(figure, card)?);
    let bonus = scene.stat(figure, if range > 1 { Stat::Ranged } else { Stat::Melee });
    Some([steps, attack.saturating_add(bonus).max(0), range])
}

fn altered_halves(scene: &Scene<Delve>, seat: Seat) -> Vec<AlteredHalf> {
    let (program, rules) = (scene.program(), scene.rules());
    let Some(hero) = scene.side(true).find(|hero| scene.owner(*hero) == Some(seat)) else {
        return Vec::new();
    };
    let changing = [Stat::Melee, Stat::Ranged, Stat::Range, Stat::Move, Stat::Healing];
    if changing.iter().all(|stat| scene.stat(hero, *stat) == 0) {
        return Vec::new();
    }
    let zones = [rules.zones.hand, rules.zones.played, rules.zones.discard, rules.zones.lost];
    let is_own =
        |card: &CardId| zones.iter().any(|zone| scene.cards(scene.own(*zone, seat)).contains(card));
    let own = program.card_ids().filter(is_own);
    let cards = own.filter_map(|it| Some((Some(program[it].label.id), rules.ability(it)?.halves)));
    let halves = cards.chain([(None, rules.basics)]).flat_map(|(card, [top, bottom])| {
        [(card, HalfSide::Top, top.effects), (card, HalfSide::Bottom, bottom.effects)]
    });
    let altered = halves.filter_map(|(card, side, steps)| {
        let lines = card_lines::lines(program, steps, |stat| scene.stat(hero, stat));
        (lines != card_lines::lines(program, steps, |_| 0)).then_some(AlteredHalf {
            card,
            side,
            lines,
        })
    });
    altered.collect()
}

/// Three of the game's zones hold figures or cards that the board keeps.
pub fn kept_zone(scene: &Scene<Delve>, zone: Id) -> Option<Vec<Id>> {
    let (program, board) = (scene.program(), scene.board());
    Some(match zone.as_str() {
        "figures" => scene.figures().map(|figure| program[figure.kind()].label.id).collect(),
        "defeated" => {
            let tallies = program.kinds.iter().zip(board.defeated);
            tallies
                .flat_map(|(kind, count)| std::iter::repeat_n(kind.label.id, count.into()))
                .collect()
        }
        "behaviour" => {
            let is_up =
                |card: &CardId| scene.side(false).any(|it| board.piece(it).card == Some(*card));
            program.card_ids().filter(is_up).map(|card| program[card].label.id).collect()
        }
        _ => return None,
    })
}

/// The board and its figures, for an event that changes much of them at once. All of it is public.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardWithFigures {
    board: BoardView,
    figures: Vec<FigureView>,
}

impl BoardWithFigures {
    pub(crate) fn of(scene: &Scene<Delve>) -> BoardWithFigures {
        let figures = scene.figures().map(|figure| FigureView::of(scene, figure)).collect();
        BoardWithFigures { board: BoardView::of(scene), figures }
    }
}
