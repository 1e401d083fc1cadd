//! What a verb can do with the game: work out its arguments, roll, move figures in and out, tell.

use super::Play;
use crate::program::{Block, KindId};
use crate::state::{Frame, Role, Stage, Task};
use crate::story::{Audience, Entry, Event, Happening};
use crate::{Cause, Count, Dice, Done, Figure, Formula, Program, Ruleset, Scene, Seat, Seats};
use crate::{State, Value, Words, limits};

impl<'a, R: Ruleset> Play<'a, R> {
    pub fn program(&self) -> &'a Program {
        &self.game.program
    }

    pub fn rules(&self) -> &'a R {
        &self.game.rules
    }

    pub fn board(&self) -> &R::Board {
        &self.state.board
    }

    pub fn board_mut(&mut self) -> &mut R::Board {
        &mut self.state.board
    }

    /// An argument, worked out with no working kept.
    #[inline]
    pub fn value(&mut self, formula: &Formula) -> Result<Value, Cause> {
        match formula.code.operand(&self.scene()) {
            Some(value) => Ok(Value(value)),
            None => self.work_out(formula, false).map(Value),
        }
    }

    /// A figure argument, if that figure is still in play.
    #[inline]
    pub fn figure(&mut self, formula: &Formula) -> Result<Option<Figure>, Cause> {
        let figure = self.value(formula)?.figure();
        Ok(self.scene().in_play(figure))
    }

    /// A number argument. Its dice are rolled anew at each call, and the story keeps the working.
    #[inline]
    pub fn number(&mut self, formula: &Formula) -> Result<i32, Cause> {
        self.work_out(formula, true)
    }

    fn work_out(&mut self, formula: &Formula, keep_working: bool) -> Result<i32, Cause> {
        let mut rolls = [0; limits::ROLLS];
        for (total, dice) in rolls.iter_mut().zip(&formula.dice) {
            *total = self.roll(*dice)?;
        }
        let number = formula.code.run(&self.scene(), &rolls)?;
        if self.story.as_ref().is_some_and(|story| story.worded) && keep_working {
            let working = self.scene().working(formula, &rolls);
            if let Some(story) = &mut self.story {
                story.working = working;
            }
        }
        Ok(number)
    }

    /// The working belongs to the first event that is told after it, and to no later one.
    pub fn take_working(&mut self) -> String {
        self.story.as_mut().map(|story| std::mem::take(&mut story.working)).unwrap_or_default()
    }

    /// Rolls in the open, on this verb's own stream of chance, and gives the total.
    #[inline]
    pub fn roll(&mut self, dice: Dice) -> Result<i32, Cause> {
        self.seal()?;
        let mut faces = [0; limits::DICE];
        let faces = &mut faces[..dice.count.into()];
        let mut total = 0;
        for face in faces.iter_mut() {
            *face = self.chance.roll(self.stream, dice.sides);
            total += i32::from(*face);
        }
        if self.story.is_some() {
            self.tell_roll(dice, faces, total);
        }
        Ok(total)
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
    fn tell_roll(&mut self, dice: Dice, faces: &[u16], total: i32) {
        self.announce(
            |scene| {
                let by = scene.actor().map(|actor| scene.tag(actor));
                Happening::Rolled { by, sides: dice.sides, faces: faces.iter().copied().collect() }
            },
            |scene| {
                let each: Vec<String> = faces.iter().map(u16::to_string).collect();
                let sum = if dice.count > 1 { format!(" = {total}") } else { String::new() };
                let who = scene.actor().map_or("Rolled".into(), |it| scene.name(it) + " rolls");
                Words::new(format!("{who} {dice}: {}{sum}.", each.join(" + "))).minor()
            },
        );
    }

    /// Notes that chance has been used, which `together` does not allow.
    pub(super) fn seal(&mut self) -> Done {
        self.sealed = true;
        if self.private.is_some() { Err(Cause::NotPrivate) } else { Ok(()) }
    }

    /// Stops undo here: a secret has been shown, or the rules allow no going back.
    pub fn bar_undo(&mut self) {
        self.sealed = true;
    }

    /// Sets `target` for the steps that follow.
    pub fn aim(&mut self, target: Option<Figure>) {
        self.running().roles.set(Role::Target, target);
    }

    /// Queues effects, to run when this verb or answer is done.
    pub fn then(&mut self, effects: Block, actor: Figure, target: Option<Figure>) -> Done {
        let mut roles = self.roles().acted_by(Some(actor), self.state.roster.owner(actor));
        roles.set(Role::Target, target);
        roles.set(Role::User, Some(actor));
        self.queue(Frame { task: Task::Steps, next: effects.first(), roles })
    }

    /// Brings a new figure into play.
    pub fn enter(&mut self, kind: KindId, owner: Option<Seat>) -> Result<Figure, Cause> {
        let figure = self.state.roster.enter(kind, owner)?;
        self.count(figure, Count::Entered, 1);
        Ok(figure)
    }

    /// Takes a figure out of play. Its statuses can be read for as long as any step refers to it.
    pub fn leave(&mut self, figure: Figure) {
        if !self.state.roster.has(figure) {
            return;
        }
        self.interrupt(figure);
        let State { roster, marks, flow, .. } = &mut *self.state;
        roster.leave(figure);
        let is_named = |it| flow.frames.iter().any(|frame| frame.roles.figures.contains(&Some(it)));
        marks.0.retain(|mark| roster.has(mark.holder) || is_named(mark.holder));
    }

    /// Drops what is left of a figure's pass and of its effects. Triggers still run.
    pub fn interrupt(&mut self, figure: Figure) {
        for frame in &mut self.state.flow.frames {
            let is_own = frame.roles.get(Role::Actor) == Some(figure) && frame.roles.depth == 0;
            if is_own && !matches!(frame.task, Task::Group { stage: Stage::Closing, .. }) {
                frame.next = None;
            }
        }
    }

    /// Tells of something that has just happened. With nobody listening, `event` is not called.
    #[inline]
    pub fn tell(&mut self, event: impl FnOnce(&Scene<R>) -> R::Event) {
        if let Some(story) = &self.story {
            self.tell_now(story.worded, event);
        }
    }

    #[inline(never)]
    fn tell_now(&mut self, worded: bool, event: impl FnOnce(&Scene<R>) -> R::Event) {
        let working = self.take_working();
        let scene = self.scene();
        let event = event(&scene);
        let words = worded.then(|| R::narrate(&scene, &event, &working));
        self.record(Audience::All, Event::Rules(event), words);
    }

    #[inline]
    pub(super) fn announce(
        &mut self,
        event: impl FnOnce(&Scene<R>) -> Happening,
        words: impl FnOnce(&Scene<R>) -> Words,
    ) {
        self.announce_to(Audience::All, event, words);
    }

    #[inline]
    pub(super) fn announce_to(
        &mut self,
        audience: Audience,
        event: impl FnOnce(&Scene<R>) -> Happening,
        words: impl FnOnce(&Scene<R>) -> Words,
    ) {
        let Some(story) = &self.story else { return };
        let scene = self.scene();
        let (event, words) = (event(&scene), story.worded.then(|| words(&scene)));
        self.record(audience, Event::Engine(event), words);
    }

    fn record(&mut self, audience: Audience, event: Event<R::Event>, words: Option<Words>) {
        let audience = match self.private {
            None => audience,
            Some(seat) if audience.includes(Seats::only(seat)) => Audience::Only(Seats::only(seat)),
            Some(_) => return,
        };
        if let Some(story) = &mut self.story {
            story.entries.push(Entry { event, words: words.unwrap_or_default(), audience });
        }
    }
}
