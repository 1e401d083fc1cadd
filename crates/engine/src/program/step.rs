//! The steps of a flow or an effect.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ChooseStep, EndingId, LocalId, ScopeId, StepId, TriggerId};
use crate::model::SourcePlace;
use crate::{Formula, Id};

/// A list of steps, such as a card's effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub(crate) start: u16,
    pub(crate) len: u16,
}

impl Block {
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    pub(crate) fn first(self) -> Option<StepId> {
        (self.len > 0).then_some(StepId(self.start))
    }

    pub(crate) fn ids(self) -> impl Iterator<Item = StepId> {
        (self.start..self.start + self.len).map(StepId)
    }
}

#[derive(Debug, Default)]
pub struct Step {
    pub(crate) op: Op,
    /// What follows. The last step of a branch leads on to the step after its `if`.
    pub(crate) next: Option<StepId>,
    /// Where it is in the model, as `--set` would name it. Saves refer to steps by this.
    pub(crate) path: String,
    pub(crate) place: SourcePlace,
    pub(crate) notes: Box<StepNotes>,
    /// One of its expressions tells something of hidden cards, after which there is no undo.
    pub(crate) announces: bool,
}

/// What a model says of a step for people to read.
#[derive(Debug, Default)]
pub(crate) struct StepNotes {
    pub id: Option<Id>,
    pub title: Option<String>,
    pub about: String,
    pub ours: bool,
    /// The designer's words for it. If they are empty, nothing is said of it.
    pub says: Option<String>,
    /// Those for the whole list of effects that it begins.
    pub list_says: Option<String>,
}

#[derive(Debug, Default)]
#[repr(u8)]
pub(crate) enum Op {
    /// What remains of a step with an error.
    #[default]
    Broken,
    Do(Call),
    Ask(AskStep),
    If {
        condition: Formula,
        then: Block,
        otherwise: Block,
    },
    Group(Box<GroupStep>),
    Together(Block),
    Check(EndingId),
    Let(LocalId, Formula),
    Choose(Box<ChooseStep>),
    Procedure(Box<ProcedureCall>),
}

impl Op {
    /// The lists of steps inside it.
    pub fn inside(&self) -> Vec<Block> {
        match self {
            Op::If { then, otherwise, .. } => vec![*then, *otherwise],
            Op::Group(group) => vec![group.steps, group.closing],
            Op::Together(steps) => vec![*steps],
            Op::Choose(choose) => choose
                .options()
                .iter()
                .map(|option| option.steps)
                .chain([choose.otherwise])
                .collect(),
            Op::Procedure(call) => vec![call.steps],
            Op::Broken | Op::Do(_) | Op::Ask(_) | Op::Check(_) | Op::Let(..) => Vec::new(),
        }
    }

    /// Its own expressions, and not those of the steps inside it.
    pub fn formulas(&self) -> Vec<&Formula> {
        match self {
            Op::Do(call) | Op::Ask(AskStep { call, .. }) => call.args.iter().collect(),
            Op::If { condition: formula, .. } | Op::Let(_, formula) => vec![formula],
            Op::Group(group) => match &group.passes {
                Passes::While(condition) => condition.iter().collect(),
                Passes::Over(over) => vec![&over.items],
                Passes::Once | Passes::Each(_) => Vec::new(),
            },
            Op::Choose(choose) => choose.formulas(),
            Op::Procedure(call) => call.args.iter().map(|(_, value)| value).collect(),
            Op::Broken | Op::Together(_) | Op::Check(_) => Vec::new(),
        }
    }
}

/// One use of a procedure, with a copy of its steps. The last of those leads on to the step after it.
#[derive(Debug)]
pub(crate) struct ProcedureCall {
    pub name: String,
    /// Those that are not known on load.
    pub args: Vec<(LocalId, Formula)>,
    pub steps: Block,
    /// The procedure's own wording, with these arguments filled in.
    pub says: Option<String>,
}

/// A use of a verb or a question.
#[derive(Debug)]
pub(crate) struct Call {
    /// Its index in the glossary.
    pub term: usize,
    pub args: Vec<Formula>,
    pub may_end: bool,
    pub private: bool,
}

#[derive(Debug)]
pub(crate) struct AskStep {
    pub call: Call,
    pub asking: Asking,
    pub skippable: bool,
}

/// How a question is put.
#[derive(Debug)]
pub(crate) struct Asking {
    pub prompt: String,
    /// The locals that its prompt may name in braces.
    pub blanks: Vec<(Id, LocalId)>,
    /// The counters, attributes and facts that it does name.
    pub numbers: Vec<(Id, Formula)>,
    pub tip: Option<String>,
    /// Undo never goes back past its answer.
    pub is_final: bool,
    /// A simulation goes round its answers from game to game.
    pub rotates: bool,
}

/// A `scope`, a `repeat` or an `each`.
#[derive(Debug)]
pub(crate) struct GroupStep {
    pub name: String,
    pub scope: Option<ScopeId>,
    pub passes: Passes,
    pub steps: Block,
    pub closing: Block,
    pub endings: Vec<EndingId>,
    /// Each pass is a round of the game.
    pub rounds: bool,
    /// Its start is told in the log.
    pub phase: bool,
    /// Whether a round, a trigger, a duration or an ending hangs on the start or end of a pass.
    pub eventful: bool,
}

#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Passes {
    Once,
    While(Option<Formula>),
    /// One for each figure of the glossary's group with this index.
    Each(usize),
    Over(Box<Over>),
}

impl Passes {
    /// Whether each pass is the turn of a figure or a player.
    pub fn are_turns(&self) -> bool {
        match self {
            Passes::Over(over) => !matches!(over.binds, Binds::Local(_)),
            _ => matches!(self, Passes::Each(_)),
        }
    }
}

/// A pass for each thing in a collection.
#[derive(Debug)]
pub(crate) struct Over {
    pub items: Formula,
    /// The player to begin with.
    pub first: Option<Formula>,
    /// Holds those that have yet to have their pass.
    pub waiting: LocalId,
    pub binds: Binds,
}

/// What the thing in hand is known as.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Binds {
    Local(LocalId),
    /// `you`
    Player,
    /// `self`
    Figure,
}

/// A group that has an id, by which other parts of the model refer to it.
#[derive(Debug, Default)]
pub struct Scope {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) step: StepId,
    /// Whether its passes have a `self`.
    pub(crate) has_actor: bool,
    /// By edge, the triggers that wait for it.
    pub(crate) watchers: [Vec<TriggerId>; 2],
    /// Whether any status or counter lasts until its end.
    pub(crate) times_something: bool,
}

/// The start or the end of a pass.
#[derive(Clone, Copy)]
pub(crate) enum PassEdge {
    Start,
    End,
}

/// How a scope, or the whole game, came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The players won.
    Win,
    /// The players lost.
    #[default]
    Loss,
}

#[derive(Debug, Default)]
pub struct Ending {
    pub id: Id,
    pub verdict: Verdict,
    pub says: String,
    pub about: String,
    pub ours: bool,
    pub(crate) condition: Formula,
    /// It is checked only at a `check` step that names it.
    pub(crate) waits: bool,
    /// It reads only counters and steady facts, so it is tested again only when one may have changed.
    pub(crate) is_steady: bool,
    /// No scope round its own has endings, so it ends the game.
    pub decisive: bool,
}
