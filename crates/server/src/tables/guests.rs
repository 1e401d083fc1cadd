//! The people at a table: inviting them, and seating them.

use rusqlite::{OptionalExtension, params};

use super::{TableHead, TableService, Visitor, check_bots};
use crate::access::Grant;
use crate::rooms::Signal;
use crate::store::Saves;
use crate::wire::{
    Company, Failure, FailureKind, HOST, Invitation, Join, JoinReply, Link, PersonEntry, PersonId,
    SeatBots, SeatHolder, Table,
};

const MOST_GUESTS: usize = 24;
const MOST_NAME_LETTERS: usize = 24;
const MOST_TITLE_LETTERS: usize = 80;

/// One line of a person's text, with its spaces made plain.
pub(super) fn line(what: &str, text: &str, most: usize) -> Result<String, Failure> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match (1..=most).contains(&text.chars().count()) {
        true => Ok(text),
        false => Err(FailureKind::Refused.with(format!("{what} has from 1 to {most} characters"))),
    }
}

fn no_such_guest() -> Failure {
    FailureKind::NotFound.with("there is no such guest at this table")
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

    pub(super) fn add_guest(&self, table: &str, name: &str) -> Result<PersonId, Failure> {
        self.0.execute("INSERT INTO guests (table_id, name) VALUES (?, ?)", [table, name])?;
        Ok(self.0.last_insert_rowid())
    }

    fn title(&self, table: &str) -> Result<(Option<String>, String), Failure> {
        let query = "SELECT title, name FROM tables WHERE id = ?";
        let found =
            self.0.prepare_cached(query)?.query_row([table], |row| row.try_into()).optional()?;
        found.ok_or_else(|| FailureKind::NotFound.with("there is no such table"))
    }
}

impl TableService {
    pub fn company(&self, Visitor { table, person, .. }: &Visitor) -> Result<Company, Failure> {
        let connected = self.rooms.present(table);
        let member = |(id, name)| PersonEntry { id, name, connected: connected.contains(&id) };
        self.store.with(|saves| {
            let TableHead { version, chairs, .. } = saves.head(table)?;
            let people = saves.people(table)?.into_iter().map(member).collect();
            Ok(Company {
                you: *person,
                title: saves.title(table)?.0,
                version,
                people,
                chairs,
                chat: saves.chat(table)?,
                sequel: saves.sequel(table)?,
            })
        })
    }

    /// Changes who is at a table. Its version moves on too if anybody then plays other seats.
    pub(super) fn rearrange<T>(
        &self,
        table: &str,
        change: impl FnOnce(&Saves, &mut TableHead) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let result = self.store.with(|saves| {
            let mut head = saves.head(table)?;
            let before = (head.chairs.clone(), head.bots.clone());
            let result = change(saves, &mut head)?;
            if (&head.chairs, &head.bots) != (&before.0, &before.1) {
                head.rewind();
                saves.set_head(table, &head, &[])?;
            }
            Ok(result)
        })?;
        self.rooms.signal(table, Signal::Company);
        Ok(result)
    }

    pub fn rename(&self, table: &str, title: &str) -> Result<(), Failure> {
        let title = (!title.trim().is_empty())
            .then(|| line("a table's name", title, MOST_TITLE_LETTERS))
            .transpose()?;
        self.rearrange(table, |saves, _| saves.set_title(table, title.as_deref()))
    }

    pub fn seat(&self, table: &str, SeatBots { bots, chairs }: SeatBots) -> Result<Table, Failure> {
        self.rearrange(table, |saves, head| {
            check_bots(&bots, head.bots.len())?;
            head.bots =
                (0..head.bots.len()).map(|seat| bots.get(seat).copied().flatten()).collect();
            let Some(chairs) = chairs else { return Ok(()) };
            if chairs.len() != head.chairs.len() {
                return Err(FailureKind::Refused
                    .with(format!("this table has {} seats", head.chairs.len())));
            }
            chairs.iter().try_for_each(|chair| saves.name_of(table, chair.holder).map(drop))?;
            head.chairs = chairs;
            Ok(())
        })?;
        self.open_as_host(table.to_owned())
    }

    /// The first invitation offers every seat that the host plays but one. A later one takes the
    /// place of the last, and sends away whoever came by that only to watch.
    pub fn invite(&self, table: &str, host_name: &str) -> Result<Link, Failure> {
        let name = line("a name", host_name, MOST_NAME_LETTERS)?;
        let grant = Grant::Invitation(table.to_owned());
        let is_first = !self.keys.has(&grant);
        let key = self.keys.replace(grant)?;
        let watchers = self.rearrange(table, |saves, head| {
            saves.set_host_name(table, &name)?;
            let played = head
                .chairs
                .iter_mut()
                .zip(&head.bots)
                .filter(|(chair, bot)| is_first && chair.holder == HOST && bot.is_none());
            played.skip(1).for_each(|(chair, _)| chair.is_open = true);
            let guests = saves.people(table)?.into_iter().skip(1).map(|(id, _)| id);
            Ok(guests
                .filter(|id| head.chairs.iter().all(|chair| chair.holder != *id))
                .collect::<Vec<_>>())
        })?;
        watchers.into_iter().try_for_each(|watcher| self.send_away(table, watcher))?;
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
        let name = line("a name", name, MOST_NAME_LETTERS)?;
        let guest = self.rearrange(table, |saves, head| {
            let people = saves.people(table)?;
            if people.len() > MOST_GUESTS {
                return Err(
                    FailureKind::Limit.with(format!("a table has room for {MOST_GUESTS} guests"))
                );
            }
            if people.iter().any(|(_, other)| other.to_lowercase() == name.to_lowercase()) {
                let hint = "choose another, or if that is you, ask the host for your seat link";
                return Err(
                    FailureKind::Refused.with(format!("somebody here has that name; {hint}"))
                );
            }
            let holder = saves.add_guest(table, &name)?;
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
        self.store.with(|saves| saves.name_of(table, guest))?;
        let key = self.keys.replace(Grant::Guest(table.clone(), guest))?;
        self.rooms.signal(table, Signal::Company);
        Ok(Link { key })
    }

    /// The guest's seats go back to the host.
    pub fn send_away(&self, table: &str, guest: PersonId) -> Result<(), Failure> {
        self.rearrange(table, |saves, head| {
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
