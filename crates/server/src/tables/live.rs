//! A table at its latest moment: who sees what, who is asked what, and taking a choice.

use std::sync::Arc;

use undercroft_game::{Ask, BotKind, Event, Game, Json, Match, Seat, SeatSet};

use super::Visitor;
use super::log::marked;
use super::rows::{MomentRecord, TableHead};
use crate::wire::{Advance, Choose, Failure, FailureKind, HOST, PersonId, Position};

/// A table's game at its latest moment, with any choices that have yet to be saved.
pub struct LiveTable {
    pub head: TableHead,
    pub game: Arc<dyn Game>,
    pub state: Box<dyn Match>,
    /// Whose the latest choice was, if undo may take it back.
    pub undoable: Option<PersonId>,
    /// The version that is in the saves, and the moments since.
    pub saved: u32,
    pub unsaved: Vec<MomentRecord>,
    /// The events of each of those, by its number.
    pub news: Vec<(u32, Vec<Event>)>,
}

pub fn stale() -> Failure {
    FailureKind::Stale.with("the table has moved on since then, so nothing was done")
}

impl TableHead {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.asked.len() as u8)
    }

    fn seats_where(&self, holds: impl Fn(usize) -> bool) -> SeatSet {
        let others = self.seats().filter(|seat| !holds(seat.index()));
        others.fold(SeatSet::ALL, |seats, seat| seats.without(SeatSet::only(seat)))
    }

    /// The person who plays a seat, unless a bot does.
    fn player(&self, seat: usize) -> Option<PersonId> {
        self.bots[seat].is_none().then_some(self.chairs[seat].holder)
    }

    /// A seat's holder, and the bot that plays it for them, if one does.
    pub fn sitter(&self, seat: Seat) -> (PersonId, Option<BotKind>) {
        (self.chairs[seat.index()].holder, self.bots[seat.index()])
    }

    pub fn check_sets_bots_going(&self, person: PersonId) -> Result<(), Failure> {
        match person == HOST || self.chairs.iter().any(|chair| chair.holder == person) {
            true => Ok(()),
            false => Err(FailureKind::Forbidden.with("only the players set the bots going")),
        }
    }

    /// Each seat that has something to decide, with the seat whose player decides it. They differ
    /// where a bot leaves one of the party's choices to a person.
    pub fn deciders(&self, (waited_for, is_for_party): (SeatSet, bool)) -> Vec<(Seat, Seat)> {
        let is_person = |seat: &Seat| self.player(seat.index()).is_some();
        let deputy = self.seats().find(is_person).filter(|_| is_for_party);
        let seats = self.seats().filter(|seat| waited_for.has(*seat));
        seats.map(|seat| (seat, deputy.filter(|_| !is_person(&seat)).unwrap_or(seat))).collect()
    }

    pub fn seats_of_bot(&self, bot: BotKind) -> SeatSet {
        self.seats_where(|seat| self.bots[seat] == Some(bot))
    }

    pub fn plays(&self, person: PersonId) -> bool {
        self.seats().any(|seat| self.player(seat.index()) == Some(person))
    }

    /// Whose secrets a person may see. There are none once the game is over, or among the host's
    /// bots.
    pub fn seen_by(&self, person: PersonId) -> SeatSet {
        let is_alone = person == HOST && self.chairs.iter().all(|chair| chair.holder == HOST);
        let sees_all = self.result.is_some() || (is_alone && !self.plays(HOST));
        self.seats_where(|seat| sees_all || self.player(seat) == Some(person))
    }

    fn acted_by(&self, person: PersonId, deciders: &[(Seat, Seat)]) -> SeatSet {
        let decider =
            |seat| deciders.iter().find(|it| it.0.index() == seat).map_or(seat, |it| it.1.index());
        self.seats_where(|seat| self.player(decider(seat)) == Some(person))
    }

    fn first_bot(&self, deciders: &[(Seat, Seat)]) -> Option<(Seat, BotKind)> {
        deciders.iter().find_map(|&(_, seat)| Some(seat).zip(self.bots[seat.index()]))
    }

    /// Begins a new version, with a new question for all seats or for one.
    fn bump(&mut self, only: Option<Seat>) {
        self.version = self.version.wrapping_add(1);
        for seat in self.seats().filter(|seat| only.is_none_or(|only| only == *seat)) {
            self.asked[seat.index()] = self.version;
        }
    }

    /// Begins a version that a page cannot reach by playing more events, and so must read whole.
    pub fn rewind(&mut self) {
        self.bump(None);
        (self.rewound, self.bot_run) = (self.version, 0);
    }

    /// Begins a version in which these seats have other players. The rest keep their questions, and so
    /// whatever has been picked for them.
    pub fn reseat(&mut self, moved: &[Seat]) {
        self.version = self.version.wrapping_add(1);
        moved.iter().for_each(|seat| self.asked[seat.index()] = self.version);
        (self.rewound, self.reseated, self.bot_run) = (self.version, self.version, 0);
    }

    /// Notes what the list of tables shows of `state`.
    pub fn stand_at(&mut self, moment: u32, state: &dyn Match) {
        let result = state.outcome().map(|outcome| outcome.result);
        (self.moment, self.round, self.result) = (moment, state.round(), result);
        self.waits = state.waits_for().ok();
    }
}

