//! Setting up a fight in a few words, playing it in a few more, and reading the table back.

use serde_json::Value;
use undercroft_engine::{Game, ModelErrors, SeatSet};
use undercroft_harness::{TestTable, try_load_layers};
use undercroft_lethe::Lethe;

pub const MODEL: &str = include_str!("../../../../../games/gates-of-lethe/game.yaml");
const ARENA: &str = include_str!("arena.yaml");

pub type Climb = TestTable<Lethe>;

pub fn load(changes: &str) -> Game<Lethe> {
    undercroft_harness::load(MODEL, changes)
}

pub fn try_load(changes: &str, set: &[&str]) -> Result<Game<Lethe>, ModelErrors> {
    undercroft_harness::try_load(MODEL, changes, set)
}

/// The first hero's first turn, with its roll made.
#[derive(Clone, Copy)]
pub struct Fight {
    heroes: &'static str,
    enemies: &'static str,
    roll: &'static str,
    changes: &'static str,
    set: &'static str,
    is_printed: bool,
}

/// `roll` names the dice that are not Energy 2: `cleave` shows its plain line, `cleave+` its
/// boosted one, and `energy=1` its first face. Every bag gets one more of each.
pub fn fight(heroes: &'static str, roll: &'static str) -> Fight {
    Fight { heroes, roll, enemies: "post idol warden", changes: "", set: "", is_printed: false }
}

impl Fight {
    /// The frontline and then the boss. `post=3` shows that face; otherwise each shows a 6.
    pub fn against(self, enemies: &'static str) -> Fight {
        Fight { enemies, ..self }
    }

    pub fn with(self, changes: &'static str) -> Fight {
        Fight { changes, ..self }
    }

    /// Settings as for `--set`, divided by spaces.
    pub fn set(self, set: &'static str) -> Fight {
        Fight { set, ..self }
    }

    /// With the cards as the real game prints them.
    pub fn as_printed(self) -> Fight {
        Fight { is_printed: true, ..self }
    }

    #[track_caller]
    pub fn start(self) -> Climb {
        let enemies: Vec<_> =
            self.enemies.split(' ').map(|it| it.split_once('=').unwrap_or((it, "6"))).collect();
        let (boss, line) = enemies.split_last().unwrap();
        let mut dice: Vec<(&str, &str)> = self.roll.split_whitespace().map(die).collect();
        dice.resize(5, ("energy", "6"));
        let game = self.load(&dice, boss.0, line.len());

        let catalog =
            serde_json::json!(undercroft_engine::Ruleset::catalog(game.rules(), game.program()));
        let face = |(card, face): &(&str, &str)| {
            let mut faces = catalog["cards"][card]["faces"].as_array().unwrap().iter();
            faces
                .position(|it| it["kind"] == *face)
                .map_or(face.to_string(), |at| (at + 1).to_string())
        };
        // Two casters are set aside, and a later encounter takes its own from there.
        let is_later = self.set.contains("first_encounter");
        let caster = line.last().unwrap().0;
        let drawn = &line[..line.len() - usize::from(is_later)];
        let mut script =
            vec![if is_later { format!("{caster} {caster}") } else { "idol idol".into() }];
        script.extend(drawn.iter().map(|it| it.0.to_owned()));
        script.extend(enemies.iter().map(|it| it.1.to_owned()));
        script.extend(dice.iter().map(|it| it.0.to_owned()));
        script.extend(dice.iter().map(face));
        TestTable::start(game, self.heroes.split(' ').count() as u8, &script.join(" "))
    }

    #[track_caller]
    fn load(self, dice: &[(&str, &str)], boss: &str, minions: usize) -> Game<Lethe> {
        let mut bag = std::collections::BTreeMap::from([("energy", 8)]);
        dice.iter().filter(|it| it.0 != "energy").for_each(|it| *bag.entry(it.0).or_default() += 1);
        let bag = format!("zones: {{ bag: {{ holds: {} }} }}", serde_json::json!(bag));
        let arena = if self.is_printed { ARENA.split_once("cards:").unwrap().0 } else { ARENA };

        let mut set =
            vec![format!("boss={boss}"), format!("encounters.drowned_halls.minions={minions}")];
        set.extend(
            (1..).zip(self.heroes.split(' ')).map(|(seat, hero)| format!("hero_{seat}={hero}")),
        );
        set.extend(self.set.split_whitespace().map(str::to_owned));
        let set: Vec<&str> = set.iter().map(String::as_str).collect();
        match try_load_layers(MODEL, &[arena, &bag, self.changes], &set) {
            Ok(game) => game,
            Err(errors) => panic!("the model has errors:\n{errors}"),
        }
    }
}

