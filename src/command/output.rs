//! A run as its user sees it: its progress, Ctrl-C, and where the findings go.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;
use undercroft_lab::{Page, Record, Workers};

use crate::export;

/// The exit status after Ctrl-C, as shells have it.
pub const INTERRUPTED: u8 = 130;
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Debug, thiserror::Error)]
pub enum Interrupted {
    #[error("the run was stopped, so what it printed is partial")]
    InPlay,
    #[error("practice was stopped, and nothing was kept of it")]
    InPractice,
}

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

/// It draws only if standard error is a terminal.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn practising(&self, progress: [u64; 2]) {
        self.show("Practice", progress);
    }

    fn show(&self, what: &'static str, [done, all]: [u64; 2]) {
        if self.0.prefix() != what {
            self.0.reset();
            self.0.set_prefix(what);
        }
        self.0.set_length(all);
        self.0.set_position(done);
    }
}

impl OutputArgs {
    /// Gets ready for long work, which Ctrl-C stops.
    pub fn begin(&self) -> anyhow::Result<(Workers<'static>, Bar)> {
        ensure!(
            self.html.is_none() || self.html != self.csv,
            "--html and --csv name the same file"
        );
        self.html.iter().chain(&self.csv).try_for_each(|path| check_writable(path))?;
        // A second Ctrl-C does not wait for the games in hand. Some programs send two at once.
        let mut first = None;
        ctrlc::set_handler(move || {
            STOP.store(true, Relaxed);
            if first.get_or_insert_with(Instant::now).elapsed() > Duration::from_millis(500) {
                std::process::exit(INTERRUPTED.into());
            }
        })?;
        let style = ProgressStyle::with_template(
            "{prefix} {wide_bar} {human_pos}/{human_len} games, {eta} left",
        )?;
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let threads = self.threads.map_or_else(Workers::cores, usize::from);
        Ok((Workers { threads, in_background: false, stop: &STOP }, Bar(bar)))
    }

    pub fn show(
        &self,
        run: impl FnOnce(Workers, &mut dyn FnMut(&Record)) -> anyhow::Result<Record>,
        out: &mut impl Write,
    ) -> anyhow::Result<Record> {
        let (workers, bar) = self.begin()?;
        let record = run(workers, &mut |record| match record.practising {
            Some(progress) => bar.practising(progress),
            None => bar.show("Playing", record.progress()),
        });
        drop(bar);
        let record = record?;
        self.write(&record.to_page(), || record.to_json(), out)?;
        if record.is_partial() { Err(Interrupted::InPlay.into()) } else { Ok(record) }
    }

    pub fn write(
        &self,
        page: &Page,
        json: impl FnOnce() -> Value,
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        let write =
            |path: &PathBuf, text| fs::write(path, text).with_context(|| cannot_write(path));
        let html = self.html.iter().try_for_each(|path| write(path, export::findings(page)));
        let csv = self.csv.iter().try_for_each(|path| write(path, page.to_csv()));
        if self.json {
            writeln!(out, "{:#}", json())?;
        } else {
            write!(out, "{}", page.to_text())?;
            if page.names_games() {
                writeln!(out, "\nTo read both games #N, run this again with --watch N.")?;
            }
        }
        html.and(csv)
    }
}

/// A long run should not end at a file that cannot be written. This leaves it as it was.
pub fn check_writable(path: &Path) -> anyhow::Result<()> {
    let is_new = path.symlink_metadata().is_err();
    OpenOptions::new().append(true).create(true).open(path).with_context(|| cannot_write(path))?;
    if is_new {
        fs::remove_file(path)?;
    }
    Ok(())
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
