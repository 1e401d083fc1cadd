//! The things a model declares besides its flow.

use serde::Serialize;
use ts_rs::TS;

use super::{AttributeId, Block, CardId, KindId, Pile, ScopeId, StatusId, ZoneId};
use crate::{Formula, Id, Seat, Type};

/// How a component is shown.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Label {
    pub id: Id,
    pub name: String,
    /// The name of an icon in the game-icons set or, if it starts with `pictures/`, the address of a picture.
    pub emblem: Option<String>,
    pub about: String,
    /// A line that sets the mood, and is no rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub flavour: Option<String>,
    /// Whether it is our ruling or content, and not in the game's original rules.
    pub ours: bool,
    /// What its triggers do, written from their steps.
    pub rules: Vec<String>,
    /// Those begin with the designer's words for its keys, so a ruleset need not word them.
    #[serde(skip)]
    pub is_worded: bool,
}

/// A number or a switch that presets and `--set` can change.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Param {
    #[serde(flatten)]
    pub label: Label,
    /// Whether a table offers it when it is started.
    pub at_start: bool,
    /// Names for its values, from `min` up.
    pub options: Vec<String>,
    /// The components that its values from 1 up stand for, if it picks one.
    #[serde(skip)]
    pub picks: Option<Vec<Id>>,
    /// The seat that it is about, so that a table with fewer seats need not offer it.
    pub seat: Option<Seat>,
    /// For a switch, 1 is on and 0 is off.
    pub value: i32,
    pub is_switch: bool,
    pub min: i32,
    pub max: i32,
}

/// A named set of parameter values.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Preset {
    #[serde(flatten)]
    pub label: Label,
    /// It changes nothing.
    pub is_usual: bool,
    pub measured: Option<MeasuredWins>,
}

/// How often a bot was found to win.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MeasuredWins {
    pub bot: String,
    /// In percent: one for each number of players from the fewest, or one for all.
    pub wins: Vec<i32>,
}

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub label: Label,
    /// The card that it is a second copy of, under another id.
    pub(crate) like: Option<CardId>,
    /// By attribute.
    pub(crate) printed: Vec<i32>,
    /// What `resolve` does with it.
    pub effect: Option<Block>,
    /// It has an effect or an attribute, and so has a use with none of a ruleset's keys.
    pub stands_alone: bool,
    /// It was made by `every` or `sides`.
    pub is_of_set: bool,
    /// For one side of a die, all of its sides. A die lies in its zone as the side that is up.
    pub sides: Vec<CardId>,
}

impl Card {
    pub(crate) fn printed(&self, attribute: AttributeId) -> i32 {
        self.printed.get(attribute.index()).copied().unwrap_or(0)
    }
}

/// What an attribute belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearer {
    Cards,
    Figures,
    Players,
    Game,
    Places,
}

/// A number, a truth or a word that things have. A card's is printed on it, and the others' may change.
#[derive(Clone, Debug)]
pub struct Attribute {
    pub label: Label,
    /// Its name inside a sentence.
    pub(crate) noun: String,
    pub of: Vec<Bearer>,
    pub holds: Type,
    /// Those that it lists itself. Their values count from 1.
    pub words: Vec<Id>,
    pub(crate) start: i32,
}

/// Somewhere on a map. In a ruleset that has any, places are the words of the first attribute.
#[derive(Clone, Debug)]
pub struct Place {
    pub label: Label,
    /// By attribute, what it starts with.
    pub(crate) printed: Vec<i32>,
}

/// A value that a step names, for the steps that follow it.
#[derive(Clone, Debug)]
pub struct Local {
    /// In words.
    pub(crate) name: String,
    /// Its step's path, and its id. Saves refer to it by this.
    pub(crate) path: String,
    pub(crate) holds: Type,
}

/// A kind of figure.
#[derive(Clone, Debug, Default)]
pub struct FigureKind {
    pub label: Label,
    /// How many the game starts with. Unless it is one, their names are numbered.
    pub count: u8,
    /// By attribute, what each starts with.
    pub(crate) printed: Vec<i32>,
}

/// A game-wide number.
#[derive(Clone, Debug, Default)]
pub struct Counter {
    pub label: Label,
    pub start: i32,
    /// It goes back to its start at the end of each pass of this scope.
    pub(crate) until: Option<ScopeId>,
}

/// A number that a figure holds for a time.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub label: Label,
    /// Whether gaining it again adds up. Otherwise the larger amount stands.
    pub stacks: bool,
    pub(crate) duration: Option<StatusDuration>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StatusDuration {
    pub scope: ScopeId,
    /// Only the holder's own passes count, and only those begun after it was gained.
    pub own: bool,
    pub passes: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeenBy {
    #[default]
    Everyone,
    Owner,
    /// Every player but its owner.
    Others,
    Nobody,
}

#[derive(Clone, Debug, Default)]
pub struct Zone {
    pub label: Label,
    pub seen_by: SeenBy,
    pub per_player: bool,
    /// A `per_place` zone is a run of shared ones, in the order of the places. Each has the label of the whole
    /// run here, with its own place.
    pub of_place: Option<(Label, usize)>,
    /// A shuffled zone has no order: chance picks a card at the moment of the draw.
    pub shuffled: bool,
    /// Whether the triggers of the cards in it are live.
    pub in_play: bool,
    pub limit: usize,
    pub refill_from: Option<ZoneId>,
    /// Its cards when the game starts. One with a seat is only in that seat's copy of the zone.
    pub holds: Vec<(CardId, Option<Seat>)>,
    /// The ruleset's board has a record of its own of what is here.
    pub is_kept: bool,
    /// The ruleset has no use for it.
    pub is_models_own: bool,
    pub(crate) first_pile: Pile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TriggerTime {
    Hook(&'static str),
    Before(&'static str),
    StartOf(ScopeId),
    EndOf(ScopeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TriggerHolder {
    Game,
    Card(CardId),
    Figure(KindId),
    Status(StatusId),
}

#[derive(Clone, Debug)]
pub struct Trigger {
    pub(crate) path: String,
    pub(crate) name: String,
    pub(crate) holder: TriggerHolder,
    pub(crate) when: TriggerTime,
    pub(crate) condition: Option<Formula>,
    /// Its condition holds only if `subject == self`.
    pub(crate) is_about_holder: bool,
    pub(crate) steps: Block,
    pub(crate) says: Option<String>,
}
