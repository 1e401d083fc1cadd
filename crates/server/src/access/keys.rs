//! The keys in the host's, invitation and seat links. Only their hashes are kept, and those are also
//! in memory, so a stranger is refused without a look at the saves.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use rusqlite::params;
use sha2::{Digest, Sha256};

use crate::locked;
use crate::store::{Saves, Store};
use crate::wire::{Failure, FailureKind, PersonId};

const REQUESTS_A_SECOND: f64 = 50.0;
const BURST: f64 = 300.0;
/// For one invitation or one guest, each of whose browsers may have its own.
const MOST_KEYS_A_GRANT: u32 = 8;

/// What a key opens. Each has a table's id, but for the host's.
#[derive(Clone, Debug, PartialEq)]
pub enum Grant {
    Host,
    Invitation(String),
    Guest(String, PersonId),
}

impl Grant {
    pub fn table(&self) -> Option<&str> {
        match self {
            Grant::Host => None,
            Grant::Invitation(table) | Grant::Guest(table, _) => Some(table),
        }
    }
}

/// A token bucket.
pub struct RateLimit {
    left: f64,
    counted: Instant,
}

impl Default for RateLimit {
    fn default() -> RateLimit {
        RateLimit { left: BURST, counted: Instant::now() }
    }
}

impl RateLimit {
    pub fn spend(&mut self, requests: u32) -> Result<(), Failure> {
        let earned = std::mem::replace(&mut self.counted, Instant::now()).elapsed().as_secs_f64();
        self.left = BURST.min(self.left + earned * REQUESTS_A_SECOND);
        if self.left < requests.into() {
            return Err(FailureKind::Limit.with("that is too many requests; wait a moment"));
        }
        self.left -= f64::from(requests);
        Ok(())
    }
}

pub fn random<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| FailureKind::Storage.with(error))?;
    Ok(bytes)
}

type Hash = [u8; 32];

pub struct KeyStore {
    store: Arc<Store>,
    known: Mutex<HashMap<Hash, (Grant, RateLimit)>>,
    /// Held while a key is replaced, so that the saves and `known` agree on which came last.
    replacing: Mutex<()>,
}

impl KeyStore {
    pub fn load(store: Arc<Store>) -> Result<KeyStore, Failure> {
        let known = store.with(|saves| {
            let mut query = saves.0.prepare("SELECT sha256, table_id, guest FROM keys")?;
            let keys = query.query_map([], |row| {
                let grant = match (row.get(1)?, row.get(2)?) {
                    (Some(table), Some(guest)) => Grant::Guest(table, guest),
                    (Some(table), None) => Grant::Invitation(table),
                    (None, _) => Grant::Host,
                };
                Ok((row.get(0)?, (grant, RateLimit::default())))
            })?;
            Ok(keys.collect::<Result<_, _>>()?)
        })?;
        Ok(KeyStore { store, known: Mutex::new(known), replacing: Mutex::default() })
    }

    /// What a key opens, if anything. `cost` counts against the rate of all but the host.
    pub fn admit(&self, key: &str, cost: u32) -> Result<Option<Grant>, Failure> {
        match locked(&self.known).get_mut(&Hash::from(Sha256::digest(key))) {
            None => Ok(None),
            Some((Grant::Host, _)) => Ok(Some(Grant::Host)),
            Some((grant, allowance)) => allowance.spend(cost).map(|()| Some(grant.clone())),
        }
    }

    pub fn has(&self, grant: &Grant) -> bool {
        locked(&self.known).values().any(|(known, _)| known == grant)
    }

    /// A new key, in place of any others for this grant.
    pub fn replace(&self, grant: Grant) -> Result<String, Failure> {
        self.make(0, |saves| {
            if let Grant::Guest(_, guest) = grant {
                // Or else the old link would lead here again, from an earlier table.
                saves.0.execute("UPDATE guests SET was = NULL WHERE id = ?", [guest])?;
            }
            Ok(grant)
        })
    }

    /// A new key beside the latest few others for the grant that `find` gives.
    pub fn add(
        &self,
        find: impl FnOnce(&Saves) -> Result<Grant, Failure>,
    ) -> Result<String, Failure> {
        self.make(MOST_KEYS_A_GRANT - 1, find)
    }

    /// A key has 128 random bits.
    fn make(
        &self,
        others_kept: u32,
        find: impl FnOnce(&Saves) -> Result<Grant, Failure>,
    ) -> Result<String, Failure> {
        let _replacing = locked(&self.replacing);
        let key = format!("{:032x}", u128::from_le_bytes(random()?));
        let hash = Hash::from(Sha256::digest(&key));
        let (grant, dropped) = self.store.with(|saves| {
            let grant = find(saves)?;
            let table = grant.table();
            let guest = if let Grant::Guest(_, guest) = grant { Some(guest) } else { None };
            table.map(|table| saves.head(table)).transpose()?;
            let mut old = saves.0.prepare_cached(
                "DELETE FROM keys WHERE rowid IN (SELECT rowid FROM keys WHERE table_id IS ? AND guest IS ?
                 ORDER BY rowid DESC LIMIT -1 OFFSET ?) RETURNING sha256",
            )?;
            let dropped = old.query_map(params![table, guest, others_kept], |row| row.get(0))?;
            let dropped: Vec<Hash> = dropped.collect::<Result<_, _>>()?;
            saves.0.execute("INSERT INTO keys VALUES (?, ?, ?)", params![hash, table, guest])?;
            Ok((grant, dropped))
        })?;
        let mut known = locked(&self.known);
        dropped.iter().for_each(|old| _ = known.remove(old));
        known.insert(hash, (grant, RateLimit::default()));
        Ok(key)
    }

    /// Drops from memory the keys that have gone from the saves.
    pub fn forget(&self, is_gone: impl Fn(&Grant) -> bool) {
        locked(&self.known).retain(|_, (grant, _)| !is_gone(grant));
    }
}
