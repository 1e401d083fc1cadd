//! Reading a map whose keys are fixed.

use super::{Item, Shape};
use crate::Id;
use crate::model::{MapEntry, NodeValue, Problem, nearest};

impl<'m> Item<'m> {
    /// A map whose keys are fixed.
    pub fn fields(&self) -> Fields<'m> {
        self.fields_of(self.map())
    }

    /// An empty map that stands here, for a step that is just a verb's name.
    pub(crate) fn no_fields(&self) -> Fields<'m> {
        self.fields_of(Some(&[]))
    }

    fn fields_of(&self, entries: Option<&'m [MapEntry]>) -> Fields<'m> {
        Fields {
            item: self.clone(),
            entries: entries.unwrap_or_default(),
            known: Vec::new(),
            own: Vec::new(),
            missing: Vec::new(),
            unsuited: Vec::new(),
            quiet: entries.is_none(),
        }
    }
}

/// A map whose keys are fixed. When it is dropped, keys that nobody asked for are reported, so a
/// reader cannot forget to.
pub struct Fields<'m> {
    pub(crate) item: Item<'m>,
    entries: &'m [MapEntry],
    known: Vec<&'static str>,
    /// Those that the model has declared, such as attributes.
    own: Vec<Id>,
    missing: Vec<&'static str>,
    unsuited: Vec<&'static str>,
    quiet: bool,
}

impl<'m> Fields<'m> {
    /// The value of a key. One with nothing after it counts as left out.
    pub fn get(&mut self, key: &'static str) -> Option<Item<'m>> {
        if !self.known.contains(&key) {
            self.known.push(key);
        }
        self.under(key)
    }

    /// As [`Fields::get`]. The schema learns what the key holds even if no component has it.
    pub fn get_as(&mut self, key: &'static str, shape: Shape) -> Option<Item<'m>> {
        if let Some(expected_keys) = &self.item.findings.expected_keys {
            expected_keys.borrow_mut().note(&format!("{}/{key}", self.item.pattern), shape);
        }
        self.get(key)
    }

    /// What a key's word stands for, as [`Item::one_of`] reads it, if the key is given.
    pub fn one_of<T: Copy>(
        &mut self,
        key: &'static str,
        what: &str,
        options: &[(&str, T)],
    ) -> Option<T> {
        options.iter().for_each(|(name, _)| _ = self.get_as(key, Shape::Word(name.to_string())));
        self.get(key)?.one_of(what, options)
    }

    /// Keeps an editor from offering keys that are read here, but would not suit this component as it stands.
    pub fn withhold(&mut self, keys: &[&'static str]) {
        self.unsuited.extend(keys);
    }

    /// As [`Fields::get`], for a key that the model has declared.
    pub(super) fn get_own(&mut self, key: Id) -> Option<Item<'m>> {
        self.own.push(key);
        self.under(key.as_str()).map(|item| item.as_step())
    }

    /// Whether the engine or the ruleset has asked for a key.
    pub(super) fn is_known(&self, key: &str) -> bool {
        self.known.contains(&key)
    }

    fn under(&self, key: &str) -> Option<Item<'m>> {
        let entry = self.entries.iter().find(|entry| entry.key == key)?;
        let given = !matches!(entry.node.value, NodeValue::Null);
        given.then(|| self.item.child(key, key, entry.place, &entry.node))
    }

    pub fn require(&mut self, key: &'static str) -> Option<Item<'m>> {
        let item = self.get(key);
        if item.is_none() {
            self.missing.push(key);
        }
        item
    }

    /// A key that is false when left out.
    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get_as(key, Shape::Flag).and_then(|item| item.flag()).unwrap_or(false)
    }

    /// Reports something wrong with the map as a whole.
    pub fn refuse(&self, message: impl Into<String>, hint: impl Into<String>) {
        self.item.refuse(message, hint);
    }

    /// Stops checking keys, where an error already reported makes the rest meaningless.
    pub fn abandon(&mut self) {
        self.quiet = true;
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        if self.quiet {
            return;
        }
        self.known.iter().for_each(|key| self.item.note(Shape::Key(key)));
        let known = || self.known.iter().copied().chain(self.own.iter().map(Id::as_str));
        if self.item.path.matches('.').count() == 1 {
            let open = known().filter(|key| !self.unsuited.contains(key)).map(str::to_owned);
            self.item
                .findings
                .open_keys
                .borrow_mut()
                .insert(self.item.path.clone(), open.collect());
        }
        for entry in self.entries.iter().filter(|entry| known().all(|key| key != entry.key)) {
            let meant = nearest(&entry.key, known());
            self.missing.retain(|key| Some(*key) != meant);
            let mut problem = Problem::unknown(entry.place, "key", &entry.key, known());
            if meant.is_none() && matches!(entry.node.value, NodeValue::Null) {
                problem = problem.hint("inside { }, a comma starts a new key; quote such text");
            }
            self.item.report(problem);
        }
        for key in &self.missing {
            let whose = match self.item.path.as_str() {
                "" => "the model".to_owned(),
                path => format!("`{path}`"),
            };
            self.refuse(format!("{whose} has no `{key}`"), format!("add `{key}: …`"));
        }
    }
}
