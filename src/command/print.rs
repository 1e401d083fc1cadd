//! `undercroft print`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use undercroft_game::{Book, Settings};

use super::GameArgs;
use crate::export;
use crate::finder::GameFinder;

#[derive(clap::Args)]
pub struct PrintArgs {
    #[command(flatten)]
    variant: GameArgs,
    /// The HTML file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_parser = ["a4", "letter"], default_value = "a4", ignore_case = true)]
    paper: String,
    /// Print only what differs from this game
    #[arg(long, value_name = "GAME")]
    changed_from: Option<String>,
}

impl PrintArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let shown = self.out.display();
        let kind = self.out.extension().map(|it| it.to_string_lossy().to_lowercase());
        ensure!(
            !matches!(kind.as_deref(), Some("pdf" | "yaml" | "yml")),
            "`print` writes HTML, which a browser saves as PDF; name a .html file, not {shown}"
        );
        let game = self.variant.load(finder)?;
        let original = self.changed_from.map(|name| finder.load(&name, &Settings::default()));
        let book = Book::of(&*game, original.transpose()?.as_deref());
        let page = export::html(
            &book,
            Some(&self.paper.to_lowercase()),
            &finder.pictures_of(game.model()),
        );
        std::fs::write(&self.out, page).with_context(|| format!("cannot write to {shown}"))?;
        Ok(writeln!(out, "Wrote {shown}. Open it in a browser, and print it or save it as a PDF.")?)
    }
}
