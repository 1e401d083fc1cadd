//! A table at its latest moment: who is asked what, and taking a choice.

use std::sync::Arc;

use undercroft_game::{BotKind, Event, Game, Match, Seat, Seats};

use crate::store::{Head, Record, Saves};
use crate::wire::{Advance, Choose, Failure, FailureKind, Position};

/// Whoever is at this machine's screen sees every seat.
pub const VIEWER: Seats = Seats::ALL;

/// A table's game at its latest moment.
pub struct Current {
    pub head: Head,
    pub game: Arc<dyn Game>,
    pub state: Box<dyn Match>,
    pub sealed: bool,
}

pub fn stale() -> Failure {
    FailureKind::Stale.with("the table has moved on since then, so nothing was done")
}

/// `head` with what the list of tables shows of `state`.
pub fn standing(head: Head, state: &dyn Match) -> Head {
    Head { round: state.round(), result: state.outcome().map(|outcome| outcome.result), ..head }
}

impl Current {
    /// A choice is stale if its seat has been asked something else since it was offered.
    pub fn check_fresh(&self, request: &Choose) -> Result<(), Failure> {
        let choices = self.state.ask(VIEWER)?.map(|ask| ask.choices).unwrap_or_default();
        let seat = choices.iter().find(|offer| offer.id == request.choice).map(|offer| offer.seat);
        let asked = seat.and_then(|seat| self.head.asked.get(seat.index()));
        let fresh = *asked.unwrap_or(&self.head.version)..=self.head.version;
        if fresh.contains(&request.version) { Ok(()) } else { Err(stale()) }
    }

    /// Notes that the state is now that of `moment`, with a new question for all seats or for one.
    pub fn move_to(&mut self, moment: u32, only: Option<Seat>) {
        let version = self.head.version.wrapping_add(1);
        for (index, asked) in self.head.asked.iter_mut().enumerate() {
            if only.is_none_or(|seat| seat.index() == index) {
                *asked = version;
            }
        }
        self.head = standing(Head { moment, version, ..self.head.clone() }, &*self.state);
    }

    /// Takes a choice for one of `seats`, and saves it. Undo never takes back a bot's.
    pub fn take(
        &mut self,
        (saves, id): (&Saves, &str),
        seats: Seats,
        choice: &str,
    ) -> Result<Vec<Event>, Failure> {
        let (turn, events) = self.state.choose(seats, choice)?;
        self.sealed = turn.sealed || seats != self.people();
        self.move_to(self.head.moment.saturating_add(1), turn.private_to);
        let (choice, snapshot) = (Some(choice), self.state.snapshot());
        let record = Record { choice, sealed: self.sealed, events: &events, snapshot };
        saves.add(id, self.head.moment, &record)?;
        saves.set_head(id, &self.head)?;
        Ok(events)
    }

    fn bots(&self) -> impl Iterator<Item = (Seat, Option<BotKind>)> {
        let seats = Seat::all(self.head.asked.len() as u8);
        seats.map(|seat| (seat, self.head.bots.get(seat.index()).copied().flatten()))
    }

    /// The seats that this kind of bot holds, or with `None`, that people do.
    pub fn seats_of(&self, kind: Option<BotKind>) -> Seats {
        let others = self.bots().filter(|(_, bot)| *bot != kind);
        others.fold(Seats::ALL, |seats, (seat, _)| seats.without(Seats::only(seat)))
    }

    pub fn people(&self) -> Seats {
        self.seats_of(None)
    }

    /// The first bot that has something to decide.
    pub fn bot_to_move(&self) -> Result<Option<(Seat, BotKind)>, Failure> {
        let ask = self.state.ask(Seats::ALL.without(self.people()))?;
        let choices = ask.map(|ask| ask.choices).unwrap_or_default();
        let is_asked = |seat: &Seat| choices.iter().any(|it| it.seat == *seat && !it.edit);
        Ok(self.bots().find_map(|(seat, bot)| Some(seat).filter(is_asked).zip(bot)))
    }

    pub fn advance(&self, events: Vec<Event>) -> Result<Advance, Failure> {
        Ok(Advance { position: self.position()?, events: Event::seen_by(events, VIEWER).collect() })
    }

    pub fn position(&self) -> Result<Position, Failure> {
        let ask = self.state.ask(self.people())?;
        let is_asked = ask.as_ref().is_some_and(|ask| !ask.choices.is_empty());
        Ok(Position {
            moment: self.head.moment,
            version: self.head.version,
            view: self.state.view(VIEWER),
            outlook: is_asked.then(|| self.state.outlook(VIEWER).ok()).flatten(),
            ask,
            bots: self.bots().map(|(_, bot)| bot).collect(),
            bot_to_move: self.bot_to_move()?.map(|(seat, _)| seat.number()),
            outcome: self.state.outcome(),
            can_undo: !self.sealed,
        })
    }
}
