//! Tables, users' copies and the lab's reports over HTTP, saved in SQLite. It names no game. Internal to the
//! `undercroft` crate.

mod copies;
mod current;
mod error;
mod guard;
mod library;
mod pages;
mod reports;
mod routes;
mod store;
mod tables;
pub mod wire;

use std::io;
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;

pub use copies::{StoredCopy, copies_in};
pub use library::{Library, Stock};
pub use pages::Client;
pub use store::OpenError;

pub struct Server {
    tables: Arc<tables::Tables>,
    pub library: Arc<Library>,
    client: Client,
}

impl Server {
    /// Opens the saves in `folder`, making it if need be.
    pub fn open(folder: &Path, stock: Stock, client: Client) -> Result<Server, OpenError> {
        let store = Arc::new(store::Store::open(folder)?);
        let library = Arc::new(Library::new(store.clone(), stock));
        Ok(Server {
            tables: Arc::new(tables::Tables::new(store, library.clone())),
            library,
            client,
        })
    }

    /// Answers requests until the process ends. Every choice is on disk by then.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            axum::serve(listener, routes::router(self.tables, self.library, self.client)).await
        })
    }
}
