//! The public state of a climb: who stands where, how hurt they are, and the turn in hand.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use undercroft_engine::{CardId, Figure, Seat, limits};

use crate::data::content::{MOST_ALLIES, MOST_FRONTLINE};
use crate::data::turn::Turn;

/// One of the table's fixed places. Slots count from 0 here, and from 1 in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum Place {
    #[default]
    Boss,
    Front(u8),
    Hero(Seat),
    Ally(Seat, u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Piece {
    pub place: Place,
    pub wounds: i16,
    pub limit: i16,
    /// An ally at Level 2.
    pub boosted: bool,
    /// The face that an enemy's die shows, from 0. One that has just been summoned has none.
    pub intention: Option<u8>,
    /// An ally's die, or an enemy's card.
    pub card: Option<CardId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    /// An index into the encounters.
    pub encounter: u8,
    pub lead: Seat,
    /// The frontline from the left, and last the boss.
    pub enemies: [Option<Figure>; MOST_FRONTLINE + 1],
    /// For each seat, its hero and then its ally slots.
    pub party: [[Option<Figure>; 1 + MOST_ALLIES]; limits::SEATS],
    /// By the figure's slot.
    pub pieces: [Piece; limits::FIGURES],
    pub fallen_heroes: u8,
    /// How many packets of damage have landed in this exchange.
    pub packets: u16,
    pub last_blocker: Option<Figure>,
    pub turn: Turn,
    /// What each hero has gained outside its turn, and begins the next one with.
    pub energy_ahead: [u16; limits::SEATS],
}

impl Default for Board {
    fn default() -> Board {
        Board {
            encounter: 0,
            lead: Seat::FIRST,
            energy_ahead: Default::default(),
            enemies: Default::default(),
            party: Default::default(),
            pieces: [Piece::default(); limits::FIGURES],
            fallen_heroes: 0,
            packets: 0,
            last_blocker: None,
            turn: Turn::default(),
        }
    }
}

impl Board {
    #[inline]
    pub fn piece(&self, figure: Figure) -> &Piece {
        &self.pieces[figure.slot()]
    }

    #[inline]
    pub fn piece_mut(&mut self, figure: Figure) -> &mut Piece {
        &mut self.pieces[figure.slot()]
    }

    pub fn at(&mut self, place: Place) -> &mut Option<Figure> {
        match place {
            Place::Boss => &mut self.enemies[MOST_FRONTLINE],
            Place::Front(slot) => &mut self.enemies[usize::from(slot)],
            Place::Hero(seat) => &mut self.party[seat.index()][0],
            Place::Ally(seat, slot) => &mut self.party[seat.index()][1 + usize::from(slot)],
        }
    }

    pub fn put(&mut self, figure: Figure, piece: Piece) {
        *self.at(piece.place) = Some(figure);
        *self.piece_mut(figure) = piece;
    }

    pub fn lift(&mut self, figure: Figure) -> Piece {
        let piece = std::mem::take(self.piece_mut(figure));
        *self.at(piece.place) = None;
        self.last_blocker = self.last_blocker.filter(|blocker| *blocker != figure);
        piece
    }

    /// In frontline order, and then the boss.
    pub fn enemies(&self) -> impl Iterator<Item = Figure> + Clone {
        self.enemies.iter().flatten().copied()
    }

    pub fn minions(&self) -> impl Iterator<Item = Figure> + Clone {
        self.enemies[..MOST_FRONTLINE].iter().flatten().copied()
    }

    pub fn boss(&self) -> Option<Figure> {
        self.enemies[MOST_FRONTLINE]
    }

    pub fn hero(&self, seat: Seat) -> Option<Figure> {
        self.party[seat.index()][0]
    }

    /// In seat order.
    pub fn heroes(&self) -> impl Iterator<Item = Figure> + Clone {
        self.party.iter().filter_map(|side| side[0])
    }

    /// In slot order.
    pub fn allies_of(&self, seat: Seat) -> impl Iterator<Item = Figure> + Clone {
        self.party[seat.index()][1..].iter().flatten().copied()
    }

    pub fn allies(&self) -> impl Iterator<Item = Figure> + Clone {
        self.party.iter().flat_map(|side| &side[1..]).flatten().copied()
    }

    /// Each hero followed by its allies.
    pub fn defenders(&self) -> impl Iterator<Item = Figure> + Clone {
        self.party.as_flattened().iter().flatten().copied()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Place::Boss => f.write_str("boss"),
            Place::Front(slot) => write!(f, "front-{}", slot + 1),
            Place::Hero(seat) => write!(f, "hero-{}", seat.number()),
            Place::Ally(seat, slot) => write!(f, "ally-{}-{}", seat.number(), slot + 1),
        }
    }
}

impl From<Place> for String {
    fn from(place: Place) -> String {
        place.to_string()
    }
}

impl TryFrom<String> for Place {
    type Error = String;

    fn try_from(text: String) -> Result<Place, String> {
        let seat = |number| Seat::try_from(u8::from_str(number).ok()?).ok();
        let slot = |number, slots: usize| {
            u8::from_str(number).ok()?.checked_sub(1).filter(|slot| usize::from(*slot) < slots)
        };
        let place = match text.split('-').collect::<Vec<_>>()[..] {
            ["boss"] => Some(Place::Boss),
            ["front", at] => slot(at, MOST_FRONTLINE).map(Place::Front),
            ["hero", of] => seat(of).map(Place::Hero),
            ["ally", of, at] => {
                seat(of).zip(slot(at, MOST_ALLIES)).map(|it| Place::Ally(it.0, it.1))
            }
            _ => None,
        };
        place.ok_or_else(|| format!("there is no place `{text}`"))
    }
}
