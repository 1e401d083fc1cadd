//! Reports in the saves.

use rusqlite::{OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use undercroft_game::DamagedSave;
use undercroft_lab::Record;

use crate::store::{Saves, json};
use crate::wire::{Failure, FailureKind, ReportEntry};

const ENTRY: &str = "id, game, title, model, created, partial, problem";

fn entry_in(row: &Row) -> rusqlite::Result<ReportEntry> {
    Ok(ReportEntry {
        id: row.get("id")?,
        game: row.get("game")?,
        title: row.get("title")?,
        model: row.get("model")?,
        created: row.get("created")?,
        partial: row.get("partial")?,
        problem: row.get("problem")?,
    })
}

fn missing() -> Failure {
    FailureKind::NotFound.with("there is no such report")
}

impl Saves<'_> {
    /// The latest first.
    pub fn reports(&self, game: &str) -> Result<Vec<ReportEntry>, Failure> {
        let mut query = self
            .0
            .prepare(&format!("SELECT {ENTRY} FROM reports WHERE game = ? ORDER BY id DESC"))?;
        Ok(query.query_map([game], entry_in)?.collect::<Result<_, _>>()?)
    }

    pub fn add_report(
        &self,
        game: &str,
        model: &str,
        models: &[String],
        record: &Record,
    ) -> Result<i64, Failure> {
        self.0.execute(
            "INSERT INTO reports VALUES (NULL, ?, ?, ?, unixepoch(), TRUE, NULL, ?, ?)",
            params![game, record.title(), model, json(&models), json(record)],
        )?;
        Ok(self.0.last_insert_rowid())
    }

    pub fn update_report(
        &self,
        id: i64,
        record: &Record,
        problem: Option<&str>,
    ) -> Result<(), Failure> {
        let update = "UPDATE reports SET partial = ?, problem = ?, record = ? WHERE id = ?";
        self.0.execute(update, params![record.is_partial(), problem, json(record), id])?;
        Ok(())
    }

    pub fn report(&self, id: i64) -> Result<ReportEntry, Failure> {
        let query = format!("SELECT {ENTRY} FROM reports WHERE id = ?");
        self.0.query_row(&query, [id], entry_in).optional()?.ok_or_else(missing)
    }

    pub fn report_record(&self, id: i64) -> Result<Record, Failure> {
        self.json_of_report(id, "SELECT record FROM reports WHERE id = ?")
    }

    pub fn report_models(&self, id: i64) -> Result<Vec<String>, Failure> {
        self.json_of_report(id, "SELECT models FROM reports WHERE id = ?")
    }

    fn json_of_report<T: DeserializeOwned>(&self, id: i64, query: &str) -> Result<T, Failure> {
        let text: Option<String> = self.0.query_row(query, [id], |row| row.get(0)).optional()?;
        let read = serde_json::from_str(&text.ok_or_else(missing)?);
        Ok(read.map_err(|error| DamagedSave(error.to_string()))?)
    }

    pub fn delete_report(&self, id: i64) -> Result<(), Failure> {
        let deleted = self.0.execute("DELETE FROM reports WHERE id = ?", [id])?;
        if deleted > 0 { Ok(()) } else { Err(missing()) }
    }
}
