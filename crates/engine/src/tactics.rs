//! How a family of games is played well: what a ruleset tells the bots.

use std::cell::RefCell;

use arrayvec::ArrayVec;

use crate::{Choice, Game, Ruleset, Scene, Sketch, Verdict};

/// The most actions in one intention.
const ACTIONS: usize = 32;
/// The most intentions that are weighed against each other.
pub const INTENTIONS: usize = 8;

/// A ruleset's scripted policy and its score for a position. Both work on a [`Sketch`], which holds
/// no secret, and go by what cards do and never by their names.
pub trait Tactics: Ruleset {
    /// What the policy has worked out about one game beforehand, such as what its cards are worth.
    type Lore: Send + Sync;

    /// The playouts that a search spends on one decision, unless it is told otherwise.
    fn playouts(players: u8) -> u32;

    fn study(game: &Game<Self>, players: u8) -> Self::Lore;

    /// Proposes what might be done from here. Each intention starts with one of `choices`.
    fn propose(
        lore: &Self::Lore,
        bench: &Bench<Self>,
        choices: &[Choice<Self::Action>],
        best: &mut Intentions<Self::Action>,
    );

    /// What a playout has come to, on the scale of the ratings, or `None` if it should go on. It
    /// must give a value once the game is over.
    fn judge(lore: &Self::Lore, playout: &Playout<Self>) -> Option<f32>;
}

/// A position to decide in, with room to try things on a copy of it.
pub struct Bench<'s, 'g, R: Ruleset> {
    pub sketch: &'s Sketch<'g, R>,
    spare: RefCell<&'s mut Sketch<'g, R>>,
}

impl<'s, 'g, R: Ruleset> Bench<'s, 'g, R> {
    /// `spare` is drawn over.
    pub fn new(sketch: &'s Sketch<'g, R>, spare: &'s mut Sketch<'g, R>) -> Bench<'s, 'g, R> {
        Bench { sketch, spare: RefCell::new(spare) }
    }

    pub fn scene(&self) -> Scene<'s, R> {
        self.sketch.scene()
    }

    /// What `look` makes of a fresh copy. One call cannot hold another.
    pub fn on_copy<T>(&self, look: impl FnOnce(&mut Sketch<'g, R>) -> T) -> T {
        let mut spare = self.spare.borrow_mut();
        spare.clone_from(self.sketch);
        look(&mut spare)
    }
}

/// A game that is being imagined, at one of its decisions.
pub struct Playout<'a, R: Ruleset> {
    pub start: Scene<'a, R>,
    pub now: Scene<'a, R>,
    /// How many rounds have begun since the start.
    pub rounds: u32,
    /// How the game has ended, if it has.
    pub verdict: Option<Verdict>,
}

/// Answers to several questions in a row that make sense only together, such as a whole plan.
#[derive(Clone, Debug)]
pub struct Intention<A> {
    pub actions: ArrayVec<A, ACTIONS>,
    pub rating: f32,
}

/// The few best intentions so far, the best first.
pub struct Intentions<A> {
    kept: ArrayVec<Intention<A>, INTENTIONS>,
    room: usize,
}

impl<A: Copy> Intentions<A> {
    pub fn with_room(room: usize) -> Intentions<A> {
        Intentions { kept: ArrayVec::new(), room: room.clamp(1, INTENTIONS) }
    }

    /// How many are wanted.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Of two with one rating, the earlier is the better.
    #[inline]
    pub fn add(&mut self, rating: f32, actions: impl IntoIterator<Item = A>) {
        let place = self.kept.iter().take_while(|kept| kept.rating >= rating).count();
        if place < self.room && !rating.is_nan() {
            self.kept.truncate(self.room - 1);
            let actions = actions.into_iter().take(ACTIONS).collect();
            self.kept.insert(place, Intention { actions, rating });
        }
    }

    /// Adds only the best of some single actions, where a playout could not tell them apart.
    pub fn add_best(&mut self, actions: impl Iterator<Item = A>, rate: impl Fn(A) -> f32) {
        let best = actions.map(|it| (rate(it), it)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.into_iter().for_each(|(rating, action)| self.add(rating, [action]));
    }

    pub fn all(&self) -> &[Intention<A>] {
        &self.kept
    }

    pub fn clear(&mut self) {
        self.kept.clear();
    }
}

/// Plays by a ruleset's best intention, and keeps to it for as long as it stays legal.
pub struct Policy<'l, R: Tactics> {
    pub lore: &'l R::Lore,
    /// The next one last.
    intended: ArrayVec<R::Action, ACTIONS>,
    best: Intentions<R::Action>,
    spare: Sketch<'l, R>,
}

impl<'l, R: Tactics> Policy<'l, R> {
    pub fn new(game: &'l Game<R>, lore: &'l R::Lore) -> Policy<'l, R> {
        Policy {
            lore,
            intended: ArrayVec::new(),
            best: Intentions::with_room(1),
            spare: Sketch::blank(game),
        }
    }

    /// Drops any intention, and takes up these actions.
    pub fn intend(&mut self, actions: &[R::Action]) {
        self.intended.clear();
        self.intended.extend(actions.iter().rev().copied());
    }

    /// The actions that it means to take next, in order.
    pub fn intended(&self) -> impl Iterator<Item = R::Action> {
        self.intended.iter().rev().copied()
    }

    /// The index of the choice that needs no thought: the intended one, or the only one.
    pub fn settled(&mut self, choices: &[Choice<R::Action>]) -> Option<usize> {
        let next = self.intended.pop();
        let index = next.and_then(|next| choices.iter().position(|it| it.action == Some(next)));
        if index.is_none() {
            self.intended.clear();
        }
        index.or((choices.len() == 1).then_some(0))
    }

    /// Forms a new intention, and gives the index of its first choice.
    pub fn decide(&mut self, sketch: &Sketch<'l, R>, choices: &[Choice<R::Action>]) -> usize {
        self.best.clear();
        R::propose(self.lore, &Bench::new(sketch, &mut self.spare), choices, &mut self.best);
        self.intended.clear();
        let actions = self.best.all().iter().flat_map(|best| best.actions.iter().rev());
        self.intended.extend(actions.copied());
        self.settled(choices).unwrap_or(0)
    }

    pub fn choose(&mut self, sketch: &Sketch<'l, R>, choices: &[Choice<R::Action>]) -> usize {
        self.settled(choices).unwrap_or_else(|| self.decide(sketch, choices))
    }
}
