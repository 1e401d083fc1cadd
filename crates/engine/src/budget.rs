//! Bounding and interrupting work that tries a model many times over, such as a bot's thinking.
//!
//! Each thread counts the steps that it runs. Once a budget is spent, or an overseer has said stop, the
//! machine refuses to run, so whatever is trying things out soon comes to its end. Steps are counted
//! and not seconds, so a budget runs out at the same point on any machine.

use std::cell::{Cell, RefCell};

use crate::formula::Failure;
use crate::limits;

/// Each run of the machine counts for this many steps more, for the copying and rating around it.
const STEPS_A_RUN: u64 = 100;
/// An overseer is asked once in so many steps.
const STEPS_A_LOOK: u64 = 20_000;

/// So many things looked at in collections count as a step.
const ITEMS_A_STEP: u32 = 4;

type Overseer = Box<dyn FnMut() -> bool>;

thread_local! {
    static USED: Cell<u64> = const { Cell::new(0) };
    static LIMIT: Cell<u64> = const { Cell::new(u64::MAX) };
    /// Until so many steps are used, neither the limit nor the overseer needs a look.
    static NEXT_LOOK: Cell<u64> = const { Cell::new(0) };
    /// The things that expressions have looked at since the latest decision.
    static ITEMS: Cell<u32> = const { Cell::new(0) };
    static IS_STOPPED: Cell<bool> = const { Cell::new(false) };
    static IS_OVERSEEN: Cell<bool> = const { Cell::new(false) };
    static OVERSEER: RefCell<Option<Overseer>> = const { RefCell::new(None) };
}

#[inline]
pub(crate) fn charge(steps: u32) {
    USED.set(USED.get() + u64::from(steps) + STEPS_A_RUN);
}

/// What some work comes to, and the steps that it took.
pub fn measured<T>(work: impl FnOnce() -> T) -> (T, u64) {
    look_afresh();
    let (before, done) = (USED.get(), work());
    look_afresh();
    (done, USED.get() - before)
}

/// Starts the count of [`look_at`] again.
#[inline]
pub(crate) fn look_afresh() {
    USED.set(USED.get() + u64::from(ITEMS.replace(0) / ITEMS_A_STEP));
}

/// One step may go through collections within collections, so those are counted too.
#[inline]
pub(crate) fn look_at(items: u32) -> Result<(), Failure> {
    ITEMS.set(ITEMS.get().saturating_add(items));
    if ITEMS.get() > limits::LOOKS_PER_DECISION { Err(Failure::TooManyLooks) } else { Ok(()) }
}

#[inline]
pub(crate) fn may_run() -> bool {
    USED.get() < NEXT_LOOK.get() || look()
}

#[cold]
fn look() -> bool {
    if IS_OVERSEEN.get() && !is_spent() {
        IS_STOPPED
            .set(OVERSEER.with_borrow_mut(|it| it.as_mut().is_some_and(|goes_on| !goes_on())));
    }
    if is_spent() {
        return false;
    }
    NEXT_LOOK.set(LIMIT.get().min(USED.get() + STEPS_A_LOOK));
    true
}

/// Whether the machine now refuses to run on this thread.
pub fn is_spent() -> bool {
    USED.get() >= LIMIT.get() || is_stopped()
}

/// Whether that is because its overseer has said so.
pub fn is_stopped() -> bool {
    IS_STOPPED.get()
}

/// Runs when dropped, so that a thread which outlives a panic keeps no limit.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// Lets `work` run so many steps, or fewer if a budget around this one has fewer left.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    let outer = LIMIT.get();
    let _restore = Finally(|| LIMIT.set(outer));
    LIMIT.set(outer.min(USED.get().saturating_add(steps)));
    NEXT_LOOK.set(NEXT_LOOK.get().min(LIMIT.get()));
    work()
}

/// Lets `work` run for as long as `goes_on` says so. That is asked about once a millisecond, and may
/// keep the thread waiting.
pub fn overseen<T>(goes_on: impl FnMut() -> bool + 'static, work: impl FnOnce() -> T) -> T {
    let mut outer = OVERSEER.replace(Some(Box::new(goes_on)));
    let was_stopped = is_stopped();
    IS_OVERSEEN.set(true);
    let _restore = Finally(|| {
        IS_OVERSEEN.set(outer.is_some());
        OVERSEER.set(outer.take());
        IS_STOPPED.set(was_stopped);
    });
    work()
}
