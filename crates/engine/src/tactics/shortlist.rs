//! The best few things to do.

use arrayvec::ArrayVec;

/// The most actions in one macro-action.
pub(super) const ACTIONS: usize = 32;
/// The most macro-actions that are weighed against each other.
pub const SHORTLIST_SIZE: usize = 8;

/// Answers to several questions in a row that make sense only together, such as a move and its
/// attack. It ends with the first that involves chance, since what to do next depends on that.
#[derive(Clone, Debug)]
pub struct MacroAction<A> {
    pub actions: ArrayVec<A, ACTIONS>,
    pub rating: f32,
    /// It takes or uses the component that practice is trying out.
    pub is_forced: bool,
}

/// The best first.
pub struct Shortlist<A> {
    kept: ArrayVec<MacroAction<A>, SHORTLIST_SIZE>,
    room: usize,
}

impl<A: Copy + PartialEq> Shortlist<A> {
    pub(super) fn with_room(room: usize) -> Shortlist<A> {
        Shortlist { kept: ArrayVec::new(), room: room.clamp(1, SHORTLIST_SIZE) }
    }

    /// How many are wanted.
    pub fn room(&self) -> usize {
        self.room
    }

    pub fn all(&self) -> &[MacroAction<A>] {
        &self.kept
    }

    /// Two with the very same rating lead to the same position, so only the earlier is kept.
    #[inline]
    pub(super) fn add(&mut self, actions: &[A], rating: f32, is_forced: bool) {
        let place = self.kept.iter().take_while(|kept| kept.rating >= rating).count();
        let is_repeat = |kept: &MacroAction<A>| kept.rating == rating || *kept.actions == *actions;
        if place >= self.room || rating.is_nan() || self.kept[..place].iter().any(is_repeat) {
            return;
        }
        self.kept.retain(|kept| *kept.actions != *actions);
        self.kept.truncate(self.room - 1);
        let actions = actions.iter().copied().collect();
        self.kept.insert(place, MacroAction { actions, rating, is_forced });
    }

    pub(super) fn clear(&mut self) {
        self.kept.clear();
    }
}

/// Macro-actions with their ratings in several deals.
pub(super) struct Pool<A>(Vec<Pooled<A>>);

struct Pooled<A> {
    /// Its rating is the sum over the deals that are over.
    action: MacroAction<A>,
    deals: f32,
    /// The best in the deal in hand, of the ways to go on from it.
    latest: Option<f32>,
}

impl<A> Default for Pool<A> {
    fn default() -> Pool<A> {
        Pool(Vec::new())
    }
}

impl<A: Copy + PartialEq> Pool<A> {
    pub fn add(&mut self, actions: &[A], rating: f32, is_forced: bool) {
        match self.0.iter_mut().find(|it| *it.action.actions == *actions) {
            Some(known) => known.latest = Some(known.latest.map_or(rating, |it| it.max(rating))),
            None => {
                let action = MacroAction {
                    actions: actions.iter().copied().collect(),
                    rating: 0.0,
                    is_forced,
                };
                self.0.push(Pooled { action, deals: 0.0, latest: Some(rating) });
            }
        }
    }

    pub fn end_deal(&mut self) {
        for pooled in &mut self.0 {
            if let Some(rating) = pooled.latest.take() {
                (pooled.action.rating, pooled.deals) =
                    (pooled.action.rating + rating, pooled.deals + 1.0);
            }
        }
    }

    pub fn pour_into(&mut self, best: &mut Shortlist<A>) {
        for Pooled { action, deals, .. } in self.0.drain(..) {
            best.add(&action.actions, action.rating / deals, action.is_forced);
        }
    }
}
