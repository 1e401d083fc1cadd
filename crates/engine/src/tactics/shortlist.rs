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
