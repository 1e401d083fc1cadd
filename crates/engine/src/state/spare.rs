//! Copies of a state that last only a moment, and so are used again.

use std::any::Any;
use std::cell::RefCell;

use crate::{Ruleset, State};

thread_local! {
    static SPARES: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

impl<R: Ruleset> State<R> {
    pub(crate) fn with_copy<T>(&self, work: impl FnOnce(&mut State<R>) -> T) -> T {
        let spare = SPARES.with_borrow_mut(Vec::pop).and_then(|it| it.downcast::<State<R>>().ok());
        let mut copy = spare.unwrap_or_else(|| Box::new(self.clone()));
        (*copy).clone_from(self);
        let done = work(&mut copy);
        SPARES.with_borrow_mut(|spares| spares.push(copy));
        done
    }
}
