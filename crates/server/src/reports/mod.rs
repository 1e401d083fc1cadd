//! The lab's runs, and the reports that they leave. One runs at a time, at the lowest priority.

mod asking;
mod rows;
mod watching;

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use undercroft_lab::{ModelVersion, Record, Study, Workers};

use crate::library::Library;
use crate::locked;
use crate::tables::TableService;
use crate::wire::{Failure, FailureKind, NewReport, Progress, ReportList, ReportView};

/// Running or waiting.
const MOST_RUNS: usize = 4;
/// How much of a run a crash can lose.
const SAVE_EVERY: Duration = Duration::from_secs(5);
const WINDING_UP: Duration = Duration::from_secs(2);
/// The pace is taken over at least this long, from among this many of the latest sums.
const PACE_OVER: Duration = Duration::from_secs(1);
const PACE_MARKS: usize = 1000;

pub struct ReportService {
    library: Arc<Library>,
    tables: Arc<TableService>,
    runs: Mutex<HashMap<i64, Arc<LiveRun>>>,
    /// Held by the run whose turn it is.
    turn: Mutex<()>,
}

struct LiveRun {
    game: String,
    stop: Arc<AtomicBool>,
    /// Missing while it waits for its turn.
    so_far: Mutex<Option<Record>>,
    /// Games a second, lately.
    pace: Mutex<Option<f64>>,
}

/// However a run's thread ends, the run is then no longer listed.
struct RunGuard(Arc<ReportService>, i64);

impl Drop for RunGuard {
    fn drop(&mut self) {
        locked(&self.0.runs).remove(&self.1);
    }
}

impl ReportService {
    pub fn new(library: Arc<Library>, tables: Arc<TableService>) -> ReportService {
        ReportService { library, tables, runs: Mutex::default(), turn: Mutex::default() }
    }

    pub fn list(&self, key: &str) -> Result<ReportList, Failure> {
        let reports = self.library.store.with(|saves| saves.reports(key))?;
        let running = locked(&self.runs).keys().copied().collect();
        Ok(ReportList { model: self.fingerprint(key)?, reports, running })
    }

    fn fingerprint(&self, key: &str) -> Result<String, Failure> {
        Ok(ModelVersion::fingerprint_of(&*self.library.game(key)?))
    }

    pub fn start(self: &Arc<Self>, new: &NewReport) -> Result<ReportView, Failure> {
        let (model, (study, models)) = (self.fingerprint(&new.game)?, self.library.study(new)?);
        let mut runs = locked(&self.runs);
        if runs.values().filter(|run| !run.stop.load(Relaxed)).count() >= MOST_RUNS {
            let busy = format!("the lab has {MOST_RUNS} runs in hand; wait for one, or cancel it");
            return Err(FailureKind::Refused.with(busy));
        }
        let store = &self.library.store;
        let id =
            store.with(|saves| saves.add_report(&new.game, &model, &models, study.record()))?;
        let run = Arc::new(LiveRun {
            game: new.game.clone(),
            stop: Arc::default(),
            so_far: Mutex::default(),
            pace: Mutex::default(),
        });
        runs.insert(id, run.clone());
        drop(runs);
        let listed = RunGuard(self.clone(), id);
        std::thread::spawn(move || {
            let RunGuard(reports, id) = &listed;
            reports.carry_out(*id, study, &run);
        });
        self.open(id)
    }

    fn carry_out(&self, id: i64, study: Study, run: &LiveRun) {
        let _turn = locked(&self.turn);
        let blank = study.record().clone();
        *locked(&run.so_far) = Some(blank.clone());
        // If the disk is full, the report stays as it was last saved, and says that it is partial.
        let save = |record: &Record, problem: Option<&str>| {
            _ = self.library.store.with(|saves| saves.update_report(id, record, problem));
        };
        let (mut saved, mut marks) = (Instant::now(), VecDeque::new());
        let workers = Workers { threads: Workers::cores(), in_background: true, stop: &run.stop };
        let ended = study.run(workers, &mut |record| {
            let before = locked(&run.so_far).replace(record.clone());
            if before.is_some_and(|it| it.practising.is_some() != record.practising.is_some()) {
                marks.clear();
                *locked(&run.pace) = None;
            }
            let [done, _] = record.practising.unwrap_or(record.progress());
            marks.push_back((Instant::now(), done));
            marks.drain(..marks.len().saturating_sub(PACE_MARKS));
            if let Some((then, before)) = marks.front().filter(|it| it.0.elapsed() >= PACE_OVER) {
                *locked(&run.pace) = Some((done - before) as f64 / then.elapsed().as_secs_f64());
            }
            if saved.elapsed() >= SAVE_EVERY {
                save(record, None);
                saved = Instant::now();
            }
        });
        match ended {
            Ok(record) => save(&record, None),
            Err(stopped) => save(&blank, Some(&Failure::from(stopped).message)),
        }
    }

    pub fn open(&self, id: i64) -> Result<ReportView, Failure> {
        // A run is saved before it leaves the list, so in this order nothing is missed.
        let run = locked(&self.runs).get(&id).cloned();
        let entry = self.library.store.with(|saves| saves.report(id))?;
        let so_far = run.as_ref().and_then(|run| locked(&run.so_far).clone());
        let waiting = so_far.is_none();
        let record = so_far.map_or_else(|| self.record(id), Ok)?;
        let ([done, all], practising) =
            (record.practising.unwrap_or(record.progress()), record.practising.is_some());
        let pace = run.as_ref().and_then(|run| *locked(&run.pace)).filter(|pace| *pace > 0.0);
        let seconds_left = pace.map(|pace| (all - done) as f64 / pace);
        let progress = run.filter(|run| !(waiting && run.stop.load(Relaxed)));
        let progress = progress.map(|_| Progress { done, all, seconds_left, practising, waiting });
        Ok(ReportView { entry, page: record.to_page(), progress })
    }

    pub fn record(&self, id: i64) -> Result<Record, Failure> {
        self.library.store.with(|saves| saves.report_record(id))
    }

    /// What it has played so far is kept.
    pub fn cancel(&self, id: i64) -> Result<ReportView, Failure> {
        locked(&self.runs).get(&id).inspect(|run| run.stop.store(true, Relaxed));
        self.open(id)
    }

    /// Stops every run, and gives each a moment to save what it has.
    pub fn wind_up(&self) {
        locked(&self.runs).values().for_each(|run| run.stop.store(true, Relaxed));
        let began = Instant::now();
        while !locked(&self.runs).is_empty() && began.elapsed() < WINDING_UP {
            std::thread::sleep(WINDING_UP / 200);
        }
    }

    /// Its runs go with it.
    pub fn delete_copy(&self, id: &str) -> Result<(), Failure> {
        self.library.delete_copy(id)?;
        let runs = locked(&self.runs);
        runs.values().filter(|run| run.game == id).for_each(|run| run.stop.store(true, Relaxed));
        Ok(())
    }

    pub fn delete(&self, id: i64) -> Result<(), Failure> {
        locked(&self.runs).get(&id).inspect(|run| run.stop.store(true, Relaxed));
        self.library.store.with(|saves| saves.delete_report(id))
    }
}
