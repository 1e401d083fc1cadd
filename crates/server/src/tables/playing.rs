//! Moving a game on, by a person or a bot, and taking a choice back.

use undercroft_game::{Hint, Json, Review, Seat, SeatSet};

use super::live::{LiveTable, stale};
use super::{TableService, Visitor};
use crate::replay::Replay;
use crate::rooms::Signal;
use crate::wire::{Advance, BotTurn, Choose, Failure, FailureKind, HOST, Table};

/// After this many choices in a row, bots wait until somebody tells them to go on.
const MOST_BOT_CHOICES: u32 = 2000;

impl TableService {
    pub fn choose(
        &self,
        visitor @ Visitor { table, person, .. }: &Visitor,
        request: &Choose,
    ) -> Result<Advance, Failure> {
        // Where another choice is saved first, this one is judged again after it.
        loop {
            let mut current = self.current(table)?;
            let seats = current.acted_by(*person)?;
            current.check_fresh(seats, request)?;
            let events = current.take(seats, Some(*person), &request.choice)?;
            if self.save(table, &current)? {
                return current.advance(visitor, events);
            }
        }
    }

    /// Has the next bot carry out one whole macro-action.
    pub fn move_bot(
        &self,
        visitor @ Visitor { table, person, .. }: &Visitor,
        turn: &BotTurn,
    ) -> Result<Advance, Failure> {
        let mut current = self.current(table)?;
        if *person != HOST && current.head.chairs.iter().all(|chair| chair.holder != *person) {
            return Err(FailureKind::Forbidden.with("only the players set the bots going"));
        }
        let no_bot = || FailureKind::Refused.with("no bot has anything to decide");
        let (_, bot) = match current.bot_to_move()? {
            _ if current.head.version != turn.version => return Err(stale()),
            next => next.ok_or_else(no_bot)?,
        };
        if turn.go_on == Some(true) {
            current.head.bot_run = 0;
        } else if current.head.bot_run >= MOST_BOT_CHOICES {
            let pause = format!(
                "the bots have made {MOST_BOT_CHOICES} choices alone, and wait to be told to go on"
            );
            return Err(FailureKind::Limit.with(pause));
        }
        self.practice_queue.request(&current.game, current.state.players());
        let (state, seats, seed) =
            (current.state.copy(), current.head.seats_of_bot(bot), turn.version.into());
        // Every page at the table may ask for this move, and the first to do so gets it.
        let macro_action =
            self.bot_queue.about(table, None, move || state.ask_bot(bot, seats, seed));
        let mut events = Vec::new();
        for (nth, offer) in macro_action?.ok_or_else(stale)??.iter().enumerate() {
            match current.take(seats, None, &offer.id) {
                // A roll may have overtaken the rest of what it meant to do.
                Err(failure) if nth > 0 && failure.kind == FailureKind::Refused => break,
                taken => events.extend(taken?),
            }
        }
        if self.save(table, &current)? { current.advance(visitor, events) } else { Err(stale()) }
    }

    /// For one `seat`, it goes by what that seat alone knows, and tells of no other's cards.
    pub fn hint(
        &self,
        Visitor { table, person, .. }: &Visitor,
        seat: Option<Seat>,
    ) -> Result<Hint, Failure> {
        let current = self.current(table)?;
        let own = current.acted_by(*person)?;
        if seat.is_some_and(|seat| !own.has(seat) || seat.number() > current.state.players()) {
            return Err(FailureKind::Refused.with("that seat is not yours to play"));
        }
        self.practice_queue.request(&current.game, current.state.players());
        let (seats, seed, state) =
            (seat.map_or(own, SeatSet::only), current.head.moment.into(), current.state);
        let hint = self.bot_queue.about(table, Some(*person), move || state.hint(seats, seed))?;
        Ok(hint
            .ok_or_else(|| FailureKind::Limit.with("your last hint is still being worked out"))??)
    }

    /// Only of a game that is over, since it goes by what each seat knew.
    pub fn review(&self, Visitor { table, person, .. }: &Visitor) -> Result<Review, Failure> {
        let (current, records) = self.current_with(table, |head| head.result.map(|_| 0))?;
        if records.is_empty() {
            return Err(FailureKind::Refused.with("a game can be reviewed once it is over"));
        }
        self.practice_queue.request(&current.game, current.state.players());
        let replay = Replay::new(current.game, records);
        let review = self.bot_queue.about(table, Some(*person), move || replay.review())?;
        let review = review
            .ok_or_else(|| FailureKind::Limit.with("the review is still being worked out"))?;
        review.map_err(|error| FailureKind::Refused.with(error))
    }

    /// It is for the position with this version, and is `None` if the model fails when tried ahead.
    pub fn outlook(
        &self,
        Visitor { table, person, .. }: &Visitor,
        version: u32,
    ) -> Result<Option<Json>, Failure> {
        self.outlook_queue.check_room()?;
        let LiveTable { head, state, .. } = self.current(table)?;
        if head.version != version {
            return Err(stale());
        }
        let seen = head.seen_by(*person);
        Ok(self
            .outlook_queue
            .about(table, Some(*person), move || state.outlook(seen).ok())?
            .flatten())
    }

    /// Only its own chooser takes a choice back. Anybody else's undo asks them to.
    pub fn undo(
        &self,
        visitor @ Visitor { table, person, .. }: &Visitor,
        version: u32,
    ) -> Result<Table, Failure> {
        let mut current = self.current(table)?;
        if version != current.head.version {
            return Err(stale());
        }
        let Some((chooser, before)) = current.undoable.zip(current.head.moment.checked_sub(1))
        else {
            return Err(FailureKind::Refused
                .with("undo cannot go back past a roll, a draw or a final choice"));
        };
        if !current.head.plays(*person) {
            return Err(FailureKind::Forbidden.with("only a player can undo"));
        }
        if chooser != *person && current.head.plays(chooser) {
            self.rooms.signal(table, Signal::UndoAsked { by: *person, of: chooser, version });
            let name = self.store.with(|saves| saves.name_of(table, chooser))?;
            let so = match self.rooms.present(table).contains(&chooser) {
                true => "has been asked to take it back",
                false => "is away; ask again when they are back",
            };
            return Err(FailureKind::Refused.with(format!("that choice was {name}'s, who {so}")));
        }
        current.state = current
            .game
            .restore(self.store.with(|saves| saves.record(table, before))?.snapshot()?)?;
        current.head.rewind();
        current.head.stand_at(before, &*current.state);
        if self.save(table, &current)? { self.open(visitor) } else { Err(stale()) }
    }
}
