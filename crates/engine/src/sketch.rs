//! A state drawn from what some seats know, to try things on. Previews are the engine run on one.

use crate::{Chance, Choice, Choices, Fault, Game, Ruleset, Scene, Seats};
use crate::{Rng, State, Turn, Verdict};

/// A whole state that some seats cannot tell from the real one: their secrets are as they are, and
/// all others are dealt at random.
pub struct Sketch<'a, R: Ruleset> {
    pub(crate) game: &'a Game<R>,
    pub(crate) state: State<R>,
    pub(crate) seats: Seats,
}

impl<R: Ruleset> Clone for Sketch<'_, R> {
    fn clone(&self) -> Self {
        Sketch { state: self.state.clone(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        (self.game, self.seats) = (other.game, other.seats);
        self.state.clone_from(&other.state);
    }
}

impl<'a, R: Ruleset> Sketch<'a, R> {
    pub(crate) fn new(game: &'a Game<R>, state: State<R>, seats: Seats) -> Sketch<'a, R> {
        Sketch { game, state, seats }
    }

    /// One that is only there to be drawn over, by `clone_from` or [`crate::Known::redraw`].
    pub fn blank(game: &'a Game<R>) -> Sketch<'a, R> {
        Sketch::new(game, State::new(&game.program, game.program.header.min_players), Seats::NONE)
    }

    #[inline]
    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(self.game, &self.state)
    }

    pub fn rules(&self) -> &'a R {
        &self.game.rules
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

    /// As [`Game::decision`], for the seats that it was drawn for. Drawn for none, it is for all.
    pub fn own_decision(&self, choices: &mut Choices<R>) -> Result<(), Fault> {
        let seats = if self.seats == Seats::NONE { Seats::ALL } else { self.seats };
        self.game.decision(&self.state, seats, choices).map(drop)
    }

    /// As [`Game::decision`], for whoever is next to decide.
    pub fn decision(&self, choices: &mut Choices<R>) -> Result<(), Fault> {
        self.game.decision(&self.state, Seats::ALL, choices).map(drop)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.game.program[self.state.ending()?].verdict)
    }

    /// Takes a choice and runs on to the next decision, as the game itself would.
    pub fn play(
        &mut self,
        choice: Choice<R::Action>,
        chance: &mut dyn Chance,
    ) -> Result<Turn, Fault> {
        self.game.play(&mut self.state, choice, chance, None)
    }

    /// Whether a choice could not be undone. One that the model fails at counts as such.
    pub fn would_seal(&self, choice: Choice<R::Action>) -> bool {
        self.clone().play(choice, &mut Rng::new(0, "preview")).map_or(true, |turn| turn.sealed)
    }
}
