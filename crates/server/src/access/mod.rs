//! Who may come in: the addresses that the server listens on, the keys, and the check on each
//! request.

mod guard;
mod keys;
mod listeners;

pub use guard::{Requester, guard, hosts_only};
pub use keys::{Grant, KeyStore, RateLimit, random};
pub use listeners::{Entrance, Hosting, Listeners};
