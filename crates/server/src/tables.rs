//! What can be done with a table. The saves are the only truth: each request reads its state from
//! them, so there is nothing to lose in a restart.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use undercroft_game::{Book, Damaged, Event, Game, Match, Model, Seat, Seats, Settings};

use crate::library::Library;
use crate::store::{Head, Record, Saves, Store};
use crate::wire::{Advance, Choose, Failure, FailureKind, Moment, NewTable, Position};
use crate::wire::{Table, TableEntry};

/// Whoever is at this machine's screen holds every seat.
const VIEWER: Seats = Seats::ALL;
const MOST_CACHED_MODELS: usize = 32;

pub struct Tables {
    store: Arc<Store>,
    library: Arc<Library>,
    /// The saved models that have been checked, by row.
    thawed: Mutex<HashMap<i64, Arc<dyn Game>>>,
}

/// A table's game at its latest moment.
struct Current {
    head: Head,
    game: Arc<dyn Game>,
    state: Box<dyn Match>,
    sealed: bool,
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

        self.start(&*game, new.players.unwrap_or(game.info().min_players))
    }

    /// A new table with the same model and seats as an old one, and fresh luck.
    pub fn again(&self, id: &str) -> Result<Table, Failure> {
        let (game, players) = self.store.with(|saves| {
            let head = saves.head(id)?;
            Ok((self.game(saves, head.model)?, head.asked.len() as u8))
        })?;
        self.start(&*game, players)
    }

    fn start(&self, game: &dyn Game, players: u8) -> Result<Table, Failure> {
        let random = || getrandom::u64().map_err(|error| FailureKind::Storage.with(error));
        let (state, events) = game.start(players, random()?)?;
        let id = format!("{:016x}", random()?);
        self.store.with(|saves| {
            let head = saves.create(&id, game.info(), &game.model().freeze(), players)?;
            let record =
                Record { choice: None, sealed: true, events: &events, snapshot: state.snapshot() };
            saves.add(&id, 0, &record)?;
            saves.set_head(&id, &standing(head, &*state))
        })?;
        self.open(&id)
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
            let (turn, events) = current.state.choose(VIEWER, &request.choice)?;
            current.sealed = turn.sealed;
            current.move_to(current.head.moment.saturating_add(1), turn.private_to);
            let (choice, snapshot) = (Some(request.choice.as_str()), current.state.snapshot());
            let record = Record { choice, sealed: turn.sealed, events: &events, snapshot };
            saves.add(id, current.head.moment, &record)?;
            saves.set_head(id, &current.head)?;
            Ok((current, events))
        })?;
        Ok(Advance {
            position: current.position()?,
            events: Event::seen_by(events, VIEWER).collect(),
        })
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

fn stale() -> Failure {
    FailureKind::Stale.with("the table has moved on since then, so nothing was done")
}

/// `head` with what the list of tables shows of `state`.
fn standing(head: Head, state: &dyn Match) -> Head {
    Head { round: state.round(), result: state.outcome().map(|outcome| outcome.result), ..head }
}

impl Current {
    /// A choice is stale if its seat has been asked something else since it was offered.
    fn check_fresh(&self, request: &Choose) -> Result<(), Failure> {
        let choices = self.state.ask(VIEWER)?.map(|ask| ask.choices).unwrap_or_default();
        let seat = choices.iter().find(|offer| offer.id == request.choice).map(|offer| offer.seat);
        let asked = seat.and_then(|seat| self.head.asked.get(seat.index()));
        let fresh = *asked.unwrap_or(&self.head.version)..=self.head.version;
        if fresh.contains(&request.version) { Ok(()) } else { Err(stale()) }
    }

    /// Notes that the state is now that of `moment`, with a new question for all seats or for one.
    fn move_to(&mut self, moment: u32, only: Option<Seat>) {
        let version = self.head.version.wrapping_add(1);
        for (index, asked) in self.head.asked.iter_mut().enumerate() {
            if only.is_none_or(|seat| seat.index() == index) {
                *asked = version;
            }
        }
        self.head = standing(Head { moment, version, ..self.head.clone() }, &*self.state);
    }

    fn position(&self) -> Result<Position, Failure> {
        let ask = self.state.ask(VIEWER)?;
        Ok(Position {
            moment: self.head.moment,
            version: self.head.version,
            view: self.state.view(VIEWER),
            outlook: ask.as_ref().and_then(|_| self.state.outlook(VIEWER).ok()),
            ask,
            outcome: self.state.outcome(),
            can_undo: !self.sealed,
        })
    }
}
