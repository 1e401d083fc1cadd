//! A map's terrain, with range and sight worked out once for every hex.

use crate::data::hex::{COLUMNS, Hex, HexSet, ROWS};
use crate::data::sight;

#[derive(Clone, Debug)]
pub struct Map {
    /// The floor, less its obstacles.
    walkable: HexSet,
    /// By hex. Empty for one that is not floor.
    outlooks: Vec<Surroundings>,
}

#[derive(Clone, Debug, Default)]
struct Surroundings {
    in_sight: HexSet,
    /// The floor within range 0, within range 1, and so on, until there is no more.
    within: Vec<HexSet>,
}

impl Map {
    /// Obstacles stand on the floor. A hex that is neither floor nor wall is off the map: it can be
    /// seen across, but neither walked over nor counted through.
    pub fn new(floor: HexSet, walls: HexSet, obstacles: HexSet) -> Map {
        let floor = floor - walls;
        let mut outlooks = vec![Surroundings::default(); COLUMNS * ROWS];
        for from in floor.iter() {
            let mut all = HexSet::default();
            let within = HexSet::only(from).rings(floor).map(|ring| {
                all = all | ring;
                all
            });
            outlooks[from.index()] = Surroundings {
                in_sight: floor.iter().filter(|to| sight::is_clear(from, *to, walls)).collect(),
                within: within.collect(),
            };
        }
        Map { walkable: floor - obstacles, outlooks }
    }

    pub fn walkable(&self) -> HexSet {
        self.walkable
    }

    /// The fewest steps between two hexes round walls. Obstacles and figures do not lengthen it.
    pub fn range(&self, from: Hex, to: Hex) -> Option<usize> {
        self.outlooks[from.index()].within.iter().position(|within| within.has(to))
    }

    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        self.outlooks[from.index()].in_sight.has(to)
    }

    /// The hexes within `range` of a hex and in its sight. Both work the same both ways.
    pub fn in_reach(&self, of: Hex, range: usize) -> HexSet {
        let Surroundings { in_sight, within } = &self.outlooks[of.index()];
        *in_sight & within.get(range).or(within.last()).copied().unwrap_or_default()
    }
}
