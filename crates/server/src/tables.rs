//! What can be done with a table. The saves are the only truth: each request reads its state from
//! them, so there is nothing to lose in a restart.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use undercroft_game::{
    Book, BotKind, Damaged, Event, Game, Hint, Match, Model, Script, Seats, Settings,
};

use crate::current::{Current, VIEWER, stale, standing};
use crate::library::Library;
use crate::store::{Head, Record, Saves, Store};
use crate::wire::{Advance, Choose, Failure, FailureKind, Moment, NewTable, Table, TableEntry};

/// A search at a table may take this many playouts for a decision, so that nobody waits long.
const MOST_PLAYOUTS: u32 = 10_000;
const MOST_CACHED_MODELS: usize = 32;

pub struct Tables {
    store: Arc<Store>,
    library: Arc<Library>,
    /// The saved models that have been checked, by row.
    thawed: Mutex<HashMap<i64, Arc<dyn Game>>>,
}

impl Tables {
    pub fn new(store: Arc<Store>, library: Arc<Library>) -> Tables {
        Tables { store, library, thawed: Mutex::default() }
    }

    pub fn list(&self) -> Result<Vec<TableEntry>, Failure> {
        self.store.with(|saves| saves.list())
    }

    pub fn delete(&self, id: &str) -> Result<(), Failure> {
        self.store.with(|saves| saves.delete(id))
    }

    pub fn create(&self, new: &NewTable) -> Result<Table, Failure> {
        let listed = self.library.game(&new.game)?;
        let setting =
            |(name, value): (&String, &i32)| {
                let mut offered = listed.info().params.iter();
                match offered.find(|param| param.label.id.as_str() == name) {
                    Some(param) if param.is_switch => Ok(format!("{name}={}", *value != 0)),
                    Some(_) => Ok(format!("{name}={value}")),
                    None => Err(FailureKind::Refused
                        .with(format!("this game offers no parameter `{name}`"))),
                }
            };
        let set = new.params.iter().flatten().map(setting).collect::<Result<_, _>>()?;
        let settings = Settings { preset: new.preset.clone(), set };
        let model = listed.model().clone().with(&settings);
        let game = undercroft_game::load(self.library.stock.families, model, None)
            .map_err(|errors| FailureKind::Refused.with(&errors.diagnostics[0].message))?;

        let players = new.players.unwrap_or(game.info().min_players);
        self.start(&*game, players, new.bots.clone().unwrap_or_default())
    }

    /// A new table with the same model and seats as an old one, and fresh luck.
    pub fn again(&self, id: &str) -> Result<Table, Failure> {
        let (game, head) = self.store.with(|saves| {
            let head = saves.head(id)?;
            Ok((self.game(saves, head.model)?, head))
        })?;
        self.start(&*game, head.asked.len() as u8, head.bots)
    }

    fn start(
        &self,
        game: &dyn Game,
        players: u8,
        bots: Vec<Option<BotKind>>,
    ) -> Result<Table, Failure> {
        check_bots(&bots, players.into())?;
        let random = || getrandom::u64().map_err(|error| FailureKind::Storage.with(error));
        let (state, events) = game.start(players, random()?)?;
        let id = format!("{:016x}", random()?);
        self.store.with(|saves| {
            let head = saves.create_at_start(&id, game, (players, &*state), &events)?;
            saves.set_head(&id, &standing(Head { bots, ..head }, &*state))
        })?;
        self.open(&id)
    }

    /// A table at which a simulated game has been played again, choice by choice.
    pub fn replay(&self, id: &str, game: Arc<dyn Game>, script: &Script) -> Result<Table, Failure> {
        let (state, events) = game.start(script.players, script.seed)?;
        self.store.with(|saves| {
            let head = saves.create_at_start(id, &*game, (script.players, &*state), &events)?;
            let mut current = Current { head: standing(head, &*state), game, state, sealed: true };
            for choice in &script.choices {
                current.take((saves, id), Seats::ALL, choice)?;
            }
            saves.set_head(id, &current.head)
        })?;
        self.open(id)
    }

    pub fn open(&self, id: &str) -> Result<Table, Failure> {
        let (current, log) = self.store.with(|saves| {
            let current = self.current(saves, id)?;
            let log = saves.events(id, 0, current.head.moment)?;
            Ok((current, log))
        })?;
        Ok(Table {
            id: id.to_owned(),
            game: current.game.info().clone(),
            position: current.position()?,
            log: Event::seen_by(log, VIEWER).collect(),
        })
    }

    /// The rules that it began with.
    pub fn book(&self, id: &str) -> Result<Book, Failure> {
        let game = self.store.with(|saves| self.game(saves, saves.head(id)?.model))?;
        Ok(Book::of(&*game, None))
    }

