//! The board as a save holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use undercroft_engine::Scene;

use crate::Court;
use crate::data::board::Board;
use crate::data::content::Side;
use crate::data::tile::Tile;

#[derive(Serialize, Deserialize)]
pub struct SavedBoard {
    walls: Vec<Tile>,
    pieces: BTreeMap<String, SavedPiece>,
    next: Option<String>,
    card: i32,
    /// By slot, where it is not A1.
    falls: Vec<(u8, Tile)>,
}

#[derive(Serialize, Deserialize)]
struct SavedPiece {
    tile: Tile,
    hp: i32,
    to_act: bool,
}

impl SavedBoard {
    pub(crate) fn of(scene: &Scene<Court>) -> SavedBoard {
        let board = scene.board();
        let pieces = scene.figures().map(|figure| {
            let (tile, hp) = (board.tile(figure), board.hp(figure));
            let piece = SavedPiece { tile, hp, to_act: board.to_act.has(figure.into()) };
            (scene.tag(figure).to_string(), piece)
        });
        SavedBoard {
            walls: board.walls.iter().collect(),
            pieces: pieces.collect(),
            next: board.next.map(|next| scene.tag(next).to_string()),
            card: board.card,
            falls: (0..).zip(board.falls).filter(|(_, tile)| *tile != Tile::default()).collect(),
        }
    }

    pub(crate) fn restore(self, scene: &Scene<Court>) -> Result<Board, String> {
        let mut board = Board::default();
        board.walls = self.walls.into_iter().collect();
        board.card = self.card;
        for (slot, tile) in self.falls {
            *board.falls.get_mut(usize::from(slot)).ok_or("a fall is in no slot")? = tile;
        }
        for figure in scene.figures() {
            let (tag, piece) = (scene.tag(figure).to_string(), scene.rules().figure_rules(figure));
            let saved = self.pieces.get(&tag).ok_or_else(|| format!("`{tag}` is on no tile"))?;
            let least_hp = i32::from(piece.side == Side::Enemy);
            if !(least_hp..=piece.hp).contains(&saved.hp) {
                return Err(format!("`{tag}` cannot have {} hit points", saved.hp));
            }
            board.put(figure, piece.side, saved.tile, saved.hp);
            if saved.to_act && board.standing().has(figure.into()) {
                board.to_act.add(figure.into());
                board.next = board.next.or(Some(figure).filter(|_| self.next == Some(tag)));
            }
        }
        Ok(board)
    }
}
