//! Following `extends` to the list of files that make up a model.

use super::pictures::PictureUses;
use super::problem::Problem;
use super::source::{SourceMap, SourcePlace};
use super::tree::{Node, NodeValue};
use super::yaml;
use crate::limits;

/// The newest model format that this release reads.
pub const FORMAT: i64 = 1;

/// One model file, not yet decoded.
#[derive(Clone, Debug)]
pub struct Document {
    /// What errors call it.
    pub name: String,
    /// The same however the file was reached.
    pub key: String,
    pub bytes: Vec<u8>,
}

impl Document {
    /// A document that is known by its name alone.
    pub fn new(name: &str, text: &str) -> Document {
        Document { name: name.to_owned(), key: name.to_owned(), bytes: text.as_bytes().to_vec() }
    }
}

/// Where the models named by `extends` are found. The engine itself reads no file.
pub trait ModelResolver {
    /// The document that `from` means by `name`, or why there is none.
    fn find(&self, name: &str, from: &Document) -> Result<Document, String>;

    /// The name and the size of the picture that `from` means by `path`, or why there is none.
    fn picture(&self, path: &str, _from: &Document) -> Result<(String, usize), String> {
        Err(format!("there is no picture `{path}`"))
    }
}

/// Documents held in memory.
impl<T: AsRef<[Document]>> ModelResolver for T {
    fn find(&self, name: &str, _: &Document) -> Result<Document, String> {
        // Written in full, since an iterator over documents is a resolver too, with its own `find`.
        let found = Iterator::find(&mut self.as_ref().iter(), |document| document.name == name);
        found.cloned().ok_or_else(|| format!("there is no model `{name}`"))
    }
}

/// One file of a model, with the layers that its `extends` names.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub key: String,
    pub start: SourcePlace,
    pub bases: Vec<(SourcePlace, usize)>,
    /// Where its `includes` begins, if that is its last key.
    pub includes: Option<SourcePlace>,
}

/// Reads a document and all that it extends. Bases come first, each once, so two expansions of
/// one game can be combined.
pub(super) struct LayerReader<'a> {
    resolver: &'a dyn ModelResolver,
    sources: &'a mut SourceMap,
    /// The keys and names of the documents being read, outermost first.
    open: Vec<(String, String)>,
    /// Those that the open documents carry in their `includes`, the innermost last.
    included: Vec<Document>,
    pub layers: Vec<(Layer, Node)>,
    pub pictures: PictureUses,
}

impl<'a> LayerReader<'a> {
    pub fn new(resolver: &'a dyn ModelResolver, sources: &'a mut SourceMap) -> LayerReader<'a> {
        LayerReader {
            resolver,
            sources,
            open: Vec::new(),
            included: Vec::new(),
            layers: Vec::new(),
            pictures: PictureUses::default(),
        }
    }

    /// `home` is the file that the document stands in: itself, unless it is included.
    pub fn read(&mut self, document: &Document, home: &Document) -> Result<usize, Problem> {
        let start = self.sources.add_file(&document.name, &document.bytes)?;
        let text = self.sources.get(start).map_or("", |source| &source.text);
        let mut tree = yaml::parse(text, start)?;
        if !matches!(tree.value, NodeValue::Map(_)) {
            let message = format!("expected a model, found {}", tree.described());
            return Err(
                Problem::new(start, message).hint("a model is a map that starts with `format: 1`")
            );
        }
        check_format(&tree)?;
        self.pictures.find_in(&mut tree, home, self.resolver);

        self.open.push((document.key.clone(), document.name.clone()));
        let last = tree.entries().last().filter(|entry| entry.key == "includes");
        let (includes, outer) = (last.map(|entry| entry.place), self.included.len());
        for entry in tree.take("includes").unwrap_or_default().entries() {
            let NodeValue::Text(text) = &entry.node.value else {
                let problem = Problem::new(entry.place, "expected the text of a model here");
                return Err(problem.hint("write `NAME: |`, and indent that model beneath it"));
            };
            self.included.push(Document::new(&entry.key, text));
        }
        let extends = tree.take("extends").unwrap_or_default();
        let bases =
            extends.items().iter().map(|base| Ok((base.place, self.base(base, document, home)?)));
        let bases = bases.collect::<Result<_, Problem>>()?;
        self.open.pop();
        self.included.truncate(outer);

        self.layers.push((Layer { key: document.key.clone(), start, bases, includes }, tree));
        Ok(self.layers.len() - 1)
    }

    fn base(&mut self, named: &Node, from: &Document, home: &Document) -> Result<usize, Problem> {
        let problem = |message| Problem::new(named.place, message);
        let name = named.as_str().ok_or_else(|| {
            problem(format!("expected a game's id or a path, found {}", named.described()))
        })?;
        let included = self.included.iter().rfind(|document| document.name == name).cloned();
        let is_included = included.is_some();
        let document =
            included.map_or_else(|| self.resolver.find(name, from), Ok).map_err(problem)?;
        if let Some(first) = self.open.iter().position(|(key, _)| *key == document.key) {
            let circle = self.open[first..].iter().chain([&self.open[first]]);
            let names: Vec<&str> = circle.map(|(_, name)| name.as_str()).collect();
            return Err(problem(format!("`extends` goes in a cycle: {}", names.join(" → ")))
                .hint("a model cannot build on itself; remove one of these links"));
        }
        if let Some(read) = self.layers.iter().position(|(layer, _)| layer.key == document.key) {
            return Ok(read);
        }
        if self.layers.len() + self.open.len() >= limits::FILES {
            return Err(problem(format!("a model may join at most {} files", limits::FILES)));
        }
        self.read(&document, if is_included { home } else { &document })
    }
}

/// Comes before all other checks, since a newer model would only give misleading errors.
pub(super) fn check_format(tree: &Node) -> Result<(), Problem> {
    let Some(format) = tree.get("format") else { return Ok(()) };
    match format.as_int() {
        Some(1..=FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => {
            let message = format!("this model has format {newer}; this release reads {FORMAT}");
            Err(Problem::new(format.place, message).hint("upgrade Undercroft to open it"))
        }
        _ => {
            let message = format!("expected a format number, found {}", format.described());
            Err(Problem::new(format.place, message).hint("write `format: 1`"))
        }
    }
}
