//! A game with the weights that its bots have.

use std::sync::{Arc, OnceLock, RwLock};

use serde_json::Value;
use undercroft_bots::{Subject, Weights, fingerprint};
use undercroft_engine::{Game, LOOKS, Tactics};

/// The top-level keys that play does not depend on, besides its looks.
const NOT_RULES: [&str; 6] = ["scenery", "id", "summary", "presets", "tips", "examples"];

/// A component may have a look's key for its id, so only words and flags are taken out.
fn drop_looks(node: &mut Value) {
    let is_words = |value: &Value| value.is_string() || value.is_boolean();
    let is_look = |key: &str, value: &Value| match value.as_object() {
        Some(entries) => key == "says" && entries.values().all(Value::is_string),
        None => LOOKS.contains(&key) && is_words(value),
    };
    match node {
        Value::Object(entries) => {
            entries.retain(|key, value| !is_look(key, value));
            entries.values_mut().for_each(drop_looks);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_looks),
        _ => {}
    }
}

/// The weights that come with a family's built-in game. They are read when first needed.
pub struct ShippedWeights {
    text: &'static str,
    read: OnceLock<Option<Arc<Weights>>>,
}

impl ShippedWeights {
    pub const fn new(text: &'static str) -> ShippedWeights {
        ShippedWeights { text, read: OnceLock::new() }
    }

    fn get(&self) -> Option<&Arc<Weights>> {
        self.read.get_or_init(|| Weights::from_text(self.text).ok().map(Arc::new)).as_ref()
    }
}

pub struct GameWithBots<R: Tactics> {
    pub subject: Subject<R>,
    pub shipped: &'static [ShippedWeights],
    fingerprint: OnceLock<String>,
    base: OnceLock<Arc<Weights>>,
    adopted: RwLock<Option<Arc<Weights>>>,
}

impl<R: Tactics> GameWithBots<R> {
    pub fn new(game: Game<R>, shipped: &'static [ShippedWeights]) -> GameWithBots<R> {
        GameWithBots {
            subject: Subject::new(game),
            shipped,
            fingerprint: OnceLock::new(),
            base: OnceLock::new(),
            adopted: RwLock::default(),
        }
    }

    #[inline]
    pub fn game(&self) -> &Game<R> {
        &self.subject.game
    }

    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| {
            let mut model = self.game().model().to_json();
            model
                .as_object_mut()
                .into_iter()
                .for_each(|it| it.retain(|key, _| !NOT_RULES.contains(&&**key)));
            drop_looks(&mut model);
            fingerprint(model.to_string())
        })
    }

    /// The shipped weights, laid out for this game.
    pub fn base(&self) -> &Arc<Weights> {
        self.base.get_or_init(|| {
            let shape = self.subject.shape();
            let mut shipped = self.shipped.iter().filter_map(ShippedWeights::get);
            match shipped.find(|it| !R::IS_OPEN_ENDED || it.are_akin_to(&shape)) {
                Some(shipped) => shipped.fitted(&shape),
                None => Arc::new(Weights::blank(&shape)),
            }
        })
    }

    /// Those that bots and hints at a table go by.
    pub fn weights(&self) -> Arc<Weights> {
        let adopted = self.adopted.read().ok().and_then(|it| it.clone());
        adopted.unwrap_or_else(|| self.base().clone())
    }

    /// Whether those have practised this very game.
    pub fn is_practised(&self) -> bool {
        self.weights().are_for(self.fingerprint())
    }

    pub fn adopt(&self, weights: &Arc<Weights>) {
        if let Ok(mut adopted) = self.adopted.write() {
            *adopted = Some(weights.fitted(&self.subject.shape()));
        }
    }
}
