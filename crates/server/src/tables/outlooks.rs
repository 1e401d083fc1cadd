//! Previews that are worked out apart from their position. People who know the same share one.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use undercroft_game::Json;

use super::live::{LiveTable, stale};
use super::{TableService, Visitor};
use crate::locked;
use crate::wire::{Failure, PersonId};

const KEPT: NonZeroUsize = NonZeroUsize::new(32).unwrap();

/// A table and its version, with the person if they may know what others do not.
type Key = (String, u32, Option<PersonId>);
/// It is locked while its outlook is worked out.
type Slot = Arc<Mutex<Option<Json>>>;

pub struct LatestOutlooks(Mutex<LruCache<Key, Slot>>);

impl Default for LatestOutlooks {
    fn default() -> LatestOutlooks {
        LatestOutlooks(Mutex::new(LruCache::new(KEPT)))
    }
}

impl TableService {
    /// It is for the position with this version, and is `None` if the model fails when tried ahead.
    pub fn outlook(
        &self,
        Visitor { table, person, .. }: &Visitor,
        version: u32,
    ) -> Result<Option<Json>, Failure> {
        let Some(place) = self.outlook_queue.join(table, Some(*person))? else { return Ok(None) };
        let LiveTable { head, state, .. } = self.current(table)?;
        if head.version != version {
            return Err(stale());
        }
        let key = (table.clone(), version, state.has_own_secrets().then_some(*person));
        let slot = locked(&self.outlooks.0).get_or_insert(key, Slot::default).clone();
        let mut outlook = locked(&slot);
        if outlook.is_none() {
            let seen = head.seen_by(*person);
            *outlook = place.work(move || state.outlook(seen).ok())?;
        }
        Ok(outlook.clone())
    }
}
