//! A run as its user sees it: its progress, Ctrl-C, and where the findings go.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use undercroft_lab::{Record, Workers};

use crate::export;

/// The exit status after Ctrl-C, as shells have it.
pub const INTERRUPTED: u8 = 130;
static STOP: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("the run was stopped, so what it printed is partial")]
pub struct Interrupted;

/// How to play the games, and where the findings go.
#[derive(Args)]
pub struct OutputArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write the findings, with charts, as one HTML file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write their tables as one CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

impl OutputArgs {
    pub fn show(
        &self,
        run: impl FnOnce(Workers, &mut dyn FnMut(&Record)) -> anyhow::Result<Record>,
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        self.check_files()?;
        // A second Ctrl-C does not wait for the games in hand. Some programs send two at once.
        let mut first = None;
        ctrlc::set_handler(move || {
            STOP.store(true, Relaxed);
            if first.get_or_insert_with(Instant::now).elapsed() > Duration::from_millis(500) {
                std::process::exit(INTERRUPTED.into());
            }
        })?;
        // It draws only if standard error is a terminal.
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let threads = self.threads.map_or_else(Workers::cores, usize::from);
        let record = run(Workers { threads, in_background: false, stop: &STOP }, &mut |record| {
            let [done, all] = record.progress();
            bar.set_length(all);
            bar.set_position(done);
        });
        drop(bar);
        let record = record?;

        let page = record.to_page();
        let write =
            |path: &PathBuf, text| fs::write(path, text).with_context(|| cannot_write(path));
        let html = self.html.iter().try_for_each(|path| write(path, export::findings(&page)));
        let csv = self.csv.iter().try_for_each(|path| write(path, page.to_csv()));
        if self.json {
            writeln!(out, "{:#}", record.to_json())?;
        } else {
            write!(out, "{}", page.to_text())?;
            if page.names_games() {
                writeln!(
                    out,
                    "\nTo read game #N, run `undercroft sim` with that version's options and bot, and --watch N."
                )?;
            }
        }
        html.and(csv)?;
        if record.is_partial() { Err(Interrupted.into()) } else { Ok(()) }
    }

    /// A long run should not end at a file that cannot be written. This leaves each as it was.
    fn check_files(&self) -> anyhow::Result<()> {
        ensure!(
            self.html.is_none() || self.html != self.csv,
            "--html and --csv name the same file"
        );
        for path in self.html.iter().chain(&self.csv) {
            let is_new = path.symlink_metadata().is_err();
            OpenOptions::new()
                .append(true)
                .create(true)
                .open(path)
                .with_context(|| cannot_write(path))?;
            if is_new {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

fn cannot_write(path: &std::path::Path) -> String {
    format!("cannot write {}", path.display())
}
