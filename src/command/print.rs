//! `undercroft print`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use undercroft_game::{Book, Settings};

use super::Variant;
use crate::catalogue::Catalogue;
use crate::export;

#[derive(clap::Args)]
pub struct Print {
    #[command(flatten)]
    variant: Variant,
    /// The HTML file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_parser = ["a4", "letter"], default_value = "a4", ignore_case = true)]
    paper: String,
    /// Print only what differs from this game
    #[arg(long, value_name = "GAME")]
    changed_from: Option<String>,
}

impl Print {
    pub fn run(self, catalogue: &Catalogue, out: &mut impl Write) -> anyhow::Result<()> {
        let shown = self.out.display();
        let kind = self.out.extension().map(|it| it.to_string_lossy().to_lowercase());
        ensure!(
            !matches!(kind.as_deref(), Some("pdf" | "yaml" | "yml")),
            "`print` writes HTML, which a browser saves as PDF; name a .html file, not {shown}"
        );
        let game = self.variant.load(catalogue)?;
        let original = self.changed_from.map(|name| catalogue.load(&name, &Settings::default()));
        let book = Book::of(&*game, original.transpose()?.as_deref());
        let page = export::html(&book, Some(&self.paper.to_lowercase()));
        std::fs::write(&self.out, page).with_context(|| format!("cannot write to {shown}"))?;
        Ok(writeln!(out, "Wrote {shown}. Open it in a browser, and print it or save it as a PDF.")?)
    }
}
