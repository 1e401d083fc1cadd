//! Bringing figures into play, and taking them out.

use super::Play;
use crate::program::KindId;
use crate::state::{GroupStage, Role, Task};
use crate::{Cause, Figure, Metric, Ruleset, Seat, State};

impl<R: Ruleset> Play<'_, R> {
    /// Brings a new figure into play.
    pub fn enter(&mut self, kind: KindId, owner: Option<Seat>) -> Result<Figure, Cause> {
        let figure = self.state.roster.enter(kind, owner)?;
        self.count(figure, Metric::Entered, 1);
        Ok(figure)
    }

    /// Takes a figure out of play. Its statuses can be read for as long as any step refers to it.
    pub fn leave(&mut self, figure: Figure) {
        if !self.state.roster.has(figure) {
            return;
        }
        self.interrupt(figure);
        let State { roster, statuses, flow, .. } = &mut *self.state;
        roster.leave(figure);
        let is_named = |it| flow.frames.iter().any(|frame| frame.roles.figures.contains(&Some(it)));
        statuses.0.retain(|held| roster.has(held.holder) || is_named(held.holder));
    }

    /// Drops what is left of a figure's pass and of its effects. Triggers still run.
    pub fn interrupt(&mut self, figure: Figure) {
        for frame in &mut self.state.flow.frames {
            let is_own = frame.roles.get(Role::Actor) == Some(figure) && frame.roles.depth == 0;
            if is_own && !matches!(frame.task, Task::Group { stage: GroupStage::Closing, .. }) {
                frame.next = None;
            }
        }
    }
}
