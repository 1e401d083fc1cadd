//! Playing again with the same people. A key opens only one table, so each guest fetches a new one.

use rusqlite::params;

use super::{TableService, Visitor};
use crate::access::Grant;
use crate::rooms::Signal;
use crate::store::Saves;
use crate::wire::{Failure, FailureKind, HOST, JoinReply, SeatHolder, Table};

impl Saves<'_> {
    pub(super) fn sequel(&self, table: &str) -> Result<Option<String>, Failure> {
        let mut query = self.0.prepare_cached("SELECT sequel FROM tables WHERE id = ?")?;
        Ok(query.query_row([table], |row| row.get(0))?)
    }

    /// Seats a table's people at its sequel as they sat before.
    fn carry_over(&self, table: &str, sequel: &str) -> Result<(), Failure> {
        let (chairs, mut head) = (self.head(table)?.chairs, self.head(sequel)?);
        for (person, name) in self.people(table)? {
            if person == HOST {
                self.set_host_name(sequel, &name)?;
                continue;
            }
            let holder = self.add_guest(sequel, &name)?;
            for (old, new) in chairs.iter().zip(&mut head.chairs) {
                if old.holder == person {
                    *new = SeatHolder { holder, is_open: false };
                }
            }
        }
        self.0.execute("UPDATE tables SET sequel = ? WHERE id = ?", params![sequel, table])?;
        self.set_head(sequel, &head, &[])
    }
}

impl TableService {
    /// A new table with the same model, bots and people as an old one, and fresh luck.
    pub fn again(&self, table: &str) -> Result<Table, Failure> {
        let head = self.store.with(|saves| saves.head(table))?;
        let sequel = self.start(&*self.game(&head)?, head.asked.len() as u8, &head.bots)?;
        self.store.with(|saves| saves.carry_over(table, &sequel))?;
        self.rooms.signal(table, Signal::Company);
        self.open_as_host(sequel)
    }

    /// A guest's key to the sequel. It is given once, so that replacing it there shuts them out.
    pub fn follow(&self, Visitor { table, person, .. }: &Visitor) -> Result<JoinReply, Failure> {
        let found = self.store.with(|saves| {
            let Some(sequel) = saves.sequel(table)? else { return Ok(None) };
            let name = saves.name_of(table, *person)?;
            let mut guests = saves.people(&sequel)?.into_iter().skip(1);
            Ok(guests.find(|(_, other)| *other == name).map(|(guest, _)| (sequel, guest)))
        })?;
        let (sequel, guest) = found
            .ok_or_else(|| FailureKind::NotFound.with("no place is kept for you in a next game"))?;
        let taken = "your place in the next game has been taken up; ask the host for its link";
        let key = self.keys.first(Grant::Guest(sequel.clone(), guest))?;
        Ok(JoinReply { table: sequel, key: key.ok_or_else(|| FailureKind::Refused.with(taken))? })
    }
}
