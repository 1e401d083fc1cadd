//! The options that say what a run's bots know.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow};
use clap::Args;
use undercroft_game::Weights;
use undercroft_lab::{BotOptions, Cache, MOST_PRACTICE};

use super::merge::text_of;
use crate::finder::GameFinder;

const USUAL_PRACTICE: &str = "UNDERCROFT_PRACTICE";

fn games(text: &str) -> Result<u64, String> {
    let games = text.replace(['_', ','], "").parse().ok().filter(|games| *games <= MOST_PRACTICE);
    games.ok_or(format!("a bot practises from 0 to {MOST_PRACTICE} games"))
}

/// With no option given.
pub fn usual_bot_options(finder: &GameFinder) -> anyhow::Result<BotOptions> {
    let usual = std::env::var(USUAL_PRACTICE).ok().filter(|it| !it.is_empty());
    let usual =
        usual.map(|it| games(&it).map_err(|problem| anyhow!("{USUAL_PRACTICE}: {problem}")));
    Ok(BotOptions {
        usual: usual.transpose()?,
        cache: Cache::in_data(finder.data.as_deref()),
        ..BotOptions::default()
    })
}

#[derive(Args)]
pub struct PracticeArgs {
    /// The games that each bot practises [default: as many as the game needs]
    #[arg(long, value_name = "N", value_parser = games)]
    practice: Option<u64>,
}

impl PracticeArgs {
    pub fn bot_options(&self, finder: &GameFinder) -> anyhow::Result<BotOptions> {
        Ok(BotOptions { practice: self.practice, ..usual_bot_options(finder)? })
    }
}

#[derive(Args)]
pub struct WeightsArgs {
    /// Bots that are ready, from `train --out`, in place of practice. Give one for each version
    #[arg(long, value_name = "FILE")]
    weights: Vec<PathBuf>,
}

impl WeightsArgs {
    pub fn added_to(&self, bot_options: BotOptions) -> anyhow::Result<BotOptions> {
        let given = self
            .weights
            .iter()
            .map(|path| read_weights(path))
            .collect::<anyhow::Result<Vec<_>>>()?;
        anyhow::ensure!(
            given.is_empty() || bot_options.practice.is_none(),
            "bots from --weights do not practise; give --practice to `train` instead"
        );
        Ok(BotOptions { given, ..bot_options })
    }
}

pub fn read_weights(path: &Path) -> anyhow::Result<(String, Arc<Weights>)> {
    let name = path.display().to_string();
    let text = text_of(path).with_context(|| format!("cannot read {name}"))?;
    let weights = Weights::from_text(&text).map_err(|problem| anyhow!("{name} {problem}"))?;
    Ok((name, Arc::new(weights)))
}
