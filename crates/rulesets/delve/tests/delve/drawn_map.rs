//! A position drawn as text: a row to a line, with the odd columns half a hex lower than drawn.

use undercroft_delve::{Hex, HexSet, Map};

/// `#` is a wall, `o` an obstacle, `_` off the map, and anything else floor.
pub struct DrawnMap(Vec<(char, Hex)>);

impl DrawnMap {
    pub fn new(text: &str) -> DrawnMap {
        let mut hexes = Vec::new();
        for (line, row) in text.trim().lines().zip(0..) {
            for (symbol, column) in line.chars().filter(|it| *it != ' ').zip(0..) {
                hexes.push((symbol, Hex::at(column, row).unwrap()));
            }
        }
        DrawnMap(hexes)
    }

    pub fn all(&self, symbol: char) -> HexSet {
        self.0.iter().filter(|(it, _)| *it == symbol).map(|(_, hex)| *hex).collect()
    }

    pub fn one(&self, symbol: char) -> Hex {
        self.all(symbol).first().unwrap()
    }

    pub fn map(&self) -> Map {
        let drawn: HexSet = self.0.iter().map(|(_, hex)| *hex).collect();
        Map::new(drawn - self.all('_'), self.all('#'), self.all('o'))
    }
}
