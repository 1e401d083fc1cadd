//! Tables over HTTP, saved in SQLite. It names no game. Internal to the `undercroft` crate.

mod error;
mod guard;
mod pages;
mod routes;
mod store;
mod tables;
pub mod wire;

use std::io;
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;

use undercroft_game::Family;

pub use pages::Client;
pub use store::OpenError;
pub use tables::Listing;

pub struct Server {
    tables: tables::Tables,
    client: Client,
}

impl Server {
    /// Opens the saves in `folder`, making it if need be. `games` are those that can be started.
    pub fn open(
        folder: &Path,
        families: &'static [Family],
        games: Vec<Listing>,
        client: Client,
    ) -> Result<Server, OpenError> {
        let store = store::Store::open(folder)?;
        Ok(Server { tables: tables::Tables::new(store, families, games), client })
    }

    /// Answers requests until the process ends. Every choice is on disk by then.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            axum::serve(listener, routes::router(Arc::new(self.tables), self.client)).await
        })
    }
}
