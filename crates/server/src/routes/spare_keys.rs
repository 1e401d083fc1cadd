//! A browser's spare copy of its keys. Safari deletes what a script has stored after a week, but not a
//! cookie that the server has set. These cookies open nothing: they are only given back to the page.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{AUTHORIZATION, COOKIE, HOST, SET_COOKIE};
use axum::http::{HeaderMap, Method};
use axum::response::{AppendHeaders, IntoResponse};
use axum::routing::get;
use axum::{Extension, Json, Router};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::access::{Entrance, Grant, Listeners};

const PATH: &str = "/api/keys";
/// The longest that browsers allow. Each visit starts it again.
const LIFE: Duration = Duration::days(400);

pub fn router() -> Router<Arc<Listeners>> {
    Router::new().route(PATH, get(exchange).post(exchange).delete(exchange))
}

/// As the client knows it.
fn name_of(grant: &Grant) -> String {
    match grant {
        Grant::Host => "host".to_owned(),
        Grant::Invitation(table) => format!("invitation/{table}"),
        Grant::Guest(table, _) => format!("seat/{table}"),
    }
}

/// Gives the keys in the cookies that still open anything, and renews them. The request's own key is
/// added to them, or by a `DELETE`, taken from them.
async fn exchange(
    State(listeners): State<Arc<Listeners>>,
    Extension(entrance): Extension<Entrance>,
    method: Method,
    headers: HeaderMap,
) -> impl IntoResponse {
    let text = |name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
    // Cookies are shared by all of a machine's ports.
    let port = text(HOST).rsplit_once(':').and_then(|(_, port)| port.parse::<u16>().ok());
    let prefix = format!("undercroft.{}.", port.unwrap_or(0));
    let cookies = Cookie::split_parse(text(COOKIE)).flatten();
    let cookies: Vec<Cookie> = cookies.filter(|it| it.name().starts_with(&prefix)).collect();

    let own = text(AUTHORIZATION).strip_prefix("Bearer ");
    let offered = cookies.iter().map(Cookie::value).chain(own);
    let offered = offered.filter(|key| method != Method::DELETE || Some(*key) != own);
    let named =
        offered.filter_map(|key| Some((name_of(&listeners.keys.admit(key, 0).ok()??), key)));
    let keys: BTreeMap<String, &str> = named.collect();

    let mut wanted: BTreeMap<String, &str> =
        cookies.iter().map(|it| (it.name().to_owned(), "")).collect();
    wanted.extend(keys.iter().map(|(name, key)| (prefix.clone() + &name.replace('/', "."), *key)));
    let is_secure = entrance == Entrance::Public
        && listeners.public_url().and_then(|url| url.strip_prefix("https://")) == Some(text(HOST));
    let set = wanted.into_iter().map(|(name, key)| {
        let cookie = Cookie::build((name, key)).path(PATH).http_only(true).secure(is_secure);
        let life = if key.is_empty() { Duration::ZERO } else { LIFE };
        (SET_COOKIE, cookie.same_site(SameSite::Strict).max_age(life).to_string())
    });
    (AppendHeaders(set.collect::<Vec<_>>()), Json(keys)).into_response()
}
