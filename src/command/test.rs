//! `undercroft test`

use std::io::Write;

use anyhow::ensure;

use super::GameArgs;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct TestArgs {
    #[command(flatten)]
    variant: GameArgs,
}

impl TestArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let game = self.variant.load(finder)?;
        let examples = &game.rulebook().examples;
        let failing = || examples.iter().filter(|example| !example.failures.is_empty());
        let mut report = String::new();
        for example in examples {
            let verdict = if example.failures.is_empty() { "holds" } else { "FAILS" };
            report += &format!("{verdict}  {}\n", example.label.name);
        }
        if examples.is_empty() {
            report = format!("{} has no worked examples.\n", game.info().name);
        }
        // A failure must show in the exit status even if the reader has gone.
        let written = out.write_all(report.as_bytes());
        let shown = failing().flat_map(|it| &it.diagnostics).map(|it| format!("\n\n{it}"));
        let (failed, shown) = (failing().count(), shown.collect::<String>());
        ensure!(failed == 0, "{failed} of {} examples failed{shown}", examples.len());
        Ok(written?)
    }
}
