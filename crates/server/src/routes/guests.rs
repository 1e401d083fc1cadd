//! The routes by which people come to a table, and the server is opened to them.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{delete, get, post};
use axum::{Extension, Router};

use super::{Body, Reply, blocking, socket};
use crate::access::{Caller, Doors, Grant};
use crate::tables::{Tables, Visitor};
use crate::wire::{
    Door, Failure, FailureKind, Invitation, Join, Joined, Link, Person, SetDoor, Text,
};

type Both = (Arc<Tables>, Arc<Doors>);
type Guest = Path<(String, Person)>;

pub fn for_the_host() -> Router<Both> {
    Router::new()
        .route("/api/door", get(door).put(set_door))
        .route("/api/host-link", post(relink_host))
        .route("/api/tables/{id}/invitation", post(invite))
        .route("/api/tables/{id}/guests/{guest}", delete(send_away))
}

pub fn for_visitors() -> Router<Both> {
    Router::new()
        .route("/api/invitation", get(invitation).post(join))
        .route("/api/tables/{id}/guests/{guest}/link", post(relink))
        .route("/api/tables/{id}/follow", post(follow))
        .route("/api/tables/{id}/chat", post(say))
        .route("/api/tables/{id}/socket", get(socket::upgrade))
}

async fn door(State((_, doors)): State<Both>) -> Reply<Door> {
    blocking(move || Ok(doors.door())).await
}

async fn set_door(State((tables, doors)): State<Both>, body: Body<SetDoor>) -> Reply<Door> {
    blocking(move || doors.set_open(body?.is_open).inspect(|_| tables.rooms.recheck())).await
}

async fn relink_host(State((tables, doors)): State<Both>) -> Reply<Link> {
    blocking(move || {
        doors.new_host_key().map(|key| Link { key }).inspect(|_| tables.rooms.recheck())
    })
    .await
}

async fn invite(
    State((tables, _)): State<Both>,
    Path(id): Path<String>,
    body: Body<Text>,
) -> Reply<Link> {
    blocking(move || tables.invite(&id, &body?.text)).await
}

async fn send_away(State((tables, _)): State<Both>, Path((id, guest)): Guest) -> Reply<()> {
    blocking(move || tables.send_away(&id, guest)).await
}

fn invited_to(caller: Caller) -> Result<String, Failure> {
    match caller.grant {
        Some(Grant::Invitation(table)) => Ok(table),
        _ => Err(FailureKind::Forbidden
            .with("this invitation is not, or no longer, a good one; ask for another")),
    }
}

async fn invitation(
    State((tables, _)): State<Both>,
    Extension(caller): Extension<Caller>,
) -> Reply<Invitation> {
    let table = invited_to(caller)?;
    blocking(move || tables.invitation(&table)).await
}

async fn join(
    State((tables, _)): State<Both>,
    Extension(caller): Extension<Caller>,
    body: Body<Join>,
) -> Reply<Joined> {
    let table = invited_to(caller)?;
    blocking(move || tables.join(&table, &body?.0)).await
}

async fn relink(
    State((tables, _)): State<Both>,
    visitor: Visitor,
    Path((_, guest)): Guest,
) -> Reply<Link> {
    blocking(move || tables.relink(&visitor, guest)).await
}

async fn follow(State((tables, _)): State<Both>, visitor: Visitor) -> Reply<Joined> {
    blocking(move || tables.follow(&visitor)).await
}

async fn say(State((tables, _)): State<Both>, visitor: Visitor, body: Body<Text>) -> Reply<()> {
    blocking(move || tables.say(&visitor, &body?.text)).await
}
