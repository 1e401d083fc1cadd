//! The routes by which people come to a table, and the server is opened to them.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{delete, get, post};
use axum::{Extension, Router};

use super::{Body, Reply, blocking, socket};
use crate::access::{Grant, Listeners, Requester};
use crate::tables::{TableService, Visitor};
use crate::wire::{
    Door, Failure, FailureKind, Invitation, Join, JoinReply, Link, PersonId, SetDoor, TextBody,
};

type GuestsState = (Arc<TableService>, Arc<Listeners>);
type GuestPath = Path<(String, PersonId)>;

pub fn for_the_host() -> Router<GuestsState> {
    Router::new()
        .route("/api/door", get(door).put(set_door))
        .route("/api/host-link", post(relink_host))
        .route("/api/tables/{id}/invitation", post(invite))
        .route("/api/tables/{id}/invitations", post(invite_beside))
        .route("/api/tables/{id}/guests/{guest}", delete(send_away))
}

pub fn for_visitors() -> Router<GuestsState> {
    Router::new()
        .route("/api/invitation", get(invitation).post(join))
        .route("/api/tables/{id}/guests/{guest}/link", post(relink))
        .route("/api/tables/{id}/follow", post(follow))
        .route("/api/tables/{id}/follow/{later}", post(follow_to))
        .route("/api/tables/{id}/chat", post(say))
        .route("/api/tables/{id}/socket", get(socket::upgrade))
}

async fn door(State((_, listeners)): State<GuestsState>) -> Reply<Door> {
    blocking(move || Ok(listeners.door())).await
}

async fn set_door(
    State((tables, listeners)): State<GuestsState>,
    body: Body<SetDoor>,
) -> Reply<Door> {
    blocking(move || listeners.set_open(body?.is_open).inspect(|_| tables.rooms.recheck())).await
}

async fn relink_host(State((tables, listeners)): State<GuestsState>) -> Reply<Link> {
    blocking(move || {
        listeners.new_host_key().map(|key| Link { key }).inspect(|_| tables.rooms.recheck())
    })
    .await
}

async fn invite(
    State((tables, _)): State<GuestsState>,
    Path(id): Path<String>,
    body: Body<TextBody>,
) -> Reply<Link> {
    blocking(move || tables.invite(&id, &body?.text, true)).await
}

async fn invite_beside(
    State((tables, _)): State<GuestsState>,
    Path(id): Path<String>,
    body: Body<TextBody>,
) -> Reply<Link> {
    blocking(move || tables.invite(&id, &body?.text, false)).await
}

async fn send_away(
    State((tables, _)): State<GuestsState>,
    Path((id, guest)): GuestPath,
) -> Reply<()> {
    blocking(move || tables.send_away(&id, guest)).await
}

fn invited_to(requester: Requester) -> Result<String, Failure> {
    match requester.grant {
        Some(Grant::Invitation(table)) => Ok(table),
        _ => Err(FailureKind::Forbidden
            .with("this invitation is not, or no longer, a good one; ask for another")),
    }
}

async fn invitation(
    State((tables, _)): State<GuestsState>,
    Extension(requester): Extension<Requester>,
) -> Reply<Invitation> {
    let table = invited_to(requester)?;
    blocking(move || tables.invitation(&table)).await
}

async fn join(
    State((tables, _)): State<GuestsState>,
    Extension(requester): Extension<Requester>,
    body: Body<Join>,
) -> Reply<JoinReply> {
    let table = invited_to(requester)?;
    blocking(move || tables.join(&table, &body?.0)).await
}

async fn relink(
    State((tables, _)): State<GuestsState>,
    visitor: Visitor,
    Path((_, guest)): GuestPath,
) -> Reply<Link> {
    blocking(move || tables.relink(&visitor, guest)).await
}

async fn follow(State((tables, _)): State<GuestsState>, visitor: Visitor) -> Reply<JoinReply> {
    blocking(move || tables.follow(&visitor, None)).await
}

async fn follow_to(
    State((tables, _)): State<GuestsState>,
    visitor: Visitor,
    Path((_, later)): Path<(String, String)>,
) -> Reply<JoinReply> {
    blocking(move || tables.follow(&visitor, Some(later))).await
}

async fn say(
    State((tables, _)): State<GuestsState>,
    visitor: Visitor,
    body: Body<TextBody>,
) -> Reply<()> {
    blocking(move || tables.say(&visitor, &body?.text)).await
}
