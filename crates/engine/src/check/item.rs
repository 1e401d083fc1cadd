//! Reading typed values from the tree. A wrong value is reported, and reading goes on.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{ExpectedKeys, Shape};
use crate::model::{MapEntry, Node, NodeValue, Problem, SourcePlace};
use crate::{CardId, Id, Seat, limits};

/// What reading a model turns up.
#[derive(Default)]
pub(crate) struct CheckOutput {
    pub problems: RefCell<Vec<Problem>>,
    pub warnings: RefCell<Vec<Problem>>,
    /// As [`crate::Program::open_keys`].
    pub open_keys: RefCell<BTreeMap<String, Vec<String>>>,
    /// Kept only when a schema is wanted.
    pub expected_keys: Option<RefCell<ExpectedKeys>>,
}

/// One value of a model. Its readers give `None` once they have reported what is wrong.
#[derive(Clone)]
pub struct Item<'m> {
    pub(crate) node: &'m Node,
    pub(crate) path: String,
    /// The place of its key, which is where to point for a map or a list as a whole.
    pub(crate) heading: SourcePlace,
    /// Its path with ids and positions left open, as the expected keys are filed.
    pub(crate) pattern: String,
    /// The card in whose text it stands.
    pub(crate) card: Option<CardId>,
    pub(crate) findings: &'m CheckOutput,
}

