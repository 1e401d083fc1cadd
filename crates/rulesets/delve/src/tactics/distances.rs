//! The steps and the range between any two hexes of a scenario, worked out once.

use crate::data::content::Scenario;
use crate::data::hex::{COLUMNS, Hex, HexSet, ROWS};

/// What stands for no way, and for out of sight.
pub const FAR: u8 = 40;

#[derive(Clone, Copy)]
pub struct Between {
    /// Over the floor and round obstacles, as if no figure stood there.
    pub steps: u8,
    /// If they see each other.
    pub range: u8,
}

pub struct Distances {
    /// By hex, its number among those of the floor.
    numbers: [u16; COLUMNS * ROWS],
    floor: usize,
    between: Vec<Between>,
    to_exit: Vec<u8>,
}

impl Distances {
    pub fn of(scenario: &Scenario) -> Distances {
        let (map, hexes) = (&scenario.map, scenario.floor.iter().collect::<Vec<Hex>>());
        let mut numbers = [0; COLUMNS * ROWS];
        (0..).zip(&hexes).for_each(|(number, hex)| numbers[hex.index()] = number);
        let steps_from = |start: HexSet| {
            let mut steps = vec![FAR; hexes.len()];
            for (count, ring) in (0..FAR).zip(start.rings(map.walkable())) {
                ring.iter().for_each(|hex| steps[usize::from(numbers[hex.index()])] = count);
            }
            steps
        };
        let mut between = Vec::new();
        for &from in &hexes {
            between.extend(steps_from(HexSet::only(from)).into_iter().zip(&hexes).map(
                |(steps, to)| {
                    let range = map.range(from, *to).filter(|_| map.sees(from, *to));
                    Between { steps, range: range.map_or(FAR, |range| range.min(FAR.into()) as u8) }
                },
            ));
        }
        Distances { to_exit: steps_from(scenario.exits), numbers, floor: hexes.len(), between }
    }

    #[inline]
    fn number(&self, hex: Hex) -> usize {
        self.numbers[hex.index()].into()
    }

    #[inline]
    pub fn between(&self, from: Hex, to: Hex) -> Between {
        self.between[self.number(from) * self.floor + self.number(to)]
    }

    #[inline]
    pub fn to_exit(&self, from: Hex) -> u8 {
        self.to_exit[self.number(from)]
    }
}

impl Between {
    /// About how many steps one must take to hit the other.
    #[inline]
    pub fn steps_to_hit(self, range: i32) -> i32 {
        if i32::from(self.range) <= range { 0 } else { (i32::from(self.steps) - range).max(1) }
    }
}
