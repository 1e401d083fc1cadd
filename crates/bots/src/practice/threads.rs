//! Sharing out jobs whose results must not depend on who did which.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Session;

/// The results of the jobs from 0 to `count`, in that order.
pub fn map_in_order<T: Send>(
    count: usize,
    session: Session,
    job: &(dyn Fn(usize) -> T + Sync),
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::from_fn(|| Some(next.fetch_add(1, Ordering::Relaxed)));
        taken.take_while(|nth| *nth < count).map(|nth| (nth, job(nth))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        let help = || {
            (session.on_thread)();
            work()
        };
        let helpers: Vec<_> = (1..session.threads.min(count)).map(|_| scope.spawn(help)).collect();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|(nth, _)| *nth);
    results.into_iter().map(|(_, result)| result).collect()
}
