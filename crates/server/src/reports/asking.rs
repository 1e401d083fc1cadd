//! Turning a request for a report into a study.

use std::sync::Arc;

use undercroft_game::{BotKind, Game, Settings};
use undercroft_lab::{
    Axis, BotOptions, NotedGame, PartySizes, RunPlan, Study, StudyError, StudyQuestion,
    StudyRequest, check_preset,
};

use crate::library::Library;
use crate::tables::check_bots;
use crate::wire::{Failure, FailureKind, NewReport, ReportKind};

impl From<StudyError> for Failure {
    fn from(stopped: StudyError) -> Failure {
        match stopped {
            StudyError::Model(errors) => FailureKind::Refused.with(errors.in_brief()),
            StudyError::Refused(_) => FailureKind::Refused.with(stopped),
            StudyError::Game { .. } => FailureKind::Fault.with(stopped),
        }
    }
}

impl Library {
    /// The study, and the frozen model of each of its versions.
    pub(super) fn study(&self, new: &NewReport) -> Result<(Study, Vec<String>), Failure> {
        let (game, bot) = (self.game(&new.game)?, new.bot.unwrap_or(BotKind::Greedy));
        let set = new.set.as_deref().unwrap_or_default();
        let changed = self.varied(&*game, new, set)?;
        let refused = |problem: String| FailureKind::Refused.with(problem);
        let (question, games) = match new.kind {
            ReportKind::Sim => (StudyQuestion::Sim { is_bare: false }, vec![changed]),
            ReportKind::Worth => (StudyQuestion::Worth, vec![changed]),
            ReportKind::Compare => {
                let other_bot = new.other_bot.unwrap_or(bot);
                let called = match (&new.against, new.against_original) {
                    (Some(_), _) => [None, None],
                    (None, Some(true)) => [Some("the original"), Some("your copy")],
                    (None, _) => [Some("the game as it was"), Some("the changed game")],
                };
                let games = [self.baseline(game, new)?, changed].into_iter().zip(called);
                let games = games
                    .map(|(game, called)| NotedGame { called: called.map(str::to_owned), ..game });
                (StudyQuestion::Compare { other_bot }, games.collect())
            }
            ReportKind::Tune => {
                let axes =
                    new.vary.iter().flatten().map(|axis| Axis::or_around(axis).map_err(refused));
                let goals = new
                    .targets
                    .iter()
                    .flatten()
                    .chain(&new.target)
                    .map(|it| it.parse().map_err(refused));
                let (axes, goals) =
                    (axes.collect::<Result<_, _>>()?, goals.collect::<Result<_, _>>()?);
                (StudyQuestion::Tune { axes, goals, rounds: new.rounds }, vec![changed])
            }
            ReportKind::Sweep => {
                let axes = new.vary.iter().flatten().map(|axis| axis.parse().map_err(refused));
                let target = new.target.as_ref().map(|it| it.parse().map_err(refused));
                (
                    StudyQuestion::Sweep {
                        axes: axes.collect::<Result<_, _>>()?,
                        target: target.transpose()?,
                    },
                    vec![changed],
                )
            }
        };
        check_bots(&[Some(bot), new.other_bot], 2)?;
        let all = PartySizes::allowed_by(games.iter().map(|it| &*it.game));
        let players = new.players.map_or(all, PartySizes::Exactly);
        let plan = RunPlan { games: new.games, seed: new.seed.unwrap_or(1), players, bot };
        let models = games.iter().map(|it| it.game.model().freeze()).collect();
        let bot_options = BotOptions { practice: new.practice, ..self.bot_options.clone() };
        let request = StudyRequest { question, plan, shard: None, games, bot_options };
        Ok((Study::new(request, self.built_ins.families)?, models))
    }

    /// What a comparison takes for version A.
    fn baseline(&self, game: Arc<dyn Game>, new: &NewReport) -> Result<NotedGame, Failure> {
        let changed = game.clone();
        let (game, note) = match (&new.against, new.against_original) {
            (Some(key), _) => (self.game(key)?, None),
            (None, Some(true)) => {
                let none = || FailureKind::Refused.with("this game has no original");
                (self.original(&new.game, &*game).ok_or_else(none)?, Some("the original"))
            }
            (None, _) => (game, None),
        };
        check_preset(new.preset.as_deref(), [game.model(), changed.model()])?;
        let NotedGame { game, notes, called } = self.varied(&*game, new, &[])?;
        Ok(NotedGame {
            game,
            notes: note.map(str::to_owned).into_iter().chain(notes).collect(),
            called,
        })
    }

    fn varied(
        &self,
        game: &dyn Game,
        new: &NewReport,
        set: &[String],
    ) -> Result<NotedGame, StudyError> {
        let settings = Settings { preset: new.preset.clone(), set: set.to_vec() };
        let game = undercroft_game::load(
            self.built_ins.families,
            game.model().clone().with(&settings),
            None,
        )?;
        Ok(NotedGame { game, notes: new.preset.iter().chain(set).cloned().collect(), called: None })
    }
}
