//! What the build puts into the program: the games and their weights, the web client and the emblems.

use std::sync::LazyLock;

use undercroft_game::ShippedWeights;
use undercroft_server::WebClient;

/// Each built-in game's id and model.
pub const GAMES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

macro_rules! weights {
    ($game:literal) => {
        ShippedWeights::new(include_str!(concat!("../games/", $game, "/weights.json")))
    };
}

pub static COURT_WEIGHTS: [ShippedWeights; 1] = [weights!("black-court")];
pub static DELVE_WEIGHTS: [ShippedWeights; 1] = [weights!("ashmoor-delve")];
pub static LETHE_WEIGHTS: [ShippedWeights; 1] = [weights!("gates-of-lethe")];
pub static TABLETOP_WEIGHTS: [ShippedWeights; 2] = [weights!("mirelight"), weights!("orrins-peal")];

/// Small games to start a new one from, by name. The client has the same files.
pub const STARTERS: [(&str, &str); 3] = [
    ("cards", include_str!("../web/src/starters/cards.yaml")),
    ("dice", include_str!("../web/src/starters/dice.yaml")),
    ("map", include_str!("../web/src/starters/map.yaml")),
];

pub const CLIENT: WebClient = WebClient {
    files: include!(concat!(env!("OUT_DIR"), "/client.rs")),
    emblem_names: || &EMBLEMS,
    emblem: emblem_outline,
    findings: crate::export::findings,
};

/// A page of the client that is built to stand alone.
pub struct Bundle {
    pub script: &'static str,
    pub style: &'static str,
    /// Those of the packages and fonts inside it.
    pub licences: &'static str,
}

macro_rules! bundle {
    ($name:literal) => {
        Bundle {
            script: include_str!(concat!(env!("CLIENT_DIR"), "/", $name, "/page.js")),
            style: include_str!(concat!(env!("CLIENT_DIR"), "/", $name, "/page.css")),
            licences: include_str!(concat!(env!("CLIENT_DIR"), "/", $name, "/licences.md")),
        }
    };
}

/// The rules page and the print sheets.
pub const BOOK_PAGE: Bundle = bundle!("book");
pub const FINDINGS_PAGE: Bundle = bundle!("findings");

// One line for each emblem in both. They are apart so that checking a name reads no outline.
static NAMES: &str = include_str!(concat!(env!("CLIENT_DIR"), "/emblem-names.txt"));
static OUTLINES: &str = include_str!(concat!(env!("CLIENT_DIR"), "/emblem-outlines.txt"));

pub static EMBLEMS: LazyLock<Vec<&str>> = LazyLock::new(|| NAMES.lines().collect());

pub fn emblem_outline(name: &str) -> Option<&'static str> {
    static BY_LINE: LazyLock<Vec<&str>> = LazyLock::new(|| OUTLINES.lines().collect());
    BY_LINE.get(EMBLEMS.iter().position(|known| *known == name)?).copied()
}
