//! Setting up a map in a few words, playing a round in a few more, and reading the board back.

use serde_json::Value;
use undercroft_delve::Delve;
use undercroft_engine::{Game, SeatSet};
use undercroft_harness::TestTable;

pub const MODEL: &str = include_str!("../../../../../games/ashmoor-delve/game.yaml");

/// Monsters turn over their cards, but do nothing.
pub const QUIET: &str = "steps: { monster_acts: { steps: [] } }\n";

/// Numbers for the rules' tests to stand on, so that tuning the real ones breaks none of them.
const STEADY: &str = "
figures:
  warden: { hp: 12 }
  lanternwright: { hp: 9 }
  brute: { hp: 7, attack: 3 }
  slinger: { hp: 4, attack: 2 }
  imp: { hp: 3, attack: 1 }
  ash_king: { hp: 20, attack: 3 }
statuses:
  whetstone: { price: 12 }";

#[track_caller]
pub fn load(changes: &str) -> Game<Delve> {
    match undercroft_harness::try_load_layers(MODEL, &[STEADY, changes], &[]) {
        Ok(game) => game,
        Err(errors) => panic!("the model has errors:\n{errors}"),
    }
}

/// The real game, with its tuned numbers.
pub fn as_printed() -> Game<Delve> {
    undercroft_harness::load(MODEL, "")
}

/// The changes that give the first scenario this map, whose rows are divided by `/`.
pub fn hall(map: &str) -> String {
    format!("scenarios:\n  hall: {{ map: \"{}\" }}\n", map.replace('/', "\\n"))
}

#[track_caller]
pub fn on_map(map: &str, changes: &str) -> TestTable<Delve> {
    TestTable::start(load(&(hall(map) + changes)), 2, "")
}

pub trait Campaign {
    fn board(&self) -> Value;

    /// Takes each choice in turn. The last gets `script`.
    fn take(&mut self, ids: &str, script: &str);

    /// The cards in one seat's zone.
    fn cards(&self, zone: &str, seat: u8) -> Vec<String>;

    fn status(&self, id: &str, status: &str) -> i64;

    fn counter(&self, id: &str) -> i64;

    /// Passes turns with basic actions until cards are chosen again, or a hero shops.
    fn pass_round(&mut self, script: &str);

    /// Both heroes lay two cards each, as in `"cleave rally"`. `script` has the behaviour rolls.
    #[track_caller]
    fn lay(&mut self, warden: &str, lanternwright: &str, script: &str) {
        let ids =
            [(1, warden), (2, lanternwright)].map(|(seat, cards)| match cards.split_once(' ') {
                Some(("rest", lost)) => format!("{seat}:rest {seat}:lose:{lost}"),
                Some((lead, second)) => format!("{seat}:lead:{lead} {seat}:second:{second}"),
                None => String::new(),
            });
        self.take(&ids.join(" "), script);
    }

    fn piece(&self, id: &str) -> Value {
        let board = self.board();
        board["pieces"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["id"] == id)
            .cloned()
            .unwrap_or_default()
    }

    /// 0 for a figure that is not on the map.
    fn hp(&self, id: &str) -> i64 {
        self.piece(id)["hp"].as_i64().unwrap_or(0)
    }

    fn hex(&self, id: &str) -> String {
        self.piece(id)["hex"].as_str().unwrap().to_owned()
    }

    fn sheet(&self, seat: usize, key: &str) -> Value {
        self.board()["sheets"][seat - 1][key].clone()
    }
}

impl Campaign for TestTable<Delve> {
    fn board(&self) -> Value {
        self.view(SeatSet::NONE)["board"].clone()
    }

    #[track_caller]
    fn take(&mut self, ids: &str, script: &str) {
        let ids: Vec<&str> = ids.split_whitespace().collect();
        for (nth, id) in ids.iter().enumerate() {
            self.choose(id, if nth + 1 == ids.len() { script } else { "" });
        }
    }

    fn cards(&self, zone: &str, seat: u8) -> Vec<String> {
        let view = self.view(SeatSet::ALL);
        let mut zones = view["zones"].as_array().unwrap().iter();
        let zone =
            zones.find(|it| it["zone"] == zone && (it["seat"] == seat || it["seat"].is_null()));
        serde_json::from_value(zone.unwrap()["cards"].clone()).unwrap()
    }

    fn status(&self, id: &str, status: &str) -> i64 {
        let view = self.view(SeatSet::NONE);
        let figures = view["figures"].as_array().unwrap().iter().filter(|it| it["id"] == id);
        let mut held = figures.flat_map(|figure| figure["statuses"].as_array().unwrap());
        held.find(|it| it["id"] == status).map_or(0, |it| it["amount"].as_i64().unwrap())
    }

    fn counter(&self, id: &str) -> i64 {
        let view = self.view(SeatSet::NONE);
        view["counters"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["amount"]
            .as_i64()
            .unwrap()
    }

    #[track_caller]
    fn pass_round(&mut self, script: &str) {
        let mut script = script.split(';');
        while let Some(card) = self.ids().into_iter().find(|id| id.starts_with("top_card")) {
            let hero = self.board()["turn"]["hero"].as_str().unwrap().to_owned();
            let stay = format!("move:{}", self.hex(&hero));
            self.take(
                &format!("{card} top:basic bottom:basic {stay}"),
                script.next().unwrap_or(""),
            );
        }
    }
}
