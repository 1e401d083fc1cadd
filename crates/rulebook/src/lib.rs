//! A checked model as rules for people to read: as data, as Markdown, and as what differs between
//! two games. Internal to the `undercroft` crate.

mod differences;
mod examples;
mod markdown;
mod schema;
mod words;

use serde::Serialize;
use ts_rs::TS;
use undercroft_engine::{
    CardId, Component, ComponentGroup, EndingText, Game, Label, Lesson, Outline, Program, Ruleset,
    SeenBy, Zone, ZoneId,
};

pub use differences::Difference;
pub use examples::{WorkedExample, play_examples};
pub use schema::schema;
pub use words::Words;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Rulebook {
    pub name: String,
    pub summary: String,
    /// A note on where its rules and content come from.
    pub about: String,
    /// "2 players", or "1 to 4 players".
    pub players: String,
    pub endings: Vec<EndingText>,
    /// Every step of the flow.
    pub track: Vec<Outline>,
    /// Those that a player is told of, in the designer's words where there are any.
    pub told: Vec<Outline>,
    pub presets: Vec<Label>,
    pub lessons: Vec<Lesson>,
    pub zones: Vec<ZoneInfo>,
    pub groups: Vec<ComponentGroup>,
    /// The parameters and counters, less those that only choose where a table starts.
    pub numbers: Vec<NumberInfo>,
    pub examples: Vec<WorkedExample>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ZoneInfo {
    #[serde(flatten)]
    pub label: Label,
    /// Who sees it, and how it is kept.
    pub traits: Vec<String>,
    pub per_player: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NumberInfo {
    #[serde(flatten)]
    pub label: Label,
    pub value: String,
    /// The least and the most of a parameter that is a number.
    pub bounds: Option<[i32; 2]>,
}

impl Rulebook {
    pub fn of<R: Ruleset>(game: &Game<R>) -> Rulebook {
        let (program, header) = (game.program(), &game.program().header);
        let mut groups = game.rules().components(program);
        groups.push(other_cards(program, &groups));
        groups.retain(|group| !group.items.is_empty());
        Rulebook {
            name: header.name.clone(),
            summary: header.summary.clone(),
            about: header.about.clone(),
            players: match (header.min_players, header.max_players) {
                (1, 1) => "1 player".to_owned(),
                (min, max) if min == max => format!("{min} players"),
                (min, max) => format!("{min} to {max} players"),
            },
            endings: program.goals(),
            track: program.outline(),
            told: program.told(),
            presets: program.presets.iter().map(|preset| preset.label.clone()).collect(),
            lessons: [game.rules().lessons(program), program.lessons()].concat(),
            zones: program
                .zone_ids()
                .filter(|it| !matches!(program[*it].of_place, Some((_, 1..))))
                .map(|zone| ZoneInfo::of(program, zone))
                .collect(),
            groups,
            numbers: numbers(program),
            examples: play_examples(game),
        }
    }
}

/// The model's own cards, which the ruleset's `groups` know nothing of.
fn other_cards(program: &Program, groups: &[ComponentGroup]) -> ComponentGroup {
    let is_listed = |card: &CardId| {
        let is_it =
            |it: &Component| it.section == Some("cards") && it.id == program[*card].label.id;
        groups.iter().any(|group| group.items.iter().any(is_it))
    };
    let cards = program.card_ids().filter(|card| program[*card].stands_alone && !is_listed(card));
    let cards = cards.map(|card| Component {
        count: program.copies_of(card),
        ..Component::of("cards", &program[card].label)
    });
    ComponentGroup::cards("Other cards", "card-random", cards)
}

impl ZoneInfo {
    fn of(program: &Program, zone: ZoneId) -> ZoneInfo {
        let zone = &program[zone];
        let seen = match zone.seen_by {
            SeenBy::Everyone if zone.shuffled => {
                "drawn blind, though anyone may check what is left"
            }
            SeenBy::Everyone => "open",
            SeenBy::Owner => "only its owner sees it",
            SeenBy::Others => "everyone but its owner sees it",
            SeenBy::Nobody => "face down",
        };
        let traits = [
            zone.per_player.then(|| "per player".to_owned()),
            zone.of_place.as_ref().map(|_| "one at each place".to_owned()),
            Some(seen.to_owned()),
            zone.shuffled.then(|| "shuffled".to_owned()),
            starting_cards(program, zone),
            zone.refill_from.map(|from| format!("refilled from {}", program[from].label.name)),
            (zone.limit < undercroft_engine::limits::CARDS)
                .then(|| format!("holds up to {}", zone.limit)),
        ];
        let label = zone.of_place.as_ref().map_or(&zone.label, |it| &it.0).clone();
        ZoneInfo {
            label,
            traits: traits.into_iter().flatten().collect(),
            per_player: zone.per_player,
        }
    }
}

/// "starts with 8 × Energy". A mixed pile is told under its components instead.
fn starting_cards(program: &Program, zone: &Zone) -> Option<String> {
    let (first, _) = zone.holds.first()?;
    let is_uniform = zone.holds.iter().all(|held| *held == (*first, None));
    is_uniform.then(|| format!("starts with {} × {}", zone.holds.len(), program[*first].label.name))
}

fn numbers(program: &Program) -> Vec<NumberInfo> {
    let params = program.params.iter().filter(|param| !param.at_start).map(|param| {
        let option = usize::try_from(i64::from(param.value) - i64::from(param.min)).ok();
        let value = match option.and_then(|index| param.options.get(index)) {
            Some(name) => name.clone(),
            None if param.is_switch => if param.value == 0 { "no" } else { "yes" }.to_owned(),
            None => param.value.to_string(),
        };
        let bounds =
            (!param.is_switch && param.options.is_empty()).then_some([param.min, param.max]);
        NumberInfo { label: param.label.clone(), value, bounds }
    });
    let counters = program.counters.iter();
    let counters = counters.map(|it| NumberInfo {
        label: it.label.clone(),
        value: format!("a count that starts at {}", it.start),
        bounds: None,
    });
    params.chain(counters).collect()
}