    pub fn choose(&self, id: &str, request: &Choose) -> Result<Advance, Failure> {
        let (current, events) = self.store.with(|saves| {
            let mut current = self.current(saves, id)?;
            current.check_fresh(request)?;
            let events = current.take((saves, id), current.people(), &request.choice)?;
            Ok((current, events))
        })?;
        current.advance(events)
    }

    /// Has the next bot carry out one whole intention. It thinks while the saves are not locked.
    pub fn move_bot(&self, id: &str, version: u32) -> Result<Advance, Failure> {
        let mut current = self.store.with(|saves| self.current(saves, id))?;
        let no_bot = || FailureKind::Refused.with("no bot has anything to decide");
        let (_, bot) = current.bot_to_move()?.ok_or_else(no_bot)?;
        let seats = current.seats_of(Some(bot));
        let intention = current.state.ask_bot(bot, seats, current.head.version.into())?;
        let events = self.store.with(|saves| {
            if [current.head.version, saves.head(id)?.version] != [version; 2] {
                return Err(stale());
            }
            let mut events = Vec::new();
            for (nth, offer) in intention.iter().enumerate() {
                match current.take((saves, id), seats, &offer.id) {
                    // A roll may have overtaken the rest of what it meant to do.
                    Err(failure) if nth > 0 && failure.kind == FailureKind::Refused => break,
                    taken => events.extend(taken?),
                }
            }
            Ok(events)
        })?;
        current.advance(events)
    }

    pub fn seat_bots(&self, id: &str, bots: Vec<Option<BotKind>>) -> Result<Table, Failure> {
        self.store.with(|saves| {
            let head = saves.head(id)?;
            check_bots(&bots, head.asked.len())?;
            saves.set_head(id, &Head { bots, version: head.version.wrapping_add(1), ..head })
        })?;
        self.open(id)
    }

    pub fn hint(&self, id: &str) -> Result<Hint, Failure> {
        let current = self.store.with(|saves| self.current(saves, id))?;
        Ok(current.state.hint(current.people(), current.head.moment.into())?)
    }

    pub fn undo(&self, id: &str, version: u32) -> Result<Table, Failure> {
        self.store.with(|saves| {
            let mut current = self.current(saves, id)?;
            if version != current.head.version {
                return Err(stale());
            }
            let Some(before) = current.head.moment.checked_sub(1).filter(|_| !current.sealed)
            else {
                let reason = "undo cannot go back past a roll, a draw or a final choice";
                return Err(FailureKind::Refused.with(reason));
            };
            current.state = current.game.restore(saves.snapshot(id, before)?.0)?;
            current.move_to(before, None);
            saves.set_head(id, &current.head)
        })?;
        self.open(id)
    }

    pub fn moment(&self, id: &str, number: u32) -> Result<Moment, Failure> {
        self.store.with(|saves| {
            let game = self.game(saves, saves.head(id)?.model)?;
            let view = game.restore(saves.snapshot(id, number)?.0)?.view(VIEWER);
            let events = Event::seen_by(saves.events(id, number, number)?, VIEWER).collect();
            Ok(Moment { view, events })
        })
    }

    fn current(&self, saves: &Saves, id: &str) -> Result<Current, Failure> {
        let head = saves.head(id)?;
        let game = self.game(saves, head.model)?;
        let (snapshot, sealed) = saves.snapshot(id, head.moment)?;
        Ok(Current { head, state: game.restore(snapshot)?, game, sealed })
    }

    fn game(&self, saves: &Saves, model: i64) -> Result<Arc<dyn Game>, Failure> {
        let mut thawed = self.thawed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(game) = thawed.get(&model) {
            return Ok(game.clone());
        }
        let game = Model::thaw(&saves.model(model)?)
            .and_then(|model| undercroft_game::load(self.library.stock.families, model, None))
            .map_err(|errors| Damaged(errors.diagnostics[0].message.clone()))?;
        if thawed.len() >= MOST_CACHED_MODELS {
            thawed.clear();
        }
        thawed.insert(model, game.clone());
        Ok(game)
    }
}

impl Saves<'_> {
    fn create_at_start(
        &self,
        id: &str,
        game: &dyn Game,
        (players, state): (u8, &dyn Match),
        events: &[Event],
    ) -> Result<Head, Failure> {
        let head = self.create(id, game.info(), &game.model().freeze(), players)?;
        self.add(
            id,
            0,
            &Record { choice: None, sealed: true, events, snapshot: state.snapshot() },
        )?;
        Ok(head)
    }
}

pub fn check_bots(bots: &[Option<BotKind>], seats: usize) -> Result<(), Failure> {
    let is_slow = |bot: &BotKind| matches!(bot, BotKind::Search(Some(it)) if *it > MOST_PLAYOUTS);
    if bots.len() > seats {
        Err(FailureKind::Refused.with(format!("this table has only {seats} seats")))
    } else if bots.iter().flatten().any(is_slow) {
        Err(FailureKind::Refused
            .with(format!("in the browser a bot may use {MOST_PLAYOUTS} playouts")))
    } else {
        Ok(())
    }
}
