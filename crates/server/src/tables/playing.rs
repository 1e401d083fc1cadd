//! Moving a game on, by a person or a bot, and working things out ahead.

use undercroft_game::{Hint, Review, Seat, SeatSet};

use super::live::stale;
use super::{TableService, Visitor};
use crate::replay::Replay;
use crate::wire::{Advance, BotTurn, Choose, Failure, FailureKind};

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
            current.take(
                seats,
                Some(*person),
                &request.choice,
                request.is_automatic == Some(true),
            )?;
            if self.save(table, &current)? {
                return current.into_advance(visitor);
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
        current.head.check_sets_bots_going(*person)?;
        let no_bot = || FailureKind::Refused.with("no bot has anything to decide");
        let (_, bot) = match current.bot_to_move()? {
            _ if current.head.version != turn.version => return Err(stale()),
            next => next.ok_or_else(no_bot)?,
        };
        if turn.go_on == Some(true) {
            current.head.bot_run = 0;
            self.pause(visitor, false)?;
        } else if current.head.bot_run >= MOST_BOT_CHOICES {
            let pause = format!(
                "the bots have made {MOST_BOT_CHOICES} choices alone, and wait to be told to go on"
            );
            return Err(FailureKind::Limit.with(pause));
        }
        self.check_not_paused(table)?;
        self.practice_queue.request(&current.game, current.state.players());
        let (state, seats, seed) =
            (current.state.copy(), current.head.seats_of_bot(bot), turn.version.into());
        // Every page at the table may ask for this move, and the first to do so gets it.
        let macro_action =
            self.bot_queue.about(table, None, move || state.ask_bot(bot, seats, seed));
        self.check_not_paused(table)?;
        for (nth, offer) in macro_action?.ok_or_else(stale)??.iter().enumerate() {
            match current.take(seats, None, &offer.id, false) {
                // A roll may have overtaken the rest of what it meant to do.
                Err(failure) if nth > 0 && failure.kind == FailureKind::Refused => break,
                taken => taken?,
            }
        }
        if self.save(table, &current)? { current.into_advance(visitor) } else { Err(stale()) }
    }

    fn check_not_paused(&self, table: &str) -> Result<(), Failure> {
        let paused = |_| Err(FailureKind::Stale.with("the bots have been told to wait"));
        self.store.with(|saves| saves.paused_by(table))?.map_or(Ok(()), paused)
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
        let (current, records) = self.current_with(table, |saves, head| match head.result {
            Some(_) => saves.records(table, 0..=head.moment),
            None => Err(FailureKind::Refused.with("a game can be reviewed once it is over")),
        })?;
        self.practice_queue.request(&current.game, current.state.players());
        let replay = Replay::new(current.game, records);
        let review = self.bot_queue.about(table, Some(*person), move || replay.review())?;
        let review = review
            .ok_or_else(|| FailureKind::Limit.with("the review is still being worked out"))?;
        review.map_err(|error| FailureKind::Refused.with(error))
    }
}
