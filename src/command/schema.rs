//! `undercroft schema`

use std::io::Write;

use anyhow::bail;
use undercroft_game::{Settings, suggestion};

use crate::catalogue::{Catalogue, built_in_ids};

#[derive(clap::Args)]
pub struct Schema {
    /// A model's `ruleset`, such as `court`
    ruleset: String,
}

impl Schema {
    pub fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> anyhow::Result<()> {
        let mut rulesets = Vec::new();
        for id in built_in_ids() {
            let game = catalogue.load(id, &Settings::default())?;
            if game.info().ruleset == self.ruleset {
                return Ok(writeln!(out, "{:#}", game.schema()?)?);
            }
            rulesets.push(game.info().ruleset);
        }
        bail!("there is no ruleset `{}`; {}", self.ruleset, suggestion(&self.ruleset, rulesets))
    }
}
