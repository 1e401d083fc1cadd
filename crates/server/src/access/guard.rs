//! The check on every request: which site it is from, and what its key opens.
//!
//! A page elsewhere can make the browser send requests here. `Origin` gives those away. Where no key
//! is needed, `Host` also gives away a name that was pointed at this machine to get round that.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{Entrance, Grant, Listeners};
use crate::tables::Visitor;
use crate::wire::{Failure, FailureKind, HOST};

/// Nothing is loaded from another host, and no other site may frame the page.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                      base-uri 'self'; form-action 'none'; frame-ancestors 'self'";

/// Reading a whole history counts as this many requests.
const COST_OF_EXPORT: u32 = 200;

#[derive(Clone)]
pub struct Requester {
    pub grant: Option<Grant>,
    is_host: bool,
}

impl Requester {
    pub fn new(
        listeners: &Listeners,
        entrance: Entrance,
        key: &str,
        cost: u32,
    ) -> Result<Requester, Failure> {
        if entrance == Entrance::Network && !listeners.is_open_to_network() {
            return Err(
                FailureKind::Forbidden.with("the host has closed this server to the network")
            );
        }
        let grant = listeners.keys.admit(key, cost)?;
        Ok(Requester { is_host: entrance == Entrance::Own || grant == Some(Grant::Host), grant })
    }

    /// It says the same of a table that is not there as of one that the caller has no key to.
    pub fn at(&self, table: String) -> Result<Visitor, Failure> {
        match &self.grant {
            Some(Grant::Guest(own, guest)) if *own == table => Ok(Visitor::new(table, *guest)),
            _ if self.is_host => Ok(Visitor::new(table, HOST)),
            _ => Err(FailureKind::Forbidden
                .with("your link does not open this table; the host may have replaced it, or deleted the table")),
        }
    }
}

pub async fn guard(
    State(listeners): State<Arc<Listeners>>,
    Extension(entrance): Extension<Entrance>,
    mut request: Request,
    next: Next,
) -> Response {
    let key = request.headers().get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
    let key = key.and_then(|it| it.strip_prefix("Bearer ")).unwrap_or_default();
    let cost = if request.uri().path().ends_with("/export") { COST_OF_EXPORT } else { 1 };
    let requester = check_site(request.headers(), entrance, listeners.public_url());
    let mut response =
        match requester.and_then(|()| Requester::new(&listeners, entrance, key, cost)) {
            Ok(requester) => {
                request.extensions_mut().insert(requester);
                next.run(request).await
            }
            Err(failure) => failure.into_response(),
        };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

pub async fn hosts_only(
    Extension(requester): Extension<Requester>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    match requester.is_host {
        true => Ok(next.run(request).await),
        false => Err(FailureKind::Forbidden
            .with("only the host can do this; open the host link, or the link that you were sent")),
    }
}

fn check_site(
    headers: &HeaderMap,
    entrance: Entrance,
    public_url: Option<&str>,
) -> Result<(), Failure> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_proxied =
        ["forwarded", "x-forwarded-for"].iter().any(|name| headers.contains_key(*name));
    if entrance == Entrance::Own && (is_proxied || !is_loopback(host)) {
        let hint = "this server answers only as localhost; behind a proxy it needs --public-url";
        return Err(FailureKind::Forbidden.with(hint));
    }
    let is_own = |origin: &HeaderValue| {
        *origin == format!("http://{host}") || public_url.is_some_and(|url| origin == url)
    };
    match headers.get(header::ORIGIN).is_none_or(is_own) {
        true => Ok(()),
        false => Err(FailureKind::Forbidden.with("another site's page may not use this server")),
    }
}

fn is_loopback(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
