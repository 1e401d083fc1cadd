//! Names that may be used before the flow declares them: steps, scopes and endings.

use std::collections::{BTreeSet, HashMap};

use crate::model::{Problem, SourcePlace};

#[derive(Default)]
pub(super) struct ForwardNames {
    indices: HashMap<String, usize>,
    declared: BTreeSet<String>,
    uses: Vec<(String, SourcePlace)>,
}

impl ForwardNames {
    fn index(&mut self, name: &str) -> usize {
        let next = self.indices.len();
        *self.indices.entry(name.to_owned()).or_insert(next)
    }

    /// The index that `name` has, or will have.
    pub fn refer(&mut self, name: &str, place: SourcePlace) -> usize {
        self.uses.push((name.to_owned(), place));
        self.index(name)
    }

    /// `None` if it was declared before.
    pub fn declare(&mut self, name: &str) -> Option<usize> {
        self.declared.insert(name.to_owned()).then(|| self.index(name))
    }

    pub fn is_used(&self, name: &str) -> bool {
        self.uses.iter().any(|(used, _)| used == name)
    }

    /// A problem for each use of a name that was never declared.
    pub fn undeclared(&self, what: &str) -> Vec<Problem> {
        let known = || self.declared.iter().map(String::as_str);
        let unknown = self.uses.iter().filter(|(name, _)| !self.declared.contains(name));
        unknown.map(|(name, place)| Problem::unknown(*place, what, name, known())).collect()
    }
}
