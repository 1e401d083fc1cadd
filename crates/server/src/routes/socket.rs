//! A table's socket. It says that something has changed and who is there, and carries no view of the
//! game: a page fetches that with its own key.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use tokio::sync::Semaphore;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval, timeout};

use super::blocking;
use crate::access::{Entrance, Listeners, RateLimit, Requester};
use crate::rooms::Signal;
use crate::store::json;
use crate::tables::{TableService, Visitor};
use crate::wire::{ClientMessage, Failure, FailureKind, ServerMessage};

const MOST_SOCKETS: usize = 4096;
const MOST_MESSAGE_BYTES: usize = 2048;
const MOST_SPOT_BYTES: usize = 400;
/// For the key to arrive, and for a message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
/// A page that has answered none of the last two pings is taken to have gone.
const BEAT: Duration = Duration::from_secs(10);
/// Each remark counts as this many requests.
const COST: u32 = 10;

static SOCKETS: Semaphore = Semaphore::const_new(MOST_SOCKETS);

pub async fn upgrade(
    State((tables, listeners)): State<(Arc<TableService>, Arc<Listeners>)>,
    Extension(entrance): Extension<Entrance>,
    Path(table): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let full =
        |_| FailureKind::Limit.with(format!("this server has its {MOST_SOCKETS} sockets open"));
    let place = SOCKETS.try_acquire().map_err(full)?;
    let upgrade = upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .read_buffer_size(MOST_MESSAGE_BYTES)
        .write_buffer_size(0);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut line = SocketSession { socket, tables, listeners, entrance, key: String::new() };
        if let Err(Some(failure)) = line.attend(table).await {
            _ = line.send(ServerMessage::Closed { failure }).await;
        }
        drop(place);
    }))
}

struct SocketSession {
    socket: WebSocket,
    tables: Arc<TableService>,
    listeners: Arc<Listeners>,
    entrance: Entrance,
    key: String,
}

/// Why a socket ends, unless it is that the other side has gone.
type CloseReason = Option<Failure>;

impl SocketSession {
    async fn attend(&mut self, table: String) -> Result<(), CloseReason> {
        // A browser can put no header on a socket, and an address might be logged.
        let first = timeout(PATIENCE, self.socket.recv()).await.ok().flatten();
        let Some(ClientMessage::Hello { key }) = remark_in(first)? else { return Err(None) };
        self.key = key;
        let visitor = self.admitted(table, 1)?;
        let mut presence = self.tables.rooms.enter(&visitor)?;
        let (mut beat, mut heard, mut allowance) =
            (interval(BEAT), Instant::now(), RateLimit::default());
        loop {
            tokio::select! {
                signal = presence.signals.recv() => self.pass_on(&visitor, signal).await?,
                message = self.socket.recv() => {
                    heard = Instant::now();
                    allowance.spend(COST)?;
                    if let Some(remark) = remark_in(message)? {
                        self.hear(&visitor, remark).await?;
                    }
                }
                _ = beat.tick() => {
                    if heard.elapsed() > 2 * BEAT + PATIENCE / 2 {
                        return Err(None);
                    }
                    // A page cannot see pings, so it gets a beat of its own to miss.
                    self.write(Message::Ping(Default::default())).await?;
                    self.send(ServerMessage::Beat).await?;
                }
            }
        }
    }

    fn admitted(&self, table: String, cost: u32) -> Result<Visitor, Failure> {
        Requester::new(&self.listeners, self.entrance, &self.key, cost)?.at(table)
    }

    async fn pass_on(
        &mut self,
        visitor: &Visitor,
        signal: Result<Signal, RecvError>,
    ) -> Result<(), CloseReason> {
        let notice = match signal.unwrap_or(Signal::Company) {
            Signal::Moved(version) => ServerMessage::Moved { version },
            Signal::Pointed { by, spot } => ServerMessage::Pointed { by, spot },
            Signal::UndoAsked { by, of, version } if of == visitor.person => {
                ServerMessage::UndoAsked { by, version }
            }
            Signal::UndoAsked { .. } => return Ok(()),
            Signal::UndoRefused { by } => ServerMessage::UndoRefused { by },
            Signal::Company => {
                let (tables, visitor) =
                    (self.tables.clone(), self.admitted(visitor.table.clone(), 0)?);
                ServerMessage::Company(blocking(move || tables.company(&visitor)).await?.0)
            }
        };
        self.send(notice).await
    }

    async fn hear(&mut self, visitor: &Visitor, remark: ClientMessage) -> Result<(), CloseReason> {
        match remark {
            ClientMessage::Point { spot } if spot.len() <= MOST_SPOT_BYTES => {
                self.tables
                    .rooms
                    .signal(&visitor.table, Signal::Pointed { by: visitor.person, spot });
            }
            ClientMessage::RefuseUndo => {
                let (tables, visitor) = (self.tables.clone(), visitor.clone());
                _ = blocking(move || tables.refuse_undo(&visitor)).await?;
            }
            ClientMessage::Point { .. } | ClientMessage::Hello { .. } => {}
        }
        Ok(())
    }

    async fn send(&mut self, notice: ServerMessage) -> Result<(), CloseReason> {
        self.write(Message::text(json(&notice))).await
    }

    async fn write(&mut self, message: Message) -> Result<(), CloseReason> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}

/// `None` for a message that says nothing, such as a pong.
fn remark_in(
    message: Option<Result<Message, axum::Error>>,
) -> Result<Option<ClientMessage>, CloseReason> {
    match message {
        None | Some(Err(_) | Ok(Message::Close(_))) => Err(None),
        Some(Ok(Message::Text(text))) => {
            Ok(serde_json::from_str(&text).map_err(|it| FailureKind::BadRequest.with(it))?)
        }
        Some(Ok(_)) => Ok(None),
    }
}
