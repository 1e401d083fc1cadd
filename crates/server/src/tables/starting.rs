//! Every way in which a table comes to be: new, from the lab, as a fork, or from a file.

use std::sync::Arc;

use undercroft_game::{BotKind, Event, Game, SeatSet, Settings, Transcript};

use super::{MomentRecord, TableService, Visitor};
use crate::access::random;
use crate::replay::Replay;
use crate::wire::{Failure, FailureKind, HOST, NewTable, Table};

/// A search may take this many playouts for a decision, so that nobody waits long.
const MOST_PLAYOUTS: u32 = 10_000;

pub fn check_bots(bots: &[Option<BotKind>], seats: usize) -> Result<(), Failure> {
    let is_slow = |bot: &BotKind| matches!(bot, BotKind::Search(Some(it)) if *it > MOST_PLAYOUTS);
    if bots.len() > seats {
        Err(FailureKind::Refused.with(format!("this table has only {seats} seats")))
    } else if bots.iter().flatten().any(is_slow) {
        Err(FailureKind::Refused
            .with(format!("in the browser a bot may use {MOST_PLAYOUTS} playouts")))
    } else {
        Ok(())
    }
}

fn new_seed() -> Result<u64, Failure> {
    random().map(u64::from_le_bytes)
}

fn new_id() -> Result<String, Failure> {
    Ok(format!("{:016x}", new_seed()?))
}

/// Gives a game's last moment luck that nobody can know.
fn reseed(game: &dyn Game, records: &mut [MomentRecord]) -> Result<(), Failure> {
    let Some(last) = records.last_mut() else { return Ok(()) };
    let snapshot = game.restore(last.snapshot()?)?.with_fresh_luck(new_seed()?).snapshot();
    *last = MomentRecord::new(None, &last.events()?, &snapshot);
    Ok(())
}

impl TableService {
    pub fn create(&self, new: &NewTable) -> Result<Table, Failure> {
        let listed = self.library.game(&new.game)?;
        let setting = |(name, value): (&String, &i32)| match listed
            .info()
            .params
            .iter()
            .find(|param| param.label.id.as_str() == name)
        {
            Some(param) if param.is_switch => Ok(format!("{name}={}", *value != 0)),
            Some(_) => Ok(format!("{name}={value}")),
            None => {
                Err(FailureKind::Refused.with(format!("this game offers no parameter `{name}`")))
            }
        };
        let set = new.params.iter().flatten().map(setting).collect::<Result<_, _>>()?;
        let model = listed.model().clone().with(&Settings { preset: new.preset.clone(), set });
        let game = undercroft_game::load(self.library.built_ins.families, model, None)
            .map_err(|errors| FailureKind::Refused.with(errors.in_brief()))?;
        let players = new.players.unwrap_or(game.info().min_players);
        self.open_as_host(self.start(&*game, players, new.bots.as_deref().unwrap_or_default())?)
    }

    /// Gives the new table's id.
    pub(super) fn start(
        &self,
        game: &dyn Game,
        players: u8,
        bots: &[Option<BotKind>],
    ) -> Result<String, Failure> {
        check_bots(bots, players.into())?;
        let (state, events) = game.start(players, new_seed()?)?;
        self.found(
            new_id()?,
            None,
            game,
            &[MomentRecord::new(None, &events, &state.snapshot())],
            bots,
        )
    }

    /// A table at which a simulated game has been played again, choice by choice.
    pub fn reenact(
        &self,
        id: &str,
        title: &str,
        game: &dyn Game,
        script: &Transcript,
    ) -> Result<Table, Failure> {
        let (mut state, events) = game.start(script.players, script.seed)?;
        let mut records = vec![MomentRecord::new(None, &events, &state.snapshot())];
        for choice in &script.choices {
            let (_, events) = state.choose(SeatSet::ALL, choice)?;
            records.push(MomentRecord::new(Some(choice.clone()), &events, &state.snapshot()));
        }
        self.open_as_host(self.found(id.to_owned(), Some(title), game, &records, &[])?)
    }

    /// A table's moments up to `last`. While its game is on, each is replaced by one that the
    /// visitor cannot tell from it, with the secrets dealt afresh and other luck.
    fn history(
        &self,
        visitor: &Visitor,
        last: Option<u32>,
    ) -> Result<(Arc<dyn Game>, Vec<MomentRecord>), Failure> {
        let (current, mut records) = self.current_with(&visitor.table, |saves, head| {
            saves.records(&visitor.table, 0..=head.moment)
        })?;
        if last > Some(current.head.moment) {
            return Err(FailureKind::NotFound.with("this table has no such moment"));
        }
        records.truncate(last.map_or(usize::MAX, |last| last as usize + 1));
        let seen = current.head.seen_by(visitor.person);
        for record in records.iter_mut().filter(|_| current.head.result.is_none()) {
            let snapshot =
                current.game.restore(record.snapshot()?)?.disguised(seen, new_seed()?)?.snapshot();
            *record = MomentRecord::new(None, &Event::laid_open(record.events()?, seen), &snapshot);
        }
        Ok((current.game, records))
    }

    pub fn fork(&self, id: &str, moment: u32) -> Result<Table, Failure> {
        let (game, mut records) = self.history(&Visitor::new(id.to_owned(), HOST), Some(moment))?;
        reseed(&*game, &mut records)?;
        let title = format!("{}, forked at choice {moment}", game.info().name);
        let fork = self.found(new_id()?, Some(&title), &*game, &records, &[])?;
        self.bring_to_fork(id, &fork, moment)?;
        self.open_as_host(fork)
    }

    /// With the table's name.
    pub fn export(&self, visitor: &Visitor) -> Result<(String, Vec<u8>), Failure> {
        let (game, records) = self.history(visitor, None)?;
        let (title, name) = self.store.with(|saves| saves.title(&visitor.table))?;
        let pictures = self.library.pictures_of(game.model())?;
        let file = Replay::new(game, records)
            .with_pictures(pictures)
            .write()
            .map_err(|it| FailureKind::Refused.with(it))?;
        Ok((title.unwrap_or(name), file))
    }

    pub fn import(&self, file: &[u8]) -> Result<Table, Failure> {
        let read = Replay::read(file, self.library.built_ins.families);
        let Replay { game, mut records, pictures, .. } =
            read.map_err(|error| FailureKind::Refused.with(error))?;
        self.library.keep_pictures(&pictures)?;
        // The file has the seed, so a game that goes on from it needs another.
        if game.restore(records[records.len() - 1].snapshot()?)?.outcome().is_none() {
            reseed(&*game, &mut records)?;
        }
        let title = format!("{}, from a file", game.info().name);
        self.open_as_host(self.found(new_id()?, Some(&title), &*game, &records, &[])?)
    }

    /// Saves a new table with these moments, of which there is at least one, and gives its id.
    fn found(
        &self,
        id: String,
        title: Option<&str>,
        game: &dyn Game,
        records: &[MomentRecord],
        bots: &[Option<BotKind>],
    ) -> Result<String, Failure> {
        let moment = records.len() - 1;
        let state = game.restore(records[moment].snapshot()?)?;
        self.store.with(|saves| {
            let mut head = saves.create(&id, game, state.players())?;
            head.bots = bots.to_vec();
            head.stand_at(moment as u32, &*state);
            saves.set_head(&id, &head, records)?;
            saves.set_title(&id, title)
        })?;
        Ok(id)
    }
}