fn die(word: &str) -> (&str, &str) {
    let boosted = word.strip_suffix('+').map(|card| (card, "boosted"));
    boosted.or(word.split_once('=')).unwrap_or((word, "plain"))
}

pub trait Climbing {
    fn table(&self) -> Value;

    /// Takes each choice in turn. The last gets `script`.
    fn take(&mut self, ids: &str, script: &str);

    /// Takes each choice in turn, with every die showing a 6 and every draw an Energy die.
    fn go(&mut self, ids: &str);

    /// Why a choice is refused.
    fn why_not(&mut self, id: &str) -> String;

    /// The choices whose ids start so.
    fn offered(&self, start: &str) -> Vec<String>;

    fn board(&self) -> Value {
        self.table()["board"].clone()
    }

    fn turn(&self, key: &str) -> Value {
        self.board()["turn"][key].clone()
    }

    /// Null for a figure that is not in play.
    fn piece(&self, id: &str) -> Value {
        let pieces = self.board()["pieces"].as_array().unwrap().clone();
        pieces.into_iter().find(|it| it["id"] == id).unwrap_or_default()
    }

    #[track_caller]
    fn wounds(&self, id: &str) -> i64 {
        self.piece(id)["wounds"].as_i64().expect("the figure is in play")
    }

    /// Each figure with its place, as in `post-1@front-1`.
    fn places(&self) -> String {
        let place = |it: &Value| format!("{}@{}", it["id"], it["place"]).replace('"', "");
        self.board()["pieces"].as_array().unwrap().iter().map(place).collect::<Vec<_>>().join(" ")
    }

    fn status(&self, id: &str, status: &str) -> i64 {
        let table = self.table();
        let figures = table["figures"].as_array().unwrap().iter().filter(|it| it["id"] == id);
        let mut held = figures.flat_map(|figure| figure["statuses"].as_array().unwrap());
        held.find(|it| it["id"] == status).map_or(0, |it| it["amount"].as_i64().unwrap())
    }

    /// The cards in a shared zone, or in one seat's.
    fn cards(&self, zone: &str, seat: u8) -> Vec<String> {
        let table = self.table();
        let mut zones = table["zones"].as_array().unwrap().iter();
        let zone =
            zones.find(|it| it["zone"] == zone && (it["seat"] == seat || it["seat"].is_null()));
        serde_json::from_value(zone.unwrap()["cards"].clone()).unwrap()
    }

    fn count(&self, zone: &str, seat: u8, card: &str) -> usize {
        self.cards(zone, seat).iter().filter(|it| *it == card).count()
    }

    /// Every figure that has wounds or statuses, as in `post-1 w3 poison2; sworn prevention2`.
    fn marks(&self) -> String {
        let (table, mut marked) = (self.table(), Vec::new());
        for piece in table["board"]["pieces"].as_array().unwrap() {
            let figure =
                table["figures"].as_array().unwrap().iter().find(|it| it["id"] == piece["id"]);
            let statuses = figure.unwrap()["statuses"].as_array().unwrap().iter();
            let statuses: String =
                statuses.map(|it| format!(" {}{}", it["id"], it["amount"])).collect();
            let wounds =
                if piece["wounds"] == 0 { String::new() } else { format!(" w{}", piece["wounds"]) };
            if !(wounds.is_empty() && statuses.is_empty()) {
                marked.push(format!("{}{wounds}{statuses}", piece["id"]).replace('"', ""));
            }
        }
        marked.join("; ")
    }
}

impl Climbing for Climb {
    fn table(&self) -> Value {
        self.view(SeatSet::NONE)
    }

    #[track_caller]
    fn take(&mut self, ids: &str, script: &str) {
        let ids: Vec<&str> = ids.split_whitespace().collect();
        for (nth, id) in ids.iter().enumerate() {
            self.choose(id, if nth + 1 == ids.len() { script } else { "" });
        }
    }

    #[track_caller]
    fn go(&mut self, ids: &str) {
        for id in ids.split_whitespace() {
            self.choose(id, "...");
        }
    }

    #[track_caller]
    fn why_not(&mut self, id: &str) -> String {
        self.refusal(id).to_string()
    }

    fn offered(&self, start: &str) -> Vec<String> {
        self.ids().into_iter().filter(|id| id.starts_with(start)).collect()
    }
}

/// The lines of the latest log that have this word in them.
pub fn lines<'t>(table: &'t Climb, word: &str) -> Vec<&'t str> {
    table.log().into_iter().filter(|line| line.contains(word)).collect()
}
