//! Copies and their versions in the saves.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Row, params};
use undercroft_game::ModelParts;

use super::GameListing;
use crate::store::{Saves, json};
use crate::wire::{CopyEntry, Failure, FailureKind, VersionEntry};

/// Saves within this many seconds of a version's first are folded into it.
const SECONDS_OPEN: i64 = 60;

pub struct CopyHead {
    pub original: Option<String>,
    pub revision: u32,
}

pub struct CopyVersion {
    pub parts: ModelParts,
    pub playable: bool,
}

fn version(row: &Row) -> rusqlite::Result<CopyVersion> {
    let bases = serde_json::from_str(&row.get::<_, String>("bases")?).unwrap_or_default();
    Ok(CopyVersion {
        parts: ModelParts { entry: row.get("text")?, bases },
        playable: row.get("playable")?,
    })
}

fn no_such_copy() -> Failure {
    FailureKind::NotFound.with("there is no such game or copy")
}

impl Saves<'_> {
    /// The most recently edited first, and with no rulesets, which the earliest layouts did not keep.
    pub fn copies(&self) -> Result<Vec<CopyEntry>, Failure> {
        let mut query = self.0.prepare(
            "SELECT id, name, EXISTS (SELECT 1 FROM versions WHERE copy_id = id AND playable)
             FROM copies ORDER BY updated DESC, rowid DESC",
        )?;
        let entry = |row: &Row| {
            row.try_into().map(|(id, name, playable)| CopyEntry {
                id,
                name,
                playable,
                ruleset: None,
            })
        };
        Ok(query.query_map([], entry)?.collect::<Result<_, _>>()?)
    }

    pub fn copy_head(&self, id: &str) -> Result<CopyHead, Failure> {
        let head =
            |row: &Row| row.try_into().map(|(original, revision)| CopyHead { original, revision });
        let found =
            self.0.query_row("SELECT original, revision FROM copies WHERE id = ?", [id], head);
        found.optional()?.ok_or_else(no_such_copy)
    }

    /// Adds a copy that has no version yet.
    pub fn create_copy(&self, id: &str, name: &str, original: Option<&str>) -> Result<(), Failure> {
        // Any reports under this id are of a game that has gone.
        self.0.execute("UPDATE reports SET game = 'former/' || game WHERE game = ?", [id])?;
        let insert = "INSERT INTO copies VALUES (?, ?, ?, 0, unixepoch(), NULL)";
        Ok(self.0.execute(insert, params![id, name, original]).map(drop)?)
    }

    pub fn delete_copy(&self, id: &str) -> Result<(), Failure> {
        match self.0.execute("DELETE FROM copies WHERE id = ?", [id])? {
            0 => Err(no_such_copy()),
            _ => Ok(()),
        }
    }

    pub fn versions(&self, id: &str) -> Result<Vec<VersionEntry>, Failure> {
        let mut query = self.0.prepare(
            "SELECT number, saved, playable FROM versions WHERE copy_id = ? ORDER BY number DESC",
        )?;
        let entry = |row: &Row| {
            row.try_into().map(|(number, saved, playable)| VersionEntry { number, saved, playable })
        };
        Ok(query.query_map([id], entry)?.collect::<Result<_, _>>()?)
    }

    pub fn version(&self, id: &str, number: u32) -> Result<CopyVersion, Failure> {
        let query = "SELECT * FROM versions WHERE copy_id = ? AND number = ?";
        let found = self.0.query_row(query, params![id, number], version).optional()?;
        found.ok_or_else(|| FailureKind::NotFound.with("this copy has no such version"))
    }

    pub fn latest_version(&self, id: &str) -> Result<CopyVersion, Failure> {
        let query = "SELECT * FROM versions WHERE copy_id = ? ORDER BY number DESC";
        self.0.query_row(query, [id], version).optional()?.ok_or_else(no_such_copy)
    }

    /// The latest that has no errors, or failing that the latest of all.
    pub fn best_version(&self, id: &str) -> Result<CopyVersion, Failure> {
        let query = "SELECT * FROM versions WHERE copy_id = ? ORDER BY playable DESC, number DESC";
        self.0.query_row(query, [id], version).optional()?.ok_or_else(no_such_copy)
    }

    /// Saves a new latest version. Unless it is to be kept, it takes the place of those that are
    /// still open, but one with errors never takes the place of one without.
    pub fn add_version(
        &self,
        id: &str,
        new: &CopyVersion,
        listing: Option<GameListing>,
        keep: bool,
    ) -> Result<(), Failure> {
        let open =
            "FROM versions WHERE copy_id = ?1 AND open_until > unixepoch() AND playable <= ?2";
        let mut open_until = Some(0);
        if keep {
            self.0.execute("UPDATE versions SET open_until = 0 WHERE copy_id = ?", [id])?;
        } else {
            let (earliest, which) =
                (format!("SELECT min(open_until) {open}"), params![id, new.playable]);
            open_until = self.0.query_row(&earliest, which, |row| row.get::<_, Option<i64>>(0))?;
            self.0.execute(&format!("DELETE {open}"), which)?;
        }
        self.0.execute(
            "INSERT INTO versions
             SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, coalesce(?5, unixepoch() + ?6), unixepoch()
             FROM versions WHERE copy_id = ?1",
            params![id, new.parts.entry, json(&new.parts.bases), new.playable, open_until, SECONDS_OPEN],
        )?;
        let update =
            "UPDATE copies SET revision = revision + 1, updated = unixepoch() WHERE id = ?";
        self.0.execute(update, [id])?;
        listing.map_or(Ok(()), |listing| self.set_listing(id, &listing))
    }

    pub fn set_listing(&self, id: &str, listing: &GameListing) -> Result<(), Failure> {
        let update = "UPDATE copies SET name = ?, listing = ? WHERE id = ?";
        Ok(self.0.execute(update, [&listing.name, &json(listing), id]).map(drop)?)
    }

    /// By id, for the copies that have one.
    pub fn listings(&self) -> Result<HashMap<String, GameListing>, Failure> {
        let mut query = self.0.prepare("SELECT id, listing FROM copies WHERE listing NOT NULL")?;
        let rows = query.query_map([], |row| row.try_into())?;
        let rows: Vec<(String, String)> = rows.collect::<Result<_, _>>()?;
        let read = |(id, text): (String, String)| Some((id, serde_json::from_str(&text).ok()?));
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub fn has_copy(&self, id: &str) -> Result<bool, Failure> {
        Ok(self.0.prepare("SELECT 1 FROM copies WHERE id = ?")?.exists([id])?)
    }
}
