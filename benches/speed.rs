//! Each bot's speed on one core and on two, what the full report adds, the time from an edited card to
//! a verdict with nothing cached, a tuning, and memory as the games go up. Arguments after `--` are the ids of the games to run.

mod command;

use std::io::read_to_string;
use std::process::{Command, Stdio};
use std::time::Duration;

use command::{PROGRAM, peak_memory};
use serde_json::Value;

/// How long each timed run should take, and how many times two that are compared take turns.
const SECONDS: f64 = 3.0;
const TURNS: usize = 3;

/// For each game, a card or an option to edit.
const EDITS: [(&str, &str); 5] = [
    ("ashmoor-delve", "cards.ember_lance.top.do.0.attack=5"),
    ("black-court", "figures.bishop.abilities.shoot.range=3"),
    ("gates-of-lethe", "cards.smoke_veil.use=2"),
    ("mirelight", "steps.act.choose_one.flare.cost.oil=2"),
    ("orrins-peal", "steps.act.choose_one.whisper.cost.whispers=2"),
];

/// Five numbers of one game, and the win rate that they are to meet.
const TUNING: (&str, &str) = (
    "black-court",
    "--vary king_hp --vary rook_hp --vary knight_hp --vary bishop_hp --vary figures.black_queen.hp --target 60%",
);

fn main() {
    for game in games() {
        println!("{game}\n  bot     games/cpu s  real decisions/cpu s  two threads  full report");
        for bot in ["random", "greedy"] {
            measure_bot(&game, bot);
        }
        let search = run(&format!("sim {game} --bot search --games 24 --threads 1"));
        println!("  search {:>12.1}", pace(&search, "/games"));

        for (_, edit) in EDITS.iter().filter(|(id, _)| *id == game) {
            measure_verdict(&game, edit);
        }
        if game == TUNING.0 {
            measure_tuning();
        }
        for games in [10_000, 1_000_000] {
            let memory = run(&format!("sim {game} --players 2 --games {games} --threads 2")).memory;
            println!("  {games} random games: {memory}");
        }
    }
}

fn measure_verdict(game: &str, edit: &str) {
    let empty = tempfile::tempdir().expect("a folder can be made");
    let data = empty.path().display();
    let compared = run(&format!("compare {game} --set {edit} --threads 2 --data {data}"));
    let [seconds, low, high] =
        ["/timing/wall_seconds", "/ci95/0", "/ci95/1"].map(|it| compared.number(it));
    let reach = 100.0 * (high - low) / 2.0;
    println!(
        "  a verdict on {edit}: {seconds:.0} s, within {reach:.1} points, {}",
        compared.memory
    );
}

fn measure_tuning() {
    let empty = tempfile::tempdir().expect("a folder can be made");
    let ((game, options), data) = (TUNING, empty.path().display());
    let tuned = run(&format!("tune {game} {options} --threads 2 --data {data}"));
    let [seconds, rate] =
        ["/timing/wall_seconds", "/confirmation/rates/0/win_rate"].map(|it| tuned.number(it));
    println!("  tune {options}: {seconds:.0} s, and fresh games win {:.1}%", 100.0 * rate);
}

fn pace(ran: &Ran, counted: &str) -> f64 {
    ran.number(counted) / ran.number("/timing/cpu_seconds")
}

fn measure_bot(game: &str, bot: &str) {
    let sim = |games: u64, options: &str| {
        run(&format!("sim {game} --bot {bot} --games {games} {options}"))
    };
    let games = (SECONDS * pace(&sim(400, "--threads 2"), "/games")) as u64;
    let turns: Vec<[Ran; 3]> = (0..TURNS)
        .map(|_| ["--threads 1", "--threads 2", "--threads 1 --bare"].map(|it| sim(games, it)))
        .collect();
    let median = |figure: fn(&[Ran; 3]) -> f64| {
        let mut figures: Vec<f64> = turns.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[TURNS / 2]
    };
    println!(
        "  {bot:<6} {:>12.0} {:>21.0} {:>11.2}× {:>+11.0}%",
        median(|[one, ..]| pace(one, "/games")),
        median(|[one, ..]| pace(one, "/real_decisions")),
        median(
            |[one, two, _]| one.number("/timing/wall_seconds") / two.number("/timing/wall_seconds")
        ),
        median(|[one, _, bare]| 100.0 * (pace(bare, "/games") / pace(one, "/games") - 1.0)),
    );
}

struct Ran {
    json: Value,
    /// Peak resident memory, where the system tells it.
    memory: String,
}

impl Ran {
    fn number(&self, pointer: &str) -> f64 {
        self.json.pointer(pointer).and_then(Value::as_f64).expect("a number")
    }
}

/// The built-in games, or those of them that are named after `--`.
fn games() -> Vec<String> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/games")).expect("games");
    let ids = folders.flatten().map(|folder| folder.file_name().to_string_lossy().into_owned());
    let mut ids: Vec<String> = ids.filter(|id| wanted.is_empty() || wanted.contains(id)).collect();
    ids.sort();
    ids
}

/// `arguments` are split at spaces.
fn run(arguments: &str) -> Ran {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).arg("--json").stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().expect("the command runs");
    let output = child.stdout.take().expect("its output is piped");
    let reader = std::thread::spawn(|| read_to_string(output));
    let mut peak = None;
    while child.try_wait().expect("the command can be waited for").is_none() {
        peak = peak_memory(child.id()).or(peak);
        std::thread::sleep(Duration::from_millis(10));
    }
    let text = reader.join().expect("reading ends").expect("the output is text");
    Ran {
        json: serde_json::from_str(&text).expect("the output is JSON"),
        memory: peak.unwrap_or("unknown".to_owned()),
    }
}
