//! Seats at the table, and sets of them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits;

/// One player's place. Counted from 1 in JSON and in words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Seat = Seat(0);

    /// The seats of a table of `players`, in order.
    pub fn all(players: u8) -> impl Iterator<Item = Seat> + Clone {
        (0..players.min(limits::SEATS as u8)).map(Seat)
    }

    /// The seat that gets the `nth` of something dealt round the table, counting from 0.
    pub fn dealt(nth: usize, players: u8) -> Seat {
        Seat((nth % usize::from(players).clamp(1, limits::SEATS)) as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.number()
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(number: u8) -> Result<Seat, String> {
        match usize::from(number) {
            1..=limits::SEATS => Ok(Seat(number - 1)),
            _ => Err(format!("there is no seat {number}")),
        }
    }
}

/// The seats that someone holds, or that may see something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSet(u8);

impl SeatSet {
    /// A watcher's seats: it sees only what is open.
    pub const NONE: SeatSet = SeatSet(0);
    pub const ALL: SeatSet = SeatSet(u8::MAX);

    pub fn only(seat: Seat) -> SeatSet {
        SeatSet(1 << seat.0)
    }

    pub fn has(self, seat: Seat) -> bool {
        self.meets(SeatSet::only(seat))
    }

    pub fn meets(self, other: SeatSet) -> bool {
        self.0 & other.0 != 0
    }

    pub fn and(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 | other.0)
    }

    pub fn without(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & !other.0)
    }
}
