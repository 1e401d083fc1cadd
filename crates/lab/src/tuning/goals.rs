//! What a tuning aims at.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{PartySizes, TargetRate};

/// How far off a win rate may be, and a length as a share of itself.
pub const RATE_TOLERANCE: f64 = 0.03;
pub const LENGTH_TOLERANCE: f64 = 0.05;

/// A win rate to meet. With no `players`, it is for each size of party in the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub preset: Option<String>,
    pub players: Option<u8>,
    pub rate: TargetRate,
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(text: &str) -> Result<Goal, String> {
        let (whose, rate) = text.split_once('=').unwrap_or(("", text));
        let mut goal = Goal { preset: None, players: None, rate: rate.parse()? };
        for part in whose.split(':').map(str::trim).filter(|it| !it.is_empty()) {
            let is_second = match part.parse() {
                Ok(players) => goal.players.replace(players).is_some(),
                Err(_) => goal.preset.replace(part.to_owned()).is_some(),
            };
            if is_second {
                return Err("write RATE, PLAYERS=RATE, PRESET=RATE or PRESET:PLAYERS=RATE".into());
            }
        }
        Ok(goal)
    }
}

/// One way in which every point is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub preset: Option<String>,
    pub players: u8,
    pub target: Option<f64>,
}

impl Case {
    /// A goal for one size of party goes before one for all. A length is that of the game with no preset.
    pub fn all(goals: &[Goal], has_length: bool, sizes: PartySizes) -> Result<Vec<Case>, String> {
        let mut cases: Vec<Case> = Vec::new();
        let (own, shared): (Vec<_>, Vec<_>) =
            goals.iter().enumerate().partition(|it| it.1.players.is_some());
        for (nth, Goal { preset, players, rate }) in own.into_iter().chain(shared) {
            if goals[..nth].iter().any(|it| (&it.preset, &it.players) == (preset, players)) {
                return Err("two targets are for the same games".into());
            }
            for players in players.map_or(sizes.range(), |it| it..=it) {
                if cases.iter().all(|it| (&it.preset, it.players) != (preset, players)) {
                    cases.push(Case { preset: preset.clone(), players, target: Some(rate.0) });
                }
            }
        }
        if has_length && cases.iter().all(|it| it.preset.is_some()) {
            cases.extend(sizes.range().map(|players| Case { preset: None, players, target: None }));
        }
        cases.sort_by_key(|it| (it.preset.clone(), it.players));
        Ok(cases)
    }

    pub fn title(&self) -> String {
        let party = format!("{} player{}", self.players, if self.players == 1 { "" } else { "s" });
        self.preset.as_ref().map_or(party.clone(), |preset| format!("{party}, {preset}"))
    }
}
