//! The people at a table: inviting them, and sending them away.

use rusqlite::{OptionalExtension, params};

use super::names::{self, line, look_of};
use super::rows::no_such_table;
use super::{TableHead, TableService, Visitor};
use crate::access::Grant;
use crate::rooms::Signal;
use crate::store::Saves;
use crate::wire::{
    Company, Failure, FailureKind, HOST, Invitation, Join, JoinReply, Link, PersonEntry, PersonId,
    SeatHolder,
};

const MOST_GUESTS: usize = 24;
const MOST_TITLE_LETTERS: usize = 80;

fn no_such_guest() -> Failure {
    FailureKind::NotFound.with("there is no such guest at this table")
}

fn check_is_free(name: &str, people: &[(PersonId, String)]) -> Result<(), Failure> {
    if people.iter().all(|(_, other)| look_of(other) != look_of(name)) {
        return Ok(());
    }
    let hint = "choose another, or if that is you, ask the host for your seat link";
    Err(FailureKind::Refused.with(format!("somebody here has that name; {hint}")))
}

impl Saves<'_> {
    /// The host, and then the guests as they came.
    pub(super) fn people(&self, table: &str) -> Result<Vec<(PersonId, String)>, Failure> {
        let query = "SELECT 0, host_name FROM tables WHERE id = ?1
                     UNION ALL SELECT id, name FROM guests WHERE table_id = ?1 ORDER BY 1";
        let mut query = self.0.prepare_cached(query)?;
        Ok(query.query_map([table], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    pub(super) fn name_of(&self, table: &str, person: PersonId) -> Result<String, Failure> {
        let mut people = self.people(table)?.into_iter();
        people.find(|(id, _)| *id == person).map(|(_, name)| name).ok_or_else(no_such_guest)
    }

    pub(super) fn set_host_name(&self, table: &str, name: &str) -> Result<(), Failure> {
        self.0.execute("UPDATE tables SET host_name = ? WHERE id = ?", [name, table])?;
        Ok(())
    }

    /// `was` is who they were at the table that this one follows.
    pub(super) fn add_guest(
        &self,
        table: &str,
        name: &str,
        was: Option<PersonId>,
    ) -> Result<PersonId, Failure> {
        let insert = "INSERT INTO guests (table_id, name, was) VALUES (?, ?, ?)";
        self.0.execute(insert, params![table, name, was])?;
        Ok(self.0.last_insert_rowid())
    }

    /// Its own name if it has one, and its game's.
    pub(super) fn title(&self, table: &str) -> Result<(Option<String>, String), Failure> {
        let query = "SELECT title, name FROM tables WHERE id = ?";
        let found =
            self.0.prepare_cached(query)?.query_row([table], |row| row.try_into()).optional()?;
        found.ok_or_else(no_such_table)
    }
}

impl TableService {
    pub fn company(&self, Visitor { table, person, .. }: &Visitor) -> Result<Company, Failure> {
        let connected = self.rooms.present(table);
        let member = |(id, name)| PersonEntry { id, name, connected: connected.contains(&id) };
        self.store.with(|saves| {
            let TableHead { version, chairs, .. } = saves.head(table)?;
            let people = saves.people(table)?.into_iter().map(member).collect();
            let (sequel, fork) = saves.sequels(table)?;
            Ok(Company {
                you: *person,
                title: saves.title(table)?.0,
                version,
                people,
                chairs,
                chat: saves.chat(table)?,
                sequel,
                fork,
                paused_by: saves.paused_by(table)?,
                undo_request: saves.undo_request(table, version, *person)?,
            })
        })
    }

    pub fn rename(&self, table: &str, title: &str) -> Result<(), Failure> {
        let title = (!title.trim().is_empty())
            .then(|| line("a table's name", title, MOST_TITLE_LETTERS))
            .transpose()?;
        self.rearrange(table, HOST, |saves, _| saves.set_title(table, title.as_deref()))
    }

    /// The first invitation offers every seat that the host plays but one. A later one either stands
    /// beside it, or else takes the place of all, and sends away whoever came by them only to watch.
    pub fn invite(&self, table: &str, host_name: &str, replaces: bool) -> Result<Link, Failure> {
        let (name, grant) = (names::name(host_name)?, Grant::Invitation(table.to_owned()));
        let is_first = !self.keys.has(&grant);
        let watchers = self.rearrange(table, HOST, |saves, head| {
            let guests = saves.people(table)?.split_off(1);
            check_is_free(&name, &guests)?;
            saves.set_host_name(table, &name)?;
            let played = head
                .chairs
                .iter_mut()
                .zip(&head.bots)
                .filter(|(chair, bot)| is_first && chair.holder == HOST && bot.is_none());
            played.skip(1).for_each(|(chair, _)| chair.is_open = true);
            let is_watching = |id: &PersonId| head.chairs.iter().all(|chair| chair.holder != *id);
            Ok(guests.into_iter().map(|(id, _)| id).filter(is_watching).collect::<Vec<_>>())
        })?;
        if !replaces {
            return Ok(Link { key: self.keys.add(|_| Ok(grant))? });
        }
        let key = self.keys.replace(grant)?;
        watchers.into_iter().try_for_each(|watcher| self.send_away(table, watcher))?;
        self.rooms.signal(table, Signal::Company);
        Ok(Link { key })
    }

    pub fn invitation(&self, table: &str) -> Result<Invitation, Failure> {
        let (head, (title, game), people) = self
            .store
            .with(|saves| Ok((saves.head(table)?, saves.title(table)?, saves.people(table)?)))?;
        let state = self.current(table)?.state;
        let offered = (1..).zip(&head.chairs).filter(|(_, chair)| chair.is_open);
        let seats = offered.map(|(seat, _)| (seat, state.figures_of(seat))).collect();
        Ok(Invitation { table: table.to_owned(), game, title, host: people[0].1.clone(), seats })
    }

    pub fn join(&self, table: &str, Join { name, seats }: &Join) -> Result<JoinReply, Failure> {
        let name = names::name(name)?;
        let guest = self.rearrange(table, HOST, |saves, head| {
            let people = saves.people(table)?;
            if people.len() > MOST_GUESTS {
                return Err(
                    FailureKind::Limit.with(format!("a table has room for {MOST_GUESTS} guests"))
                );
            }
            check_is_free(&name, &people)?;
            let holder = saves.add_guest(table, &name, None)?;
            for &seat in seats {
                let index = usize::from(seat).wrapping_sub(1);
                let chair = head.chairs.get_mut(index).filter(|chair| chair.is_open);
                let taken = || FailureKind::Stale.with(format!("seat {seat} is not free"));
                *chair.ok_or_else(taken)? = SeatHolder { holder, is_open: false };
                head.bots[index] = None;
            }
            Ok(holder)
        })?;
        Ok(JoinReply {
            table: table.to_owned(),
            key: self.keys.replace(Grant::Guest(table.to_owned(), guest))?,
        })
    }

    /// A guest's new key, which shuts out whoever has the old one.
    pub fn relink(
        &self,
        Visitor { table, person, .. }: &Visitor,
        guest: PersonId,
    ) -> Result<Link, Failure> {
        if guest == HOST || ![HOST, guest].contains(person) {
            return Err(
                FailureKind::Forbidden.with("a seat link is replaced by its guest or by the host")
            );
        }
        self.store.with(|saves| {
            let (by, name) = (saves.name_of(table, *person)?, saves.name_of(table, guest)?);
            // Whoever has made the link could read that seat's secrets with it.
            let news = format!("{by} made a new link to {name}'s seat.");
            if guest == *person { Ok(()) } else { saves.tell(table, &news) }
        })?;
        let key = self.keys.replace(Grant::Guest(table.clone(), guest))?;
        self.rooms.signal(table, Signal::Company);
        Ok(Link { key })
    }

    /// The guest's seats go back to the host.
    pub fn send_away(&self, table: &str, guest: PersonId) -> Result<(), Failure> {
        self.rearrange(table, HOST, |saves, head| {
            let gone = saves.0.execute(
                "DELETE FROM guests WHERE table_id = ? AND id = ?",
                params![table, guest],
            )?;
            head.chairs
                .iter_mut()
                .filter(|chair| chair.holder == guest)
                .for_each(|chair| *chair = SeatHolder::default());
            if gone > 0 { Ok(()) } else { Err(no_such_guest()) }
        })?;
        self.keys.forget(|grant| *grant == Grant::Guest(table.to_owned(), guest));
        self.rooms.signal(table, Signal::Company);
        Ok(())
    }
}
