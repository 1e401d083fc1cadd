//! Where the game is in its flow.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{CardMove, HeldValue, copy_list};
use crate::program::{Block, EndingId, StepId, TriggerId};
use crate::{Figure, Seat, Verdict, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// `self`
    Actor,
    Target,
    /// The figure that a trigger's hook happened to.
    Subject,
    /// The figure that made it happen.
    Source,
    /// The figure whose ability or trigger this is, which stays the same inside `each`.
    User,
}

impl Role {
    pub const NAMED: [(&str, Role); 5] = [
        ("self", Role::Actor),
        ("target", Role::Target),
        ("subject", Role::Subject),
        ("source", Role::Source),
        ("user", Role::User),
    ];
}

/// Whom the running steps are about.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RoleMap {
    pub figures: [Option<Figure>; 5],
    pub amount: i32,
    /// Whose per-player zones are meant.
    pub seat: Option<Seat>,
    /// How many triggers led here.
    pub depth: u8,
}

impl RoleMap {
    pub const NONE: RoleMap = RoleMap { figures: [None; 5], amount: 0, seat: None, depth: 0 };

    pub fn get(&self, role: Role) -> Option<Figure> {
        self.figures[role as usize]
    }

    pub fn set(&mut self, role: Role, figure: Option<Figure>) {
        self.figures[role as usize] = figure;
    }

    /// These roles with another figure acting. Its target is itself until it picks one.
    pub fn acted_by(mut self, actor: Option<Figure>, seat: Option<Seat>) -> RoleMap {
        self.set(Role::Actor, actor);
        self.set(Role::Target, actor);
        RoleMap { seat, ..self }
    }
}

/// How far a group has come. Each stage may leave triggers to run before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GroupStage {
    /// About to begin a pass, if there is another.
    Between,
    Running,
    /// The pass's steps are done; durations and endings are next.
    Lapsing,
    Closing,
}

/// What to do when a frame has no next step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(crate) enum Task {
    /// Nothing: the flow itself, an effect, or one seat's part of `together`.
    Steps,
    /// `waiting_base` is how many figures were waiting before this group lined up its own.
    Group {
        step: StepId,
        stage: GroupStage,
        waiting_base: u8,
        /// As its group says, kept here so that looking for live endings reads only the stack.
        has_endings: bool,
    },
    Together(StepId),
    /// A trigger whose `if` has yet to be tested.
    Trigger(TriggerId),
    /// Take the statuses from `self`, now that the triggers of its fall have run.
    Fallen,
    /// Check the endings, now that a verb's triggers have run.
    Endings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub task: Task,
    pub next: Option<StepId>,
    pub roles: RoleMap,
}

/// One seat's private place inside `together`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Strand {
    pub frames: ArrayVec<Frame, { limits::PRIVATE_FRAMES + 1 }>,
    /// Undone to take its choices back, and to hide them from the other seats.
    pub moves: ArrayVec<CardMove, { limits::PRIVATE_MOVES }>,
    pub has_chosen: bool,
    pub ready: bool,
}

/// Whether the live steady endings are known not to hold. It only saves work, so two states are the same
/// whatever it says.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settled(pub bool);

impl PartialEq for Settled {
    fn eq(&self, _: &Settled) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flow {
    pub settled: Settled,
    /// Innermost last. Empty once the game is over.
    pub frames: ArrayVec<Frame, { limits::FRAMES }>,
    /// The figures that `each` steps have yet to come to, the next one last.
    pub waiting: ArrayVec<Figure, { limits::WAITING }>,
    /// One for each seat inside `together`, and none otherwise.
    pub strands: ArrayVec<Strand, { limits::SEATS }>,
    /// In the order in which they were named.
    pub locals: Vec<HeldValue>,
    /// How each scope's last run ended, if by an ending.
    pub outcomes: [Option<Verdict>; limits::SCOPES],
    /// The game's ending, from the moment it is met. Closing steps may still have to run.
    pub ending: Option<EndingId>,
    pub round: u32,
    pub rounds: u32,
    /// This is a copy that a rule made, to look ahead.
    pub is_rule_copy: bool,
    /// How many choices ahead this copy is, if it was made to see whether one can be finished.
    pub choices_ahead: u8,
}

impl Flow {
    pub fn copy(&mut self, other: &Flow) {
        let Flow {
            settled,
            frames,
            waiting,
            strands,
            locals,
            outcomes,
            ending,
            round,
            rounds,
            is_rule_copy,
            choices_ahead,
        } = other;
        self.settled = *settled;
        self.frames.clone_from(frames);
        self.waiting.clone_from(waiting);
        self.strands.clone_from(strands);
        (self.outcomes, self.ending, self.is_rule_copy) = (*outcomes, *ending, *is_rule_copy);
        (self.round, self.rounds, self.choices_ahead) = (*round, *rounds, *choices_ahead);
        copy_list(&mut self.locals, locals);
    }

    pub fn new(steps: Block) -> Flow {
        let frame = Frame { task: Task::Steps, next: steps.first(), roles: RoleMap::NONE };
        Flow {
            settled: Settled::default(),
            frames: [frame].into_iter().collect(),
            waiting: ArrayVec::new(),
            strands: ArrayVec::new(),
            outcomes: [None; limits::SCOPES],
            ending: None,
            round: 0,
            rounds: 0,
            is_rule_copy: false,
            choices_ahead: 0,
            locals: Vec::new(),
        }
    }
}
