//! The whole of a game in progress. Copying one over another allocates nothing.

mod attributes;
mod flow;
mod knowledge;
mod locals;
mod piles;
mod roster;
mod spare;
mod statuses;

use arrayvec::ArrayVec;

pub(crate) use attributes::Changed;
pub(crate) use flow::{Flow, Frame, GroupStage, Role, RoleMap, Strand, Task};
pub(crate) use knowledge::{CardRef, Clue, Mark};
pub(crate) use locals::HeldValue;
pub(crate) use piles::{CardMove, PileStore};
pub(crate) use roster::Roster;
pub use roster::{Figure, Lineup};
pub(crate) use statuses::{HeldStatus, StatusList};

use crate::program::EndingId;
use crate::{Ban, Program, Ruleset, Seat, SeatSet, limits};

#[derive(Debug)]
pub struct State<R: Ruleset> {
    pub(crate) players: u8,
    pub(crate) flow: Flow,
    pub(crate) roster: Roster,
    pub(crate) statuses: StatusList,
    pub(crate) piles: PileStore,
    pub(crate) counters: ArrayVec<i32, { limits::COUNTERS }>,
    /// The attributes that are not as they started, in order.
    pub(crate) attributes: Vec<Changed>,
    /// The ruleset's own part, which is wholly public.
    pub(crate) board: R::Board,
    /// What the bots of a simulation must do without.
    pub(crate) ban: Option<Ban>,
}

/// For the lists that are empty in most games.
#[inline(always)]
fn copy_list<T: Copy>(list: &mut Vec<T>, other: &[T]) {
    list.clear();
    if !other.is_empty() {
        list.extend_from_slice(other);
    }
}

// Derived, these two would ask the same of `R`.
impl<R: Ruleset> Clone for State<R> {
    fn clone(&self) -> State<R> {
        State {
            players: self.players,
            flow: self.flow.clone(),
            roster: self.roster,
            statuses: self.statuses.clone(),
            piles: self.piles.clone(),
            counters: self.counters.clone(),
            attributes: self.attributes.clone(),
            board: self.board,
            ban: self.ban,
        }
    }

    /// Much quicker than a new clone, since it copies only what is in use and moves nothing.
    fn clone_from(&mut self, other: &State<R>) {
        let State { players, flow, roster, statuses, piles, counters, attributes, board, ban } =
            other;
        (self.players, self.roster, self.board, self.ban) = (*players, *roster, *board, *ban);
        self.flow.copy(flow);
        self.statuses.0.clone_from(&statuses.0);
        self.piles.copy(piles);
        self.counters.clone_from(counters);
        copy_list(&mut self.attributes, attributes);
    }
}

impl<R: Ruleset> PartialEq for State<R> {
    fn eq(&self, other: &State<R>) -> bool {
        let State { players, flow, roster, statuses, piles, counters, attributes, board, ban: _ } =
            self;
        (players, flow, roster, statuses)
            == (&other.players, &other.flow, &other.roster, &other.statuses)
            && (piles, counters, attributes, board)
                == (&other.piles, &other.counters, &other.attributes, &other.board)
    }
}

impl<R: Ruleset> State<R> {
    /// The state before the flow's first step.
    pub(crate) fn new(program: &Program, players: u8) -> State<R> {
        State {
            players,
            flow: Flow::new(program.flow),
            roster: Roster::default(),
            statuses: StatusList::default(),
            piles: PileStore::new(program, players),
            counters: program.counters.iter().map(|counter| counter.start).collect(),
            attributes: Vec::new(),
            board: R::Board::default(),
            ban: None,
        }
    }

    pub fn players(&self) -> u8 {
        self.players
    }

    /// Rounds begun, over the whole game.
    pub fn rounds(&self) -> u32 {
        self.flow.rounds
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<EndingId> {
        self.flow.ending.filter(|_| self.flow.frames.is_empty())
    }

    /// Whether the seats are choosing at the same time, in secret.
    pub fn is_together(&self) -> bool {
        self.flow.frames.last().is_some_and(|frame| matches!(frame.task, Task::Together(_)))
    }

    /// The frame at whose question a seat stands: its own inside `together`, and otherwise the top one.
    pub(crate) fn frame_of(&self, seat: Seat) -> Option<&Frame> {
        let own = self.flow.strands.get(seat.index()).and_then(|strand| strand.frames.last());
        own.or(self.flow.frames.last())
    }

    /// The seats that have made their secret choices and are waiting for the others.
    pub fn ready(&self) -> SeatSet {
        let seats = Seat::all(self.players).zip(&self.flow.strands);
        let ready = seats.filter(|(_, strand)| strand.ready);
        ready.fold(SeatSet::NONE, |seats, (seat, _)| seats.and(SeatSet::only(seat)))
    }
}
