//! Checking endings, and leaving the scope of one that is met.

use super::Play;
use crate::events::EngineEvent;
use crate::program::{Ending, EndingId, GroupStep, ScopeId};
use crate::state::{Frame, GroupStage, Task};
use crate::{Cause, Narration, Ruleset, Scene, StepResult, Value, Verdict, capitalised};

impl<'a, R: Ruleset> Play<'a, R> {
    /// Says that a steady fact may have changed.
    #[inline]
    pub fn recount(&mut self) {
        self.state.flow.settled.0 = false;
    }

    /// Whether no ending could hold that does not wait.
    #[inline]
    pub(super) fn is_settled(&self) -> bool {
        self.state.flow.settled.0 && self.program().has_steady_endings
    }

    /// Checks the live endings, outermost scope first. Of those that wait, only `awaited` counts.
    pub(super) fn check_endings(&mut self, awaited: Option<EndingId>) -> StepResult {
        let has_endings =
            |frame: &Frame| matches!(frame.task, Task::Group { has_endings: true, .. });
        let mut first = 0;
        while let Some(offset) = self.state.flow.frames[first..].iter().position(has_endings) {
            if self.end_if_met(first + offset, awaited)? {
                return Ok(());
            }
            first += offset + 1;
        }
        self.state.flow.settled.0 = true;
        Ok(())
    }

    /// The group that a frame is running, with its stage and its mark.
    #[inline]
    fn group_in(&self, frame: usize) -> Option<(&'a GroupStep, GroupStage, u8)> {
        match self.state.flow.frames[frame].task {
            Task::Group { step, stage, waiting_base, .. } => {
                Some((self.program().group_at(step)?, stage, waiting_base))
            }
            _ => None,
        }
    }

    pub(super) fn end_if_met(
        &mut self,
        frame: usize,
        awaited: Option<EndingId>,
    ) -> Result<bool, Cause> {
        let live = self.group_in(frame).filter(|(_, stage, _)| *stage != GroupStage::Closing);
        let Some((group, _, waiting_base)) = live else { return Ok(false) };
        let scene = Scene::at(self.game, self.state, &self.state.flow.frames[frame]);
        for &id in &group.endings {
            let ending = &self.program()[id];
            let is_due = if ending.waits {
                awaited == Some(id)
            } else {
                !(ending.is_steady && self.state.flow.settled.0)
            };
            if is_due && scene.value(&ending.condition)?.truth() {
                self.end(frame, group, waiting_base, id);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Ends the innermost scope that has a losing ending by that, if there is one.
    pub(crate) fn lose_innermost_scope(&mut self) -> bool {
        let is_loss = |id: &&EndingId| self.program()[**id].verdict == Verdict::Loss;
        let found = (0..self.state.flow.frames.len()).rev().find_map(|frame| {
            let (group, _, waiting_base) = self.group_in(frame)?;
            Some((frame, group, waiting_base, *group.endings.iter().find(is_loss)?))
        });
        let Some((frame, group, waiting_base, ending)) = found else { return false };
        self.state.flow.strands.clear();
        self.end(frame, group, waiting_base, ending);
        true
    }

    pub(crate) fn leave_scope(&mut self, scope: ScopeId) -> StepResult {
        let found = (0..self.state.flow.frames.len()).rev().find_map(|frame| {
            let (group, stage, waiting_base) = self.group_in(frame)?;
            (group.scope == Some(scope) && stage != GroupStage::Closing).then_some((
                frame,
                group,
                waiting_base,
            ))
        });
        let Some((frame, group, waiting_base)) = found else {
            return self.idle(|scene| format!("{} is not under way", scene.program()[scope].name));
        };
        self.cut_back_to(frame, true);
        self.close(group, waiting_base);
        Ok(())
    }

    /// Passes that are cut short still end, as far as durations go. Once the game is over, the table is left as
    /// it stood.
    fn cut_back_to(&mut self, frame: usize, goes_on: bool) {
        for cut in (frame..self.state.flow.frames.len()).rev().filter(|_| goes_on) {
            self.frame = cut;
            if let Some((group, GroupStage::Running | GroupStage::Lapsing, _)) = self.group_in(cut)
            {
                self.lapse(group);
            }
        }
        self.frame = frame;
        self.state.flow.frames.truncate(frame + 1);
        self.forget_locals();
    }

    #[cold]
    fn end(&mut self, frame: usize, group: &GroupStep, waiting_base: u8, id: EndingId) {
        let ending = &self.program()[id];
        let (result, game_over) = (ending.verdict, ending.decisive);
        self.announce(
            |_| EngineEvent::Ended { ending: ending.id, result, game_over },
            |_| {
                let lead = match (game_over, result) {
                    (true, Verdict::Win) => "victory".to_owned(),
                    (true, Verdict::Loss) => "defeat".to_owned(),
                    (false, Verdict::Win) => format!("{} won", group.name),
                    (false, Verdict::Loss) => format!("{} lost", group.name),
                };
                Narration::new(capitalised(&format!("{lead}: {}.", ending.says)))
            },
        );
        self.cut_back_to(frame, !game_over);
        let flow = &mut self.state.flow;
        if let Some(scope) = group.scope {
            flow.outcomes[scope.index()] = Some(result);
        }
        if game_over {
            flow.ending = Some(id);
        }
        self.close(group, waiting_base);
    }
}

impl<R: Ruleset> Scene<'_, R> {
    /// An ending that holds though it was taken to be settled, which a fact that is not truly steady causes.
    pub(crate) fn overlooked_ending(&self) -> Option<EndingId> {
        let groups = self.state.flow.frames.iter().filter_map(|frame| match frame.task {
            Task::Group { step, stage, .. } if stage != GroupStage::Closing => {
                self.program().group_at(step)
            }
            _ => None,
        });
        let holds = |it: &Ending| it.is_steady && self.value(&it.condition).is_ok_and(Value::truth);
        groups
            .flat_map(|group| &group.endings)
            .copied()
            .find(|id| self.state.flow.settled.0 && holds(&self.program()[*id]))
    }
}
