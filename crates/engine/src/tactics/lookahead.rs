//! Finding out what choices do by making them on copies, and having the results rated.

use arrayvec::ArrayVec;

use super::shortlist::{ACTIONS, Pool};
use super::{Features, Senses, Shortlist, Tactics};
use crate::chance::Spread;
use crate::{
    Answer, Choice, ChoiceList, ComponentRef, Determinization, Game, Horizon, Pause, Pick, Rng,
    Scene, Seat, SeatSet, Verdict,
};

/// The most macro-actions that one walk rates, shared evenly among its branches.
const MOST_ENDS: usize = 4000;
/// Where what a choice does depends on cards that its player cannot see, it is tried in so many deals.
const DEALS: usize = 6;
/// More than any two ratings differ by.
const FORCED: f32 = 8.0;

/// Says what the positions of one decision are worth. They all have one anchor.
pub trait Judge {
    /// `verdict` is given once the game is over.
    fn rate(&mut self, features: &Features, verdict: Option<Verdict>) -> f32;
}

/// A component that practice is trying out, or one half of it.
#[derive(Clone, Copy, Debug)]
pub struct Forced {
    pub component: ComponentRef,
    pub half: Option<usize>,
}

/// Where some actions have led.
#[derive(Clone, Copy)]
struct Node {
    pause: Pause,
    spread: Spread,
    /// How many of the actions came before the first that involved chance.
    before_chance: Option<usize>,
    is_forced: bool,
}

/// What looking ahead needs, kept from decision to decision so that none allocates.
pub struct Workspace<'g, R: Tactics> {
    game: &'g Game<R>,
    senses: &'g Senses<R>,
    /// The position to decide in, then one for each action that is being tried, and a spare.
    worlds: Vec<Determinization<'g, R>>,
    lists: Vec<ChoiceList<R>>,
    features: Features,
    best: Shortlist<Answer<R::Action>>,
    /// The macro-actions so far, while a decision is being tried in several deals.
    pooled: Option<Pool<Answer<R::Action>>>,
    /// Any macro-action that takes or uses one of these comes before all that do not.
    pub forced: &'g [Forced],
    /// The positions that have been rated, and any extra work, as a measure that is the same on any
    /// machine.
    pub work: u64,
}

impl<'g, R: Tactics> Workspace<'g, R> {
    /// `room` is for so many macro-actions on its shortlist.
    pub fn new(game: &'g Game<R>, senses: &'g Senses<R>, room: usize) -> Workspace<'g, R> {
        Workspace {
            game,
            senses,
            worlds: vec![Determinization::blank(game)],
            lists: Vec::new(),
            features: senses.blank(),
            best: Shortlist::with_room(room),
            pooled: (R::IS_OPEN_ENDED && game.program.has_blind_choices()).then(Pool::default),
            forced: &[],
            work: 0,
        }
    }

    /// The position to decide in, to be drawn over.
    pub fn world_mut(&mut self) -> &mut Determinization<'g, R> {
        &mut self.worlds[0]
    }

    pub fn best(&self) -> &Shortlist<Answer<R::Action>> {
        &self.best
    }

    /// Fills the shortlist with macro-actions that start with one of `choices`.
    pub fn propose(&mut self, choices: &[Choice<R::Action>], judge: &mut dyn Judge) {
        self.best.clear();
        self.features.lift_anchor();
        let Some(first) = choices.first() else { return };
        for _ in 0..if self.pooled.is_some() { DEALS } else { 1 } {
            if R::IS_OPEN_ENDED && self.game.program.has_own_secrets() {
                self.deal_again(first.seat);
            }
            let (senses, mut list) = (self.senses, self.lists.pop().unwrap_or_default());
            list.clear();
            list.extend_from_slice(choices);
            let mut look = Lookahead::new(self, first.seat, judge);
            match first.pick {
                Some(_) => _ = look.walk(&list, &mut |_, _| ()),
                None => R::propose(&senses.data, &mut look, &mut list),
            }
            self.lists.push(list);
            self.pooled.iter_mut().for_each(Pool::end_deal);
        }
        self.pooled.iter_mut().for_each(|pool| pool.pour_into(&mut self.best));
    }

    /// Draws the position to decide in afresh, from what `seat` would know of it.
    fn deal_again(&mut self, seat: Seat) {
        if self.worlds.len() < 2 {
            self.worlds.push(Determinization::blank(self.game));
        }
        let ([world, spare, ..], mut scratch) =
            (&mut self.worlds[..], self.lists.pop().unwrap_or_default())
        else {
            return;
        };
        let observation = self.game.observe(world.state(), SeatSet::only(seat));
        if observation
            .determinize_into(spare, &mut Rng::new(self.work, "deal"), &mut scratch)
            .is_ok()
        {
            world.clone_from(spare);
        }
        self.lists.push(scratch);
    }

    /// What `seat` sees of a position.
    pub fn sense(&mut self, world: &Determinization<R>, seat: Seat) -> &Features {
        self.features.lift_anchor();
        self.senses.sense(&world.scene(), seat, &mut self.features);
        &self.features
    }
}

