//! Getting bots ready for a game: the practice that it needs, done once and then kept.

mod cache;
mod shipping;

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};

use undercroft_game::{Game, PracticePlan, Purpose, Session, Weights, fingerprint};

use crate::Workers;
use crate::run::HAND_IN;
pub use cache::Cache;

/// So many bots practise apart and then share a run's games, so that its intervals can carry how
/// much they differ.
const BOTS: usize = 4;
pub const MOST_PRACTICE: u64 = 100_000_000;

/// One practice, by all that its result depends on.
pub struct Practice {
    /// Versions of one game, which the same bots are to play. There is at least one.
    pub games: Vec<Arc<dyn Game>>,
    /// The versions that they are to be set against. What is edited in any is tried most in all.
    pub rivals: Vec<Arc<dyn Game>>,
    pub each: u64,
    pub seed: u64,
    pub players: RangeInclusive<u8>,
}

impl Practice {
    /// The games of all its bots.
    pub fn size(&self) -> u64 {
        self.each * BOTS as u64
    }

    fn models(&self) -> Vec<String> {
        self.games.iter().map(|game| game.rules_fingerprint().to_owned()).collect()
    }

    /// The paths of the components that are not as the shipped weights knew them, in any version.
    fn edited(&self) -> Vec<String> {
        let known = &self.games[0].base_weights().texts;
        let versions: Vec<_> =
            self.games.iter().chain(&self.rivals).map(|game| game.texts()).collect();
        let is_edited =
            |path: &&String| versions.iter().any(|texts| texts.get(*path) != known.get(*path));
        versions[0].keys().filter(is_edited).cloned().collect()
    }

    fn key(&self, edited: &[String]) -> String {
        let Practice { each, seed, players, .. } = self;
        let (release, base) =
            (env!("CARGO_PKG_VERSION"), self.games[0].base_weights().fingerprint());
        fingerprint(format!(
            "{release} {base} {:?} {each} {seed} {players:?} {edited:?}",
            self.models()
        ))
    }

    /// Its bots, or `None` if it was stopped. `watch` is told how many of its games are over.
    pub fn bots(
        &self,
        cache: &Cache,
        workers: Workers,
        watch: &mut dyn FnMut(u64),
    ) -> Option<Arc<Weights>> {
        let (edited, models) = (self.edited(), self.models());
        let key = self.key(&edited);
        if let Some(kept) = cache.read(&key).filter(|it| it.models == models) {
            return Some(Arc::new(kept));
        }
        let (game, variants) = self.games.split_first()?;
        let Practice { each: games, seed, .. } = *self;
        let start = Some(game.base_weights()).filter(|it| !it.are_blank());
        let plan = PracticePlan {
            games,
            bots: BOTS,
            seed,
            players: self.players.clone(),
            purpose: if start.is_some() { Purpose::Adapting } else { Purpose::Learning },
            edited: if start.is_some() { edited } else { Vec::new() },
        };
        let practise = |session: Session| game.practise(variants, start, &plan, session);
        let mut weights = watched(workers, watch, practise)?;
        weights.models = models;
        cache.write(&key, &weights);
        Some(Arc::new(weights))
    }
}

/// Does the work on other threads, and tells `watch` on this one how many games it has played.
fn watched<T: Send>(
    workers: Workers,
    watch: &mut dyn FnMut(u64),
    work: impl FnOnce(Session) -> T + Send,
) -> T {
    let (played, (sender, ended)) = (AtomicU64::new(0), mpsc::channel::<()>());
    let session = Session {
        threads: workers.threads,
        stop: workers.stop,
        on_thread: &|| workers.set_priority(),
        on_games: &|games| _ = played.fetch_add(games, Relaxed),
    };
    std::thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _until_done = sender;
            workers.set_priority();
            work(session)
        });
        watch(0);
        while ended.recv_timeout(HAND_IN) == Err(mpsc::RecvTimeoutError::Timeout) {
            watch(played.load(Relaxed));
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
