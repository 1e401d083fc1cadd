//! Which bots play each arm of a study, and what they practise first.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use undercroft_game::{BotKind, Game, PracticeLog, Weights};

use crate::brief::Brief;
use crate::practice::{Cache, Practice};
use crate::{StudyError, StudyQuestion, Workers};

/// What the user says of a study's bots.
#[derive(Clone, Default)]
pub struct BotOptions {
    /// The games that each bot practises, even of a game that it knows.
    pub practice: Option<u64>,
    /// Otherwise, those of a game that is new to it, in place of its family's usual number.
    pub usual: Option<u64>,
    /// Bots that are ready, each with a name for errors. With any of these, none practise.
    pub given: Vec<(String, Arc<Weights>)>,
    pub cache: Cache,
}

/// What a study's bots have learnt, as a record keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotBrief {
    /// The games that each of them practises for this study.
    pub practice: u64,
    /// For each version, the fingerprint of the weights that they have before that.
    pub weights: Vec<String>,
    /// They were told not to practise a game that is new to them.
    pub is_unpractised: bool,
}

impl BotOptions {
    /// The games that each bot practises, if it practises at all.
    pub fn games_for(&self, game: &dyn Game, players: u8) -> u64 {
        self.practice.or(self.usual).unwrap_or_else(|| game.usual_practice(players))
    }

    /// What the bots of a table or a review have yet to practise, which is what they would for a run.
    pub fn for_table(&self, game: &Arc<dyn Game>, players: u8) -> Option<Practice> {
        let each = self.games_for(&**game, players);
        (each > 0 && (self.practice.is_some() || !game.is_practised())).then(|| Practice {
            games: vec![game.clone()],
            rivals: Vec::new(),
            each,
            seed: 1,
            players: players..=players,
        })
    }

    /// For each version, the weights that its bots start from.
    fn starts(&self, versions: &[Arc<dyn Game>]) -> Result<Vec<Arc<Weights>>, StudyError> {
        let start = |game: &Arc<dyn Game>| {
            let Some((name, first)) = self.given.first() else {
                return Ok(game.base_weights().clone());
            };
            let found =
                self.given.iter().find(|(_, weights)| weights.are_for(game.rules_fingerprint()));
            found.map(|(_, weights)| weights.clone()).ok_or_else(|| {
                StudyError::Refused(format!(
                    "{name} has weights for {} (rules {}), and not for {}{} (rules {}); make those with \
                     `undercroft train`, and give --weights once for each version",
                    first.game,
                    first.models.first().map_or("unknown", String::as_str),
                    if first.game == game.info().name { "this version of " } else { "" },
                    game.info().name,
                    game.rules_fingerprint(),
                ))
            })
        };
        versions.iter().map(start).collect()
    }

    /// `None` if only the random bot plays. If any version needs practice then all get the same, so
    /// that bots that have practised are never set against bots that have not.
    pub(crate) fn bot_brief(
        &self,
        brief: &Brief,
        versions: &[Arc<dyn Game>],
        arms: &[Arc<dyn Game>],
    ) -> Result<Option<BotBrief>, StudyError> {
        let weights = self.starts(versions)?.iter().map(|it| it.fingerprint()).collect();
        let learners = brief.arms().into_iter().zip(arms).filter(|it| it.0.bot != BotKind::Random);
        let learners: Vec<&Arc<dyn Game>> = learners.map(|(_, game)| game).collect();
        let is_shipped =
            |game: &&Arc<dyn Game>| game.base_weights().are_for(game.rules_fingerprint());
        let is_tuned = matches!(brief.question, StudyQuestion::Tune { .. });
        let is_ready = !self.given.is_empty() || (!is_tuned && learners.iter().all(is_shipped));
        let players = *brief.plan.players.range().end();
        let games = versions.iter().map(|game| self.games_for(&**game, players)).max().unwrap_or(0);
        let practice = if is_ready && self.practice.is_none() { 0 } else { games };
        let is_unpractised = !is_ready && practice == 0;
        Ok((!learners.is_empty()).then_some(BotBrief { practice, weights, is_unpractised }))
    }
}

/// A study's games, for its bots to be made for.
pub struct BotMaker<'a> {
    pub brief: &'a Brief,
    pub bot_options: &'a BotOptions,
    pub versions: &'a [Arc<dyn Game>],
    pub arms: &'a [Arc<dyn Game>],
}

impl BotMaker<'_> {
    /// All points of a sweep share one practice, so that they differ by no noise of their own.
    fn practice(&self, version: usize) -> Option<Practice> {
        let Brief { plan, question, bot_brief, .. } = self.brief;
        let mut arms = self.brief.arms().into_iter();
        arms.find(|arm| arm.version == version && arm.bot != BotKind::Random)?;
        let games = match question {
            StudyQuestion::Sweep { .. } => self.arms.to_vec(),
            _ => vec![self.versions[version].clone()],
        };
        let each = bot_brief.as_ref().map(|it| it.practice).filter(|each| *each > 0)?;
        let is_kin = |it: &&Arc<dyn Game>| it.info().ruleset == games[0].info().ruleset;
        let rivals = self.versions.iter().filter(is_kin).cloned().collect();
        Some(Practice { games, rivals, each, seed: plan.seed, players: plan.players.range() })
    }

    /// The bots of each of these versions, or `None` if practice was stopped. `watch` is told how
    /// many games of practice are over, and how many there are.
    pub fn bots(
        &self,
        versions: impl Iterator<Item = usize> + Clone,
        workers: Workers,
        watch: &mut dyn FnMut([u64; 2]),
    ) -> Result<Option<Vec<Arc<Weights>>>, StudyError> {
        let starts = self.bot_options.starts(self.versions)?;
        let all = versions.clone().filter_map(|it| self.practice(it)).map(|it| it.size()).sum();
        let (mut bots, mut before): (Vec<Arc<Weights>>, u64) = (Vec::new(), 0);
        for version in versions {
            let Some(practice) = self.practice(version) else {
                bots.push(starts[version].clone());
                continue;
            };
            let twin = bots.first().filter(|it| {
                it.log.is_of_a_run() && it.are_for(self.versions[version].rules_fingerprint())
            });
            let mut watch = |done| watch([before + done, all]);
            let Some(weights) = twin
                .cloned()
                .or_else(|| practice.bots(&self.bot_options.cache, workers, &mut watch))
            else {
                return Ok(None);
            };
            bots.push(weights);
            before += practice.size();
        }
        Ok(Some(bots))
    }
}

/// What a record keeps of each version's practice.
pub fn logs(bots: &[Arc<Weights>]) -> Vec<PracticeLog> {
    bots.iter().map(|weights| weights.log.clone()).collect()
}
