//! The people at a table, their links, and what goes over its socket.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Failure;

/// A guest's id, or [`HOST`].
pub type PersonId = i64;

pub const HOST: PersonId = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SeatHolder {
    /// A guest's id, or 0 for the host.
    pub holder: PersonId,
    /// Whoever has the invitation may take it.
    pub is_open: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct Company {
    pub you: PersonId,
    pub title: Option<String>,
    /// The table's.
    pub version: u32,
    /// The host comes first.
    pub people: Vec<PersonEntry>,
    /// By seat.
    pub chairs: Vec<SeatHolder>,
    pub chat: Vec<ChatLine>,
    /// The table at which the host has begun to play again, with a place kept for each guest.
    pub sequel: Option<String>,
    /// Its latest fork, likewise.
    pub fork: Option<String>,
    /// Who has told the bots to wait.
    pub paused_by: Option<PersonId>,
    pub undo_request: Option<UndoRequest>,
}

/// One person would like another to take back a choice. It stands until the table moves.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct UndoRequest {
    pub by: PersonId,
    pub of: PersonId,
    pub version: u32,
    /// In words, for its chooser alone.
    pub choice: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct PersonEntry {
    pub id: PersonId,
    pub name: String,
    pub connected: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct ChatLine {
    pub id: i64,
    pub name: String,
    pub text: String,
    /// The server wrote it, and it has no name.
    pub is_news: bool,
}

/// Where others reach this server.
#[derive(Debug, Serialize, TS)]
pub struct Door {
    /// Until it is open, where they would. Missing if this machine is on no local network.
    pub url: Option<String>,
    pub is_open: bool,
    /// The server's options opened it, so it cannot be closed from a page.
    pub is_fixed: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SetDoor {
    pub is_open: bool,
}

/// A name, a title or a line of chat.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TextBody {
    pub text: String,
}

/// The secret part of a link. It is given only once.
#[derive(Debug, Serialize, TS)]
pub struct Link {
    pub key: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Invitation {
    pub table: String,
    pub game: String,
    pub title: Option<String>,
    pub host: String,
    /// Those that may be taken, each with the names of its figures.
    pub seats: Vec<(u8, Vec<String>)>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub name: String,
    /// From 1. With none, the guest watches.
    pub seats: Vec<u8>,
}

#[derive(Debug, Serialize, TS)]
pub struct JoinReply {
    pub table: String,
    pub key: String,
}

/// From the server.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ServerMessage {
    /// Sent first, and after each change to it.
    Company(Company),
    Moved {
        version: u32,
    },
    Pointed {
        by: PersonId,
        spot: String,
    },
    /// Somebody would like you to undo your choice.
    UndoAsked {
        by: PersonId,
        version: u32,
    },
    UndoRefused {
        by: PersonId,
    },
    /// Sent every ten seconds.
    Beat,
    /// The socket ends, for this reason.
    Closed {
        failure: Failure,
    },
}

/// To the server.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum ClientMessage {
    /// It must come first. The key is empty where none is needed.
    Hello {
        key: String,
    },
    Point {
        spot: String,
    },
    RefuseUndo,
}
