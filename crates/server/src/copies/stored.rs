//! Copies as the command reads them. It writes nothing, since the saves may be those of an older
//! release's server that is running.

use std::path::Path;

use super::{GameListing, reading};
use crate::store::{Saves, read_saves};
use crate::wire::{CopyEntry, Failure};

/// The first layout with copies, and the first with their listings.
const COPIES: usize = 2;
const LISTINGS: usize = 7;

pub struct StoredCopy {
    /// Its latest version without errors, as one text. No other version is given out, since its
    /// `extends` might name a file.
    pub text: Option<String>,
    /// A later version has errors.
    pub is_behind: bool,
}

/// Each copy's id, the most recently edited first, with its listing if one has been kept.
pub fn copies_in(folder: &Path) -> Result<Vec<(String, Option<GameListing>)>, String> {
    let read = |saves: &Saves, layout| {
        let mut listings = if layout >= LISTINGS { saves.listings()? } else { Default::default() };
        let with_listing = |CopyEntry { id, .. }| (id.clone(), listings.remove(&id));
        Ok(saves.copies()?.into_iter().map(with_listing).collect())
    };
    Ok(read_saves(folder, COPIES, read)?.unwrap_or_default())
}

pub fn copy_in(folder: &Path, id: &str) -> Result<Option<StoredCopy>, String> {
    let read = |saves: &Saves, _| -> Result<_, Failure> {
        if !saves.has_copy(id)? {
            return Ok(None);
        }
        let best = saves.best_version(id)?;
        let is_behind = best.playable && !saves.latest_version(id)?.playable;
        Ok(Some(StoredCopy {
            text: best.playable.then(|| reading::bundle(&best.parts)),
            is_behind,
        }))
    };
    Ok(read_saves(folder, COPIES, read)?.flatten())
}
