//! Reading a model: files become one tree, with `extends`, a preset and `--set` applied.

mod editing;
mod layers;
mod param_sets;
mod parts;
mod patch;
mod patch_mistakes;
mod pictures;
mod problem;
mod settings;
mod source;
mod tree;
mod wordings;
mod yaml;

pub use editing::{Change, Entry, ModelEdit, PathStep, changes_between};
pub use layers::{Document, ModelResolver};
pub use parts::ModelParts;
pub use pictures::is_picture_name;
pub use problem::{Diagnostic, Excerpt, ModelErrors, suggestion};
pub(crate) use problem::{Problem, nearest};
pub use settings::Settings;
pub(crate) use source::SourceMap;
pub use source::SourcePlace;
pub(crate) use tree::{MapEntry, Node, NodeValue};

use std::sync::Arc;

use layers::{Layer, LayerReader};

/// The keys that only say how something is shown. Play depends on none of them.
pub const LOOKS: [&str; 11] = [
    "name", "about", "emblem", "picture", "flavour", "ours", "says", "title", "prompt", "tip",
    "scenery",
];

/// A model that has been read but not yet checked.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) tree: Node,
    pub(crate) sources: SourceMap,
    /// Mistakes in patches and settings, to be reported together with the checker's.
    pub(crate) problems: Vec<Problem>,
    layers: Vec<Layer>,
    as_written: wordings::AsWritten,
    pub(crate) pictures: pictures::PictureUses,
    base: Option<Arc<Model>>,
}

impl Model {
    /// Reads `entry` and all that it extends. Fails only where there is no tree to check.
    pub fn read(entry: &Document, resolver: &dyn ModelResolver) -> Result<Model, ModelErrors> {
        let mut sources = SourceMap::default();
        let mut reader = LayerReader::new(resolver, &mut sources);
        if let Err(problem) = reader.read(entry, entry) {
            return Err(ModelErrors::new(vec![problem], &sources));
        }
        let LayerReader { layers, pictures, .. } = reader;
        let (mut model, last) =
            (Model { pictures, ..Model::of(Node::default(), sources) }, layers.len() - 1);
        for (nth, (layer, tree)) in layers.into_iter().enumerate() {
            model.base = (nth == last && nth > 0).then(|| Arc::new(model.clone()));
            model.layers.push(layer);
            patch::lay_over(&mut model.tree, tree, &mut model.problems);
            model.note_wordings();
        }
        Ok(model)
    }

    fn of(tree: Node, sources: SourceMap) -> Model {
        let (problems, layers, as_written, pictures) = Default::default();
        Model { tree, sources, problems, layers, as_written, pictures, base: None }
    }

    /// All that it extends, without its own file.
    pub fn base(&self) -> Option<&Model> {
        self.base.as_deref()
    }

    /// One value, written as in a model.
    pub fn value_of(text: &str) -> Result<serde_json::Value, String> {
        yaml::parse(text, SourcePlace::default())
            .map(|node| node.to_json())
            .map_err(|it| it.message)
    }

    pub(crate) fn extends_another(&self) -> bool {
        self.layers.len() > 1
    }

    /// The fully resolved model.
    pub fn to_json(&self) -> serde_json::Value {
        self.tree.to_json()
    }

    /// That as a text, for a save to keep.
    pub fn freeze(&self) -> String {
        self.to_json().to_string()
    }

    /// The model that [`Model::freeze`] wrote.
    pub fn thaw(frozen: &str) -> Result<Model, ModelErrors> {
        let sources = SourceMap::default();
        let damaged =
            |error| Problem::new(SourcePlace::default(), format!("damaged model: {error}"));
        let tree = serde_json::from_str(frozen).map(Node::from_json).map_err(damaged);
        match tree.and_then(|tree| layers::check_format(&tree).map(|()| tree)) {
            Ok(tree) => Ok(Model::of(tree, sources)),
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

    /// This model with another text laid over it.
    pub fn overlaid(mut self, name: &str, text: &str) -> Model {
        match yaml::parse(text, self.sources.add(name, text.to_owned())) {
            Ok(layer) => patch::lay_over(&mut self.tree, layer, &mut self.problems),
            Err(problem) => self.problems.push(problem),
        }
        self
    }

    /// The model in which a worked example is played: this one with its `position` laid over it.
    pub fn for_example(&self, id: &str) -> Model {
        let mut model = self.clone();
        let examples = model.tree.take("examples").unwrap_or_default();
        if let Some(position) = examples.get(id).and_then(|example| example.get("position")) {
            patch::lay_over(&mut model.tree, position.clone(), &mut model.problems);
        }
        model
    }

    /// An error at a place in this model's files.
    pub fn diagnostic(&self, place: SourcePlace, message: String) -> Diagnostic {
        Diagnostic::new(Problem::new(place, message), &self.sources)
    }

    /// A file's text as editors save it, with its line ends made plain.
    pub fn decode(document: &Document) -> Result<String, ModelErrors> {
        let mut sources = SourceMap::default();
        match sources.add_file(&document.name, &document.bytes) {
            Ok(start) => Ok(sources.get(start).map(|it| it.text.clone()).unwrap_or_default()),
            Err(problem) => Err(ModelErrors::new(vec![problem], &sources)),
        }
    }
}
