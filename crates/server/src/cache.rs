//! Checked games, kept for as long as they are among the most lately used.

use std::hash::Hash;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use undercroft_game::Game;

use crate::locked;

/// Of their frozen models. A game takes about thirty times that in memory.
const MOST_BYTES: usize = 3 << 20;
/// So many are kept however large they are.
const LEAST_KEPT: usize = 4;

type Entry = (Arc<dyn Game>, usize);

pub struct GameCache<K>(Mutex<LruCache<K, Entry>>);

impl<K: Hash + Eq> Default for GameCache<K> {
    fn default() -> GameCache<K> {
        GameCache(Mutex::new(LruCache::unbounded()))
    }
}

impl<K: Hash + Eq> GameCache<K> {
    /// Nobody else waits while `load` runs.
    pub fn get_or_load<E>(
        &self,
        key: K,
        load: impl FnOnce() -> Result<Arc<dyn Game>, E>,
    ) -> Result<Arc<dyn Game>, E> {
        if let Some((game, _)) = locked(&self.0).get(&key) {
            return Ok(game.clone());
        }
        let game = load()?;
        let size = game.model().freeze().len();
        let mut games = locked(&self.0);
        let game = games.get_or_insert(key, || (game, size)).0.clone();
        let mut bytes: usize = games.iter().map(|(_, (_, size))| size).sum();
        while bytes > MOST_BYTES && games.len() > LEAST_KEPT {
            bytes -= games.pop_lru().map_or(0, |(_, (_, size))| size);
        }
        Ok(game)
    }

    pub fn forget(&self, is_gone: impl Fn(&K) -> bool)
    where
        K: Clone,
    {
        let mut games = locked(&self.0);
        let gone: Vec<K> = games.iter().map(|(key, _)| key.clone()).filter(is_gone).collect();
        gone.iter().for_each(|key| _ = games.pop(key));
    }
}