/// A place in the tree of what might be done from one decision.
pub struct Lookahead<'a, 'g, R: Tactics> {
    space: &'a mut Workspace<'g, R>,
    judge: &'a mut dyn Judge,
    seat: Seat,
    horizon: Horizon,
    path: ArrayVec<Answer<R::Action>, ACTIONS>,
    node: Node,
}

/// Leaves some of a question's choices out of a walk.
type Thin<'t, R> = dyn FnMut(&mut Lookahead<R>, &mut ChoiceList<R>) + 't;

impl<'a, 'g, R: Tactics> Lookahead<'a, 'g, R> {
    fn new(space: &'a mut Workspace<'g, R>, seat: Seat, judge: &'a mut dyn Judge) -> Self {
        let (horizon, spread) = (space.worlds[0].horizon(), Spread::new(R::WEIGHS_DRAWS));
        let node = Node { pause: Pause::Question, spread, before_chance: None, is_forced: false };
        Lookahead { space, judge, seat, horizon, path: ArrayVec::new(), node }
    }

    #[inline]
    pub fn scene(&self) -> Scene<'_, R> {
        self.space.worlds[self.path.len()].scene()
    }

    /// The actions that led here.
    pub fn path(&self) -> &[Answer<R::Action>] {
        &self.path
    }

    /// Whether more than the best macro-action is wanted, as it is for a search.
    pub fn is_wide(&self) -> bool {
        self.space.best.room() > 1
    }

    /// Whether a question stands here that belongs to the same macro-action.
    pub fn goes_on(&self) -> bool {
        !self.path.is_full() && self.space.worlds[self.path.len()].goes_on(self.node.pause)
    }

    /// What `look` makes of the answers to the question that stands here, if one does.
    pub fn with_choices<T>(&mut self, look: impl FnOnce(&mut Self, &mut ChoiceList<R>) -> T) -> T {
        let mut choices = self.space.lists.pop().unwrap_or_default();
        choices.clear();
        if self.node.pause == Pause::Question && !self.path.is_full() {
            self.list(self.path.len(), &mut choices);
        }
        let found = look(self, &mut choices);
        self.space.lists.push(choices);
        found
    }

    /// What `look` makes of the place that a legal action leads to.
    #[inline]
    pub fn after<T>(&mut self, action: R::Action, look: impl FnOnce(&mut Self) -> T) -> T {
        self.after_answer(Answer::Action(action), look)
    }

    #[inline]
    fn after_answer<T>(
        &mut self,
        answer: Answer<R::Action>,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (depth, before) = (self.path.len(), self.node);
        if !self.space.forced.is_empty() {
            let (state, choice) = (self.space.worlds[depth].state(), Choice::of(self.seat, answer));
            let handled =
                self.space.game.interaction(state, &choice).map(|(_, component)| component);
            self.node.is_forced |= self.space.forced.iter().any(|forced| {
                handled == Some(forced.component)
                    && answer.action().and_then(R::half).is_none_or(|it| forced.half == Some(it))
            });
        }
        self.copy(depth, depth + 1);
        let mut spread = before.spread;
        self.node.pause = self.advance(depth + 1, answer, &mut spread);
        self.node.spread = spread;
        self.node.before_chance = before.before_chance.or(spread.is_used.then_some(depth));
        self.path.push(answer);
        let found = look(self);
        self.path.pop();
        self.node = before;
        found
    }

    /// Rates every way through the questions, starting with each of `choices`, and gives the best
    /// rating. `thin` is shown the choices of each later question.
    pub fn walk(&mut self, choices: &ChoiceList<R>, thin: &mut Thin<R>) -> f32 {
        self.walk_within(MOST_ENDS, choices, thin)
    }

    fn walk_within(&mut self, ends: usize, choices: &ChoiceList<R>, thin: &mut Thin<R>) -> f32 {
        let each = (ends / choices.len().max(1)).max(1);
        let mut best = f32::MIN;
        for answer in choices.iter().take(ends).filter_map(Choice::answer) {
            best = best.max(self.after_answer(answer, |look| look.finish_within(each, thin)));
        }
        best
    }

    /// As [`Lookahead::walk`], from the question that stands here. With none, it proposes.
    pub fn finish(&mut self, thin: &mut Thin<R>) -> f32 {
        self.finish_within(MOST_ENDS / 16, thin)
    }

    fn finish_within(&mut self, ends: usize, thin: &mut Thin<R>) -> f32 {
        if !self.goes_on() {
            return self.propose();
        }
        self.with_choices(|look, choices| {
            if let Some(last) = look.last_of_a_set() {
                choices.retain(|it| it.pick.and_then(Pick::position).is_none_or(|nth| nth > last));
                return look.walk_within(ends, choices, thin);
            }
            thin(look, choices);
            if choices.is_empty() { look.propose() } else { look.walk_within(ends, choices, thin) }
        })
    }

    /// The position of the latest thing picked, if more may join it. Each set is then tried in one order only,
    /// unless order is all that there is to choose.
    fn last_of_a_set(&self) -> Option<usize> {
        let (Answer::Pick(last), scene) = (*self.path.last()?, self.scene()) else { return None };
        let (_, choose) = scene.program().choose_at(scene.state.frame_of(self.seat)?)?;
        last.position().filter(|_| scene.is_half_picked(choose) && !scene.must_pick_all(choose))
    }

    /// What the position that it is deciding in would be worth with another board.
    pub fn rate_altered(&mut self, alter: impl FnOnce(&mut R::Board)) -> f32 {
        let spare = self.path.len() + 1;
        self.copy(0, spare);
        alter(self.space.worlds[spare].board_mut());
        self.rate_world(spare)
    }

    /// What an action is worth with a typical draw. It is a quick way to pick among like ones.
    pub fn glance(&mut self, action: R::Action) -> f32 {
        let spread = std::mem::replace(&mut self.node.spread, Spread::new(false));
        let rating = self.after(action, |look| look.rate_world(look.path.len()));
        self.node.spread = spread;
        rating
    }

    /// Offers the actions that led here to the shortlist, and gives their rating.
    pub fn propose(&mut self) -> f32 {
        let rating = self.rate();
        let sure = self.node.before_chance.map_or(self.path.len(), |before| before + 1);
        match &mut self.space.pooled {
            Some(pool) => pool.add(&self.path[..sure], rating, self.node.is_forced),
            None => self.space.best.add(&self.path[..sure], rating, self.node.is_forced),
        }
        rating
    }

    /// What it is worth to have come here, on average over the luck that it took.
    pub fn rate(&mut self) -> f32 {
        let mut spread = self.node.spread;
        let mut rating = spread.weight * self.rate_world(self.path.len());
        while let Some((next, from)) = spread.next().zip(self.node.before_chance) {
            spread = next;
            let again = self.repeat(from, &mut spread);
            rating += spread.weight * again;
        }
        rating + if self.node.is_forced { FORCED } else { 0.0 }
    }

    /// Takes the actions from one on again, with other luck. Where that calls for another answer,
    /// it gives the first that there is.
    fn repeat(&mut self, from: usize, spread: &mut Spread) -> f32 {
        let spare = self.path.len() + 1;
        self.copy(from, spare);
        let mut choices = self.space.lists.pop().unwrap_or_default();
        let mut pause = self.advance(spare, self.path[from], spread);
        for nth in from + 1..ACTIONS {
            if !self.space.worlds[spare].goes_on(pause) {
                break;
            }
            self.list(spare, &mut choices);
            let same = choices.iter().find(|it| it.answer().as_ref() == self.path.get(nth));
            let Some(answer) = same.or(choices.first()).and_then(Choice::answer) else { break };
            pause = self.advance(spare, answer, spread);
        }
        self.space.lists.push(choices);
        self.rate_world(spare)
    }

    fn rate_world(&mut self, index: usize) -> f32 {
        let Workspace { senses, worlds, features, work, .. } = self.space;
        senses.sense(&worlds[index].scene(), self.seat, features);
        features.drop_anchor();
        *work += 1;
        self.judge.rate(features, worlds[index].verdict())
    }

    /// A choice at which the model fails is rated as it then stands. Play will report the fault.
    fn advance(&mut self, index: usize, answer: Answer<R::Action>, spread: &mut Spread) -> Pause {
        let choice = Choice::of(self.seat, answer);
        let pause = self.space.worlds[index].advance(choice, self.horizon, spread);
        self.space.work += self.space.worlds[index].take_extra_work();
        pause.unwrap_or(Pause::Horizon)
    }

    fn list(&self, index: usize, choices: &mut ChoiceList<R>) {
        let state = self.space.worlds[index].state();
        let seats = if state.is_together() { SeatSet::only(self.seat) } else { SeatSet::ALL };
        if self.space.game.decision(state, seats, choices).is_err() {
            choices.clear();
        }
    }

    #[inline]
    fn copy(&mut self, from: usize, to: usize) {
        let Workspace { game, worlds, .. } = self.space;
        if worlds.len() <= to {
            worlds.resize_with(to + 1, || Determinization::blank(game));
        }
        let (earlier, later) = worlds.split_at_mut(to);
        later[0].clone_from(&earlier[from]);
    }
}

impl<R: Tactics> Determinization<'_, R> {
    /// Whether the macro-action that led to this pause goes on. One seat's secret steps are one.
    pub fn goes_on(&self, pause: Pause) -> bool {
        let strands = &self.state.flow.strands;
        let is_half_chosen = || strands.iter().any(|it| it.has_chosen && !it.ready);
        let scene = self.scene();
        let is_mid_choice = || {
            let choose =
                self.state.flow.frames.last().and_then(|top| self.game.program.choose_at(top));
            choose.map_or_else(is_half_chosen, |(_, it)| it.continues || scene.is_half_picked(it))
        };
        pause == Pause::Question
            && scene.question().map_or_else(is_mid_choice, |it| R::continues(&scene, it))
    }
}
