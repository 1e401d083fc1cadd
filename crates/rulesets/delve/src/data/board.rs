//! The public state of a campaign: the map in play, its figures, and each hero's sheet and turn.

use serde::{Deserialize, Serialize};
use undercroft_engine::{CardId, Figure, KindId, Scene, Seat, limits};

use crate::Delve;
use crate::data::content::{Scenario, Side, Stat, StatusRules};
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
    pub ally_hexes: HexSet,
    pub monster_hexes: HexSet,
    /// The doors that have yet to be opened, and the floor behind them.
    pub shut: HexSet,
    pub dark: HexSet,
    /// By seat, the heroes that have been picked from the roster.
    pub picked: [Option<KindId>; limits::SEATS],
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
    /// The seat whose hero an ally goes with.
    pub summoner: Option<Seat>,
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
            ally_hexes: HexSet::default(),
            shut: HexSet::default(),
            dark: HexSet::default(),
            picked: [None; limits::SEATS],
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

    /// The hexes that figures stand on.
    pub fn taken(&self) -> HexSet {
        self.hero_hexes | self.ally_hexes | self.monster_hexes
    }

    fn side_mut(&mut self, side: Side) -> &mut HexSet {
        match side {
            Side::Hero => &mut self.hero_hexes,
            Side::Ally => &mut self.ally_hexes,
            Side::Monster => &mut self.monster_hexes,
        }
    }

    pub fn put(&mut self, figure: Figure, side: Side, piece: Piece) {
        *self.piece_mut(figure) = piece;
        self.side_mut(side).add(piece.hex);
    }

    pub fn lift(&mut self, figure: Figure, side: Side) -> Piece {
        let piece = std::mem::take(self.piece_mut(figure));
        self.side_mut(side).remove(piece.hex);
        piece
    }

    pub fn shift(&mut self, figure: Figure, side: Side, hex: Hex) {
        let piece = self.lift(figure, side);
        self.put(figure, side, Piece { hex, ..piece });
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

    fn is_invisible(&self, figure: Figure) -> bool;

    fn flies(&self, figure: Figure) -> bool;

    /// Where figures may stand: the floor with no obstacle, less shut doors and what lies behind them.
    fn ground(&self) -> HexSet;

    /// Where a figure may pass. On foot, that is the ground with no foe on it.
    fn way_for(&self, figure: Figure, is_airborne: bool) -> HexSet;

    /// The kind of a seat's hero, once it has one.
    fn hero_of(&self, seat: Seat) -> Option<KindId>;

    /// Those that are still behind doors.
    fn lurking(&self) -> impl Iterator<Item = KindId>;
    /// Where a figure stands, or where it fell.
    fn last_hex(&self, figure: Figure) -> Hex;
}

impl<'a> SceneExt<'a> for Scene<'a, Delve> {
    fn scenario(&self) -> &'a Scenario {
        &self.rules().scenarios[usize::from(self.board().scenario)]
    }

    fn side(&self, heroes: bool) -> impl Iterator<Item = Figure> + Clone {
        let rules = self.rules();
        let side = if heroes { Side::Hero } else { Side::Monster };
        self.figures().filter(move |figure| rules.side(*figure) == side)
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
        has_status(self, figure, |it| it.stops_moving)
    }

    fn is_invisible(&self, figure: Figure) -> bool {
        has_status(self, figure, |it| it.invisible)
    }

    fn flies(&self, figure: Figure) -> bool {
        self.rules().figures[figure.kind().index()].flies()
            || has_status(self, figure, |it| it.flies)
    }

    #[inline]
    fn ground(&self) -> HexSet {
        self.scenario().map.walkable() - self.board().shut - self.board().dark
    }

    #[inline]
    fn way_for(&self, figure: Figure, is_airborne: bool) -> HexSet {
        let board = self.board();
        match self.rules().side(figure) {
            _ if is_airborne => self.scenario().floor - board.shut - board.dark,
            Side::Monster => self.ground() - board.hero_hexes - board.ally_hexes,
            Side::Hero | Side::Ally => self.ground() - board.monster_hexes,
        }
    }

    #[inline]
    fn hero_of(&self, seat: Seat) -> Option<KindId> {
        let rules = self.rules();
        if rules.roster.is_some() {
            self.board().picked[seat.index()]
        } else {
            Some(rules.heroes[seat.index()])
        }
    }

    #[inline]
    fn lurking(&self) -> impl Iterator<Item = KindId> {
        let dark = self.board().dark;
        let monsters = if dark.is_empty() { &[][..] } else { &self.scenario().monsters };
        monsters.iter().filter(move |(_, hex)| dark.has(*hex)).map(|(kind, _)| *kind)
    }
}

#[inline]
fn has_status(scene: &Scene<Delve>, figure: Figure, is_it: fn(&StatusRules) -> bool) -> bool {
    scene.statuses(figure).any(|(status, _)| is_it(&scene.rules().status_rules[status.index()]))
}
