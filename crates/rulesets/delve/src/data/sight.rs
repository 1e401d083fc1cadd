//! Lines of sight, from centre to centre, in exact integers.
//!
//! A hex is where three strips cross, one between each pair of its opposite edges. Measured across
//! those strips, a centre has whole coordinates and every edge lies exactly 1 from it.

use crate::data::hex::{Hex, HexSet};

/// The axial step to the neighbour beyond each strip's far edge.
const ACROSS: [[i32; 2]; 3] = [[1, 0], [0, 1], [1, -1]];

fn strips([q, r]: [i32; 2]) -> [i32; 3] {
    [2 * q + r, q + 2 * r, q - r]
}

/// Whether no wall blocks the straight line between two centres.
pub fn is_clear(from: Hex, to: Hex, walls: HexSet) -> bool {
    !walls.iter().any(|wall| match contact(from, to, wall) {
        LineContact::AtMostACorner => false,
        LineContact::Inside => true,
        LineContact::AlongEdge { beyond } => beyond.is_some_and(|hex| walls.has(hex)),
    })
}

enum LineContact {
    AtMostACorner,
    Inside,
    /// `beyond` is the other hex at that edge, unless it is off every map.
    AlongEdge {
        beyond: Option<Hex>,
    },
}

/// A point on the line, from 0 at its start to 1 at its end.
#[derive(Clone, Copy)]
struct Fraction(i32, i32);

impl Fraction {
    fn is_before(self, other: Fraction) -> bool {
        self.0 * other.1 < other.0 * self.1
    }
}

/// Cuts the line down to the part that lies in each of the hex's strips in turn.
fn contact(from: Hex, to: Hex, hex: Hex) -> LineContact {
    let [q, r] = hex.to_axial();
    let [start, end, centre] = [from, to, hex].map(|hex| strips(hex.to_axial()));
    let (mut enters, mut leaves) = (Fraction(0, 1), Fraction(1, 1));
    let mut contact = LineContact::Inside;
    for (strip, [across_q, across_r]) in ACROSS.into_iter().enumerate() {
        let (offset, slope) = (start[strip] - centre[strip], end[strip] - start[strip]);
        match (slope, offset) {
            (0, 0) => {}
            (0, -1 | 1) => {
                let beyond = Hex::axial([q + offset * across_q, r + offset * across_r]);
                contact = LineContact::AlongEdge { beyond };
            }
            (0, _) => return LineContact::AtMostACorner,
            _ => {
                let edge = |side: i32| Fraction(side - offset * slope.signum(), slope.abs());
                if enters.is_before(edge(-1)) {
                    enters = edge(-1);
                }
                if edge(1).is_before(leaves) {
                    leaves = edge(1);
                }
            }
        }
    }
    if enters.is_before(leaves) { contact } else { LineContact::AtMostACorner }
}
