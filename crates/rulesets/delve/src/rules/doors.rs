//! Opening a door, and setting up the room behind it.

use undercroft_engine::{Figure, Play, StepResult, Term, TriggerContext};

use crate::Delve;
use crate::data::events::{BoardEvent, Event};
use crate::data::hex::{Hex, HexSet};
use crate::rules::campaign;

pub static OPENED: Term =
    Term::new("door_opened", "A hero opens a door.").reads("{subject} opens a door");

/// The room's monsters have no card and no place in the order, and so first act in the next round.
pub fn open(play: &mut Play<Delve>, hero: Figure, hex: Hex) -> StepResult {
    let scenario = &play.rules().scenarios[usize::from(play.board().scenario)];
    let board = play.board_mut();
    board.shut.remove(hex);
    let lit = scenario.room(HexSet::only(hex), board.shut) & board.dark;
    board.dark = board.dark - lit;
    for &(kind, at) in scenario.monsters.iter().filter(|(_, at)| lit.has(*at)) {
        campaign::spawn(play, kind, at, false)?;
    }
    play.emit(|scene| Event::Board(BoardEvent::Opened { hero: scene.tag(hero), hex }));
    play.fire(&OPENED, TriggerContext { subject: Some(hero), source: Some(hero), amount: 0 })
}
