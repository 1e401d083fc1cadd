//! Tables as a front page lists them: who plays, and whose turn it is.

use rusqlite::Row;

use super::rows::{head_in, no_such_table};
use super::{TableHead, TableService, Visitor};
use crate::store::Saves;
use crate::wire::{Failure, HOST, PersonId, TableEntry};

fn entry_in(row: &Row) -> rusqlite::Result<(TableEntry, TableHead)> {
    let head = head_in(row)?;
    let entry = TableEntry {
        id: row.get("id")?,
        name: row.get("name")?,
        title: row.get("title")?,
        emblem: row.get("emblem")?,
        players: row.get("players")?,
        round: head.round,
        result: head.result,
        updated: row.get("updated")?,
        company: Vec::new(),
        waits_for: Vec::new(),
        is_your_turn: false,
        later: [row.get::<_, Option<String>>("sequel")?, row.get("fork")?]
            .into_iter()
            .flatten()
            .collect(),
    };
    Ok((entry, head))
}

/// A table's entry, with what is needed to say who is at it.
type Listed = (TableEntry, TableHead, Vec<(PersonId, String)>);

impl Saves<'_> {
    /// Most recently played first. With an id, it is that table alone.
    fn listed(&self, id: Option<&str>) -> Result<Vec<Listed>, Failure> {
        let which = if id.is_some() { "WHERE id = ?" } else { "" };
        let query = format!("SELECT * FROM tables {which} ORDER BY updated DESC, rowid DESC");
        let mut query = self.0.prepare_cached(&query)?;
        let entries = query.query_map(rusqlite::params_from_iter(id), entry_in)?;
        let with_people = |found: rusqlite::Result<(TableEntry, TableHead)>| {
            let (entry, head) = found?;
            let is_shared = head.chairs.iter().any(|chair| chair.holder != HOST) || id.is_some();
            let people = is_shared.then(|| self.people(&entry.id)).transpose()?;
            Ok((entry, head, people.unwrap_or_default()))
        };
        entries.map(with_people).collect()
    }
}

impl TableService {
    pub fn list(&self) -> Result<Vec<TableEntry>, Failure> {
        let listed = self.store.with(|saves| saves.listed(None))?;
        Ok(listed.into_iter().map(|it| self.entry_for(HOST, it)).collect())
    }

    pub fn entry(&self, Visitor { table, person, .. }: &Visitor) -> Result<TableEntry, Failure> {
        let listed = self.store.with(|saves| saves.listed(Some(table)))?.pop();
        Ok(self.entry_for(*person, listed.ok_or_else(no_such_table)?))
    }

    fn entry_for(&self, person: PersonId, (mut entry, head, people): Listed) -> TableEntry {
        // A table that has not moved since an earlier release has no note of whom it waits for.
        let look = || self.current(&entry.id).ok()?.state.waits_for().ok();
        let waits =
            head.waits.or_else(|| (!people.is_empty() && head.result.is_none()).then(look)?);
        let deciders = waits.map(|waits| head.deciders(waits)).unwrap_or_default();
        let is_awaited = |id| deciders.iter().any(|(_, seat)| head.sitter(*seat) == (id, None));
        entry.is_your_turn = is_awaited(person);
        for (id, name) in people.into_iter().filter(|(id, _)| *id != person) {
            if is_awaited(id) {
                entry.waits_for.push(name.clone());
            }
            if head.chairs.iter().any(|chair| chair.holder == id) {
                entry.company.push(name);
            }
        }
        entry
    }
}