impl<'m> Item<'m> {
    pub(super) fn child(
        &self,
        key: &str,
        pattern: &str,
        heading: SourcePlace,
        node: &'m Node,
    ) -> Item<'m> {
        let path =
            if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
        let pattern =
            self.findings.expected_keys.as_ref().map(|_| format!("{}/{pattern}", self.pattern));
        Item {
            node,
            path,
            heading,
            pattern: pattern.unwrap_or_default(),
            card: self.card,
            findings: self.findings,
        }
    }

    /// The same value, left out of the expected keys: what a step may hold is known from the
    /// glossary.
    pub(crate) fn as_step(&self) -> Item<'m> {
        Item { pattern: "step".to_owned(), ..self.clone() }
    }

    /// What it has under a key, if it is a map.
    pub fn under(&self, key: &str) -> Option<Item<'m>> {
        let entry = self.node.entries().iter().find(|entry| entry.key == key)?;
        let is_given = !matches!(entry.node.value, NodeValue::Null);
        is_given.then(|| self.as_step().child(key, key, entry.place, &entry.node))
    }

    /// Notes what this value is read as.
    pub(crate) fn note(&self, shape: Shape) {
        if let Some(expected_keys) = &self.findings.expected_keys {
            expected_keys.borrow_mut().note(&self.pattern, shape);
        }
    }

    pub(crate) fn place(&self) -> SourcePlace {
        match self.node.value {
            NodeValue::Null | NodeValue::List(_) | NodeValue::Map(_) => self.heading,
            _ => self.node.place,
        }
    }

    pub(crate) fn report(&self, problem: Problem) {
        self.findings.problems.borrow_mut().push(problem);
    }

    /// Reports something wrong with this value.
    pub fn refuse(&self, message: impl Into<String>, hint: impl Into<String>) {
        self.report(Problem::new(self.place(), message).hint(hint));
    }

    pub(crate) fn expected<T>(&self, what: &str, example: &str) -> Option<T> {
        let found = self.node.described();
        let hint = if found.contains(['“', '”', '‘', '’']) {
            "these are typographic quotes; remove them, or type \"".to_owned()
        } else {
            format!("write something like {example}")
        };
        self.refuse(format!("expected {what}, found {found}"), hint);
        None
    }

    /// What is past the limit is left off, with a warning, since a name is repeated in every event.
    pub fn text(&self) -> Option<String> {
        let text = self.node.scalar();
        let mut text = text.or_else(|| self.expected("text", "\"some words\", in quotes"))?;
        let key = self.path.rsplit('.').next().unwrap_or_default();
        let (what, most) = match key {
            "name" | "rank" | "scope" | "repeat" | "together" => ("a name", limits::NAME_LENGTH),
            _ => ("a text", limits::TEXT_LENGTH),
        };
        if let Some((end, _)) = text.char_indices().nth(most) {
            text.replace_range(end.., "…");
            let long = Problem::new(self.place(), format!("{what} may have {most} characters"));
            self.findings.warnings.borrow_mut().push(long.so("this one is shown cut short"));
        }
        Some(text)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.node.value, NodeValue::Map(_))
    }

    pub fn flag(&self) -> Option<bool> {
        self.note(Shape::Flag);
        self.node.as_bool().or_else(|| self.expected("true or false", "`true`"))
    }

    /// A number as written, with no arithmetic and no parameters.
    pub fn literal(&self, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.node.as_int().or_else(|| self.expected("a whole number", "`3`"))?;
        self.within(number, range)
    }

    /// The number of one of the first `players` seats.
    pub(crate) fn seat(&self, players: u8) -> Option<Seat> {
        Seat::try_from(self.literal(1..=players.into())? as u8).ok()
    }

    pub(crate) fn within(&self, number: i64, range: RangeInclusive<i32>) -> Option<i32> {
        let allowed = i32::try_from(number).ok().filter(|number| range.contains(number));
        if allowed.is_none() {
            let hint = format!("it must be from {} to {}", range.start(), range.end());
            self.refuse(format!("{number} is out of range for `{}`", self.path), hint);
        }
        allowed
    }

    /// One of a fixed set of words.
    pub fn one_of<T: Copy>(&self, what: &str, options: &[(&str, T)]) -> Option<T> {
        options.iter().for_each(|(name, _)| self.note(Shape::Word(name.to_string())));
        let word = self.text()?;
        let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
        if found.is_none() {
            let names = options.iter().map(|(name, _)| *name);
            self.report(Problem::unknown(self.place(), what, &word, names));
        }
        found.map(|(_, value)| *value)
    }

    /// The items of a list. A lone value counts as a list of one.
    pub fn list(&self) -> Vec<Item<'m>> {
        let item = |(index, node): (usize, &'m Node)| {
            let key = node.id().map_or(index.to_string(), str::to_owned);
            let heading = node.entries().first().map_or(node.place, |entry| entry.place);
            self.child(&key, ExpectedKeys::ITEM, heading, node)
        };
        self.node.items().iter().enumerate().map(item).collect()
    }

    pub(super) fn map(&self) -> Option<&'m [MapEntry]> {
        match &self.node.value {
            NodeValue::Map(entries) => Some(entries),
            NodeValue::Null => Some(&[]),
            _ => self.expected("a map", "`{ key: value }`"),
        }
    }

    /// The entries of a map whose keys the model chooses.
    pub fn entries(&self) -> Vec<(&'m str, Item<'m>)> {
        let entry = |entry: &'m MapEntry| {
            (&*entry.key, self.child(&entry.key, ExpectedKeys::ANY, entry.place, &entry.node))
        };
        self.map().unwrap_or_default().iter().map(entry).collect()
    }

    /// The entries of a map whose keys are ids, `most` at most.
    pub fn components(&self, most: usize) -> Vec<(Id, Item<'m>)> {
        let mut entries = self.entries();
        if let Some((_, first_over)) = entries.get(most) {
            let message = format!("`{}` may have at most {most} entries", self.path);
            self.report(Problem::new(first_over.heading, message));
            entries.truncate(most);
        }
        let with_id = |(key, item): (&str, Item<'m>)| Some((item.id_at(key, item.heading)?, item));
        entries.into_iter().filter_map(with_id).collect()
    }

    pub(crate) fn id_at(&self, text: &str, place: SourcePlace) -> Option<Id> {
        let id = Id::new(text);
        if id.is_none() {
            self.report(Problem::new(place, format!("`{text}` cannot be an id")).hint(format!(
                "an id is a letter, then letters, digits and `_`, in at most {} bytes",
                limits::ID_BYTES
            )));
        }
        id
    }
}
