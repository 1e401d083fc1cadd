//! The library's public face. It wraps the inner crates, so that they stay free to change.

use std::sync::Arc;

use serde_json::Value;
use undercroft_game::{self as inner, Event, Refusal, SeatSet, Settings, Verdict};

use crate::finder::{GameFinder, LoadError};

/// What went wrong, in words that name the cause and the place.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game could not be found or read, or its model has errors.
    #[error("{0}")]
    Model(String),
    /// A start, a choice or a request of a bot was refused, and nothing changed.
    #[error("{0}")]
    Refused(String),
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Error {
        Error::Model(error.to_string())
    }
}

fn refused(refusal: Refusal) -> Error {
    Error::Refused(refusal.to_string())
}

/// A checked game. Clones share it.
#[derive(Clone)]
pub struct Game(Arc<dyn inner::Game>);

impl Game {
    /// Loads a built-in game or a copy by its id, or a model by the path of its file or folder.
    /// Each of `set` is `NAME=VALUE`, as for the command's `--set`. Copies are looked for where the
    /// command looks.
    pub fn load(game: &str, set: &[&str]) -> Result<Game, Error> {
        let set = set.iter().map(|setting| setting.to_string()).collect();
        let data = std::env::var_os("UNDERCROFT_DATA").map(Into::into);
        Ok(Game(GameFinder::new(data).load(game, &Settings { preset: None, set })?))
    }

    /// All that is printed in the box, such as the numbers of players and every card's text and
    /// numbers. It is the `game` of `undercroft stdio`.
    pub fn info(&self) -> Value {
        serde_json::json!(self.0.info())
    }

    /// Starts a match. The same seed and the same choices always give the same match.
    pub fn start(&self, players: u8, seed: u64) -> Result<Match, Error> {
        Ok(Match(self.0.start(players, seed).map_err(refused)?.0))
    }
}

/// One thing that one seat may do now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What to pass to [`Match::choose`].
    pub id: String,
    /// Whose choice it is, from 1.
    pub seat: u8,
    /// The choice in words.
    pub label: String,
    /// Whether it only takes something back.
    pub edit: bool,
    /// The choice as data.
    pub action: Value,
}

impl Choice {
    fn of(inner::Offer { id, seat, label, edit, action }: inner::Offer) -> Choice {
        Choice { id, seat: seat.number(), label, edit, action: action.to_value() }
    }
}

/// A game in progress, with the caller holding every seat. A clone meets the same luck.
pub struct Match(Box<dyn inner::Match>);

impl Clone for Match {
    fn clone(&self) -> Match {
        Match(self.0.copy())
    }
}

impl Match {
    /// All that is legal now. It is empty once the game is over.
    pub fn choices(&self) -> Vec<Choice> {
        // A start or a choice that would leave a question with no answer has been refused.
        let offers =
            self.0.ask(SeatSet::ALL).ok().flatten().into_iter().flat_map(|ask| ask.choices);
        offers.map(Choice::of).collect()
    }

    /// Takes a choice, and gives the events up to the next decision, each with a `kind` and a
    /// `text`.
    pub fn choose(&mut self, id: &str) -> Result<Vec<Value>, Error> {
        let (_, events) = self.0.choose(SeatSet::ALL, id).map_err(refused)?;
        Ok(Event::seen_by(events, SeatSet::ALL).map(|event| event.to_value()).collect())
    }

    /// A match that the players cannot tell from this one, for a bot to look ahead on. Whatever is
    /// hidden from them all, and the luck to come, are drawn afresh from `seed`.
    pub fn imagine(&self, seed: u64) -> Result<Match, Error> {
        Ok(Match(self.0.disguised(SeatSet::ALL, seed).map_err(|fault| refused(fault.into()))?))
    }

    /// What a built-in bot would choose now, for use as a teammate or to play an imagined match on.
    /// `bot` is `random`, `greedy` or `search[:PLAYOUTS]`. It is `None` once the game is over.
    pub fn suggest(&self, bot: &str, seed: u64) -> Result<Option<Choice>, Error> {
        let bot =
            bot.parse::<inner::BotKind>().map_err(|error| Error::Refused(error.to_string()))?;
        let offers =
            self.0.ask_bot(bot, SeatSet::ALL, seed).map_err(|fault| refused(fault.into()))?;
        Ok(offers.into_iter().next().map(Choice::of))
    }

    /// How many rounds have begun, over the whole game.
    pub fn round(&self) -> u32 {
        self.0.round()
    }

    /// The table as the players see it.
    pub fn view(&self) -> Value {
        self.0.view(SeatSet::ALL).to_value()
    }

    /// Whether the players won, once the game is over.
    pub fn won(&self) -> Option<bool> {
        self.0.outcome().map(|outcome| outcome.result == Verdict::Win)
    }
}
