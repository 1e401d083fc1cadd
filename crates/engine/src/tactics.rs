//! How a family of games is played well: what a ruleset tells the bots.

use std::cell::RefCell;

use arrayvec::ArrayVec;

use crate::{Choice, Determinization, Game, Ruleset, Scene, Verdict};

/// The most actions in one macro-action.
const ACTIONS: usize = 32;
/// The most macro-actions that are weighed against each other.
pub const SHORTLIST_SIZE: usize = 8;

/// A ruleset's scripted policy and its score for a position. Both work on a [`Determinization`],
/// which holds no secret, and go by what cards do and never by their names.
pub trait Tactics: Ruleset {
    /// What the policy has worked out about one game beforehand, such as what its cards are worth.
    type BotData: Send + Sync;

    /// The playouts that a search spends on one decision, unless it is told otherwise.
    fn playouts(players: u8) -> u32;

    fn prepare(game: &Game<Self>, players: u8) -> Self::BotData;

    /// Proposes what might be done from here. Each macro-action starts with one of `choices`.
    fn propose(
        data: &Self::BotData,
        lookahead: &Lookahead<Self>,
        choices: &[Choice<Self::Action>],
        best: &mut Shortlist<Self::Action>,
    );

    /// What a playout has come to, on the scale of the ratings, or `None` if it should go on. It
    /// must give a value once the game is over.
    fn judge(data: &Self::BotData, playout: &Playout<Self>) -> Option<f32>;
}

/// A position to decide in, with room to try things on a copy of it.
pub struct Lookahead<'s, 'g, R: Ruleset> {
    pub world: &'s Determinization<'g, R>,
    scratch: RefCell<&'s mut Determinization<'g, R>>,
}

impl<'s, 'g, R: Ruleset> Lookahead<'s, 'g, R> {
    /// `scratch` is drawn over.
    pub fn new(
        world: &'s Determinization<'g, R>,
        scratch: &'s mut Determinization<'g, R>,
    ) -> Lookahead<'s, 'g, R> {
        Lookahead { world, scratch: RefCell::new(scratch) }
    }

    pub fn scene(&self) -> Scene<'s, R> {
        self.world.scene()
    }

    /// What `look` makes of a fresh copy. One call cannot hold another.
    pub fn on_copy<T>(&self, look: impl FnOnce(&mut Determinization<'g, R>) -> T) -> T {
        let mut scratch = self.scratch.borrow_mut();
        scratch.clone_from(self.world);
        look(&mut scratch)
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
pub struct MacroAction<A> {
    pub actions: ArrayVec<A, ACTIONS>,
    pub rating: f32,
}

/// The few best macro-actions so far, the best first.
pub struct Shortlist<A> {
    kept: ArrayVec<MacroAction<A>, SHORTLIST_SIZE>,
    room: usize,
}

impl<A: Copy> Shortlist<A> {
    pub fn with_room(room: usize) -> Shortlist<A> {
        Shortlist { kept: ArrayVec::new(), room: room.clamp(1, SHORTLIST_SIZE) }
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
            self.kept.insert(place, MacroAction { actions, rating });
        }
    }

    /// Adds only the best of some single actions, where a playout could not tell them apart.
    pub fn add_best(&mut self, actions: impl Iterator<Item = A>, rate: impl Fn(A) -> f32) {
        let best = actions.map(|it| (rate(it), it)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.into_iter().for_each(|(rating, action)| self.add(rating, [action]));
    }

    pub fn all(&self) -> &[MacroAction<A>] {
        &self.kept
    }

    pub fn clear(&mut self) {
        self.kept.clear();
    }
}

/// Plays by a ruleset's best macro-action, and keeps to it for as long as it stays legal.
pub struct Policy<'l, R: Tactics> {
    pub data: &'l R::BotData,
    /// The next one last.
    intended: ArrayVec<R::Action, ACTIONS>,
    best: Shortlist<R::Action>,
    scratch: Determinization<'l, R>,
}

impl<'l, R: Tactics> Policy<'l, R> {
    pub fn new(game: &'l Game<R>, data: &'l R::BotData) -> Policy<'l, R> {
        Policy {
            data,
            intended: ArrayVec::new(),
            best: Shortlist::with_room(1),
            scratch: Determinization::blank(game),
        }
    }

    /// Drops any macro-action, and takes up these actions.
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

    /// Forms a new macro-action, and gives the index of its first choice.
    pub fn decide(
        &mut self,
        world: &Determinization<'l, R>,
        choices: &[Choice<R::Action>],
    ) -> usize {
        self.best.clear();
        R::propose(self.data, &Lookahead::new(world, &mut self.scratch), choices, &mut self.best);
        self.intended.clear();
        let actions = self.best.all().iter().flat_map(|best| best.actions.iter().rev());
        self.intended.extend(actions.copied());
        self.settled(choices).unwrap_or(0)
    }

    pub fn choose(
        &mut self,
        world: &Determinization<'l, R>,
        choices: &[Choice<R::Action>],
    ) -> usize {
        self.settled(choices).unwrap_or_else(|| self.decide(world, choices))
    }
}
