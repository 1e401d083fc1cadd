//! What the bots work out for a whole board at once agrees with the rules, tile by tile.

use undercroft_court::{Tile, TileSet};
use undercroft_engine::Rng;

/// Every tile, with sets of others that range from empty to crowded.
fn scatterings() -> impl Iterator<Item = (Tile, TileSet)> {
    let mut rng = Rng::new(1, "tiles");
    (0..64 * 40).map(move |nth| {
        (Tile::in_scan(nth), (0..nth / 64).map(|_| Tile::in_scan(rng.below(64))).collect())
    })
}

#[test]
fn a_tiles_sight_is_all_that_it_sees() {
    for (tile, screens) in scatterings() {
        let seen = TileSet::ALL.filter(|other| tile.sees(other, screens));
        assert_eq!(tile.sight(screens).bits(), seen.bits(), "{tile} among {:x}", screens.bits());
    }
}

#[test]
fn its_distance_to_several_tiles_is_that_to_the_nearest() {
    for (tile, others) in scatterings() {
        let nearest = others.iter().map(|other| tile.distance(other)).min();
        assert_eq!(tile.distance_to(others), nearest.unwrap_or(7));
    }
}
