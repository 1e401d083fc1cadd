//! Playing a copy on through the flow, to forecast what follows a choice. It is the real flow, with
//! all of its triggers and endings. Only the answers to the questions on the way are made up.

use crate::program::Op;
use crate::state::Task;
use crate::{
    Answer, Chance, Choice, Determinization, EventLog, Fault, Horizon, LogEntry, Play, Program,
    Rng, Ruleset, Scene, ScopeId, Stream, Verdict, limits,
};

/// A flow may ask without end, so a forecast gives up after so many questions.
const MOST_QUESTIONS: usize = 2 * limits::FIGURES;

thread_local! {
    /// A forecast of how things stand has had to answer a `choose`, since this was last taken.
    pub(crate) static HAS_GUESSED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// How far a copy is played on.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// The frames beneath the group that it lies in.
    floor: usize,
    horizon: Horizon,
    is_each: bool,
}

impl Stretch {
    /// If its group is an `each`, this takes in all the turns that are left of that.
    pub fn with_later_turns(self) -> Stretch {
        Stretch { horizon: if self.is_each { Horizon::NONE } else { self.horizon }, ..self }
    }
}

/// A question that is met on the way.
pub struct Met<'a, R: Ruleset> {
    pub scene: Scene<'a, R>,
    pub choices: &'a [Choice<R::Action>],
    pub chance: &'a mut dyn Chance,
}

impl<R: Ruleset> Determinization<'_, R> {
    /// To the end of the pass under way of the innermost group that has `scope` inside it.
    pub fn stretch_around(&self, scope: ScopeId) -> Option<Stretch> {
        let program = &self.game.program;
        let is_it = |_: &Program, op: &Op| matches!(op, Op::Group(it) if it.scope == Some(scope));
        let frames = &self.state.flow.frames[..self.frames_beneath_effects()];
        frames.iter().enumerate().rev().find_map(|(floor, frame)| {
            let Task::Group { step, .. } = frame.task else { return None };
            let group = program.group_at(step).filter(|it| it.scope != Some(scope))?;
            let (horizon, is_each) = (Horizon::of(floor, step), group.passes.are_turns());
            program.reaches(&program[step].op, &is_it).then_some(Stretch {
                floor,
                horizon,
                is_each,
            })
        })
    }

    /// Gives the open question the answer `first`, if there is one, and plays to the end of a stretch.
    /// `answer` is asked about every other question. One that gets no answer is passed over. A
    /// `choose` may go any way, so it counts as a roll.
    pub fn play_on(
        &mut self,
        Stretch { floor, horizon, .. }: Stretch,
        first: Option<R::Action>,
        chance: &mut dyn Chance,
        log: &mut EventLog<R>,
        mut answer: impl FnMut(Met<R>) -> Option<R::Action>,
    ) -> Result<(), Fault> {
        let (mut choices, mut first) = (Vec::new(), first.map(Answer::Action));
        let is_as_things_stand = first.is_none();
        for _ in 0..MOST_QUESTIONS {
            let frames = &self.state.flow.frames;
            let asked = frames.last().and_then(|frame| self.game.program.asking_at(frame));
            let Some((question, _)) = asked.filter(|_| frames.len() > floor) else { break };
            if first.is_none() {
                self.decision(&mut choices)?;
                if is_as_things_stand && choices.len() > 1 && choices[0].pick.is_some() {
                    HAS_GUESSED.set(true);
                }
                first = match choices[0].pick {
                    Some(_) => choices
                        [usize::from(chance.roll(Stream::default(), choices.len() as u16)) - 1]
                        .answer(),
                    None => answer(Met { scene: self.scene(), choices: &choices, chance })
                        .map(Answer::Action),
                };
            }
            let mut play = Play::new(self.game, &mut self.state, chance, Some(log));
            let answered = match first.take() {
                Some(answer) => play.answer(answer),
                None => play.pass_over(question),
            };
            answered.and_then(|()| play.run_to(floor, horizon)).map_err(|it| play.fault(it))?;
        }
        Ok(())
    }

    /// Whether something was lost in `log`, or else is between here and the next question.
    pub fn is_lost_by_next_question(&mut self, log: &EventLog<R>, chance: &mut dyn Chance) -> bool {
        if log.entries.iter().any(LogEntry::is_ending) {
            return log.entries.iter().any(LogEntry::is_loss);
        }
        let mut later = EventLog::bare();
        let ran = Play::new(self.game, &mut self.state, chance, Some(&mut later)).run(0);
        ran.is_ok() && later.entries.iter().any(LogEntry::is_loss)
    }

    /// Whether the game would be lost along with the innermost scope that can be lost.
    pub fn is_last_chance(&self) -> bool {
        let (mut state, mut chance) = (self.state.clone(), Rng::new(0, "preview"));
        let mut play = Play::new(self.game, &mut state, &mut chance, None);
        let ran = play.lose_innermost_scope() && play.run(0).is_ok();
        ran && state.ending().is_some_and(|it| self.game.program[it].verdict == Verdict::Loss)
    }
}
