//! Saying why a verb did nothing.

use super::Play;
use crate::events::EngineEvent;
use crate::state::Role;
use crate::{Cause, Figure, Formula, Narration, Ruleset, Scene, StepResult, capitalised};

impl<R: Ruleset> Play<'_, R> {
    /// Tells that the running step does nothing, and `why`, unless the rules say nothing of that step.
    #[inline]
    pub fn idle(&mut self, why: impl FnOnce(&Scene<R>) -> String) -> StepResult {
        if self.log.as_ref().is_some_and(|log| log.worded) {
            self.tell_idle(&why(&self.scene()));
        }
        Ok(())
    }

    /// As [`Play::idle`], with what is so of one figure: "is down".
    #[inline]
    pub fn idle_as(&mut self, figure: Figure, is: &str) -> StepResult {
        self.idle(|scene| format!("{} {is}", scene.name(figure)))
    }

    /// As [`Play::idle`], for a step that the flow may well take just in case.
    #[inline]
    pub fn idle_in_effect(&mut self, why: impl FnOnce(&Scene<R>) -> String) -> StepResult {
        let roles = self.roles();
        if roles.get(Role::User).is_some() || roles.depth > 0 { self.idle(why) } else { Ok(()) }
    }

    #[cold]
    fn tell_idle(&mut self, why: &str) {
        let (program, step) = (self.program(), &self.program()[self.step]);
        self.take_working();
        if !program.is_unsaid(step) {
            let what = capitalised(&program.step_clause(step, None));
            let words = Narration::new(format!("No effect: {why}."));
            self.announce(
                |_| EngineEvent::NoEffect,
                |_| words.because(format!("The step is “{what}”.")),
            );
        }
    }

    /// A figure argument, if that figure is in play and not down. Otherwise it says which it is.
    #[inline]
    pub fn standing(&mut self, formula: &Formula) -> Result<Option<Figure>, Cause> {
        let figure = self.value(formula)?.figure();
        Ok(self.if_standing(figure))
    }

    /// As [`Play::standing`], for `self`.
    #[inline]
    pub fn standing_actor(&mut self) -> Option<Figure> {
        self.if_standing(self.scene().actor_or_fallen())
    }

    #[inline(always)]
    pub fn if_standing(&mut self, figure: Option<Figure>) -> Option<Figure> {
        let scene = self.scene();
        let standing = scene.in_play(figure).filter(|it| !R::is_down(&scene, *it));
        if standing.is_none() {
            _ = self.idle(|scene| match figure {
                None => "there is no target".to_owned(),
                Some(figure) => format!("{} has fallen", scene.name(figure)),
            });
        }
        standing
    }

    /// A number argument, if it comes to 1 or more. Otherwise it says so.
    #[inline(always)]
    pub fn positive(&mut self, formula: &Formula) -> Result<Option<i32>, Cause> {
        let number = self.number(formula)?;
        if number < 1 {
            self.idle(|_| format!("the number comes to {number}"))?;
        }
        Ok((number > 0).then_some(number))
    }
}
