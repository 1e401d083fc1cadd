//! What a check asks of a model, key by key. A schema for editors is written from it, so that no
//! second list of keys has to be kept.

use std::collections::{BTreeMap, BTreeSet};

use crate::Namespace;

/// One thing learnt about a value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// It is a map that may have this key.
    Key(&'static str),
    /// It may be this word.
    Word(String),
    Flag,
    Expression,
    Name(Namespace),
    /// A list of places.
    Places,
    Seat,
    Steps,
}

/// By pattern: a path such as `/cards/*/faces/[]`.
#[derive(Debug, Default)]
pub struct ExpectedKeys(pub BTreeMap<String, BTreeSet<Shape>>);

impl ExpectedKeys {
    /// In a pattern, any item of a list.
    pub const ITEM: &str = "[]";
    /// In a pattern, any key of the model's choosing.
    pub const ANY: &str = "*";

    /// Sections that a game may well lack, so that their keys are met too.
    pub(crate) const ADDITIONS: &str = "
params: { sample_param: { name: s, value: 0, at_start: false } }
presets: { sample: { name: s, measured: { bot: s, wins: 0 } } }
attributes: { sample_attribute: { name: s, holds: number, of: cards, start: 0 } }
procedures: { sample_procedure: { name: s, takes: { s: number }, do: [] } }
facts: { sample_fact: { name: s, takes: { s: number }, is: '0' } }
score: '0'
progress: '0'
counters: { sample_counter: { name: s, start: 0 } }
triggers: { sample: { name: s, when: defeated, if: 'false', do: [] } }
examples: { sample: { name: s, play: [{ choose: s }], expect: { ending: s } } }";

    pub(super) fn note(&mut self, pattern: &str, shape: Shape) {
        self.0.entry(pattern.to_owned()).or_default().insert(shape);
    }
}
