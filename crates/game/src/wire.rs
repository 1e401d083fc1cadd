//! What crosses the boundary, in the shape in which it is sent or stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use undercroft_engine::{
    Audience, BarredOption, Id, Label, Param, Preset, Program, SavedLuck, Seat, SeatSet, Verdict,
};

use crate::Json;

/// All that is printed in the box.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameInfo {
    pub id: String,
    pub name: String,
    pub summary: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub flavour: Option<String>,
    pub emblem: Option<String>,
    pub ruleset: &'static str,
    pub min_players: u8,
    pub max_players: u8,
    /// Those that a table offers when it is started.
    pub params: Vec<Param>,
    pub presets: Vec<Preset>,
    /// Those that end the whole game.
    pub endings: Vec<EndingInfo>,
    pub cards: Vec<Label>,
    pub counters: Vec<Label>,
    pub figures: Vec<Label>,
    pub statuses: Vec<Label>,
    pub zones: Vec<Label>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Label>>")]
    pub attributes: Vec<Label>,
    /// The zones that the family's table has no place of its own for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Id>>")]
    pub extra_zones: Vec<Id>,
    /// The ruleset's own part.
    #[ts(type = "unknown")]
    pub catalog: Value,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EndingInfo {
    pub result: Verdict,
    pub says: String,
}

impl GameInfo {
    pub(crate) fn new(program: &Program, ruleset: &'static str, catalog: Value) -> GameInfo {
        let header = program.header.clone();
        let endings = program.endings.iter().filter(|ending| ending.decisive);
        let endings = endings.map(|it| EndingInfo { result: it.verdict, says: it.says.clone() });
        GameInfo {
            id: header.id,
            name: header.name,
            summary: header.summary,
            flavour: header.flavour,
            emblem: header.emblem,
            ruleset,
            min_players: header.min_players,
            max_players: header.max_players,
            params: program.params.iter().filter(|it| it.at_start).cloned().collect(),
            presets: program.presets.clone(),
            endings: endings.collect(),
            cards: program.cards.iter().map(|it| it.label.clone()).collect(),
            counters: program.counters.iter().map(|it| it.label.clone()).collect(),
            figures: program.kinds.iter().map(|it| it.label.clone()).collect(),
            statuses: program.statuses.iter().map(|it| it.label.clone()).collect(),
            zones: program.zones.iter().map(|it| it.label.clone()).collect(),
            attributes: program.attributes.iter().map(|it| it.label.clone()).collect(),
            extra_zones: program
                .zones
                .iter()
                .filter(|it| it.is_models_own)
                .map(|it| it.label.id)
                .collect(),
            catalog,
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Ask {
    pub prompt: String,
    /// Advice for someone who meets this question for the first time.
    pub tip: Option<String>,
    pub choices: Vec<Offer>,
    /// The options of a `choose_one` that cannot be chosen now.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<BarredOption>>")]
    pub barred: Vec<BarredOption>,
    /// What a `choose` of several has so far.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub picked: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Offer {
    pub id: String,
    pub seat: Seat,
    pub label: String,
    /// It only takes something back.
    pub edit: bool,
    #[ts(type = "unknown")]
    pub action: Json,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Hint {
    /// To be taken one after another.
    pub choices: Vec<Offer>,
    /// Of so many `games` that the greedy bot then plays to the end.
    pub wins: u32,
    pub games: u32,
}

/// How a game ended.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Outcome {
    pub result: Verdict,
    pub ending: Id,
    pub says: String,
    pub rounds: u32,
    /// If the model has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub score: Option<i32>,
}

/// An event as JSON, with who may know of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub(crate) audience: Audience,
    pub(crate) event: Json,
}

impl Event {
    /// The JSON of the events that `seats` may know of.
    pub fn seen_by(events: Vec<Event>, seats: SeatSet) -> impl Iterator<Item = Json> {
        events.into_iter().filter(move |it| it.audience.includes(seats)).map(|it| it.event)
    }

    /// A line for each event that does not only lead up to the next.
    pub fn told(events: Vec<Event>) -> impl Iterator<Item = String> {
        let events = Event::seen_by(events, SeatSet::ALL).map(|event| event.to_value());
        let told = events.filter(|event| event["minor"] != true);
        told.filter_map(|event| {
            Some(event["text"].as_str().filter(|it| !it.is_empty())?.to_owned())
        })
    }

    /// As `told`, less the headings and the keeping of books.
    pub fn gist(mut events: Vec<Event>) -> impl Iterator<Item = String> {
        const QUIET: [&str; 6] = ["round", "phase", "card_moved", "reshuffled", "counter", "ready"];
        events.retain(|it| QUIET.iter().all(|kind| it.event.to_value()["kind"] != *kind));
        Event::told(events)
    }

    /// The same events, as ones that anybody may know of.
    pub fn laid_open(events: Vec<Event>, seats: SeatSet) -> Vec<Event> {
        Event::seen_by(events, seats)
            .map(|event| Event { audience: Audience::All, event })
            .collect()
    }
}

/// A match as a save holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) state: Json,
    pub(crate) luck: SavedLuck,
}
