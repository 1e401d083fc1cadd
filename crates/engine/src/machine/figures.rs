//! Bringing figures into play, laying them down, and taking them out.

use super::Play;
use crate::program::{Bearer, KindId};
use crate::state::{Changed, Frame, GroupStage, Role, RoleMap, Task};
use crate::{Cause, Figure, Metric, Ruleset, Scene, Seat, State, StepResult, Type, Value};

impl<R: Ruleset> Play<'_, R> {
    /// Brings a new figure into play.
    pub fn enter(&mut self, kind: KindId, owner: Option<Seat>) -> Result<Figure, Cause> {
        let figure = self.state.roster.enter(kind, owner)?;
        self.recount();
        self.count(figure, Metric::Entered, 1);
        Ok(figure)
    }

    /// Takes a figure out of play. It hears the rest of what this verb does, and its statuses can be
    /// read for as long as any step refers to it.
    pub fn leave(&mut self, figure: Figure) {
        if !self.state.roster.has(figure) {
            return;
        }
        self.recount();
        self.interrupt(figure);
        let State { roster, statuses, flow, .. } = &mut *self.state;
        let is_kept = |it| {
            self.left.iter().any(|(left, _)| *left == it)
                || flow.frames.iter().any(|frame| frame.roles.figures.contains(&Some(it)))
        };
        statuses.0.retain(|held| roster.has(held.holder) || is_kept(held.holder));
        // Those that were in play when the verb began always fit.
        self.left.try_push((figure, roster.owner(figure))).ok();
        roster.leave(figure);
    }

    /// Takes a figure out of play for a new one, which has its statuses and attributes, and is meant wherever it was.
    pub fn replace(&mut self, old: Figure, kind: KindId) -> Result<Figure, Cause> {
        let new = self.enter(kind, self.state.roster.owner(old))?;
        let (program, State { statuses, flow, attributes, .. }) =
            (self.program(), &mut *self.state);
        let roles =
            flow.frames.iter_mut().flat_map(|frame| frame.roles.figures.iter_mut().flatten());
        let holders = statuses.0.iter_mut().map(|held| &mut held.holder);
        roles
            .chain(&mut flow.waiting)
            .chain(holders)
            .filter(|it| **it == old)
            .for_each(|it| *it = new);
        let named = flow.locals.iter_mut().filter(|it| program[it.local].holds == Type::Figure);
        named
            .filter(|it| Value(it.value) == old.into())
            .for_each(|it| it.value = Value::from(new).0);
        let own: Vec<Changed> = attributes
            .extract_if(.., |it| it.bearer == Bearer::Figures && it.holder == old.into())
            .collect();
        own.into_iter()
            .for_each(|it| self.state.set_attribute(program, Changed { holder: new.into(), ..it }));
        self.state.roster.leave(old);
        Ok(new)
    }

    /// Forgets those that left in the verb that has just ended, unless some step refers to them.
    #[cold]
    pub(super) fn forget_those_who_left(&mut self) {
        self.left.clear();
        let State { roster, statuses, flow, attributes, .. } = &mut *self.state;
        let is_named = |it| flow.frames.iter().any(|frame| frame.roles.figures.contains(&Some(it)));
        statuses.0.retain(|held| roster.has(held.holder) || is_named(held.holder));
        attributes.retain(|changed| {
            let figure = changed.holder.figure().filter(|_| changed.bearer == Bearer::Figures);
            figure.is_none_or(|it| roster.has(it) || is_named(it))
        });
    }

    /// For a figure that has fallen and stays in play. It loses its statuses once the triggers that are
    /// waiting have read them.
    pub fn lay_down(&mut self, figure: Figure) -> StepResult {
        self.recount();
        self.interrupt(figure);
        if self.state.flow.frames.len() == self.frame + 1 {
            self.strip(figure);
            return Ok(());
        }
        let roles = RoleMap::NONE.acted_by(Some(figure), None);
        self.queue(Frame { task: Task::Fallen, next: None, roles })
    }

    /// Takes every status from a figure, if it is down.
    pub fn strip(&mut self, figure: Figure) {
        let first =
            |scene: &Scene<R>| scene.statuses(figure).next().filter(|_| R::is_down(scene, figure));
        while let Some((status, _)) = first(&self.scene()) {
            self.take_status(figure, status, i32::MAX);
        }
    }

    /// Drops what is left of a figure's pass and of its effects. Triggers still run.
    fn interrupt(&mut self, figure: Figure) {
        for frame in &mut self.state.flow.frames {
            let is_own = frame.roles.get(Role::Actor) == Some(figure) && frame.roles.depth == 0;
            if is_own && !matches!(frame.task, Task::Group { stage: GroupStage::Closing, .. }) {
                frame.next = None;
            }
        }
    }
}
