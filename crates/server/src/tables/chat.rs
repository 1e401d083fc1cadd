//! What is said at a table.

use rusqlite::params;

use super::guests::line;
use super::{TableService, Visitor};
use crate::store::Saves;
use crate::wire::{ChatLine, Failure};

const MOST_CHAT_LETTERS: usize = 300;
const KEPT_CHAT_LINES: u32 = 100;

impl Saves<'_> {
    pub(super) fn chat(&self, table: &str) -> Result<Vec<ChatLine>, Failure> {
        let mut query = self
            .0
            .prepare_cached("SELECT id, name, text FROM chat WHERE table_id = ? ORDER BY id")?;
        let lines = query.query_map([table], |row| {
            Ok(ChatLine { id: row.get(0)?, name: row.get(1)?, text: row.get(2)? })
        })?;
        Ok(lines.collect::<Result<_, _>>()?)
    }
}

impl TableService {
    pub fn say(&self, Visitor { table, person, .. }: &Visitor, text: &str) -> Result<(), Failure> {
        let text = line("a message", text, MOST_CHAT_LETTERS)?;
        self.rearrange(table, |saves, _| {
            let name = saves.name_of(table, *person)?;
            saves.0.execute(
                "INSERT INTO chat (table_id, name, text) VALUES (?, ?, ?)",
                [table, &name, &text],
            )?;
            let old = "DELETE FROM chat WHERE id IN
                       (SELECT id FROM chat WHERE table_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
            Ok(saves.0.execute(old, params![table, KEPT_CHAT_LINES]).map(drop)?)
        })
    }
}
