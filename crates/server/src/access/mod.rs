//! Who may come in: the addresses that the server listens on, the keys, and the check on each request.

mod doors;
mod guard;
mod keys;

pub use doors::{Doors, Entrance, Hosting};
pub use guard::{Caller, guard, hosts_only};
pub use keys::{Allowance, Grant, Keys, random};
