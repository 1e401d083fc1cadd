//! The server under load, on loopback: a thousand tables of the three games, each with a host and a
//! guest who both hold a socket. A choice is timed from when it was due to be sent. After each, the
//! other player fetches the news, and both ask for any previews that come apart, as pages would.

mod command;

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tungstenite::WebSocket;
use undercroft_game::derive_seed;

const TABLES: usize = 1000;
const CHOICES_A_SECOND: usize = 500;
/// The pace at which previews should seldom be refused.
const EASY_PACE: usize = 300;
const MANY_MODELS: usize = 50;
const SECONDS: usize = 30;
const PLAYERS_AT_ONCE: usize = 100;
const BOT_SEATS: usize = 50;
/// Of every so many tables, the guest never reads the socket.
const DEAF_EVERY: usize = 100;

/// Nobody falls, so that no game ends during the run.
const MODELS: [(&str, &str); 3] = [
    ("black-court", "{ king_hp: 999, rook_hp: 999, knight_hp: 999, bishop_hp: 999 }"),
    ("ashmoor-delve", "{ vigour: 99, tries: 9 }"),
    ("gates-of-lethe", "{ vigour: 99 }"),
];

/// Each of its enemies counts to 3,000 before it aims.
const SLOW: &str = "extends: black-court
id: slow
counters: { idle: {} }
steps: { aim: { add_before: [{ set: idle, to: 0 }, { repeat: Idle, while: idle < 3000, steps: [{ add: 1, to: idle }] }] } }";

/// These players share the server's cores, so they read no more of an answer than they need.
#[derive(Deserialize)]
struct Answer {
    #[serde(default)]
    id: String,
    position: Position,
}

#[derive(Deserialize)]
struct Position {
    version: u64,
    moment: u64,
    outlook_is_apart: bool,
    /// Missing once the game is over.
    ask: Option<Ask>,
}

#[derive(Deserialize)]
struct Ask {
    choices: Vec<Offer>,
}

#[derive(Deserialize)]
struct Offer {
    id: String,
    edit: bool,
}

struct Client {
    address: String,
    agent: ureq::Agent,
}

impl Client {
    fn new(address: &str) -> Client {
        Client {
            address: address.to_owned(),
            agent: ureq::Agent::config_builder().proxy(None).build().into(),
        }
    }

    /// With a body it is a POST.
    fn call<T: DeserializeOwned>(&self, key: &str, path: &str, body: Option<Value>) -> T {
        self.try_call(key, path, body).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    fn try_call<T: DeserializeOwned>(
        &self,
        key: &str,
        path: &str,
        body: Option<Value>,
    ) -> Result<T, ureq::Error> {
        let (url, key) = (format!("http://{}/api/{path}", self.address), format!("Bearer {key}"));
        let response = match body {
            Some(body) => self
                .agent
                .post(url)
                .header("authorization", key)
                .header("prefer", "outlook=apart")
                .send_json(body),
            None => self
                .agent
                .get(url)
                .header("authorization", key)
                .header("prefer", "outlook=apart")
                .call(),
        };
        Ok(serde_json::from_slice(&response?.body_mut().read_to_vec()?)?)
    }

    fn position(&self, key: &str, path: &str, body: Option<Value>) -> Position {
        self.call::<Answer>(key, path, body).position
    }

    fn start(&self, game: &str, bots: Value) -> (String, Position) {
        let Answer { id, position } =
            self.call("", "tables", Some(json!({ "game": game, "players": 2, "bots": bots })));
        (format!("tables/{id}"), position)
    }

    /// Takes one of a position's choices at random, and gives the next position.
    fn choose(&self, key: &str, path: &str, position: &Position) -> Option<Position> {
        let choices: Vec<_> = position.ask.as_ref()?.choices.iter().filter(|it| !it.edit).collect();
        let offer =
            choices.get(derive_seed(1, position.version) as usize % choices.len().max(1))?;
        let request = json!({ "choice": offer.id, "version": position.version });
        Some(self.position(key, &format!("{path}/choose"), Some(request)))
    }
}

/// The key and the path of an outlook that a page would fetch by itself.
type Wanted = (String, String);

struct Seat {
    key: String,
    position: Position,
    socket: WebSocket<TcpStream>,
}

struct Table {
    path: String,
    seats: [Seat; 2],
    is_deaf: bool,
}

impl Table {
    fn open(client: &Client, nth: usize, models: usize) -> Table {
        let (path, _) = client.start(&format!("long-{}", nth % models), json!([]));
        let key_in = |link: Value| link["key"].as_str().expect("a key").to_owned();
        let invitation =
            key_in(client.call("", &format!("{path}/invitation"), Some(json!({ "text": "Host" }))));
        let guest = key_in(client.call(
            &invitation,
            "invitation",
            Some(json!({ "name": "Guest", "seats": [2] })),
        ));
        let seats = [String::new(), guest].map(|key| {
            let stream = TcpStream::connect(&client.address).expect("a connection");
            let url = format!("ws://{}/api/{path}/socket", client.address);
            let (mut socket, _) = tungstenite::client(url, stream).expect("a socket");
            socket
                .send(json!({ "kind": "hello", "key": key }).to_string().into())
                .expect("a greeting");
            socket.get_ref().set_nonblocking(true).expect("a stream");
            Seat {
                position: client.position(&key, &format!("{path}/since/0/0"), None),
                key,
                socket,
            }
        });
        Table { path, seats, is_deaf: nth.is_multiple_of(DEAF_EVERY) }
    }

