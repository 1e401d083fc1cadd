//! The board as a save holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undercroft_engine::{CardId, Figure, Id, Scene, Seat};

use crate::Delve;
use crate::data::board::{Board, HeroSheet, Piece, Record, SceneExt, Turn};
use crate::data::content::{MOST, Stat};
use crate::data::hex::Hex;

#[derive(Serialize, Deserialize)]
pub struct SavedBoard {
    scenario: Id,
    in_town: bool,
    pieces: BTreeMap<String, SavedPiece>,
    /// By slot, where it is not A1.
    falls: Vec<(u8, Hex)>,
    traps: Vec<Hex>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shut: Vec<Hex>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dark: Vec<Hex>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    picked: Vec<(Seat, Id)>,
    coins: BTreeMap<Hex, u8>,
    key: Option<Hex>,
    key_found: bool,
    #[serde(default, skip_serializing_if = "Record::is_blank")]
    record: Record,
    defeated: BTreeMap<Id, u8>,
    reshuffle_due: [bool; 2],
    sheets: Option<Vec<SavedHeroSheet>>,
    turn: Option<SavedTurn>,
}

#[derive(Serialize, Deserialize)]
struct SavedPiece {
    hex: Hex,
    hp: i16,
    full_hp: i16,
    /// Where it is not what is left of `full_hp` without its statuses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    base_hp: Option<i16>,
    summoned: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    summoner: Option<Seat>,
    card: Option<Id>,
    place: Option<u8>,
    initiative: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct SavedHeroSheet {
    gold: i32,
    xp: i32,
    items: Vec<Id>,
    shopping: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedTurn {
    hero: String,
    cards: [Id; 2],
    swapped: bool,
    chosen: [bool; 2],
}

impl SavedBoard {
    pub(crate) fn of(scene: &Scene<Delve>) -> SavedBoard {
        let (program, board) = (scene.program(), scene.board());
        let card_id = |card: CardId| program[card].label.id;
        let pieces = scene.figures().map(|figure| {
            let Piece { hex, hp, full_hp, base_hp, summoned, summoner, card, place, initiative } =
                *board.piece(figure);
            let card = card.map(card_id);
            let base_hp =
                Some(base_hp).filter(|it| *it != without_statuses(scene, figure, full_hp));
            (
                scene.tag(figure).to_string(),
                SavedPiece {
                    hex,
                    hp,
                    full_hp,
                    base_hp,
                    summoned,
                    summoner,
                    card,
                    place,
                    initiative,
                },
            )
        });
        let sheet = |seat| {
            let HeroSheet { gold, xp, items, shopping } = board.sheet(seat);
            let items = scene.rules().items_in(items).map(|item| program[item].label.id).collect();
            SavedHeroSheet { gold, xp, items, shopping }
        };
        let coins = scene.scenario().floor.iter().map(|hex| (hex, board.coins[hex.index()]));
        let defeated = program.kinds.iter().map(|kind| kind.label.id).zip(board.defeated);
        SavedBoard {
            scenario: scene.scenario().label.id,
            in_town: board.in_town,
            pieces: pieces.collect(),
            falls: (0..).zip(board.falls).filter(|(_, hex)| *hex != Hex::default()).collect(),
            traps: board.traps.iter().collect(),
            shut: board.shut.iter().collect(),
            dark: board.dark.iter().collect(),
            picked: Seat::all(scene.players())
                .filter_map(|it| Some((it, program[board.picked[it.index()]?].label.id)))
                .collect(),
            coins: coins.filter(|(_, count)| *count > 0).collect(),
            key: board.key,
            key_found: board.key_found,
            record: board.record,
            defeated: defeated.filter(|(_, count)| *count > 0).collect(),
            reshuffle_due: board.reshuffle_due,
            sheets: board.sheets.map(|_| Seat::all(scene.players()).map(sheet).collect()),
            turn: board.turn.map(|Turn { hero, cards, swapped, chosen }| SavedTurn {
                hero: scene.tag(hero).to_string(),
                cards: cards.map(card_id),
                swapped,
                chosen,
            }),
        }
    }

    pub(crate) fn restore(self, scene: &Scene<Delve>) -> Result<Board, String> {
        let (program, rules) = (scene.program(), scene.rules());
        let card = |id| scene.restore_card(id);
        let scenario = rules.scenarios.iter().position(|it| it.label.id == self.scenario);
        let mut board = Board {
            scenario: scenario
                .ok_or_else(|| format!("its model has no scenario `{}`", self.scenario))?
                as u8,
            in_town: self.in_town,
            traps: self.traps.into_iter().collect(),
            shut: self.shut.into_iter().collect(),
            dark: self.dark.into_iter().collect(),
            key: self.key,
            key_found: self.key_found,
            record: self.record,
            reshuffle_due: self.reshuffle_due,
            ..Board::default()
        };
        for (slot, hex) in self.falls {
            *board.falls.get_mut(usize::from(slot)).ok_or("a fall is in no slot")? = hex;
        }
        for (seat, id) in self.picked {
            let hero = rules.heroes.iter().find(|it| program[**it].label.id == id);
            board.picked[seat.index()] =
                Some(*hero.ok_or_else(|| format!("its model has no hero `{id}`"))?);
        }
        self.coins.into_iter().for_each(|(hex, count)| board.coins[hex.index()] = count);
        for (kind, count) in program.kinds.iter().zip(&mut board.defeated) {
            *count = self.defeated.get(&kind.label.id).copied().unwrap_or(0);
        }
        for figure in scene.figures() {
            let tag = scene.tag(figure).to_string();
            let saved = self.pieces.get(&tag).filter(|it| (1..=it.full_hp).contains(&it.hp));
            let saved = saved.ok_or_else(|| format!("`{tag}` has no hex or no hit points"))?;
            let SavedPiece { hex, hp, full_hp, summoned, summoner, place, initiative, .. } = *saved;
            let card = saved.card.map(card).transpose()?;
            let base_hp = saved.base_hp.unwrap_or(without_statuses(scene, figure, full_hp));
            let piece =
                Piece { hex, hp, full_hp, base_hp, summoned, summoner, card, place, initiative };
            board.put(figure, rules.side(figure), piece);
        }
        for (seat, saved) in Seat::all(scene.players()).zip(self.sheets.into_iter().flatten()) {
            let held =
                rules.items.iter().map(|item| saved.items.contains(&program[*item].label.id));
            let items = held.rev().fold(0, |items, holds| items << 1 | u64::from(holds));
            *board.sheet_mut(seat) =
                HeroSheet { gold: saved.gold, xp: saved.xp, items, shopping: saved.shopping };
        }
        if let Some(SavedTurn { hero, cards: [lead, second], swapped, chosen }) = self.turn {
            let hero =
                scene.figure_tagged(&hero).ok_or_else(|| format!("`{hero}` is not in play"))?;
            board.turn = Some(Turn { hero, cards: [card(lead)?, card(second)?], swapped, chosen });
        }
        Ok(board)
    }
}

fn without_statuses(scene: &Scene<Delve>, figure: Figure, full_hp: i16) -> i16 {
    i32::from(full_hp).saturating_sub(scene.stat(figure, Stat::Hp)).clamp(1, MOST) as i16
}
