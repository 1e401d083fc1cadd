//! The addresses that the server listens on: its own, and one on the local network once the host
//! opens that.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;
use tokio::task::AbortHandle;

use super::{Grant, KeyStore};
use crate::locked;
use crate::store::Store;
use crate::wire::{Door, Failure, FailureKind};

/// For each address, and not counting tables' sockets.
const MOST_CONNECTIONS: usize = 4096;
/// A connection that sends no request for this long is closed.
const IDLE: Duration = Duration::from_secs(60);
const HOST_LINK_FILE: &str = "host-link.txt";

#[derive(Clone, Default)]
pub struct Hosting {
    /// Where a proxy offers the server, as a scheme and an authority.
    pub public_url: Option<String>,
    /// This machine's address on the local network, in place of the first that is found.
    pub network_address: Option<IpAddr>,
}

/// By which address a request came.
#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    /// Loopback, with no proxy in front. Whoever comes this way is the host.
    Own,
    /// The server's first address, where others can reach that.
    Public,
    /// The one that the host opened for an invitation.
    Network,
}

pub struct Listeners {
    store: Arc<Store>,
    pub keys: Arc<KeyStore>,
    folder: PathBuf,
    address: SocketAddr,
    hosting: Hosting,
    routes: OnceLock<Router>,
    network: Mutex<Option<(SocketAddr, AbortHandle)>>,
}

impl Listeners {
    pub fn new(
        store: Arc<Store>,
        keys: Arc<KeyStore>,
        folder: PathBuf,
        address: SocketAddr,
        hosting: Hosting,
    ) -> Listeners {
        Listeners {
            store,
            keys,
            folder,
            address,
            hosting,
            routes: OnceLock::new(),
            network: Mutex::default(),
        }
    }

    pub fn public_url(&self) -> Option<&str> {
        self.hosting.public_url.as_deref()
    }

    /// Whether others can reach the first address, so that the host too needs a key there.
    pub fn is_public(&self) -> bool {
        self.hosting.public_url.is_some() || !self.address.ip().is_loopback()
    }

    pub fn is_open_to_network(&self) -> bool {
        locked(&self.network).is_some()
    }

    fn network_address(&self) -> Option<SocketAddr> {
        let found = || {
            let interfaces =
                if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| it.is_oper_up());
            let is_private = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
            interfaces.map(|interface| interface.ip()).find(is_private)
        };
        Some(SocketAddr::new(self.hosting.network_address.or_else(found)?, self.address.port()))
    }

    pub fn door(&self) -> Door {
        let url = |address: SocketAddr| format!("http://{address}");
        if !self.is_public() {
            let open = locked(&self.network).as_ref().map(|(address, _)| *address);
            return Door {
                url: open.or_else(|| self.network_address()).map(url),
                is_open: open.is_some(),
                is_fixed: false,
            };
        }
        let reached_at = self.network_address().filter(|_| self.address.ip().is_unspecified());
        let url = self
            .hosting
            .public_url
            .clone()
            .unwrap_or_else(|| url(reached_at.unwrap_or(self.address)));
        Door { url: Some(url), is_open: true, is_fixed: true }
    }

    /// Opens the server to the local network or closes it, now and whenever it starts again.
    pub fn set_open(&self, is_open: bool) -> Result<Door, Failure> {
        if self.is_public() {
            return Err(
                FailureKind::Refused.with("this server was opened to others by its options")
            );
        }
        let mut network = locked(&self.network);
        if is_open && network.is_none() {
            let none = "this machine is on no local network; see `serve --help` for other ways";
            let address = self.network_address().ok_or_else(|| FailureKind::Refused.with(none))?;
            let listening =
                TcpListener::bind(address).and_then(|it| self.listen(it, Entrance::Network));
            let task = listening.map_err(|it| {
                FailureKind::Refused.with(format!("cannot listen on {address}: {it}"))
            })?;
            *network = Some((address, tokio::spawn(task).abort_handle()));
        } else if let Some((_, task)) = network.take_if(|_| !is_open) {
            task.abort();
        }
        drop(network);
        self.store
            .with(|saves| Ok(saves.0.execute("UPDATE door SET is_open = ?", [is_open])?))?;
        Ok(self.door())
    }

    /// Replaces the host's key, and gives the new one.
    pub fn new_host_key(&self) -> Result<String, Failure> {
        let key = self.keys.replace(Grant::Host)?;
        _ = std::fs::remove_file(self.host_link_file());
        Ok(key)
    }

    pub fn host_link_file(&self) -> PathBuf {
        self.folder.join(HOST_LINK_FILE)
    }

    /// Serves for as long as the process lasts.
    pub async fn serve(&self, listener: TcpListener, routes: Router) -> io::Result<()> {
        _ = self.routes.set(routes);
        let was_open = |saves: &crate::store::Saves| {
            Ok(saves.0.query_row("SELECT is_open FROM door", [], |row| row.get(0))?)
        };
        if self.store.with(was_open).unwrap_or(false) {
            // If the network has gone, Invite says why and offers to try again.
            _ = self.set_open(true);
        }
        self.listen(listener, if self.is_public() { Entrance::Public } else { Entrance::Own })?
            .await;
        Ok(())
    }

    fn listen(
        &self,
        listener: TcpListener,
        entrance: Entrance,
    ) -> io::Result<impl Future<Output = ()> + use<>> {
        listener.set_nonblocking(true)?;
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        let routes = self.routes.get().cloned().unwrap_or_default().layer(Extension(entrance));
        let (service, room) =
            (TowerToHyperService::new(routes), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
        Ok(async move {
            loop {
                // Unlike tokio's own, this waits out errors such as too many open files.
                let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
                let Ok(place) = room.clone().try_acquire_owned() else { continue };
                _ = stream.set_nodelay(true);
                let connection = http1::Builder::new()
                    .timer(TokioTimer::new())
                    .header_read_timeout(IDLE)
                    .serve_connection(TokioIo::new(stream), service.clone())
                    .with_upgrades();
                tokio::spawn(async move { (connection.await, place).0 });
            }
        })
    }
}
