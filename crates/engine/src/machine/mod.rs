//! The flow machine. It runs steps until the next decision, and is the only thing that changes a
//! state.

mod before;
mod cards;
mod choosing;
mod dice;
mod endings;
mod figures;
mod groups;
mod idle;
mod knowing;
mod logging;
mod statuses;
mod stores;
mod together;
mod triggers;
mod verbs;

pub(crate) use cards::{End, Placing};
pub(crate) use choosing::Probe;
pub use triggers::TriggerContext;

use arrayvec::ArrayVec;

use crate::program::{AskStep, Asking, Call, ChooseStep, Op, StepId, Stream};
use crate::state::{Frame, Role, RoleMap, Task};
use crate::{
    Answer, Cause, Chance, Choice, ChoiceResult, ChoiceSink, EventLog, Fault, Figure, Game,
    Horizon, Ruleset, Scene, Seat, State, StepResult, UsageRecorder, budget, limits,
};

/// A state being played on. Verbs get one, and change the game through it.
pub struct Play<'a, R: Ruleset> {
    game: &'a Game<R>,
    pub(crate) state: &'a mut State<R>,
    chance: &'a mut dyn Chance,
    log: Option<&'a mut EventLog<R>>,
    pub(crate) recorder: Option<&'a mut UsageRecorder>,
    /// The index of the frame whose step is running. What the step sets off is queued above it.
    frame: usize,
    /// The latest step, which a fault names.
    pub(crate) step: StepId,
    stream: Stream,
    /// The seat whose secret steps are running, inside `together`.
    pub(crate) private: Option<Seat>,
    /// The figures that the running verb has taken out of play, with their seats.
    left: ArrayVec<(Figure, Option<Seat>), { limits::FIGURES }>,
    /// What the `before` triggers that are running have made of the verb that waits for them.
    pending: Option<before::Pending>,
    /// Set on a copy that is only there to see whether a choice can be finished.
    pub(crate) probe: Option<Probe>,
    pub(crate) steps_left: u32,
    /// Something was rolled, drawn or revealed, so there is no going back.
    pub(crate) sealed: bool,
}

