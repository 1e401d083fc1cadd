//! The chessboard's geometry: tiles, directions and lines.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use undercroft_engine::{Type, Value};

use crate::data::set::{Numbered, Set};

/// Numbered A1 … H1, A2 … H8, which is the order in which enemies act.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Tile(u8);

pub type TileSet = Set<Tile>;

/// A tile as an argument of a verb or a fact.
pub const TILE: Type =
    Type::Word("a tile from A1 to H8", |word| word.parse().ok().map(|tile: Tile| tile.0.into()));

impl Numbered for Tile {
    fn number(self) -> usize {
        usize::from(self.0) % 64
    }

    fn numbered(number: usize) -> Tile {
        Tile((number % 64) as u8)
    }
}

impl Tile {
    /// The tile that an argument of type [`TILE`] holds.
    pub fn of(value: Value) -> Tile {
        Tile::numbered(value.number() as usize)
    }

    const fn file(self) -> i8 {
        (self.0 % 8) as i8
    }

    const fn rank(self) -> i8 {
        (self.0 / 8) as i8
    }

    /// The tile at this position of the set-up scan, which runs H8, G8 … A8, H7 … A1, and round
    /// again.
    pub fn in_scan(position: usize) -> Tile {
        Tile::numbered(63 - position % 64)
    }

    pub fn scan_position(self) -> usize {
        63 - self.number()
    }

    /// The next tile that way, unless the board ends.
    pub const fn step(self, direction: Direction) -> Option<Tile> {
        let (east, north) = direction.offset();
        match (self.file() + east, self.rank() + north) {
            (file @ 0..8, rank @ 0..8) => Some(Tile((rank * 8 + file) as u8)),
            _ => None,
        }
    }

    /// In king's steps on an empty board.
    pub const fn distance(self, other: Tile) -> i32 {
        let (files, ranks) =
            (self.file().abs_diff(other.file()), self.rank().abs_diff(other.rank()));
        (if files > ranks { files } else { ranks }) as i32
    }

    /// The direction of the first king's step toward `other`.
    pub fn toward(self, other: Tile) -> Option<Direction> {
        let offset = ((other.file() - self.file()).signum(), (other.rank() - self.rank()).signum());
        Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
    }

    /// The neighbours that share an edge with it.
    pub fn beside(self) -> TileSet {
        Direction::ALL.into_iter().step_by(2).filter_map(|direction| self.step(direction)).collect()
    }

    /// The tiles strictly between two on one rank, file or diagonal. `None` if they share none.
    pub fn between(self, other: Tile) -> Option<TileSet> {
        let between = BETWEEN[self.number()][other.number()];
        (between != NO_LINE).then_some(TileSet::of_bits(between))
    }

    /// Whether it shares a line with `other`, with none of `screens` between.
    pub fn sees(self, other: Tile, screens: TileSet) -> bool {
        // `other` is never between, but is among the bits of `NO_LINE`.
        BETWEEN[self.number()][other.number()] & (screens | TileSet::only(other)).bits() == 0
    }

    /// The distance to the nearest of some tiles, or the greatest there is if there are none.
    pub fn distance_to(self, tiles: TileSet) -> i32 {
        SQUARES[self.number()].iter().filter(|square| *square & tiles.bits() == 0).count() as i32
    }

    /// Every tile that it sees past `screens`.
    pub fn sight(self, screens: TileSet) -> TileSet {
        let along = |ray: &u64| {
            let blockers = ray & screens.bits();
            // A ray ends at its lowest blocker if it climbs the numbers, and otherwise at its highest.
            let (climbing, falling) =
                (blockers ^ blockers.wrapping_sub(1), u64::MAX << (blockers | 1).ilog2());
            ray & if ray >> self.0 == 0 { falling } else { climbing }
        };
        TileSet::of_bits(
            RAYS[self.number()].iter().map(along).fold(1 << self.0, |all, it| all | it),
        )
    }

