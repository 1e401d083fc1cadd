//! A report's games, played again at tables.

use std::sync::Arc;

use undercroft_game::{Game, Transcript};
use undercroft_lab::{ExampleGame, Study, Workers, landmarks};

use super::ReportService;
use crate::wire::{Failure, FailureKind, GamePair, Table};

/// A game that never ends is shown this far.
const MOST_CHOICES: usize = 3000;

fn table_id(report: i64, ExampleGame { arm, game }: ExampleGame) -> String {
    format!("report-{report}-{arm}-{game}")
}

fn play(study: &Study, example: ExampleGame) -> Result<(Arc<dyn Game>, Transcript), Failure> {
    let workers =
        Workers { threads: Workers::cores(), in_background: true, stop: &Default::default() };
    Ok(study.transcript(example, MOST_CHOICES, workers, &mut |_| ())?)
}

impl ReportService {
    fn study(&self, id: i64) -> Result<Study, Failure> {
        let models = self.library.store.with(|saves| saves.report_models(id))?;
        let (bot_options, families) =
            (self.library.bot_options.clone(), self.library.built_ins.families);
        Ok(Study::reopen(self.record(id)?, &models, bot_options, families)?)
    }

    fn lay_out(
        &self,
        id: i64,
        study: &Study,
        example: ExampleGame,
        game: &dyn Game,
        script: &Transcript,
    ) -> Result<Table, Failure> {
        let mut title = study.record().name_of(example);
        if !study.has_its_bots() {
            title += " (by newer bots than the report's, so it may end otherwise)";
        }
        self.tables.reenact(&table_id(id, example), &title, game, script)
    }

    /// A table at which one of a report's games has been played again.
    pub fn watch(&self, id: i64, example: ExampleGame) -> Result<Table, Failure> {
        if let Ok(table) = self.tables.open_as_host(table_id(id, example)) {
            return Ok(table);
        }
        let study = self.study(id)?;
        let (game, script) = play(&study, example)?;
        self.lay_out(id, &study, example, &*game, &script)
    }

    /// The same for both versions of a comparison.
    pub fn pair(&self, id: i64, game: u64) -> Result<GamePair, Failure> {
        let study = self.study(id)?;
        let sides = study.record().sides();
        let sides = sides
            .ok_or_else(|| FailureKind::Refused.with("only a comparison has pairs of games"))?;
        let examples = [0, 1].map(|arm| ExampleGame { arm, game });
        let played = [play(&study, examples[0])?, play(&study, examples[1])?];
        let games = played.each_ref().map(|(game, script)| (&**game, script));
        for (example, (game, script)) in examples.into_iter().zip(games) {
            let is_there = || self.tables.open_as_host(table_id(id, example));
            // Another request may lay it out meanwhile.
            is_there()
                .or_else(|_| self.lay_out(id, &study, example, game, script))
                .or_else(|error| is_there().or(Err(error)))?;
        }
        Ok(GamePair {
            sides,
            tables: examples.map(|it| table_id(id, it)),
            landmarks: landmarks(games)?,
        })
    }
}
