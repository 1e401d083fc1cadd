//! The statuses that figures hold.

use arrayvec::ArrayVec;

use crate::program::StatusId;
use crate::{Figure, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeldStatus {
    pub holder: Figure,
    pub status: StatusId,
    /// Always above 0.
    pub amount: i32,
    /// How many more passes of its scope it lasts.
    pub passes: u8,
    /// Whether a pass of the holder's own has begun since it was gained.
    pub begun: bool,
}

/// In the order they were gained.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StatusList(pub ArrayVec<HeldStatus, { limits::HELD_STATUSES }>);

impl StatusList {
    #[inline]
    pub fn position(&self, holder: Figure, status: StatusId) -> Option<usize> {
        self.0.iter().position(|held| held.holder == holder && held.status == status)
    }

    #[inline]
    pub fn amount(&self, holder: Figure, status: StatusId) -> i32 {
        self.position(holder, status).map_or(0, |index| self.0[index].amount)
    }

    pub fn of(&self, holder: Figure) -> impl Iterator<Item = &HeldStatus> {
        self.0.iter().filter(move |held| held.holder == holder)
    }
}
