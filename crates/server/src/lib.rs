//! Tables, users' copies and the lab's reports over HTTP, saved in SQLite. It names no game. Internal
//! to the `undercroft` crate.

mod access;
mod cache;
mod copies;
mod error;
mod library;
mod pages;
mod pictures;
mod replay;
mod reports;
mod rooms;
mod routes;
mod store;
mod tables;
pub mod wire;

use std::fs::File;
use std::io;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use access::Hosting;
use access::{Grant, KeyStore, Listeners};
pub use copies::{GameListing, StoredCopy, copies_in, copy_in};
pub use library::{BuiltIns, Library};
pub use pages::WebClient;
pub use pictures::picture_in;
pub use replay::{MOST_FILE_BYTES as MOST_REPLAY_BYTES, Replay, ReplayError};
use reports::ReportService;
pub use store::{OpenError, back_up, restore};
use store::{Store, unusable};
use tables::TableService;
use undercroft_lab::BotOptions;

/// Room for the connections and sockets that the server allows.
const OPEN_FILES: u64 = 16_384;

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Server {
    pub library: Arc<Library>,
    listeners: Arc<Listeners>,
    listener: TcpListener,
    _claim: File,
}

impl Server {
    /// Opens the saves in `folder`, making it if need be.
    pub fn open(
        folder: &Path,
        built_ins: BuiltIns,
        listener: TcpListener,
        hosting: Hosting,
        bot_options: BotOptions,
    ) -> Result<Server, OpenError> {
        let _claim = store::claim(folder)?;
        let store = Arc::new(Store::open(folder)?);
        let keys =
            Arc::new(KeyStore::load(store.clone()).map_err(|it| unusable(folder, it.message))?);
        let address = listener.local_addr().map_err(|it| unusable(folder, it))?;
        let listeners =
            Arc::new(Listeners::new(store.clone(), keys, folder.to_owned(), address, hosting));
        let library = Arc::new(Library::new(store, built_ins, bot_options));
        library.fill_in_listings().map_err(|it| unusable(folder, it.message))?;
        Ok(Server { library, listeners, listener, _claim })
    }

    /// Whether the host needs a key, because others can reach the server too.
    pub fn is_public(&self) -> bool {
        self.listeners.is_public()
    }

    pub fn has_host_link(&self) -> bool {
        self.listeners.keys.has(&Grant::Host)
    }

    /// Any earlier one stops working, and the file that held it is removed.
    pub fn new_host_link(&self) -> Result<String, String> {
        let key = self.listeners.new_host_key().map_err(|failure| failure.message)?;
        Ok(format!("{}/#/host/{key}", self.listeners.door().url.unwrap_or_default()))
    }

    pub fn host_link_file(&self) -> PathBuf {
        self.listeners.host_link_file()
    }

    /// Answers requests until Ctrl-C or a request to terminate, and then leaves the saves as one file.
    /// `on_ready` is called once those would be heard.
    pub fn run(self, client: WebClient, on_ready: impl FnOnce()) -> io::Result<()> {
        _ = rlimit::increase_nofile_limit(OPEN_FILES);
        let Server { library, listeners, listener, _claim } = self;
        let tables = Arc::new(TableService::new(library.clone(), listeners.keys.clone()));
        let reports = Arc::new(ReportService::new(library.clone(), tables.clone()));
        let routes =
            routes::router(library.clone(), tables, reports.clone(), listeners.clone(), client);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(async {
            let stopping = stopping()?;
            on_ready();
            tokio::select! {
                served = listeners.serve(listener, routes) => served,
                () = stopping => Ok(()),
            }
        });
        // A request that is under way is never answered, so it does not matter whether it was saved.
        runtime.shutdown_background();
        reports.wind_up();
        served.and(library.store.close().map_err(io::Error::other))
    }
}

#[cfg(unix)]
fn stopping() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut one, mut other) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move { _ = tokio::select! { it = one.recv() => it, it = other.recv() => it } })
}

#[cfg(windows)]
fn stopping() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut one, mut other) = (ctrl_c()?, ctrl_close()?);
    Ok(async move { _ = tokio::select! { it = one.recv() => it, it = other.recv() => it } })
}
