//! What some steps do, in outline, for a policy to read.

use super::{Block, Program, StepId};
use crate::state::Task;
use crate::{Formula, Ruleset, Scene, Value};

/// One step. A branch or a scope has no word, and can only be understood by trying it.
pub struct StepSummary<'p> {
    /// Its verb or its question.
    pub word: &'static str,
    /// The steps from this one on.
    pub steps: Block,
    args: &'p [Formula],
}

impl StepSummary<'_> {
    pub fn is_given(&self, nth: usize) -> bool {
        self.args.get(nth).is_some_and(Formula::is_given)
    }

    /// An argument that is given, and known without a game to look at.
    pub fn value(&self, nth: usize) -> Option<Value> {
        self.args.get(nth).filter(|arg| arg.is_given())?.root.constant().map(Value)
    }
}

impl Program {
    pub fn summaries(&self, steps: Block) -> impl Iterator<Item = StepSummary<'_>> {
        self.deeds_from(steps.first())
    }

    fn deeds_from(&self, first: Option<StepId>) -> impl Iterator<Item = StepSummary<'_>> {
        std::iter::successors(first, |step| self[*step].next).map(|step| {
            let (word, args) = self
                .call_of(&self[step].op)
                .map_or(("", &[][..]), |(term, call)| (term.name, &call.args));
            StepSummary { word, args, steps: Block { start: step.0, len: 1 } }
        })
    }
}

impl<'a, R: Ruleset> Scene<'a, R> {
    /// What is left of the effects under way, from the question that is being asked.
    pub fn summaries_ahead(&self) -> impl Iterator<Item = StepSummary<'a>> + use<'a, R> {
        let program = self.program();
        let frames = self.state.flow.frames.iter().skip(1).rev();
        let effects = frames.take_while(|frame| frame.task == Task::Steps);
        effects.flat_map(|frame| program.deeds_from(frame.next))
    }
}
