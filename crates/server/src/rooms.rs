//! Who is connected to each table, and the signals that tell them of a change. Nothing here is saved.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::broadcast;

use crate::locked;
use crate::tables::Visitor;
use crate::wire::{Failure, FailureKind, PersonId};

const MOST_SOCKETS_A_PERSON: usize = 8;
/// A socket that falls further behind than this skips to how things now stand.
const BACKLOG: usize = 16;

#[derive(Clone, Debug)]
pub enum Signal {
    /// The table has this version.
    Moved(u32),
    /// Its people, seats, keys or chat have changed.
    Company,
    Pointed {
        by: PersonId,
        spot: String,
    },
    UndoAsked {
        by: PersonId,
        of: PersonId,
        version: u32,
    },
    UndoRefused {
        by: PersonId,
    },
}

#[derive(Default)]
pub struct RoomRegistry(Mutex<HashMap<String, Room>>);

struct Room {
    signals: broadcast::Sender<Signal>,
    /// A person for each socket.
    present: Vec<PersonId>,
}

/// One socket's place in a room, which it leaves when this is dropped.
pub struct Presence {
    rooms: Arc<RoomRegistry>,
    visitor: Visitor,
    pub signals: broadcast::Receiver<Signal>,
}

impl RoomRegistry {
    pub fn enter(self: &Arc<Self>, visitor: &Visitor) -> Result<Presence, Failure> {
        let mut rooms = locked(&self.0);
        let empty = || Room { signals: broadcast::Sender::new(BACKLOG), present: Vec::new() };
        let room = rooms.entry(visitor.table.clone()).or_insert_with(empty);
        if room.present.iter().filter(|it| **it == visitor.person).count() >= MOST_SOCKETS_A_PERSON
        {
            let many =
                format!("a person may have a table open in {MOST_SOCKETS_A_PERSON} places at once");
            return Err(FailureKind::Limit.with(many));
        }
        room.present.push(visitor.person);
        let signals = room.signals.subscribe();
        _ = room.signals.send(Signal::Company);
        Ok(Presence { rooms: self.clone(), visitor: visitor.clone(), signals })
    }

    pub fn present(&self, table: &str) -> Vec<PersonId> {
        locked(&self.0).get(table).map(|room| room.present.clone()).unwrap_or_default()
    }

    /// It never waits for anybody.
    pub fn signal(&self, table: &str, signal: Signal) {
        locked(&self.0).get(table).map(|room| room.signals.send(signal));
    }

    /// Has every socket check that it is still let in.
    pub fn recheck(&self) {
        locked(&self.0).values().for_each(|room| _ = room.signals.send(Signal::Company));
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut rooms = locked(&self.rooms.0);
        let Some(room) = rooms.get_mut(&self.visitor.table) else { return };
        let place = room.present.iter().position(|it| *it == self.visitor.person);
        place.map(|place| room.present.swap_remove(place));
        _ = room.signals.send(Signal::Company);
        if room.present.is_empty() {
            rooms.remove(&self.visitor.table);
        }
    }
}
