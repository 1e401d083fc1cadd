//! A state drawn from what some seats know, to try things on. Previews are the engine run on one.

use crate::program::Block;
use crate::{Chance, Choice, Choices, Done, Fault, Figure, Game, Play, Ruleset, Scene, Seats};
use crate::{State, Story, Turn, limits};

pub struct Sketch<'a, R: Ruleset> {
    game: &'a Game<R>,
    state: State<R>,
    seats: Seats,
}

impl<R: Ruleset> Clone for Sketch<'_, R> {
    fn clone(&self) -> Self {
        Sketch { state: self.state.clone(), ..*self }
    }
}

impl<'a, R: Ruleset> Sketch<'a, R> {
    pub(crate) fn new(game: &'a Game<R>, state: State<R>, seats: Seats) -> Sketch<'a, R> {
        Sketch { game, state, seats }
    }

    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(self.game, &self.state)
    }

    pub fn state(&self) -> &State<R> {
        &self.state
    }

    /// For asking "what if it stood there?".
    pub fn board_mut(&mut self) -> &mut R::Board {
        &mut self.state.board
    }

    /// The choices of the seats that it was drawn for.
    pub fn choices(&self) -> Result<Choices<R>, Fault> {
        let mut choices = Vec::new();
        self.game.choices_of(&self.state, self.seats, &mut choices)?;
        Ok(choices)
    }

    /// Takes a choice and runs on to the next decision, as the game itself would.
    pub fn play(
        &mut self,
        choice: Choice<R::Action>,
        chance: &mut dyn Chance,
    ) -> Result<Turn, Fault> {
        self.game.play(&mut self.state, choice, chance, None)
    }

    /// Carries out an action with its effects and triggers, but not the steps that follow it.
    pub fn try_action(
        &mut self,
        action: R::Action,
        chance: &mut dyn Chance,
        story: &mut Story<R>,
    ) -> Result<(), Fault> {
        self.aside(chance, story, |play| play.answer(action))
    }

    /// Runs some steps for a figure, out of turn. It stops early at a question or an ending.
    pub fn try_steps(
        &mut self,
        (steps, actor): (Block, Figure),
        chance: &mut dyn Chance,
        story: &mut Story<R>,
    ) -> Result<(), Fault> {
        self.aside(chance, story, |play| play.then(steps, actor, Some(actor)))
    }

    fn aside(
        &mut self,
        chance: &mut dyn Chance,
        story: &mut Story<R>,
        begin: impl FnOnce(&mut Play<R>) -> Done,
    ) -> Result<(), Fault> {
        let floor = self.state.flow.frames.len();
        if floor == 0 {
            return Ok(());
        }
        let mut play = Play::new(self.game, &mut self.state, chance, Some(story));
        play.steps_left = limits::STEPS_PER_TRIAL;
        begin(&mut play).and_then(|()| play.run(floor)).map_err(|cause| play.fault(cause))
    }
}
