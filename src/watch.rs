//! Keeping the models that were given to `serve` as they are on disk.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use undercroft_game::{Game, Settings};
use undercroft_server::Library;

use crate::finder::{GameFinder, LoadError};

/// A save is read once its files have stood still this long, and so are wholly written.
const SETTLING: Duration = Duration::from_millis(400);

type Stamp = Option<(SystemTime, u64)>;

pub struct WatchedModel {
    path: String,
    /// Its entry, all that it extends, and its pictures.
    files: Vec<PathBuf>,
    /// How they stood when last read, and at the last look.
    read: Vec<Stamp>,
    seen: Vec<Stamp>,
}

impl WatchedModel {
    pub fn offer(
        path: &str,
        finder: &GameFinder,
        library: &Library,
    ) -> Result<WatchedModel, LoadError> {
        offer(path, finder.load(path, &Settings::default())?, finder, library);
        let files = finder.take_files();
        let read = stamps(&files);
        Ok(WatchedModel { path: path.to_owned(), files, seen: read.clone(), read })
    }

    fn look(&mut self, finder: &GameFinder, library: &Library) {
        let now = stamps(&self.files);
        let has_settled = std::mem::replace(&mut self.seen, now.clone()) == now;
        if !has_settled || now == self.read {
            return;
        }
        let (loaded, files) = (finder.load(&self.path, &Settings::default()), finder.take_files());
        if stamps(&self.files) != now {
            return;
        }
        self.read = stamps(&files);
        self.files = files;
        let path = &self.path;
        _ = match loaded {
            Ok(game) => {
                offer(path, game, finder, library);
                writeln!(crate::plain::stderr(), "Read {path} again.")
            }
            Err(error) => {
                library.note_problem(path, error.to_string());
                writeln!(
                    crate::plain::stderr(),
                    "{error}\n\nThe last good version of {path} stays on offer."
                )
            }
        };
    }
}

fn offer(path: &str, game: Arc<dyn Game>, finder: &GameFinder, library: &Library) {
    if let Err(failure) = library.keep_pictures(&finder.pictures_of(game.model())) {
        _ = writeln!(
            crate::plain::stderr(),
            "The pictures of {path} will not show: {}",
            failure.message
        );
    }
    library.offer(path, game);
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(stamp).collect()
}

pub fn watch(mut models: Vec<WatchedModel>, finder: &GameFinder, library: &Library) {
    while !models.is_empty() {
        std::thread::sleep(SETTLING);
        models.iter_mut().for_each(|model| model.look(finder, library));
    }
}
