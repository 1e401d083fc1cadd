//! A state drawn from what some seats know, to try things on. Previews are the engine run on one.

use crate::program::{Block, ScopeId};
use crate::state::Task;
use crate::{Chance, Choice, Choices, Done, Fault, Figure, Game, Play, Ruleset, Scene, Seats};
use crate::{Odds, Rng, State, Story, Turn, limits};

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

    /// Takes a choice and runs on to the next decision, as the game itself would.
    pub fn play(
        &mut self,
        choice: Choice<R::Action>,
        chance: &mut dyn Chance,
    ) -> Result<Turn, Fault> {
        self.game.play(&mut self.state, choice, chance, None)
    }

    /// Carries out an action and any effects that it is part of, but not the flow's steps after them.
    /// It gives false if it stopped early, at a question.
    pub fn try_action(
        &mut self,
        action: R::Action,
        chance: &mut dyn Chance,
        story: &mut Story<R>,
    ) -> Result<bool, Fault> {
        let floor = self.floor_of_effects();
        self.aside(floor, chance, story, |play| play.answer(action))?;
        Ok(self.state.flow.frames.len() <= floor)
    }

    /// Runs some steps for a figure, out of turn. It stops early at a question or an ending.
    pub fn try_steps(
        &mut self,
        (steps, actor): (Block, Figure),
        chance: &mut dyn Chance,
        story: &mut Story<R>,
    ) -> Result<(), Fault> {
        self.aside(self.state.flow.frames.len(), chance, story, |play| {
            play.then(steps, actor, Some(actor))
        })
    }

    /// Runs a scope of the flow out of turn, for the figure that is acting. It stops early at a
    /// question or an ending, and gives false if that was a question.
    pub fn try_scope(
        &mut self,
        scope: ScopeId,
        chance: &mut dyn Chance,
        story: &mut Story<R>,
    ) -> Result<bool, Fault> {
        let floor = self.state.flow.frames.len();
        self.aside(floor, chance, story, |play| play.enter_scope(scope))?;
        Ok(self.state.flow.frames.len() <= floor)
    }

    /// As [`Sketch::try_scope`], but it goes on by giving each question its first answer.
    pub fn try_whole_scope(
        &mut self,
        scope: ScopeId,
        chance: &mut dyn Chance,
        story: &mut Story<R>,
    ) -> Result<(), Fault> {
        let (floor, mut choices) = (self.state.flow.frames.len(), Vec::new());
        self.try_scope(scope, chance, story)?;
        for _ in 0..limits::FIGURES {
            self.game.decision(&self.state, Seats::ALL, &mut choices)?;
            let is_asked = self.state.flow.frames.len() > floor && !self.state.is_together();
            let Some(action) = choices.first().and_then(|it| it.action).filter(|_| is_asked) else {
                break;
            };
            self.aside(floor, chance, story, |play| play.answer(action))?;
        }
        Ok(())
    }

    /// What `read` makes of [`Sketch::try_action`] for every way that chance can fall, and the state
    /// after the first of those ways.
    pub fn odds_of_action<T: PartialEq>(
        &self,
        action: R::Action,
        read: impl Fn(&Story<R>) -> T,
    ) -> Result<(Odds<T>, Self), Fault> {
        let mut first = None;
        let odds = Odds::of(|chance| {
            let (mut after, mut story) = (self.clone(), Story::bare());
            after.try_action(action, chance, &mut story)?;
            first.get_or_insert(after);
            Ok(read(&story))
        })?;
        Ok((odds, first.unwrap_or_else(|| self.clone())))
    }

    /// What `read` makes of [`Sketch::try_steps`] for every way that chance can fall.
    pub fn odds_of_steps<T: PartialEq>(
        &self,
        steps: (Block, Figure),
        read: impl Fn(&Story<R>) -> T,
    ) -> Result<Odds<T>, Fault> {
        let (mut after, mut story) = (self.clone(), Story::bare());
        Odds::of(|chance| {
            after.clone_from(self);
            story.entries.clear();
            after.try_steps(steps, chance, &mut story)?;
            Ok(read(&story))
        })
    }

    /// Whether a choice could not be undone. One that the model fails at counts as such.
    pub fn would_seal(&self, choice: Choice<R::Action>) -> bool {
        self.clone().play(choice, &mut Rng::new(0, "preview")).map_or(true, |turn| turn.sealed)
    }

    /// How many frames lie beneath the effects that are under way.
    pub(crate) fn floor_of_effects(&self) -> usize {
        let frames = &self.state.flow.frames;
        let effects = frames.iter().skip(1).position(|frame| frame.task == Task::Steps);
        effects.map_or(frames.len(), |index| index + 1)
    }

    fn aside(
        &mut self,
        floor: usize,
        chance: &mut dyn Chance,
        story: &mut Story<R>,
        begin: impl FnOnce(&mut Play<R>) -> Done,
    ) -> Result<(), Fault> {
        if floor == 0 {
            return Ok(());
        }
        let mut play = Play::new(self.game, &mut self.state, chance, Some(story));
        play.steps_left = limits::STEPS_PER_TRIAL;
        begin(&mut play).and_then(|()| play.run(floor)).map_err(|cause| play.fault(cause))
    }
}
