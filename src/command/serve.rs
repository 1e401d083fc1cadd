//! `undercroft serve`

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use undercroft_server::{Server, Stock};

use crate::FAMILIES;
use crate::catalogue::{Catalogue, built_in_ids};
use crate::embedded::{CLIENT, EMBLEMS, GAMES};
use crate::watch::{Watched, watch};

const DEFAULT_ADDRESS: &str = "127.0.0.1:7467";

#[derive(clap::Args, Default)]
pub struct Serve {
    /// Models to offer beside the built-in games; each is read again whenever it is saved
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// A loopback address to listen on; port 0 takes any free one [default: 127.0.0.1:7467]
    #[arg(long, value_name = "ADDR:PORT", value_parser = address)]
    listen: Option<SocketAddr>,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    // No other name could be loopback, so none is looked up.
    let literal = text.replacen("localhost", "127.0.0.1", 1);
    literal
        .parse()
        .map_err(|_| format!("expected an address and a port, such as {DEFAULT_ADDRESS}"))
}

impl Serve {
    pub fn run(
        self,
        catalogue: &Catalogue,
        out: &mut impl Write,
        open_browser: bool,
    ) -> anyhow::Result<()> {
        let address = self.listen.map_or_else(|| DEFAULT_ADDRESS.parse(), Ok)?;
        ensure!(
            address.ip().is_loopback(),
            "{} is not a loopback address; the server has no keys yet to keep others out",
            address.ip()
        );
        let folder = catalogue.data.as_ref();
        let folder = folder.context("there is no home folder for saves; name one with --data")?;
        let stock = Stock { families: FAMILIES, built_in: GAMES, emblems: &EMBLEMS };
        let server = Server::open(folder, stock, CLIENT)?;
        let (library, catalogue) = (server.library.clone(), Catalogue::new(Some(folder.clone())));
        let copies = catalogue.copies().map_err(anyhow::Error::msg)?;
        let is_listed = |name: &str| {
            built_in_ids().any(|id| id == name)
                || copies.iter().any(|copy| copy.id == name && !Path::new(name).exists())
        };
        let paths = self.games.iter().filter(|name| !is_listed(name));
        let models = paths.map(|path| Watched::offer(path, &catalogue, &library));
        let models = models.collect::<Result<_, _>>()?;
        std::thread::spawn(move || watch(models, &catalogue, &library));
        let listener = TcpListener::bind(address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => anyhow!(
                "{address} is in use; if Undercroft is already running, open http://{address}/, \
                 or else choose another port with `serve --listen`"
            ),
            _ => anyhow!("cannot listen on {address}: {error}"),
        })?;
        let url = format!("http://{}/", listener.local_addr()?);
        // The server is of use even if nobody reads this.
        _ = writeln!(out, "Undercroft is at {url}");
        if open_browser && has_display() {
            std::thread::spawn(move || webbrowser::open(&url));
        }
        Ok(server.run(listener)?)
    }
}

/// Without a display, opening a URL would start a text browser in the terminal.
fn has_display() -> bool {
    let set = |name| std::env::var_os(name).is_some();
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].into_iter().any(set)
}
