//! Walls and pieces: what stands where, and what can see or reach what.

use undercroft_engine::{Figure, Scene, limits};

use crate::Court;
use crate::data::content::Side;
use crate::data::set::{Numbered, Set};
use crate::data::tile::{Direction, Tile, TileSet};

/// A figure's place in the board's arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(usize);

pub type SlotSet = Set<Slot>;

impl Numbered for Slot {
    fn number(self) -> usize {
        self.0
    }

    fn numbered(number: usize) -> Slot {
        Slot(number)
    }
}

impl From<Figure> for Slot {
    fn from(figure: Figure) -> Slot {
        Slot(figure.slot())
    }
}

/// The figures in these slots.
pub fn figures<'a>(
    scene: &'a Scene<Court>,
    slots: SlotSet,
) -> impl Iterator<Item = Figure> + Clone + 'a {
    slots.iter().filter_map(|slot| scene.figure_in(slot.0))
}

/// Where a piece stands, or where it fell if it has left the board.
pub fn last_tile(scene: &Scene<Court>, figure: Figure) -> Tile {
    let board = scene.board();
    scene.in_play(Some(figure)).map_or(board.falls[figure.slot()], |_| board.tile(figure))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Piece {
    tile: Tile,
    hp: i16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub walls: TileSet,
    /// The members that have yet to act in this phase.
    pub to_act: SlotSet,
    /// The one among them that must act first.
    pub next: Option<Figure>,
    /// The value of the card that was flipped last.
    pub card: i32,
    /// By slot, where the last enemy to leave the board had stood.
    pub falls: [Tile; limits::FIGURES],
    pieces: [Piece; limits::FIGURES],
    party: SlotSet,
    enemies: SlotSet,
    // The rest follows from the above, and is kept for speed.
    standing: SlotSet,
    standing_tiles: TileSet,
    party_tiles: TileSet,
    enemy_tiles: TileSet,
    /// By tile, and 0 where there is no enemy.
    enemy_slots: [u8; 64],
    crowded: bool,
}

impl Default for Board {
    fn default() -> Board {
        Board {
            walls: TileSet::default(),
            to_act: SlotSet::default(),
            next: None,
            card: 0,
            falls: [Tile::default(); limits::FIGURES],
            pieces: [Piece::default(); limits::FIGURES],
            party: SlotSet::default(),
            enemies: SlotSet::default(),
            standing: SlotSet::default(),
            standing_tiles: TileSet::default(),
            party_tiles: TileSet::default(),
            enemy_tiles: TileSet::default(),
            enemy_slots: [0; 64],
            crowded: false,
        }
    }
}

impl Board {
    /// All members, standing or down.
    pub fn party(&self) -> SlotSet {
        self.party
    }

    /// The members that are standing.
    pub fn standing(&self) -> SlotSet {
        self.standing
    }

    pub fn enemies(&self) -> SlotSet {
        self.enemies
    }

    pub fn enemy_tiles(&self) -> TileSet {
        self.enemy_tiles
    }

    pub fn tile(&self, figure: Figure) -> Tile {
        self.pieces[figure.slot()].tile
    }

    pub fn hp(&self, figure: Figure) -> i32 {
        self.pieces[figure.slot()].hp.into()
    }

    pub fn is_down(&self, figure: Figure) -> bool {
        self.hp(figure) == 0
    }

    /// The tiles with no wall and no piece, standing or down.
    pub fn free(&self) -> TileSet {
        TileSet::ALL - self.walls - self.party_tiles - self.enemy_tiles
    }

    pub fn put(&mut self, figure: Figure, side: Side, tile: Tile, hp: i32) {
        self.pieces[figure.slot()] = Piece { tile, hp: hp as i16 };
        match side {
            Side::Party => {
                self.party.add(figure.into());
                self.recount_party();
            }
            Side::Enemy => {
                self.enemies.add(figure.into());
                self.enemy_tiles.add(tile);
                self.enemy_slots[tile.number()] = figure.slot() as u8;
            }
        }
    }

    pub fn lift(&mut self, figure: Figure) {
        let Piece { tile, .. } = std::mem::take(&mut self.pieces[figure.slot()]);
        if self.enemies.has(figure.into()) {
            self.enemies.remove(figure.into());
            self.enemy_tiles.remove(tile);
            self.enemy_slots[tile.number()] = 0;
            self.falls[figure.slot()] = tile;
        } else {
            self.party.remove(figure.into());
            self.recount_party();
        }
    }

    /// Moves a standing piece to a free tile.
    pub fn shift(&mut self, figure: Figure, to: Tile) {
        let from = std::mem::replace(&mut self.pieces[figure.slot()].tile, to);
        let moved = |tiles: TileSet| (tiles - TileSet::only(from)) | TileSet::only(to);
        if self.enemies.has(figure.into()) {
            self.enemy_tiles = moved(self.enemy_tiles);
            self.enemy_slots.swap(from.number(), to.number());
        } else if self.crowded {
            self.recount_party();
        } else {
            (self.party_tiles, self.standing_tiles) =
                (moved(self.party_tiles), moved(self.standing_tiles));
        }
    }

    pub fn set_hp(&mut self, figure: Figure, hp: i32) {
        let was_down = self.is_down(figure);
        self.pieces[figure.slot()].hp = hp as i16;
        if was_down != self.is_down(figure) {
            self.recount_party();
        }
    }

    /// Members may share a tile, so their tiles are counted afresh and not just switched.
    fn recount_party(&mut self) {
        let piece = |slot: Slot| self.pieces[slot.0];
        let standing = self.party.filter(|slot| piece(slot).hp > 0);
        let tiles = |slots: SlotSet| slots.iter().map(|slot| piece(slot).tile).collect();
        (self.party_tiles, self.standing_tiles) = (tiles(self.party), tiles(standing));
        self.standing = standing;
        self.crowded = self.party_tiles.len() < self.party.len();
        self.to_act = self.to_act & standing;
    }

    /// Whether any two members share a tile.
    pub fn is_crowded(&self) -> bool {
        self.crowded
    }

    pub fn enemies_on(&self, tiles: TileSet) -> SlotSet {
        (tiles & self.enemy_tiles).iter().map(|tile| self.enemy_at(tile)).collect()
    }

    /// The enemy on one of [`Board::enemy_tiles`].
    pub fn enemy_at(&self, tile: Tile) -> Slot {
        Slot(usize::from(self.enemy_slots[tile.number()]) % limits::FIGURES)
    }

    /// The members on a tile.
    pub fn members_on(&self, tile: Tile) -> SlotSet {
        self.party.filter(|slot| self.pieces[slot.0].tile == tile)
    }

    /// The tiles that block sight: walls and standing pieces.
    pub fn screens(&self) -> TileSet {
        self.walls | self.standing_tiles | self.enemy_tiles
    }

    pub fn sees(&self, from: Tile, to: Tile) -> bool {
        from.sees(to, self.screens())
    }

    /// Those of `pieces` that are in sight of a tile.
    pub fn seen_from(&self, from: Tile, pieces: SlotSet) -> SlotSet {
        let screens = self.screens();
        pieces.filter(|slot| from.sees(self.pieces[slot.0].tile, screens))
    }

    /// Those of `pieces` that are at the least distance from a tile.
    pub fn nearest(&self, from: Tile, pieces: SlotSet) -> SlotSet {
        if !pieces.has_several() {
            return pieces;
        }
        let distance = |slot: Slot| from.distance(self.pieces[slot.0].tile);
        let least = pieces.iter().map(distance).min();
        pieces.filter(|slot| Some(distance(slot)) == least)
    }

    /// The tiles that up to `steps` steps over free tiles can end on.
    pub fn reach(&self, from: Tile, steps: i32) -> TileSet {
        let free = self.free();
        let reached =
            (0..steps).fold(TileSet::only(from), |reached, _| reached.grown() & free | reached);
        reached - TileSet::only(from)
    }

    /// A shortest way over free tiles, from `from` to `to` inclusive.
    pub fn path(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let nearer = (1..64).map(|steps| self.reach(from, steps));
        let nearer: Vec<TileSet> = nearer.take_while(|reach| !reach.has(to)).collect();
        let mut path = vec![to];
        for reach in nearer.into_iter().rev() {
            let after = path[path.len() - 1];
            let straight = |tile: &Tile| from.toward(to) != tile.toward(after);
            path.extend((reach & TileSet::only(after).grown()).iter().min_by_key(straight));
        }
        path.push(from);
        path.reverse();
        path
    }

    /// The first free neighbour, looking `wanted` and then turning counter-clockwise.
    pub fn first_free(&self, from: Tile, wanted: Direction) -> Option<Tile> {
        let free = self.free();
        wanted.turning().filter_map(|direction| from.step(direction)).find(|tile| free.has(*tile))
    }
}
