//! Reading a model: files become one tree, with `extends`, a preset and `--set` applied.

mod layers;
mod patch;
mod problem;
mod settings;
mod source;
mod tree;
mod yaml;

pub use layers::{Document, Shelf};
pub use problem::{Diagnostic, Excerpt, ModelErrors, suggestion};
pub(crate) use problem::{Problem, nearest};
pub use settings::Settings;
pub(crate) use source::{Place, Sources};
pub(crate) use tree::{Entry, Node, Value};

use layers::{Layer, LayerReader};

/// A model that has been read but not yet checked.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) tree: Node,
    pub(crate) sources: Sources,
    /// Mistakes in patches and settings, to be reported together with the checker's.
    pub(crate) problems: Vec<Problem>,
    layers: Vec<Layer>,
}

impl Model {
    /// Reads `entry` and all that it extends. Fails only where there is no tree to check.
    pub fn read(entry: &Document, shelf: &dyn Shelf) -> Result<Model, ModelErrors> {
        let mut sources = Sources::default();
        let mut reader = LayerReader::new(shelf, &mut sources);
        if let Err(problem) = reader.read(entry) {
            return Err(ModelErrors::new(vec![problem], &sources));
        }
        let (layers, trees): (Vec<Layer>, Vec<Node>) = reader.layers.into_iter().unzip();
        let mut tree = Node::default();
        let mut problems = Vec::new();
        for layer in trees {
            patch::lay_over(&mut tree, layer, &mut problems);
        }
        Ok(Model { tree, sources, problems, layers })
    }

    /// This model with a preset and single values changed.
    pub fn with(mut self, settings: &Settings) -> Model {
        let problems = settings::apply(settings, &mut self.tree, &mut self.sources);
        self.problems.extend(problems);
        self
    }

    /// The fully resolved model as JSON, for a save to keep.
    pub fn freeze(&self) -> String {
        self.tree.to_json().to_string()
    }

    /// The model that [`Model::freeze`] wrote.
    pub fn thaw(frozen: &str) -> Result<Model, ModelErrors> {
        let sources = Sources::default();
        let damaged = |error| Problem::new(Place::default(), format!("damaged model: {error}"));
        let tree = serde_json::from_str(frozen).map(Node::from_json).map_err(damaged);
        match tree.and_then(|tree| layers::check_format(&tree).map(|()| tree)) {
            Ok(tree) => Ok(Model { tree, sources, problems: Vec::new(), layers: Vec::new() }),
            Err(problem) => Err(ModelErrors::new(vec![problem], &sources)),
        }
    }

    /// Which of the `known` rulesets the model asks for.
    pub fn ruleset(&self, known: &[&str]) -> Result<usize, ModelErrors> {
        let problem = match self.tree.get("ruleset") {
            Some(node) => {
                let name = node.scalar().unwrap_or_default();
                match known.iter().position(|known| known.eq_ignore_ascii_case(&name)) {
                    Some(index) => return Ok(index),
                    None => Problem::unknown(node.place, "ruleset", &name, known.iter().copied()),
                }
            }
            None => self.missing_ruleset(known),
        };
        let problems = [self.problems.clone(), vec![problem]].concat();
        Err(ModelErrors::new(problems, &self.sources))
    }

    fn missing_ruleset(&self, known: &[&str]) -> Problem {
        let needed = ["ruleset", "extends"];
        match self.tree.entries().iter().find(|entry| nearest(&entry.key, needed).is_some()) {
            Some(slip) => Problem::unknown(slip.place, "key", &slip.key, needed),
            None => Problem::new(self.tree.place, "this model names no `ruleset`").hint(format!(
                "build on a game with `extends`, or name one of: {}",
                known.join(", ")
            )),
        }
    }

    /// The model's files as names and texts for one folder, comments kept. The last is
    /// `game.yaml`, and every `extends` is rewritten to point into that folder.
    pub fn files(&self) -> Vec<(String, String)> {
        let name = |index: usize| match self.layers.len() - index {
            1 => "game.yaml".to_owned(),
            _ => format!("base-{}.yaml", index + 1),
        };
        let file = |(index, layer): (usize, &Layer)| {
            let mut text = self.sources.get(layer.start)?.text.clone();
            let mut bases = layer.bases.clone();
            bases.sort();
            bases.dedup();
            for (place, base) in bases.into_iter().rev() {
                let typed = place.start as usize..(place.start + place.len) as usize;
                text.get(typed.clone())?;
                text.replace_range(typed, &name(base));
            }
            Some((name(index), text))
        };
        self.layers.iter().enumerate().filter_map(file).collect()
    }
}
