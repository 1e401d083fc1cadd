//! `undercroft cards`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use undercroft_game::{Settings, capitalised};
use undercroft_workshop::{MOST_SHEET_BYTES, Sheet, Workpiece, import_file};

use super::expanding::{check_target, write_expansion};
use super::output::cannot_write;
use crate::finder::{GameFinder, read_up_to};

#[derive(clap::Args)]
pub struct CardsArgs {
    /// The id of a game or a copy, or the path of a model's file or folder
    game: String,
    /// A .csv or .xlsx file to read. With no --out, this only shows what it would change
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The .csv or .xlsx file to write or, with --from, the new .yaml file of an expansion
    #[arg(long, value_name = "FILE", required_unless_present = "from")]
    out: Option<PathBuf>,
}

impl CardsArgs {
    pub fn run(self, finder: &GameFinder, out: &mut impl Write) -> anyhow::Result<()> {
        let game = finder.load(&self.game, &Settings::default())?;
        let piece = Workpiece { model: game.model().clone(), game };
        match &self.from {
            Some(from) => self.import(&piece, from, out),
            None => export(&Sheet::of(&piece), &self.out.unwrap_or_default(), out),
        }
    }

    fn import(&self, piece: &Workpiece, from: &Path, out: &mut impl Write) -> anyhow::Result<()> {
        self.out.as_deref().map(check_target).transpose()?;
        let shown = from.display();
        let bytes =
            read_up_to(from, MOST_SHEET_BYTES).with_context(|| format!("cannot read {shown}"))?;
        let plan = import_file(piece, &bytes).map_err(|why| anyhow!("{shown}: {why}"))?;
        plan.notes.iter().for_each(|note| _ = writeln!(crate::plain::stderr(), "warning: {note}"));
        let problems: Vec<String> =
            plan.problems.iter().map(|it| format!("  {}", capitalised(it))).collect();
        ensure!(
            problems.is_empty(),
            "{shown} has mistakes, so nothing was written:\n{}",
            problems.join("\n")
        );
        for difference in &plan.differences {
            let sides = [("was", &difference.before), ("now", &difference.after)];
            writeln!(out, "{}", difference.subject)?;
            for (when, text) in
                sides.into_iter().filter_map(|(when, text)| Some((when, text.as_ref()?)))
            {
                writeln!(out, "  {when}: {text}")?;
            }
        }
        match plan.changes.len() {
            0 => writeln!(out, "It changes nothing.")?,
            count => {
                writeln!(out, "It makes {count} change{}.", if count == 1 { "" } else { "s" })?
            }
        }
        let Some(path) = &self.out else { return Ok(()) };
        write_expansion(&self.game, &piece.model.to_json(), &plan.after, path)?;
        Ok(writeln!(out, "Wrote {}.", path.display())?)
    }
}

fn export(sheet: &Sheet, path: &Path, out: &mut impl Write) -> anyhow::Result<()> {
    let bytes = match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("csv") => sheet.to_csv(),
        Some("xlsx") => sheet.to_xlsx().map_err(anyhow::Error::msg)?,
        _ => bail!(
            "name a .csv or .xlsx file, not {}; to write a model, give --from too",
            path.display()
        ),
    };
    std::fs::write(path, bytes).with_context(|| cannot_write(path))?;
    Ok(writeln!(out, "Wrote {}, with {} components.", path.display(), sheet.rows.len())?)
}