    /// The tiles on its rank, file and diagonals that are at most `range` away, itself included.
    pub fn lines(self, range: i32) -> TileSet {
        TileSet::of_bits(LINES[self.number()][range.clamp(0, 7) as usize])
    }
}

/// By tile, all those within 0 steps of it, within 1, and so on.
static SQUARES: [[u64; 7]; 64] = {
    let mut table = [[0; 7]; 64];
    let mut pair = 0_usize;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (across, along) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
        let mut steps = if across > along { across } else { along };
        while steps < 7 {
            table[from][steps] |= 1 << to;
            steps += 1;
        }
        pair += 1;
    }
    table
};

const NO_LINE: u64 = u64::MAX;

static BETWEEN: [[u64; 64]; 64] = {
    let mut table = [[NO_LINE; 64]; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let (from, direction) = (ray / 8, Direction::ALL[ray % 8]);
        let (mut at, mut passed) = (Tile(from as u8), 0);
        table[from][from] = 0;
        while let Some(next) = at.step(direction) {
            table[from][next.0 as usize] = passed;
            passed |= 1 << next.0;
            at = next;
        }
        ray += 1;
    }
    table
};

/// By tile and direction, all those that lie that way.
static RAYS: [[u64; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let mut at = Tile((ray / 8) as u8);
        while let Some(next) = at.step(Direction::ALL[ray % 8]) {
            table[ray / 8][ray % 8] |= 1 << next.0;
            at = next;
        }
        ray += 1;
    }
    table
};

static LINES: [[u64; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 8 * 64 {
        let (from, range, to) = (entry / 512, entry / 64 % 8, entry % 64);
        if BETWEEN[from][to] != NO_LINE && Tile(from as u8).distance(Tile(to as u8)) <= range as i32
        {
            table[from][range] |= 1 << to;
        }
        entry += 1;
    }
    table
};

impl TileSet {
    /// These tiles and all that are adjacent to them, diagonals included.
    pub fn grown(self) -> TileSet {
        const FILE_A: u64 = 0x0101_0101_0101_0101;
        let bits = self.bits();
        let rank = bits | (bits & !FILE_A) >> 1 | (bits << 1) & !FILE_A;
        TileSet::of_bits(rank | rank << 8 | rank >> 8)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.file() as u8), self.rank() + 1)
    }
}

impl FromStr for Tile {
    type Err = String;

    fn from_str(text: &str) -> Result<Tile, String> {
        match *text.to_ascii_uppercase().as_bytes() {
            [file @ b'A'..=b'H', rank @ b'1'..=b'8'] => Ok(Tile((rank - b'1') * 8 + (file - b'A'))),
            _ => Err(format!("`{text}` is not a tile")),
        }
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> String {
        tile.to_string()
    }
}

impl TryFrom<String> for Tile {
    type Error = String;

    fn try_from(text: String) -> Result<Tile, String> {
        text.parse()
    }
}

/// In counter-clockwise order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    North,
    NorthWest,
    West,
    SouthWest,
    South,
    SouthEast,
    East,
    NorthEast,
}

use Direction::*;

impl Direction {
    pub const ALL: [Direction; 8] =
        [North, NorthWest, West, SouthWest, South, SouthEast, East, NorthEast];

    /// As a model writes it.
    pub fn key(self) -> &'static str {
        match self {
            North => "north",
            NorthWest => "north_west",
            West => "west",
            SouthWest => "south_west",
            South => "south",
            SouthEast => "south_east",
            East => "east",
            NorthEast => "north_east",
        }
    }

    /// Files to the east, and ranks to the north.
    const fn offset(self) -> (i8, i8) {
        [(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)][self as usize]
    }

    /// This direction, then the other seven counter-clockwise.
    pub fn turning(self) -> impl Iterator<Item = Direction> {
        (0..8).map(move |turns| Direction::ALL[(self as usize + turns) % 8])
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key().replace('_', "-"))
    }
}
