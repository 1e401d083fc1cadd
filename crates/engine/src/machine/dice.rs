//! Rolling dice, after which there is no undo.

use arrayvec::ArrayVec;

use super::Play;
use crate::events::EngineEvent;
use crate::{Cause, Dice, Narration, Ruleset, StepResult, limits};

impl<R: Ruleset> Play<'_, R> {
    /// Rolls in the open, on this verb's own stream of chance, and gives the total.
    #[inline]
    pub fn roll(&mut self, dice: Dice) -> Result<i32, Cause> {
        self.seal()?;
        if self.log.is_some() {
            return Ok(self.roll_aloud(dice));
        }
        Ok((0..dice.count).map(|_| i32::from(self.chance.roll(self.stream, dice.sides))).sum())
    }

    /// Rolls one die and tells nothing, for a ruleset whose own event says what came of it.
    #[inline]
    pub fn roll_untold(&mut self, sides: u16) -> Result<u16, Cause> {
        self.seal()?;
        Ok(self.chance.roll(self.stream, sides))
    }

    /// As [`Play::roll_untold`], where it matters only whether the die shows at least `needed`.
    pub fn test_untold(&mut self, sides: u16, needed: u16) -> Result<u16, Cause> {
        self.seal()?;
        Ok(self.chance.test(self.stream, sides, needed))
    }

    #[inline(never)]
    fn roll_aloud(&mut self, dice: Dice) -> i32 {
        let faces = (0..dice.count).map(|_| self.chance.roll(self.stream, dice.sides));
        let faces: ArrayVec<u16, { limits::DICE }> = faces.collect();
        let total = faces.iter().copied().map(i32::from).sum();
        self.announce(
            |scene| {
                let by = scene.actor().map(|actor| scene.tag(actor));
                EngineEvent::Rolled {
                    by,
                    sides: dice.sides,
                    faces: faces.iter().copied().collect(),
                }
            },
            |scene| {
                let each: Vec<String> = faces.iter().map(u16::to_string).collect();
                let sum = if dice.count > 1 { format!(" = {total}") } else { String::new() };
                let who = scene.actor().map_or("Rolled".into(), |it| scene.name(it) + " rolls");
                Narration::new(format!("{who} {dice}: {}{sum}.", each.join(" + "))).minor()
            },
        );
        total
    }

    /// Notes that chance has been used, which `together` does not allow.
    pub(super) fn seal(&mut self) -> StepResult {
        self.sealed = true;
        if self.private.is_some() { Err(Cause::NotPrivate) } else { Ok(()) }
    }

    /// Stops undo here: a secret has been shown, or the rules allow no going back.
    pub fn bar_undo(&mut self) {
        self.sealed = true;
    }
}
