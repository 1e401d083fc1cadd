//! Who plays each seat, and whether the bots play on. The table is told of every change.

use rusqlite::params;
use undercroft_game::{BotKind, Seat};

use super::{TableHead, TableService, Visitor, check_bots};
use crate::rooms::Signal;
use crate::store::Saves;
use crate::wire::{Failure, FailureKind, HOST, PersonId, SeatBots, Table};

impl Saves<'_> {
    pub(super) fn paused_by(&self, table: &str) -> Result<Option<PersonId>, Failure> {
        let mut query = self.0.prepare_cached("SELECT paused_by FROM tables WHERE id = ?")?;
        Ok(query.query_row([table], |row| row.get(0))?)
    }
}

impl TableService {
    /// Changes anything about a table but its game. `by` is named if a seat changes hands.
    pub(super) fn rearrange<T>(
        &self,
        table: &str,
        by: PersonId,
        change: impl FnOnce(&Saves, &mut TableHead) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let result = self.store.with(|saves| {
            let (before, mut people) = (saves.head(table)?, saves.people(table)?);
            let mut head = before.clone();
            let result = change(saves, &mut head)?;
            if (&head.chairs, &head.bots) != (&before.chairs, &before.bots) {
                let known = people.len();
                people.extend(saves.people(table)?);
                let newcomer = people[known..].iter().find(|it| !people[..known].contains(it));
                let by = newcomer.map_or(by, |it| it.0);
                let moved: Vec<Seat> =
                    head.seats().filter(|it| head.sitter(*it) != before.sitter(*it)).collect();
                head.reseat(&moved);
                saves.set_head(table, &head, &[])?;
                for seat in moved.into_iter().filter(|_| people.iter().any(|it| it.0 != HOST)) {
                    saves.tell(table, &change_of_seat(seat, [&before, &head], by, &people))?;
                }
            }
            Ok(result)
        })?;
        self.rooms.signal(table, Signal::Company);
        Ok(result)
    }

    pub fn seat(
        &self,
        host: &Visitor,
        SeatBots { bots, chairs }: SeatBots,
    ) -> Result<Table, Failure> {
        let table = &host.table;
        self.rearrange(table, HOST, |saves, head| {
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
        self.reopen(host)
    }

    /// A seat's own holder leaves it to a bot, or with none, takes it back.
    pub fn lend_seat(
        &self,
        Visitor { table, person, .. }: &Visitor,
        seat: Seat,
        bot: Option<BotKind>,
    ) -> Result<(), Failure> {
        check_bots(&[bot], 1)?;
        self.rearrange(table, *person, |_, head| {
            if head.chairs.get(seat.index()).is_none_or(|chair| chair.holder != *person) {
                return Err(FailureKind::Forbidden.with("that seat is not yours"));
            }
            head.bots[seat.index()] = bot;
            Ok(())
        })
    }

    /// Any player tells the bots to wait, or to go on, for the whole table.
    pub fn pause(
        &self,
        Visitor { table, person, .. }: &Visitor,
        is_paused: bool,
    ) -> Result<(), Failure> {
        self.rearrange(table, *person, |saves, head| {
            head.check_sets_bots_going(*person)?;
            let update = "UPDATE tables SET paused_by = ? WHERE id = ?";
            Ok(saves.0.execute(update, params![is_paused.then_some(person), table]).map(drop)?)
        })
    }
}

fn change_of_seat(
    seat: Seat,
    heads: [&TableHead; 2],
    by: PersonId,
    people: &[(PersonId, String)],
) -> String {
    let name = |person| people.iter().find(|it| it.0 == person).map_or("Somebody", |it| &it.1);
    let [from, to] = heads.map(|head| match head.sitter(seat) {
        (holder, None) => name(holder).to_owned(),
        (HOST, Some(bot)) => format!("the {bot} bot"),
        (holder, Some(bot)) => format!("the {bot} bot (for {})", name(holder)),
    });
    match (heads[1].sitter(seat), seat.number()) {
        ((holder, None), seat) if holder == by => {
            format!("{to} took seat {seat} from {from}.")
        }
        (_, seat) => format!("{} moved seat {seat} from {from} to {to}.", name(by)),
    }
}
