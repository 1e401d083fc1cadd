//! The games that can be started: the user's copies, the models given to `serve`, and the
//! built-in ones.

use std::sync::{Arc, Mutex};

use serde_json::Value;
use undercroft_game::{Book, Document, Family, Game, Model, ModelErrors, ModelParts};
use undercroft_lab::BotOptions;
use undercroft_workshop::Picture;

use crate::cache::GameCache;
use crate::locked;
use crate::store::Store;
use crate::wire::{Failure, FailureKind, GameEntry};

/// What the program brings with it.
#[derive(Clone, Copy)]
pub struct BuiltIns {
    pub families: &'static [Family],
    /// Each built-in game's id and model.
    pub built_in: &'static [(&'static str, &'static str)],
    pub emblems: &'static [&'static str],
}

impl BuiltIns {
    pub(crate) fn load(&self, model: Model) -> Result<Arc<dyn Game>, ModelErrors> {
        undercroft_game::load(self.families, model, Some(self.emblems))
    }
}

struct Listing {
    key: String,
    game: Arc<dyn Game>,
    /// Missing for a built-in game.
    path: Option<String>,
    problem: Option<String>,
}

pub struct Library {
    pub(crate) store: Arc<Store>,
    pub(crate) built_ins: BuiltIns,
    pub(crate) bot_options: BotOptions,
    listings: Mutex<Vec<Listing>>,
    /// By a copy's id and revision.
    checked: GameCache<(String, u32)>,
    /// Held from when a new copy's id is picked until it is saved.
    pub(crate) naming: Mutex<()>,
}

impl Library {
    pub(crate) fn new(store: Arc<Store>, built_ins: BuiltIns, bot_options: BotOptions) -> Library {
        // One may extend another.
        let documents: Vec<_> =
            built_ins.built_in.iter().map(|(id, text)| Document::new(id, text)).collect();
        let listing = |document: &Document| {
            let game = Model::read(document, &documents).and_then(|it| built_ins.load(it));
            let game = game.expect("the tests check every built-in game");
            Listing { key: document.name.clone(), game, path: None, problem: None }
        };
        let listings = Mutex::new(documents.iter().map(listing).collect());
        Library {
            store,
            built_ins,
            bot_options,
            listings,
            checked: GameCache::default(),
            naming: Mutex::default(),
        }
    }

    /// Offers the model at a path, or a new version of it under the key that it has.
    pub fn offer(&self, path: &str, game: Arc<dyn Game>) {
        let copies = self.copies().unwrap_or_default();
        let mut listings = locked(&self.listings);
        if let Some(listing) = listings.iter_mut().find(|it| it.path.as_deref() == Some(path)) {
            (listing.game, listing.problem) = (game, None);
            return;
        }
        let id = &game.info().id;
        let is_free = |key: &String| {
            listings.iter().all(|it| it.key != *key) && copies.iter().all(|it| it.id != *key)
        };
        let mut keys = std::iter::once(id.clone()).chain((2..).map(|n| format!("{id}-{n}")));
        let key = keys.find(is_free).unwrap_or_default();
        let place = listings.len() - self.built_ins.built_in.len();
        listings.insert(place, Listing { key, game, path: Some(path.to_owned()), problem: None });
    }

    /// Notes why the model now at a path cannot replace the one on offer.
    pub fn note_problem(&self, path: &str, problem: String) {
        let mut listings = locked(&self.listings);
        if let Some(listing) = listings.iter_mut().find(|it| it.path.as_deref() == Some(path)) {
            listing.problem = Some(problem);
        }
    }

    pub(crate) fn listed_keys(&self) -> Vec<String> {
        locked(&self.listings).iter().map(|listing| listing.key.clone()).collect()
    }

    pub(crate) fn built_in_like(&self, game: &dyn Game) -> Option<(&'static str, Arc<dyn Game>)> {
        let games =
            self.built_ins.built_in.iter().filter_map(|(id, _)| Some((*id, self.listed(id)?)));
        games.into_iter().find(|(_, it)| game.is_version_of(&**it))
    }

    fn listed(&self, key: &str) -> Option<Arc<dyn Game>> {
        locked(&self.listings).iter().find(|it| it.key == key).map(|it| it.game.clone())
    }

    /// Of the copies, it has at most so many, the most recently edited first.
    pub(crate) fn games(&self, most_copies: usize) -> Result<Vec<GameEntry>, Failure> {
        let copies = self.copies()?.into_iter().filter(|copy| copy.playable).take(most_copies);
        let keys = copies.map(|copy| copy.id).chain(self.listed_keys());
        Ok(keys.filter_map(|key| self.entry(key).ok()).collect())
    }

    pub(crate) fn entry(&self, key: String) -> Result<GameEntry, Failure> {
        let game = self.game(&key)?.info().clone();
        if let Some(Listing { path, problem, .. }) =
            locked(&self.listings).iter().find(|it| it.key == key)
        {
            let (path, problem) = (path.clone(), problem.clone());
            return Ok(GameEntry { key, path, is_copy: false, problem, game });
        }
        let is_behind = !self.store.with(|saves| saves.latest_version(&key))?.playable;
        let problem = is_behind.then(|| "Its draft has errors.".to_owned());
        Ok(GameEntry { key, path: None, is_copy: true, problem, game })
    }

    /// For a copy, its latest version without errors.
    pub(crate) fn game(&self, key: &str) -> Result<Arc<dyn Game>, Failure> {
        if let Some(game) = self.listed(key) {
            return Ok(game);
        }
        let (head, best) =
            self.store.with(|saves| Ok((saves.copy_head(key)?, saves.best_version(key)?)))?;
        self.checked.get_or_load((key.to_owned(), head.revision), || {
            let game = self.read(key, &best.parts).game;
            game.ok_or_else(|| FailureKind::Refused.with("this copy has errors to mend first"))
        })
    }

    pub(crate) fn forget(&self, copy: &str) {
        self.checked.forget(|(id, _)| id == copy);
    }

    pub(crate) fn book(&self, key: &str) -> Result<Book, Failure> {
        let game = self.game(key)?;
        Ok(Book::of(&*game, self.original(key, &*game).as_deref()))
    }

    /// One text that needs no other, and the pictures that it names.
    pub(crate) fn download(&self, key: &str) -> Result<(String, Vec<Picture>), Failure> {
        let text = match self.listed(key) {
            Some(game) => game.model().parts().bundle(),
            None => self.download_copy(key)?,
        };
        let model =
            self.read(key, &ModelParts { entry: text.clone(), ..ModelParts::default() }).model;
        Ok((text, model.map(|it| self.pictures_of(&it)).transpose()?.unwrap_or_default()))
    }

    pub(crate) fn schema(&self, ruleset: &str) -> Result<Value, Failure> {
        let mut games = self.built_ins.built_in.iter().filter_map(|(id, _)| self.listed(id));
        let game = games.find(|game| game.info().ruleset == ruleset);
        let game = game.ok_or_else(|| FailureKind::NotFound.with("there is no such ruleset"))?;
        game.schema().map_err(|errors| FailureKind::Fault.with(errors))
    }
}
