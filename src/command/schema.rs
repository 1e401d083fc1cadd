//! `undercroft schema`

use std::io::Write;

use anyhow::bail;
use undercroft_game::{Settings, suggestion};

use crate::finder::{GameFinder, built_in_ids};

#[derive(clap::Args)]
pub struct SchemaArgs {
    /// A model's `ruleset`, such as `court`
    ruleset: String,
}

impl SchemaArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let mut rulesets = Vec::new();
        for id in built_in_ids() {
            let game = finder.load(id, &Settings::default())?;
            if game.info().ruleset == self.ruleset {
                return Ok(writeln!(out, "{:#}", game.schema()?)?);
            }
            rulesets.push(game.info().ruleset);
        }
        bail!("there is no ruleset `{}`; {}", self.ruleset, suggestion(&self.ruleset, rulesets))
    }
}
