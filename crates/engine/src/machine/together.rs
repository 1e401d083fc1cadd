//! `together`: each seat goes through the same steps in secret, and may start over until all are
//! done.
//!
//! A seat's frames are kept in its strand. To run them they are laid on top of the main stack, so
//! that there is only one interpreter.

use super::Play;
use crate::events::EngineEvent;
use crate::program::Op;
use crate::state::{Frame, Strand, Task};
use crate::{Answer, Cause, Narration, Ruleset, Seat, State, StepResult};

impl<R: Ruleset> State<R> {
    /// Puts back the cards that a seat has moved in secret, and forgets where it stood.
    pub(crate) fn rewind(&mut self, seat: Seat) {
        let strand = std::mem::take(&mut self.flow.strands[seat.index()]);
        for shift in strand.moves.iter().rev() {
            self.shift(shift.reversed());
        }
        self.flow.locals.retain(|held| held.seat != Some(seat));
    }
}

impl<R: Ruleset> Play<'_, R> {
    #[inline(never)]
    pub(super) fn begin_together(&mut self) -> StepResult {
        self.queue(Frame { task: Task::Together(self.step), next: None, roles: *self.roles() })?;
        let seats = Seat::all(self.state.players);
        self.state.flow.strands = seats.clone().map(|_| Strand::default()).collect();
        seats.into_iter().try_for_each(|seat| self.begin_strand(seat))
    }

    /// Runs a seat from the start of the `together` on top of the stack to its first question.
    pub(crate) fn begin_strand(&mut self, seat: Seat) -> StepResult {
        let Some(&Frame { task: Task::Together(step), roles, .. }) = self.state.flow.frames.last()
        else {
            return Err(Cause::NotPrivate);
        };
        let Op::Together(steps) = self.program()[step].op else { return Err(Cause::NotPrivate) };
        let roles = roles.acted_by(self.state.roster.figure_of(seat), Some(seat));
        let frame = Frame { task: Task::Steps, next: steps.first(), roles };
        self.state.flow.strands[seat.index()].frames = [frame].into_iter().collect();
        self.run_strand(seat, None)
    }

    /// Runs a seat's secret steps to its next question, after its answer if there is one.
    pub(crate) fn run_strand(
        &mut self,
        seat: Seat,
        answer: Option<Answer<R::Action>>,
    ) -> StepResult {
        let too_deep = Cause::Full(&"scopes inside `together`");
        let flow = &mut self.state.flow;
        let floor = flow.frames.len();
        let frames = flow.strands[seat.index()].frames.take();
        flow.frames.try_extend_from_slice(&frames).map_err(|_| too_deep)?;

        self.private = Some(seat);
        if let Some(answer) = answer {
            self.state.flow.strands[seat.index()].has_chosen = true;
            self.answer(answer)?;
        }
        self.run(floor)?;
        self.private = None;

        let flow = &mut self.state.flow;
        let strand = &mut flow.strands[seat.index()];
        strand.frames.try_extend_from_slice(&flow.frames[floor..]).map_err(|_| too_deep)?;
        flow.frames.truncate(floor);
        self.frame = floor - 1;
        strand.ready = strand.frames.is_empty();
        if strand.ready && answer.is_some() {
            self.tell_ready(seat, true);
        }
        Ok(())
    }

    pub(crate) fn take_back(&mut self, seat: Seat) -> StepResult {
        let was_ready = self.state.ready().has(seat);
        self.state.rewind(seat);
        // Before a seat is ready, even that it changed its mind is its own business.
        self.private = Some(seat).filter(|_| !was_ready);
        self.tell_ready(seat, false);
        self.begin_strand(seat)
    }

    fn tell_ready(&mut self, seat: Seat, ready: bool) {
        let what = if ready { "has chosen" } else { "thinks again" };
        self.announce(
            |_| EngineEvent::Ready { seat, ready },
            |scene| Narration::new(format!("{} {what}.", scene.player(seat))),
        );
    }

    pub(super) fn all_ready(&self) -> bool {
        self.state.flow.strands.iter().all(|strand| strand.ready)
    }

    #[inline(never)]
    pub(super) fn end_together(&mut self) {
        for strand in self.state.flow.strands.take() {
            // Everyone now sees where the cards lie, and may act on it.
            self.sealed |= strand.has_chosen;
            for shift in strand.moves {
                match self.program().tracks_cards {
                    true => self.note_secret_move(shift.from.0, shift.to.0),
                    false => self.note_secrets(shift),
                }
            }
        }
        self.pop();
    }
}
