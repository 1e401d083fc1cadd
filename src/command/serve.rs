//! `undercroft serve`

use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::Path;

use anyhow::{Context, anyhow};
use undercroft_server::{BuiltIns, Hosting, Server};
use url::Url;

use super::bot_options::usual_bot_options;
use crate::FAMILIES;
use crate::embedded::{CLIENT, EMBLEMS, GAMES};
use crate::finder::{GameFinder, built_in_ids};
use crate::watch::{WatchedModel, watch};

const DEFAULT_ADDRESS: &str = "127.0.0.1:7467";

#[derive(clap::Args, Default)]
pub struct ServeArgs {
    /// Models to offer beside the built-in games; each is read again whenever it is saved
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// The address to listen on. Beyond loopback, the host needs the host link [default: 127.0.0.1:7467]
    #[arg(long, value_name = "ADDR:PORT", value_parser = address)]
    listen: Option<SocketAddr>,
    /// Where a proxy or a tunnel offers this server. The host then needs the host link
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// This machine's address on the local network, for Invite [default: its first private one]
    #[arg(long, value_name = "ADDR")]
    network_address: Option<IpAddr>,
    /// Replace the host link, if it is lost or has got out
    #[arg(long)]
    new_host_link: bool,
}

fn origin(text: &str) -> Result<String, String> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let origin = url.as_ref().map(|url| url.origin().ascii_serialization());
    let is_bare = |origin: &String| url.is_some_and(|url| url.as_str() == format!("{origin}/"));
    origin
        .filter(is_bare)
        .ok_or("expected a site with no path, such as https://games.example.org".into())
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let literal = text.replacen("localhost", "127.0.0.1", 1);
    literal
        .parse()
        .map_err(|_| format!("expected an address and a port, such as {DEFAULT_ADDRESS}"))
}

impl ServeArgs {
    pub fn run(
        self,
        finder: &GameFinder,
        out: &mut impl Write,
        open_browser: bool,
    ) -> anyhow::Result<()> {
        let address = self.listen.map_or_else(|| DEFAULT_ADDRESS.parse(), Ok)?;
        let folder = finder.data.as_ref();
        let folder = folder.context("there is no home folder for saves; name one with --data")?;
        let built_ins = BuiltIns { families: FAMILIES, built_in: GAMES, emblems: &EMBLEMS };
        let listener = TcpListener::bind(address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => anyhow!(
                "{address} is in use; if Undercroft is already running, open http://{address}/, \
                 or else choose another port with `serve --listen`"
            ),
            _ => anyhow!("cannot listen on {address}: {error}"),
        })?;
        let url = format!("http://{}/", listener.local_addr()?);
        let hosting =
            Hosting { public_url: self.public_url, network_address: self.network_address };
        let server =
            Server::open(folder, built_ins, listener, hosting, usual_bot_options(finder)?)?;
        let (library, finder) = (server.library.clone(), GameFinder::new(Some(folder.clone())));
        let copies = finder.copies().map_err(anyhow::Error::msg)?;
        let is_listed = |name: &str| {
            built_in_ids().any(|id| id == name)
                || copies.iter().any(|(id, _)| id == name && !Path::new(name).exists())
        };
        let paths = self.games.iter().filter(|name| !is_listed(name));
        let models = paths.map(|path| WatchedModel::offer(path, &finder, &library));
        let models = models.collect::<Result<_, _>>()?;
        std::thread::spawn(move || watch(models, &finder, &library));
        let host_link =
            server.is_public().then(|| host_link(&server, self.new_host_link)).transpose()?;
        let announce = || {
            // The server is of use even if nobody reads this.
            _ = writeln!(out, "Undercroft is at {url}");
            host_link.map(|words| writeln!(out, "{words}"));
            if open_browser && has_display() {
                std::thread::spawn(move || webbrowser::open(&url));
            }
        };
        Ok(server.run(CLIENT, announce)?)
    }
}

/// Says how the host gets in. Output that is not a terminal may be a log, so no key goes to it.
fn host_link(server: &Server, is_renewed: bool) -> anyhow::Result<String> {
    let file = server.host_link_file();
    if is_renewed || !server.has_host_link() {
        let link = server.new_host_link().map_err(anyhow::Error::msg)?;
        if io::stdout().is_terminal() {
            return Ok(format!("Your host link, to keep to yourself: {link}"));
        }
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let written = options
            .write(true)
            .create_new(true)
            .open(&file)
            .and_then(|mut it| writeln!(it, "{link}"));
        written.with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(match file.exists() {
        true => format!("The host link is in {}", file.display()),
        false => {
            "Your host link is as before. If it is lost, start with --new-host-link.".to_owned()
        }
    })
}

/// Without a display, opening a URL would start a text browser in the terminal.
fn has_display() -> bool {
    let set = |name| std::env::var_os(name).is_some();
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].into_iter().any(set)
}
