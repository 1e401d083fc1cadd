//! Taking a choice back, and asking somebody else to.

use rusqlite::params;

use super::live::stale;
use super::{TableService, Visitor};
use crate::rooms::Signal;
use crate::store::{Saves, json};
use crate::wire::{Failure, FailureKind, PersonId, Table, UndoRequest};

impl Saves<'_> {
    /// The one that stands at this version, as `person` may know of it.
    pub(super) fn undo_request(
        &self,
        table: &str,
        version: u32,
        person: PersonId,
    ) -> Result<Option<UndoRequest>, Failure> {
        let mut query = self.0.prepare_cached("SELECT undo_request FROM tables WHERE id = ?")?;
        let text: Option<String> = query.query_row([table], |row| row.get(0))?;
        let request = text.and_then(|text| serde_json::from_str::<UndoRequest>(&text).ok());
        // The choice may have been a secret one.
        let told =
            |it: UndoRequest| UndoRequest { choice: it.choice.filter(|_| it.of == person), ..it };
        Ok(request.filter(|it| it.version == version).map(told))
    }

    fn set_undo_request(&self, table: &str, request: Option<&UndoRequest>) -> Result<(), Failure> {
        let update = "UPDATE tables SET undo_request = ? WHERE id = ?";
        Ok(self.0.execute(update, params![request.map(json), table]).map(drop)?)
    }

    /// The number of the latest moment whose choice did not make itself.
    fn last_deliberate(&self, table: &str) -> Result<u32, Failure> {
        let query =
            "SELECT number FROM moments WHERE table_id = ? AND NOT automatic ORDER BY number DESC";
        Ok(self.0.query_row(query, [table], |row| row.get(0))?)
    }
}

impl TableService {
    /// Only its own chooser takes a choice back. Anybody else's undo asks them to.
    pub fn undo(
        &self,
        visitor @ Visitor { table, person, .. }: &Visitor,
        version: u32,
    ) -> Result<Table, Failure> {
        let (mut current, (before, records)) = self.current_with(table, |saves, _| {
            let before = saves.last_deliberate(table)?.saturating_sub(1);
            Ok((before, saves.records(table, before..=before + 1)?))
        })?;
        if version != current.head.version {
            return Err(stale());
        }
        let (Some(chooser), [earlier, undone]) = (current.undoable, &records[..]) else {
            return Err(FailureKind::Refused
                .with("undo cannot go back past a roll, a draw or a final choice"));
        };
        if !current.head.plays(*person) {
            return Err(FailureKind::Forbidden.with("only a player can undo"));
        }
        current.state = current.game.restore(earlier.snapshot()?)?;
        current.head.stand_at(before, &*current.state);
        if chooser != *person && current.head.plays(chooser) {
            let asked = current.state.ask(current.acted_by(chooser)?)?;
            let mut offers = asked.into_iter().flat_map(|ask| ask.choices);
            let choice =
                offers.find(|it| Some(&it.id) == undone.choice.as_ref()).map(|it| it.label);
            return Err(
                self.ask_to_undo(table, UndoRequest { by: *person, of: chooser, version, choice })?
            );
        }
        current.head.rewind();
        if self.save(table, &current)? { self.reopen(visitor) } else { Err(stale()) }
    }

    /// Gives what the asker is told.
    fn ask_to_undo(&self, table: &str, request: UndoRequest) -> Result<Failure, Failure> {
        let UndoRequest { by, of, version, .. } = request;
        let name = self.rearrange(table, by, |saves, _| {
            saves.set_undo_request(table, Some(&request))?;
            saves.name_of(table, of)
        })?;
        self.rooms.signal(table, Signal::UndoAsked { by, of, version });
        let so = match self.rooms.present(table).contains(&of) {
            true => "has been asked to take it back",
            false => "is away, and will be asked on coming back",
        };
        Ok(FailureKind::Refused.with(format!("that choice was {name}'s, who {so}")))
    }

    /// Only for the person who was asked.
    pub fn refuse_undo(&self, Visitor { table, person, .. }: &Visitor) -> Result<(), Failure> {
        let was_asked = self.rearrange(table, *person, |saves, head| {
            let request = saves.undo_request(table, head.version, *person)?;
            let was_asked = request.is_some_and(|it| it.of == *person);
            if was_asked {
                saves.set_undo_request(table, None)?;
                saves.tell(table, &format!("{} will not undo.", saves.name_of(table, *person)?))?;
            }
            Ok(was_asked)
        })?;
        if was_asked {
            self.rooms.signal(table, Signal::UndoRefused { by: *person });
        }
        Ok(())
    }
}