    /// When the choice was acknowledged, unless the game is over.
    fn play(&mut self, client: &Client, wanted: &Sender<Wanted>) -> Option<Instant> {
        let chooser = self.seats.iter_mut().position(|seat| {
            let next = client.choose(&seat.key, &self.path, &seat.position);
            next.map(|position| seat.position = position).is_some()
        })?;
        let (acknowledged, other) = (Instant::now(), &mut self.seats[1 - chooser]);
        let since =
            format!("{}/since/{}/{}", self.path, other.position.version, other.position.moment);
        other.position = client.position(&other.key, &since, None);
        for Seat { key, position, .. } in
            self.seats.iter().filter(|it| it.position.outlook_is_apart)
        {
            _ = wanted.send((key.clone(), format!("{}/outlook/{}", self.path, position.version)));
        }
        self.listen();
        Some(acknowledged)
    }

    fn listen(&mut self) {
        for Seat { socket, .. } in self.seats.iter_mut().take(if self.is_deaf { 1 } else { 2 }) {
            while socket.read().is_ok() {}
            assert!(socket.can_read(), "a socket was closed");
        }
    }
}

/// Each table has a choice in its turn, and each thread sees to a few tables.
fn measure(name: &str, pace: usize, address: &str, tables: &mut [Vec<Table>]) {
    let start = Instant::now() + Duration::from_millis(100);
    let ((wanted, queue), outlooks) = (channel::<Wanted>(), [AtomicU64::new(0), AtomicU64::new(0)]);
    let queue = Mutex::new(queue);
    let (mut waits, taken): (Vec<Duration>, _) = std::thread::scope(|scope| {
        for _ in 0..PLAYERS_AT_ONCE / 4 {
            scope.spawn(|| {
                let client = Client::new(address);
                for (key, path) in std::iter::from_fn(|| queue.lock().ok()?.recv().ok()) {
                    outlooks
                        [usize::from(client.try_call::<IgnoredAny>(&key, &path, None).is_err())]
                    .fetch_add(1, Relaxed);
                }
            });
        }
        let threads: Vec<_> = tables
            .iter_mut()
            .enumerate()
            .map(|(thread, tables)| {
                let wanted = wanted.clone();
                scope.spawn(move || {
                    let client = Client::new(address);
                    let turns = (thread..pace * SECONDS).step_by(PLAYERS_AT_ONCE);
                    let waits = turns.filter_map(|turn| {
                        let due = start + Duration::from_secs(turn as u64) / pace as u32;
                        std::thread::sleep(due.saturating_duration_since(Instant::now()));
                        Some(tables[turn % TABLES / PLAYERS_AT_ONCE].play(&client, &wanted)? - due)
                    });
                    waits.collect::<Vec<_>>()
                })
            })
            .collect();
        drop(wanted);
        let waits = threads.into_iter().flat_map(|it| it.join().expect("no request fails"));
        (waits.collect(), start.elapsed())
    });
    waits.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    let pace = waits.len() as f64 / taken.as_secs_f64();
    println!(
        "{name}: {pace:.0} choices a second; median {median:.1?}, 99% within {high:.1?}, longest {most:.1?}"
    );
    let [given, refused] = outlooks.map(AtomicU64::into_inner);
    println!("  Of the previews that were fetched apart, {given} were given and {refused} refused");
}

/// Asks for each of a search bot's moves, at the pace of a page.
fn think(client: &Client, nth: usize, stop: &AtomicBool, moves: &AtomicU64) {
    let (path, mut position) =
        client.start(&format!("long-{}", nth % MODELS.len()), json!(["search", "search"]));
    while !stop.load(Relaxed) && position.ask.is_some() {
        let turn = json!({ "version": position.version });
        position = client.position("", &format!("{path}/bots"), Some(turn));
        moves.fetch_add(1, Relaxed);
        std::thread::sleep(Duration::from_millis(500));
    }
}

fn early_and_late(client: &Client) {
    let ((path, mut position), mut waits) = (client.start("long-1", json!([])), Vec::new());
    while position.ask.is_some() {
        let sent = Instant::now();
        position = client.choose("", &path, &position).expect("a choice");
        waits.push(sent.elapsed());
    }
    let [early, late] =
        [&waits[..100], &waits[waits.len() - 100..]].map(|it| it.iter().sum::<Duration>() / 100);
    println!(
        "A campaign of {} choices: the first hundred take {early:.1?} each, and the last {late:.1?}",
        waits.len()
    );
}

fn main() {
    _ = rlimit::increase_nofile_limit(8192);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let mut serve = Command::new(command::PROGRAM);
    serve
        .args(["serve", "--listen", "127.0.0.1:0", "--data", "."])
        .current_dir(&folder)
        .stdout(Stdio::piped());
    let long = MODELS.iter().cycle().zip(0..MANY_MODELS);
    let long =
        long.map(|((id, params), nth)| format!("extends: {id}\nid: long-{nth}\nparams: {params}"));
    for (nth, text) in long.chain([SLOW.to_owned()]).enumerate() {
        std::fs::write(folder.path().join(format!("{nth}.yaml")), text).expect("a file");
        serve.arg(format!("{nth}.yaml"));
    }
    let mut server = serve.spawn().expect("the server starts");
    let said = BufReader::new(server.stdout.take().expect("output")).lines().next();
    let said = said.and_then(Result::ok).expect("an address");
    let address = said.rsplit("//").next().unwrap_or_default().trim_end_matches('/');
    let client = Client::new(address);
    let run = std::panic::AssertUnwindSafe(|| run(&client));
    let ended = std::panic::catch_unwind(run);
    println!("The server's peak memory: {}", command::peak_memory(server.id()).unwrap_or_default());
    _ = (server.kill(), server.wait());
    ended.expect("the run ends well");
}

fn open_tables(client: &Client, models: usize) -> Vec<Vec<Table>> {
    let mut tables: Vec<Vec<Table>> = (0..PLAYERS_AT_ONCE).map(|_| Vec::new()).collect();
    for nth in 0..TABLES {
        tables[nth % PLAYERS_AT_ONCE].push(Table::open(client, nth, models));
        tables[nth % PLAYERS_AT_ONCE].iter_mut().for_each(Table::listen);
    }
    tables
}

/// Two tables of the slow model ask for hints without a break, while another's bot is timed.
fn beside_a_slow_model(client: &Client) {
    let (mut tables, stop) = (open_tables(client, MANY_MODELS), &AtomicBool::new(false));
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let (path, _) = client.start("slow", json!([]));
                while !stop.load(Relaxed) {
                    client.call::<IgnoredAny>("", &format!("{path}/hint"), None);
                }
            });
        }
        scope.spawn(|| {
            let ((path, mut position), mut longest) =
                (client.start("long-0", json!(["greedy", "greedy"])), Duration::ZERO);
            while !stop.load(Relaxed) && position.ask.is_some() {
                let (sent, turn) = (Instant::now(), json!({ "version": position.version }));
                position = client.position("", &format!("{path}/bots"), Some(turn));
                longest = longest.max(sent.elapsed());
                std::thread::sleep(Duration::from_millis(500));
            }
            println!("  Meanwhile another table's bot took {longest:.1?} at the most");
        });
        let name = format!("With {MANY_MODELS} models and a slow one");
        measure(&name, CHOICES_A_SECOND, &client.address, &mut tables);
        stop.store(true, Relaxed);
    });
}

fn run(client: &Client) {
    early_and_late(client);
    let mut tables = open_tables(client, MODELS.len());
    measure("People alone, at an easy pace", EASY_PACE, &client.address, &mut tables);
    measure("People alone", CHOICES_A_SECOND, &client.address, &mut tables);

    client.call::<Value>(
        "",
        "reports",
        Some(json!({ "game": "gates-of-lethe", "kind": "sim", "games": 1_000_000_000 })),
    );
    let (stop, moves) = (&AtomicBool::new(false), &AtomicU64::new(0));
    std::thread::scope(|scope| {
        for nth in 0..BOT_SEATS / 2 {
            scope.spawn(move || think(&Client::new(&client.address), nth, stop, moves));
        }
        measure("With the lab and the bots", CHOICES_A_SECOND, &client.address, &mut tables);
        stop.store(true, Relaxed);
    });
    let played = client.call::<Value>("", "reports/1", None)["progress"]["done"].take();
    println!(
        "Meanwhile the bots made {} moves, and the lab played {played} games",
        moves.load(Relaxed)
    );
    client.call::<Value>("", "reports/1/cancel", Some(Value::Null));
    drop(tables);
    beside_a_slow_model(client);
}
