//! What is said at a table.

use rusqlite::params;

use super::names::line;
use super::{TableService, Visitor};
use crate::store::Saves;
use crate::wire::{ChatLine, Failure};

const MOST_CHAT_LETTERS: usize = 300;
const KEPT_CHAT_LINES: u32 = 100;

impl Saves<'_> {
    pub(super) fn chat(&self, table: &str) -> Result<Vec<ChatLine>, Failure> {
        let query = "SELECT id, name, text, is_news FROM chat WHERE table_id = ? ORDER BY id";
        let mut query = self.0.prepare_cached(query)?;
        let lines = query.query_map([table], |row| {
            row.try_into().map(|(id, name, text, is_news)| ChatLine { id, name, text, is_news })
        })?;
        Ok(lines.collect::<Result<_, _>>()?)
    }

    /// Tells everybody at a table of a change to it.
    pub(super) fn tell(&self, table: &str, news: &str) -> Result<(), Failure> {
        self.add_line(table, "", news)
    }

    /// News has no name. It is counted apart, so no amount of talk can push it out.
    fn add_line(&self, table: &str, name: &str, text: &str) -> Result<(), Failure> {
        let insert = "INSERT INTO chat (table_id, name, text, is_news) VALUES (?, ?, ?, ?)";
        self.0.execute(insert, params![table, name, text, name.is_empty()])?;
        let old =
            "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE table_id = ? AND is_news = ?
                   ORDER BY id DESC LIMIT -1 OFFSET ?)";
        Ok(self.0.execute(old, params![table, name.is_empty(), KEPT_CHAT_LINES]).map(drop)?)
    }

    pub(super) fn copy_chat(&self, from: &str, to: &str) -> Result<(), Failure> {
        let copy = "INSERT INTO chat (table_id, name, text)
                    SELECT ?, name, text FROM chat WHERE table_id = ? AND NOT is_news ORDER BY id";
        Ok(self.0.execute(copy, [to, from]).map(drop)?)
    }
}

impl TableService {
    pub fn say(&self, Visitor { table, person, .. }: &Visitor, text: &str) -> Result<(), Failure> {
        let text = line("a message", text, MOST_CHAT_LETTERS)?;
        self.rearrange(table, *person, |saves, _| {
            saves.add_line(table, &saves.name_of(table, *person)?, &text)
        })
    }
}
