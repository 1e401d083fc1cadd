//! `undercroft stdio`: a game over JSON lines.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use serde_json::{Value, json};
use undercroft_game::{
    BotKind, Event, Game, Json, MOST_DECISIONS, Match, Seat, SeatSet, derive_seed,
};

use super::GameArgs;
use crate::finder::GameFinder;

const MOST_LINE_BYTES: u64 = 64 << 10;

#[derive(clap::Args)]
pub struct StdioArgs {
    #[command(flatten)]
    variant: GameArgs,
    /// The number of seats [default: the most that the game allows]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// The bot that plays the other seats: random, greedy, search or search:PLAYOUTS
    #[arg(long, default_value_t)]
    bot: BotKind,
    /// Hold only this seat, from 1, and let the bot play the others
    #[arg(long, value_name = "N")]
    seat: Option<u8>,
    /// The same seed and choices give the same game
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

enum Request {
    Choose(String),
    Reset(u64),
}

impl Request {
    fn parse(line: &str) -> anyhow::Result<Request> {
        let expected = r#"expected {"choose":"ID"} or {"reset":SEED}"#;
        let json: Value =
            serde_json::from_str(line).map_err(|error| anyhow!("{expected}: {error}"))?;
        match (&json["choose"], &json["reset"]) {
            (Value::String(id), Value::Null) => Ok(Request::Choose(id.clone())),
            (Value::Null, seed) if !seed.is_null() => Ok(Request::Reset(seed_in(seed)?)),
            _ => bail!("{expected}"),
        }
    }
}

/// A seed may come as text, since some languages' numbers cannot hold every one.
fn seed_in(value: &Value) -> anyhow::Result<u64> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let seed = text.strip_suffix(".0").unwrap_or(&text).parse();
    seed.map_err(|_| anyhow!("expected a seed from 0 to {}, found {value}", u64::MAX))
}

impl StdioArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let game = self.variant.load(finder)?;
        let players = self.players.unwrap_or(game.info().max_players);
        let seats = match self.seat {
            None => SeatSet::ALL,
            Some(number) => Seat::all(players)
                .find(|seat| seat.number() == number)
                .map(SeatSet::only)
                .with_context(|| {
                    format!("there is no seat {number}; seats run from 1 to {players}")
                })?,
        };
        let terms = StdioOptions { game, players, seats, bot: self.bot };
        let mut sitting = StdioGame::begin(&terms, self.seed)?;
        let mut input = io::stdin().lock();
        loop {
            send(out, &sitting.message(&terms)?)?;
            let Some(request) = next_request(&mut input)? else { return Ok(()) };
            let next = request.and_then(|request| match request {
                Request::Choose(id) => sitting.after(&terms, &id),
                Request::Reset(seed) => StdioGame::begin(&terms, seed),
            });
            match next {
                Ok(next) => sitting = next,
                Err(reason) => {
                    send(out, &json!({ "type": "refused", "reason": reason.to_string() }))?
                }
            }
        }
    }
}

fn send(out: &mut impl Write, message: &Value) -> io::Result<()> {
    out.write_all(format!("{message}\n").as_bytes())?;
    out.flush()
}

/// The next line that is not blank, or `None` at the end of the input.
fn next_request(input: &mut impl BufRead) -> io::Result<Option<anyhow::Result<Request>>> {
    loop {
        let mut line = Vec::new();
        if input.take(MOST_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == MOST_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(anyhow!("a line may have at most {MOST_LINE_BYTES} bytes"))));
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            return Ok(Some(Request::parse(line)));
        }
    }
}

/// What stays the same from game to game.
struct StdioOptions {
    game: Arc<dyn Game>,
    players: u8,
    /// The caller's.
    seats: SeatSet,
    bot: BotKind,
}

/// A game that waits for the caller, or is over.
struct StdioGame {
    state: Box<dyn Match>,
    /// Since the caller's last choice.
    events: Vec<Json>,
    seed: u64,
    bot_choices: u64,
    is_first: bool,
}

impl StdioGame {
    fn begin(terms: &StdioOptions, seed: u64) -> anyhow::Result<StdioGame> {
        let (state, events) = terms.game.start(terms.players, seed)?;
        let events = Event::seen_by(events, terms.seats).collect();
        StdioGame { state, events, seed, bot_choices: 0, is_first: true }.let_bots_play(terms)
    }

    /// Works on a copy, so that a refusal changes nothing even if it comes in a bot's turn.
    fn after(&self, terms: &StdioOptions, id: &str) -> anyhow::Result<StdioGame> {
        let mut state = self.state.copy();
        let (_, events) = state.choose(terms.seats, id)?;
        let events = Event::seen_by(events, terms.seats).collect();
        StdioGame { state, events, is_first: false, ..*self }.let_bots_play(terms)
    }

    /// The caller goes first wherever it has something to decide.
    fn let_bots_play(mut self, terms: &StdioOptions) -> anyhow::Result<StdioGame> {
        let others = SeatSet::ALL.without(terms.seats);
        for _ in 0..MOST_DECISIONS {
            let Some(ask) = self.state.ask(terms.seats)? else { return Ok(self) };
            if ask.choices.iter().any(|choice| !choice.edit) {
                return Ok(self);
            }
            let seed = derive_seed(self.seed, self.bot_choices);
            let intention = self.state.ask_bot(terms.bot, others, seed)?;
            if intention.is_empty() {
                return Ok(self);
            }
            for (nth, offer) in intention.iter().enumerate() {
                match self.state.choose(others, &offer.id) {
                    Ok((_, events)) => self.events.extend(Event::seen_by(events, terms.seats)),
                    // A roll may have overtaken the rest of what it meant to do.
                    Err(_) if nth > 0 => break,
                    Err(refusal) => return Err(refusal.into()),
                }
            }
            self.bot_choices += 1;
        }
        bail!("the bots made {MOST_DECISIONS} choices without the game ending or asking this seat")
    }

    fn message(&self, terms: &StdioOptions) -> anyhow::Result<Value> {
        let mut message = match self.state.ask(terms.seats)? {
            Some(ask) => json!({ "type": "ask", "prompt": ask.prompt, "choices": ask.choices }),
            None => {
                let outcome = self.state.outcome().context("the game stopped with no ending")?;
                let mut message = json!(outcome);
                message["type"] = json!("end");
                message
            }
        };
        message["view"] = self.state.view(terms.seats).to_value();
        message["events"] = json!(self.events);
        if self.is_first {
            message["game"] = json!(terms.game.info());
        }
        Ok(message)
    }
}