impl<'a, R: Ruleset> Play<'a, R> {
    pub(crate) fn new(
        game: &'a Game<R>,
        state: &'a mut State<R>,
        chance: &'a mut dyn Chance,
        log: Option<&'a mut EventLog<R>>,
    ) -> Play<'a, R> {
        Play {
            game,
            frame: state.flow.frames.len().saturating_sub(1),
            state,
            chance,
            log,
            recorder: None,
            step: StepId::default(),
            stream: Stream::default(),
            private: None,
            left: ArrayVec::new(),
            pending: None,
            probe: None,
            steps_left: limits::STEPS_PER_DECISION,
            sealed: false,
        }
    }

    pub(crate) fn recording(self, recorder: &'a mut UsageRecorder) -> Play<'a, R> {
        Play { recorder: Some(recorder), ..self }
    }

    /// Runs a new game's flow to its first decision.
    pub(crate) fn begin(&mut self) -> Result<(), Fault> {
        self.look_afresh();
        self.run(0).map_err(|cause| self.fault(cause))
    }

    /// What a rule tries on a copy counts toward the decision that the rule is part of.
    #[inline]
    pub(crate) fn look_afresh(&self) {
        if !self.state.flow.is_rule_copy {
            budget::look_afresh();
        }
    }

    /// Takes a choice, and runs to the next decision.
    pub(crate) fn take(&mut self, choice: Choice<R::Action>) -> Result<ChoiceResult, Fault> {
        let in_private = self.state.is_together();
        self.look_afresh();
        let answered = match choice.answer() {
            None => self.take_back(choice.seat),
            answer if in_private => self.run_strand(choice.seat, answer),
            Some(answer) => self.answer(answer),
        };
        let others_stand = in_private && self.state.flow.strands.iter().any(|it| !it.ready);
        answered.and_then(|()| self.run(0)).map_err(|cause| self.fault(cause))?;
        Ok(ChoiceResult {
            sealed: self.sealed,
            private_to: Some(choice.seat).filter(|_| others_stand),
        })
    }

    /// The state as it is now, to read.
    #[inline]
    pub fn scene(&self) -> Scene<'_, R> {
        Scene { game: self.game, state: self.state, roles: self.roles() }
    }

    #[inline]
    fn roles(&self) -> &RoleMap {
        &self.state.flow.frames[self.frame].roles
    }

    #[inline]
    fn running(&mut self) -> &mut Frame {
        &mut self.state.flow.frames[self.frame]
    }

    pub(crate) fn fault(&self, cause: Cause) -> Fault {
        let is_chain = self.state.flow.frames.iter().any(|frame| frame.roles.depth > 2);
        let cause = if cause == Cause::NoDecision && is_chain { Cause::TriggerLoop } else { cause };
        Fault::new(cause, self.step, &self.game.program, &self.game.model)
    }

    /// Runs until a decision, the end of the game, or until only `floor` frames are left.
    pub(crate) fn run(&mut self, floor: usize) -> StepResult {
        self.run_to(floor, Horizon::NONE)
    }

    /// As `run`, but it also stops at a horizon.
    pub(crate) fn run_to(&mut self, floor: usize, horizon: Horizon) -> StepResult {
        if !budget::may_run() {
            return Err(Cause::OutOfBudget);
        }
        let before = self.steps_left;
        let result = self.run_steps(floor, horizon);
        budget::charge(before.saturating_sub(self.steps_left));
        result
    }

    /// Verbs, branches and the passes of groups are nearly all that runs, so all else is kept out of this loop.
    #[inline]
    fn run_steps(&mut self, floor: usize, horizon: Horizon) -> StepResult {
        let (steps, verbs) =
            (self.program().steps.as_slice(), self.game.vocabulary.verbs.as_slice());
        loop {
            let depth = self.state.flow.frames.len();
            let Some(top) = self.state.flow.frames.last_mut().filter(|_| depth > floor) else {
                return Ok(());
            };
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Cause::NoDecision)?;
            self.frame = depth - 1;
            let Some(id) = top.next else {
                let task = top.task;
                match task {
                    Task::Group { step, stage, waiting_base, .. }
                        if !horizon.is_at(depth - 1, task) =>
                    {
                        self.advance_group(step, stage, waiting_base)?
                    }
                    _ if self.finish_frame(task)? => {}
                    _ => return Ok(()),
                }
                continue;
            };
            let step = &steps[id.index()];
            (top.next, self.step) = (step.next, id);
            self.sealed |= step.announces;
            match &step.op {
                Op::Do(call) => {
                    self.stream = Stream(call.term);
                    self.call(call, |play| verbs[call.term](play, &call.args))?;
                }
                Op::If { condition, then, otherwise } => {
                    let branch = if self.scene().holds(condition)? { then } else { otherwise };
                    if let Some(first) = branch.first() {
                        self.running().next = Some(first);
                    }
                }
                Op::Ask(ask) if !ask.skippable => {
                    top.next = Some(id);
                    return Ok(());
                }
                Op::Group(group) => self.enter_group(group)?,
                _ if self.perform(id)? => {}
                _ => return Ok(()),
            }
        }
    }

    /// Goes on with a frame that has run out of steps. False if it waits: for other seats, or at the horizon.
    #[inline(never)]
    fn finish_frame(&mut self, task: Task) -> Result<bool, Cause> {
        match task {
            Task::Steps if self.frame == 0 => return Err(Cause::NoEnding),
            Task::Steps => self.pop(),
            Task::Group { step, stage, .. } => return self.queue_end_triggers(step, stage),
            Task::Trigger(trigger) => self.begin_trigger(trigger)?,
            Task::Together(_) if self.all_ready() => self.end_together(),
            Task::Together(_) => return Ok(false),
            Task::Fallen => {
                self.roles().get(Role::Actor).into_iter().for_each(|it| self.strip(it));
                self.pop();
            }
            Task::Endings => {
                self.pop();
                self.check_endings(None)?;
            }
        }
        Ok(true)
    }

    /// Performs a step of one of the other kinds. False if it is a question.
    #[inline(never)]
    fn perform(&mut self, id: StepId) -> Result<bool, Cause> {
        let step = &self.program()[id];
        match &step.op {
            Op::Broken | Op::Do(_) | Op::If { .. } | Op::Group(_) => {}
            Op::Ask(ask) if self.first_answer_to(&ask.call)?.is_none() => self.skip(&ask.call)?,
            Op::Ask(_) => {
                self.running().next = Some(id);
                return Ok(false);
            }
            // The checker allows neither in private, but an answer's effects may hold them.
            Op::Together(_) | Op::Check(_) if self.private.is_some() => {
                return Err(Cause::NotPrivate);
            }
            Op::Choose(choose) => return self.reach_choice(id, choose),
            Op::Let(local, value) => self.name(*local, value)?,
            Op::Procedure(call) => {
                call.args.iter().try_for_each(|(local, value)| self.name(*local, value))?;
                self.running().next = call.steps.first().or(step.next);
            }
            Op::Together(_) => self.begin_together()?,
            Op::Check(ending) => self.check_endings(Some(*ending))?,
        }
        Ok(true)
    }

    /// Passes over a question that has no answer.
    fn skip(&mut self, question: &Call) -> StepResult {
        let term = &self.program().glossary.questions[question.term];
        if term.aims {
            self.aim(None);
        }
        match term.skippable {
            None | Some("") => Ok(()),
            Some(why) => self.idle(|scene| {
                let name = scene.actor_or_fallen().map_or("nobody".to_owned(), |it| scene.name(it));
                why.replace("{self}", &name)
            }),
        }
    }

    fn first_answer_to(&self, question: &Call) -> Result<Option<R::Action>, Cause> {
        let mut offers = ChoiceSink::probe();
        let list = &self.game.vocabulary.questions[question.term].list;
        list(&self.scene(), &question.args, &mut offers)?;
        Ok(offers.first)
    }

    /// Runs a verb or an answer. Endings are checked once all that it set off has run.
    #[inline]
    fn call(&mut self, call: &Call, run: impl FnOnce(&mut Self) -> StepResult) -> StepResult {
        if self.private.is_some() {
            return if call.private { run(self) } else { Err(Cause::NotPrivate) };
        }
        run(self)?;
        if !self.left.is_empty() {
            self.forget_those_who_left();
        }
        if call.may_end { self.see_to_endings() } else { Ok(()) }
    }

    #[inline(always)]
    fn see_to_endings(&mut self) -> StepResult {
        let is_last = self.state.flow.frames.len() == self.frame + 1;
        if (is_last && self.is_settled()) || self.is_answering_a_verb() {
            Ok(())
        } else if is_last {
            self.check_endings(None)
        } else {
            self.queue(Frame { task: Task::Endings, next: None, roles: RoleMap::NONE })
        }
    }

    /// Whether this is a trigger of a verb, after all of whose triggers the endings will be checked.
    #[inline]
    fn is_answering_a_verb(&self) -> bool {
        let below = &self.state.flow.frames[..self.frame];
        self.roles().depth > 0
            && (self.pending.is_some() || below.iter().any(|frame| frame.task == Task::Endings))
    }

    /// Carries out an answer to the question at which the top frame stands.
    pub(crate) fn answer(&mut self, answer: Answer<R::Action>) -> StepResult {
        self.frame = self.state.flow.frames.len() - 1;
        let action = match answer {
            Answer::Action(action) => action,
            Answer::Pick(pick) => return self.pick(pick),
        };
        let frame = *self.running();
        let (id, ask) = self.game.program.ask_at(&frame).ok_or(Cause::NoAnswer)?;
        self.step = id;
        self.running().next = self.game.program[id].next;
        self.stream = self.game.program.question_stream(ask.call.term);
        self.sealed |= ask.asking.is_final;
        let answer = &self.game.vocabulary.questions[ask.call.term].answer;
        self.call(&ask.call, |play| answer(play, &ask.call.args, action))
    }

    /// Leaves the question at which the top frame stands unanswered.
    pub(crate) fn pass_over(&mut self, question: StepId) -> StepResult {
        self.running().next = self.game.program[question].next;
        Ok(())
    }

    /// Queues a frame to run after the current step, and after those queued before it.
    fn queue(&mut self, frame: Frame) -> StepResult {
        let full = Cause::Full(&"scopes, effects and triggers under way at once");
        let frames = &mut self.state.flow.frames;
        // Nearly always it goes on top, which needs nothing moved.
        if frames.len() == self.frame + 1 {
            return frames.try_push(frame).map_err(|_| full);
        }
        frames.try_insert(self.frame + 1, frame).map_err(|_| full)
    }

    fn pop(&mut self) {
        self.state.flow.frames.pop();
        self.forget_locals();
        self.frame = self.frame.saturating_sub(1);
    }
}

impl crate::Program {
    /// The `choose` at which a frame stands, if it does.
    #[inline]
    pub(crate) fn choose_at(&self, frame: &Frame) -> Option<(StepId, &ChooseStep)> {
        match &self[frame.next?].op {
            Op::Choose(choose) => Some((frame.next?, choose)),
            _ => None,
        }
    }

    /// Either of that and [`Self::ask_at`].
    pub(crate) fn asking_at(&self, frame: &Frame) -> Option<(StepId, &Asking)> {
        match &self[frame.next?].op {
            Op::Ask(ask) => Some((frame.next?, &ask.asking)),
            Op::Choose(choose) => Some((frame.next?, &choose.asking)),
            _ => None,
        }
    }

    /// The ruleset's question at which a frame stands, if it does.
    pub(crate) fn ask_at(&self, frame: &Frame) -> Option<(StepId, &AskStep)> {
        match &self[frame.next?].op {
            Op::Ask(ask) => Some((frame.next?, ask)),
            _ => None,
        }
    }
}
