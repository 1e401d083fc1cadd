//! A state drawn from what some seats know, to try things on. Previews are the engine run on one.
//! A variable that holds one is a `world`, as in "possible world".

use crate::{
    Chance, Choice, ChoiceList, ChoiceResult, Fault, Game, Rng, Ruleset, Scene, SeatSet, State,
    Verdict,
};

/// A whole state that some seats cannot tell from the real one: their secrets are as they are, and
/// all others are dealt at random.
pub struct Determinization<'a, R: Ruleset> {
    pub(crate) game: &'a Game<R>,
    pub(crate) state: State<R>,
    pub(crate) seats: SeatSet,
    /// See [`Determinization::take_extra_work`].
    pub(crate) extra_work: u64,
}

impl<R: Ruleset> Clone for Determinization<'_, R> {
    fn clone(&self) -> Self {
        Determinization { state: self.state.clone(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        (self.game, self.seats) = (other.game, other.seats);
        self.state.clone_from(&other.state);
    }
}

impl<'a, R: Ruleset> Determinization<'a, R> {
    pub(crate) fn new(
        game: &'a Game<R>,
        state: State<R>,
        seats: SeatSet,
    ) -> Determinization<'a, R> {
        Determinization { game, state, seats, extra_work: 0 }
    }

    /// One that is only there to be drawn over, by `clone_from` or
    /// [`crate::Observation::determinize_into`].
    pub fn blank(game: &'a Game<R>) -> Determinization<'a, R> {
        Determinization::new(
            game,
            State::new(&game.program, game.program.header.min_players),
            SeatSet::NONE,
        )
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
    pub fn choices(&self) -> Result<ChoiceList<R>, Fault> {
        let mut choices = Vec::new();
        self.game.choices_of(&self.state, self.seats, &mut choices)?;
        Ok(choices)
    }

    /// As [`Game::decision`], for the seats that it was drawn for. Drawn for none, it is for all.
    pub fn own_decision(&self, choices: &mut ChoiceList<R>) -> Result<(), Fault> {
        let seats = if self.seats == SeatSet::NONE { SeatSet::ALL } else { self.seats };
        self.game.decision(&self.state, seats, choices).map(drop)
    }

    /// As [`Game::decision`], for whoever is next to decide.
    pub fn decision(&self, choices: &mut ChoiceList<R>) -> Result<(), Fault> {
        self.game.decision(&self.state, SeatSet::ALL, choices).map(drop)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.game.program[self.state.ending()?].verdict)
    }

    /// Takes a choice and runs on to the next decision, as the game itself would.
    pub fn play(
        &mut self,
        choice: Choice<R::Action>,
        chance: &mut dyn Chance,
    ) -> Result<ChoiceResult, Fault> {
        self.game.play(&mut self.state, choice, chance, None)
    }

    /// Whether a choice could not be undone. One that the model fails at counts as such.
    pub fn would_seal(&self, choice: Choice<R::Action>) -> bool {
        self.clone().play(choice, &mut Rng::new(0, "preview")).map_or(true, |result| result.sealed)
    }
}
