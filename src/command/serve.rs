//! `undercroft serve`

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use undercroft_game::Settings;
use undercroft_server::{Listing, Server};

use crate::{FAMILIES, catalogue, embedded};

const DEFAULT_ADDRESS: &str = "127.0.0.1:7467";

#[derive(clap::Args, Default)]
pub struct Serve {
    /// Models to offer beside the built-in games
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// A loopback address to listen on; port 0 takes any free one [default: 127.0.0.1:7467]
    #[arg(long, value_name = "ADDR:PORT", value_parser = address)]
    listen: Option<SocketAddr>,
    /// The folder for saved games [default: your own data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    // No other name could be loopback, so none is looked up.
    let literal = text.replacen("localhost", "127.0.0.1", 1);
    literal
        .parse()
        .map_err(|_| format!("expected an address and a port, such as {DEFAULT_ADDRESS}"))
}

impl Serve {
    pub fn run(self, out: &mut impl Write, open_browser: bool) -> anyhow::Result<()> {
        let address = self.listen.map_or_else(|| DEFAULT_ADDRESS.parse(), Ok)?;
        ensure!(
            address.ip().is_loopback(),
            "{} is not a loopback address; the server has no keys yet to keep others out",
            address.ip()
        );
        let listings = self.listings()?;
        let server = Server::open(&self.folder()?, FAMILIES, listings, embedded::CLIENT)?;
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

    fn listings(&self) -> anyhow::Result<Vec<Listing>> {
        let is_path = |name: &&str| catalogue::built_in_ids().all(|id| id != *name);
        let paths = self.games.iter().map(String::as_str).filter(is_path);
        let mut listings = Vec::new();
        for name in paths.chain(catalogue::built_in_ids().map(|id| -> &str { id })) {
            let game = catalogue::load(name, &Settings::default())?;
            listings.push(Listing { game, path: is_path(&name).then(|| name.to_owned()) });
        }
        Ok(listings)
    }

    fn folder(&self) -> anyhow::Result<PathBuf> {
        let own =
            || Some(directories::ProjectDirs::from("", "", "Undercroft")?.data_dir().to_owned());
        self.data
            .clone()
            .or_else(own)
            .context("there is no home folder for saves; name one with --data")
    }
}

/// Without a display, opening a URL would start a text browser in the terminal.
fn has_display() -> bool {
    let set = |name| std::env::var_os(name).is_some();
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].into_iter().any(set)
}
