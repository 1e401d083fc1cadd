//! Trying things on a sketch as a policy does: quickly, silently, and with typical luck.
//!
//! Steps that the model fails at are simply left unfinished. The fault shows when they are played.

use crate::{CardId, Chance, Choices, Done, Fault, Play, Ruleset, ScopeId, Seats, Sketch, Stream};
use crate::{Verdict, limits};

/// Dice land in the middle, and a draw gives the commonest card, or else the middle one.
#[derive(Default)]
struct Typical {
    rolls_high: bool,
}

impl Chance for Typical {
    fn roll(&mut self, _: Stream, sides: u16) -> u16 {
        self.rolls_high = !self.rolls_high;
        (sides + 1 + u16::from(self.rolls_high)) / 2
    }

    fn test(&mut self, _: Stream, sides: u16, _: u16) -> u16 {
        sides.div_ceil(2)
    }

    fn draw(&mut self, _: Stream, pile: &[CardId]) -> usize {
        let (mut typical, mut most, mut start) = (pile.len() / 2, 1, 0);
        for alike in pile.chunk_by(|one, other| one == other) {
            if alike.len() > most {
                (typical, most) = (start, alike.len());
            }
            start += alike.len();
        }
        typical
    }
}

impl<R: Ruleset> Sketch<'_, R> {
    /// As [`Sketch::try_action`].
    pub fn suppose_action(&mut self, action: R::Action) {
        self.quietly(self.floor_of_effects(), |play| play.answer(action));
    }

    /// Does something out of turn, with all that it sets off, up to the first question.
    pub fn suppose(&mut self, deed: impl FnOnce(&mut Play<R>) -> Done) {
        self.quietly(self.state.flow.frames.len(), deed);
    }

    /// Runs a scope of the flow out of turn, and gives each of its questions its first answer.
    pub fn suppose_scope(&mut self, scope: ScopeId) {
        let floor = self.state.flow.frames.len();
        let mut ran = self.quietly(floor, |play| play.enter_scope(scope));
        for _ in 0..limits::FIGURES {
            let is_asked = ran && self.state.flow.frames.len() > floor;
            let Some(action) = is_asked.then(|| self.game.first_answer(&self.state)).flatten()
            else {
                break;
            };
            ran = self.quietly(floor, |play| play.answer(action));
        }
    }

    fn quietly(&mut self, floor: usize, begin: impl FnOnce(&mut Play<R>) -> Done) -> bool {
        let mut chance = Typical::default();
        let mut play = Play::new(self.game, &mut self.state, &mut chance, None);
        play.steps_left = limits::STEPS_PER_TRIAL;
        floor > 0 && begin(&mut play).and_then(|()| play.run(floor)).is_ok()
    }

    /// As [`crate::Game::decision`], for whoever is next to decide.
    pub fn decision(&self, choices: &mut Choices<R>) -> Result<(), Fault> {
        self.game.decision(&self.state, Seats::ALL, choices).map(drop)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.game.program[self.state.ending()?].verdict)
    }
}