impl LiveTable {
    fn deciders(&self) -> Result<Vec<(Seat, Seat)>, Failure> {
        Ok(self.head.deciders(self.head.waits.map_or_else(|| self.state.waits_for(), Ok)?))
    }

    /// The seats for which a person may choose now.
    pub fn acted_by(&self, person: PersonId) -> Result<SeatSet, Failure> {
        Ok(self.head.acted_by(person, &self.deciders()?))
    }

    /// The first bot that has something to decide.
    pub fn bot_to_move(&self) -> Result<Option<(Seat, BotKind)>, Failure> {
        Ok(self.head.first_bot(&self.deciders()?))
    }

    /// A choice is stale if its seat has been asked something else since it was offered.
    pub fn check_fresh(&self, seats: SeatSet, request: &Choose) -> Result<(), Failure> {
        if request.version == self.head.version {
            return Ok(());
        }
        let choices = self.state.ask(seats)?.map(|ask| ask.choices).unwrap_or_default();
        let offer = choices.iter().find(|offer| offer.id == request.choice).ok_or_else(stale)?;
        let fresh = self.head.asked[offer.seat.index()]..=self.head.version;
        if fresh.contains(&request.version) { Ok(()) } else { Err(stale()) }
    }

    /// Takes a choice for one of `seats`, by a person or else by a bot. Undo never takes back a
    /// bot's, or the one that ends the game and so lays everything open.
    pub fn take(
        &mut self,
        seats: SeatSet,
        by: Option<PersonId>,
        choice: &str,
        is_automatic: bool,
    ) -> Result<(), Failure> {
        let (result, events) = self.state.choose(seats, choice)?;
        let by_whom = if is_automatic { self.undoable } else { by };
        self.head.bump(result.private_to);
        self.head.stand_at(self.head.moment.saturating_add(1), &*self.state);
        self.head.bot_run = if by.is_some() { 0 } else { self.head.bot_run + 1 };
        self.undoable = by_whom.filter(|_| !result.sealed && self.head.result.is_none());
        let mut record =
            MomentRecord::new(Some(choice.to_owned()), &events, &self.state.snapshot());
        (record.chooser, record.sealed) = (by_whom.unwrap_or(HOST), self.undoable.is_none());
        (record.version, record.is_automatic) = (self.head.version, is_automatic);
        self.unsaved.push(record);
        self.news.push((self.head.moment, events));
        Ok(())
    }

    /// What came of the choices that have just been taken.
    pub fn into_advance(mut self, visitor: &Visitor) -> Result<Advance, Failure> {
        let (news, seen) = (std::mem::take(&mut self.news), self.head.seen_by(visitor.person));
        let events = news.into_iter().flat_map(|(moment, events)| marked(moment, events, seen));
        self.advance(visitor, events.collect())
    }

    pub fn advance(&self, visitor: &Visitor, events: Vec<Json>) -> Result<Advance, Failure> {
        Ok(Advance { position: self.position(visitor.person, visitor.fetches_outlook)?, events })
    }

    pub fn position(&self, person: PersonId, fetches_outlook: bool) -> Result<Position, Failure> {
        let (head, seen) = (&self.head, self.head.seen_by(person));
        let deciders = self.deciders()?;
        let ask = self.state.ask(head.acted_by(person, &deciders))?;
        let is_asked = ask.as_ref().is_some_and(|ask| !ask.choices.is_empty());
        let is_slow = self.state.has_slow_outlook();
        let outlook_is_apart = is_asked && fetches_outlook && is_slow;
        // Where it is cheap and gives nothing away, everybody sees the previews of the choice in
        // hand.
        let is_for_all = ask.is_some() && !is_slow && !self.state.has_own_secrets();
        let foreseen_by = if is_for_all {
            Some(SeatSet::ALL)
        } else {
            (is_asked && !outlook_is_apart).then_some(seen)
        };
        let own = || head.seats().filter(|seat| head.player(seat.index()) == Some(person));
        Ok(Position {
            moment: head.moment,
            version: head.version,
            question: own().map(|seat| head.asked[seat.index()]).max().unwrap_or(head.version),
            seats: own().collect(),
            view: self.state.view(seen),
            outlook: foreseen_by.and_then(|seats| self.state.outlook(seats).ok()),
            outlook_is_apart,
            ask: ask.map(|ask| Ask { tip: ask.tip.filter(|_| is_asked), ..ask }),
            waits_for: deciders.iter().map(|&(_, seat)| seat).collect(),
            bots: head.bots.clone(),
            bot_to_move: head.first_bot(&deciders).map(|(seat, _)| seat.number()),
            outcome: self.state.outcome(),
            can_undo: self.undoable.is_some() && head.plays(person),
        })
    }
}
