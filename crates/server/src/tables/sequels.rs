//! Playing on with the same people, in a next game or a fork. A key opens only one table, so each of a
//! guest's browsers fetches a new one.

use rusqlite::{OptionalExtension, params};

use super::{TableService, Visitor};
use crate::access::Grant;
use crate::store::Saves;
use crate::wire::{Failure, FailureKind, HOST, JoinReply, PersonId, SeatHolder, Table};

impl Saves<'_> {
    /// The next game, and the latest fork.
    pub(super) fn sequels(&self, table: &str) -> Result<(Option<String>, Option<String>), Failure> {
        let mut query = self.0.prepare_cached("SELECT sequel, fork FROM tables WHERE id = ?")?;
        Ok(query.query_row([table], |row| row.try_into())?)
    }

    /// Seats a table's people at a later one as they sat before, with all that they have said.
    pub(super) fn carry_over(&self, table: &str, later: &str) -> Result<(), Failure> {
        let (chairs, mut head) = (self.head(table)?.chairs, self.head(later)?);
        for (person, name) in self.people(table)? {
            if person == HOST {
                self.set_host_name(later, &name)?;
                continue;
            }
            let holder = self.add_guest(later, &name, Some(person))?;
            for (old, new) in chairs.iter().zip(&mut head.chairs) {
                if old.holder == person {
                    *new = SeatHolder { holder, is_open: false };
                }
            }
        }
        self.copy_chat(table, later)?;
        self.set_head(later, &head, &[])
    }

    fn guest_who_was(&self, later: &str, person: PersonId) -> Result<Option<PersonId>, Failure> {
        let query = "SELECT id FROM guests WHERE table_id = ? AND was = ?";
        Ok(self.0.query_row(query, params![later, person], |row| row.get(0)).optional()?)
    }
}

impl TableService {
    /// A new table with the same model, name, bots and people as an old one, and fresh luck.
    pub fn again(&self, table: &str) -> Result<Table, Failure> {
        let head = self.store.with(|saves| saves.head(table))?;
        let sequel = self.start(&*self.game(&head)?, head.asked.len() as u8, &head.bots)?;
        self.rearrange(table, HOST, |saves, _| {
            saves.set_title(&sequel, saves.title(table)?.0.as_deref())?;
            saves.0.execute("UPDATE tables SET sequel = ? WHERE id = ?", [&sequel, table])?;
            saves.carry_over(table, &sequel)
        })?;
        self.open_as_host(sequel)
    }

    /// Keeps the guests' places at a fork, and tells them of it.
    pub(super) fn bring_to_fork(
        &self,
        table: &str,
        fork: &str,
        moment: u32,
    ) -> Result<(), Failure> {
        self.rearrange(table, HOST, |saves, _| {
            let people = saves.people(table)?;
            saves.carry_over(table, fork)?;
            if let [(_, host), _, ..] = &people[..] {
                saves.0.execute("UPDATE tables SET fork = ? WHERE id = ?", [fork, table])?;
                let news =
                    format!("{host} has made a second game from choice {moment} of this one. To go there, press Table.");
                saves.tell(table, &news)?;
                let dealt = format!("This game forks from choice {moment} of another. Any cards that {host} could not see were dealt afresh.");
                saves.tell(fork, &dealt)?;
            }
            Ok(())
        })
    }

    /// A guest's key to a later table, by default the next game. Once their link there has been
    /// replaced, the key that they have here no longer leads to it.
    pub fn follow(
        &self,
        Visitor { table, person, .. }: &Visitor,
        later: Option<String>,
    ) -> Result<JoinReply, Failure> {
        let none = || FailureKind::NotFound.with("no place is kept for you in a next game");
        let later = match later {
            Some(later) => later,
            None => self.store.with(|saves| saves.sequels(table))?.0.ok_or_else(none)?,
        };
        let key = self.keys.add(|saves| {
            let gone =
                "no place is kept for you there, or its link has been replaced; ask the host";
            let guest = saves.guest_who_was(&later, *person)?;
            Ok(Grant::Guest(later.clone(), guest.ok_or_else(|| FailureKind::Refused.with(gone))?))
        })?;
        Ok(JoinReply { table: later, key })
    }
}
