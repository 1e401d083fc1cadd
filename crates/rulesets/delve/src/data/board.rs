//! The public state of a campaign: the map in play, its figures, and each hero's sheet and turn.

use serde::{Deserialize, Serialize};
use undercroft_engine::{CardId, Figure, Scene, Seat, limits};

use crate::Delve;
use crate::data::content::{Scenario, Stat};
use crate::data::hex::{COLUMNS, Hex, HexSet, ROWS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    /// An index into the scenarios.
    pub scenario: u8,
    pub in_town: bool,
    /// By slot.
    pub pieces: [Piece; limits::FIGURES],
    /// By slot, where the last figure to fall had stood.
    pub falls: [Hex; limits::FIGURES],
    pub hero_hexes: HexSet,
    pub monster_hexes: HexSet,
    pub traps: HexSet,
    /// How many lie on each hex.
    pub coins: [u8; COLUMNS * ROWS],
    pub key: Option<Hex>,
    pub key_found: bool,
    pub record: Record,
    /// How many of each kind have been defeated in this try.
    pub defeated: [u8; limits::KINDS],
    /// For the heroes' modifier deck, then the monsters'.
    pub reshuffle_due: [bool; 2],
    /// By seat. Empty until the first scenario is set up.
    pub sheets: Option<[HeroSheet; limits::SEATS]>,
    /// The hero's turn that is under way.
    pub turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Piece {
    pub hex: Hex,
    pub hp: i16,
    pub full_hp: i16,
    /// Its full hit points before its statuses add to them.
    pub base_hp: i16,
    pub summoned: bool,
    /// A monster's behaviour card for this round, or the card that a resting hero will lose.
    pub card: Option<CardId>,
    /// Its place in this round's order.
    pub place: Option<u8>,
    /// Missing for a hero whose cards are still secret.
    pub initiative: Option<u8>,
}

/// How the campaign has gone so far. No rule reads it, but the bots measure their progress by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Those that the party has carried out of their scenarios.
    pub keys: u8,
    /// How often a scenario has been set up again.
    pub retries: u8,
}

impl Record {
    pub fn is_blank(&self) -> bool {
        *self == Record::default()
    }
}

/// What a hero keeps through the campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeroSheet {
    pub gold: i32,
    pub xp: i32,
    /// A bit for each of the game's items.
    pub items: u64,
    pub shopping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub hero: Figure,
    /// As played, the leading card first.
    pub cards: [CardId; 2],
    /// Whether the second card gives the top half.
    pub swapped: bool,
    /// For the top and the bottom: whether the card's own half was chosen, not the basic action.
    pub chosen: [bool; 2],
}

impl Turn {
    /// The card that gives the top half (0) or the bottom half (1).
    pub fn card_for(&self, half: usize) -> CardId {
        self.cards[half ^ usize::from(self.swapped)]
    }
}

impl Default for Board {
    fn default() -> Board {
        Board {
            scenario: 0,
            in_town: false,
            pieces: [Piece::default(); limits::FIGURES],
            falls: [Hex::default(); limits::FIGURES],
            hero_hexes: HexSet::default(),
            monster_hexes: HexSet::default(),
            traps: HexSet::default(),
            coins: [0; COLUMNS * ROWS],
            key: None,
            key_found: false,
            record: Record::default(),
            defeated: [0; limits::KINDS],
            reshuffle_due: [false; 2],
            sheets: None,
            turn: None,
        }
    }
}

impl Board {
    pub fn piece(&self, figure: Figure) -> &Piece {
        &self.pieces[figure.slot()]
    }

    pub fn piece_mut(&mut self, figure: Figure) -> &mut Piece {
        &mut self.pieces[figure.slot()]
    }

    pub fn hex(&self, figure: Figure) -> Hex {
        self.piece(figure).hex
    }

    pub fn sheet(&self, seat: Seat) -> HeroSheet {
        self.sheets.map(|sheets| sheets[seat.index()]).unwrap_or_default()
    }

    pub fn sheet_mut(&mut self, seat: Seat) -> &mut HeroSheet {
        &mut self.sheets.get_or_insert_default()[seat.index()]
    }

    fn side_mut(&mut self, is_hero: bool) -> &mut HexSet {
        if is_hero { &mut self.hero_hexes } else { &mut self.monster_hexes }
    }

    pub fn put(&mut self, figure: Figure, is_hero: bool, piece: Piece) {
        *self.piece_mut(figure) = piece;
        self.side_mut(is_hero).add(piece.hex);
    }

    pub fn lift(&mut self, figure: Figure, is_hero: bool) -> Piece {
        let piece = std::mem::take(self.piece_mut(figure));
        self.side_mut(is_hero).remove(piece.hex);
        piece
    }

    pub fn shift(&mut self, figure: Figure, is_hero: bool, hex: Hex) {
        let piece = self.lift(figure, is_hero);
        self.put(figure, is_hero, Piece { hex, ..piece });
    }
}

/// What verbs, questions and views all ask of a scene.
pub trait SceneExt<'a> {
    fn scenario(&self) -> &'a Scenario;

    /// The heroes or the monsters in play, by slot.
    fn side(&self, heroes: bool) -> impl Iterator<Item = Figure> + Clone;

    /// The sum of what a figure's statuses add to a stat.
    fn stat(&self, figure: Figure, stat: Stat) -> i32;

    fn is_immobile(&self, figure: Figure) -> bool;
    /// Where a figure stands, or where it fell.
    fn last_hex(&self, figure: Figure) -> Hex;
}

impl<'a> SceneExt<'a> for Scene<'a, Delve> {
    fn scenario(&self) -> &'a Scenario {
        &self.rules().scenarios[usize::from(self.board().scenario)]
    }

    fn side(&self, heroes: bool) -> impl Iterator<Item = Figure> + Clone {
        let rules = self.rules();
        self.figures().filter(move |figure| rules.is_hero(*figure) == heroes)
    }

    fn stat(&self, figure: Figure, stat: Stat) -> i32 {
        let status_rules = &self.rules().status_rules;
        let adds = self.statuses(figure).map(|(status, amount)| {
            status_rules[status.index()].adds[stat as usize].saturating_mul(amount)
        });
        adds.fold(0, i32::saturating_add)
    }

    fn last_hex(&self, figure: Figure) -> Hex {
        let board = self.board();
        self.in_play(Some(figure)).map_or(board.falls[figure.slot()], |_| board.hex(figure))
    }

    fn is_immobile(&self, figure: Figure) -> bool {
        self.statuses(figure)
            .any(|(status, _)| self.rules().status_rules[status.index()].stops_moving)
    }
}
