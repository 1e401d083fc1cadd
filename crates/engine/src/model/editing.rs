//! Changing a resolved model as plain values, and saying what changed, for an editor to do the same to its text.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Id, capitalised};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum PathStep {
    Index(usize),
    Key(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Change {
    /// A new key goes `after` that one.
    Set {
        path: Vec<PathStep>,
        #[ts(type = "unknown")]
        value: Value,
        after: Option<String>,
    },
    /// Into a list, before the item at the path.
    Insert {
        path: Vec<PathStep>,
        #[ts(type = "unknown")]
        value: Value,
    },
    Remove {
        path: Vec<PathStep>,
    },
}

/// The smallest changes that make one value of another, to be made in order.
pub fn changes_between(before: &Value, after: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(before, after, &[], &mut changes);
    changes
}

fn compare(before: &Value, after: &Value, path: &[PathStep], changes: &mut Vec<Change>) {
    let on = |step| [path, &[step]].concat();
    match (before, after) {
        _ if before == after => {}
        (Value::Object(old), Value::Object(new)) => {
            let gone = old.keys().filter(|key| !new.contains_key(*key));
            changes.extend(gone.map(|key| Change::Remove { path: on(PathStep::Key(key.clone())) }));
            let mut after = None;
            for (key, value) in new {
                let path = on(PathStep::Key(key.clone()));
                match old.get(key) {
                    Some(old) => compare(old, value, &path, changes),
                    None => changes.push(Change::Set { path, value: value.clone(), after }),
                }
                after = Some(key.clone());
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            let head = old.iter().zip(new).take_while(|(one, other)| one == other).count();
            let tail = old[head..]
                .iter()
                .rev()
                .zip(new[head..].iter().rev())
                .take_while(|(one, other)| one == other)
                .count();
            let (old, new) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
            let (at, both) = (|nth| on(PathStep::Index(head + nth)), old.len().min(new.len()));
            (0..both).for_each(|nth| compare(&old[nth], &new[nth], &at(nth), changes));
            changes.extend((both..old.len()).map(|_| Change::Remove { path: at(both) }));
            changes.extend(
                (both..new.len())
                    .map(|nth| Change::Insert { path: at(nth), value: new[nth].clone() }),
            );
        }
        _ => changes.push(Change::Set { path: path.to_vec(), value: after.clone(), after: None }),
    }
}

/// A component, by its section and its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Entry {
    pub section: String,
    pub id: String,
}

impl Entry {
    pub fn new(section: &str, id: &str) -> Entry {
        Entry { section: section.to_owned(), id: id.to_owned() }
    }
}

pub struct ModelEdit {
    pub model: Value,
    /// What was done besides what was asked, for the designer to read.
    pub notes: Vec<String>,
}

/// An id leaves this much room for a number, or for what a ruleset adds to it.
const STEM_BYTES: usize = 26;

impl ModelEdit {
    pub fn of(model: Value) -> ModelEdit {
        ModelEdit { model, notes: Vec::new() }
    }

    /// Null if there is none.
    pub fn get(&self, Entry { section, id }: &Entry) -> &Value {
        &self.model[section][id]
    }

    /// A key of an entry, if it is a word.
    pub fn word(&self, entry: &Entry, key: &str) -> Option<String> {
        self.get(entry)[key].as_str().map(str::to_owned)
    }

    /// With no value, it takes the key out.
    pub fn set(&mut self, Entry { section, id }: &Entry, key: &str, value: Option<Value>) {
        let mut map = &mut self.model;
        for step in [section, id] {
            map = &mut map[step];
            if !map.is_object() {
                *map = Value::Object(Default::default());
            }
        }
        match (value, map.as_object_mut()) {
            (Some(value), Some(map)) => _ = map.insert(key.to_owned(), value),
            (None, Some(map)) => _ = map.shift_remove(key),
            (_, None) => {}
        }
    }

    /// The entries of a section that meet a test.
    pub fn entries(&self, section: &str, is_wanted: impl Fn(&Value) -> bool) -> Vec<Entry> {
        let all = self.model[section].as_object().into_iter().flatten();
        all.filter(|(_, it)| is_wanted(it)).map(|(id, _)| Entry::new(section, id)).collect()
    }

    pub fn name_of(&self, entry: &Entry) -> String {
        match &self.get(entry)["name"] {
            Value::String(name) if !name.contains('{') => name.clone(),
            Value::Number(name) => name.to_string(),
            _ => capitalised(&entry.id.replace('_', " ")),
        }
    }

    /// An id for something new, made from its name.
    pub fn free_id(&self, section: &str, name: &str) -> Entry {
        let words = name
            .split(|it: char| !it.is_ascii_alphanumeric() && it != '\'')
            .filter(|it| !it.is_empty());
        let mut stem = words.collect::<Vec<_>>().join("_").replace('\'', "").to_ascii_lowercase();
        if Id::new(&stem[..stem.len().min(STEM_BYTES)]).is_none()
            || !stem.starts_with(char::is_alphabetic)
        {
            stem.insert_str(0, "new_");
        }
        stem.truncate(STEM_BYTES);
        let stem = stem.trim_end_matches('_');
        let mut ids = [stem.to_owned()].into_iter().chain((2..).map(|nth| format!("{stem}_{nth}")));
        let is_free = |id: &String| {
            ["params", "attributes", section].iter().all(|it| self.model[it].get(id).is_none())
        };
        Entry::new(section, &ids.find(is_free).unwrap_or_default())
    }

    /// Adds another like it, just after it. With no name, it is numbered.
    pub fn duplicate(&mut self, old: &Entry, name: Option<&str>) -> Entry {
        let own = self.name_of(old);
        let stem =
            own.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix(' ').unwrap_or(&own);
        let names: Vec<String> =
            self.entries(&old.section, |_| true).iter().map(|it| self.name_of(it)).collect();
        let numbered = (2..).map(|nth| format!("{stem} {nth}")).find(|it| !names.contains(it));
        let name = name.map(str::to_owned).or(numbered).unwrap_or_default();
        let (new, value) = (self.free_id(&old.section, &name), self.get(old).clone());
        if let Some(all) = self.model[&old.section].as_object_mut() {
            let after = all.keys().position(|id| *id == old.id).map_or(all.len(), |it| it + 1);
            all.shift_insert(after, new.id.clone(), value);
        }
        // One name for a whole set would hide which card is which.
        if self.get(&new).get("every").is_none() {
            self.set(&new, "name", Some(name.into()));
        }
        new
    }

    /// Takes it out, and out of the lists and `holds` that have it.
    pub fn remove(&mut self, Entry { section, id }: &Entry) {
        if let Some(all) = self.model[section].as_object_mut() {
            all.shift_remove(id);
        }
        let holders: &[_] = match section.as_str() {
            "cards" => &[("zones", "holds"), ("figures", "kit")],
            "places" => &[("places", "links"), ("places", "walls")],
            _ => &[],
        };
        for (holders, key) in holders {
            let all =
                self.model.get_mut(holders).and_then(Value::as_object_mut).into_iter().flatten();
            for held in all.filter_map(|(_, holder)| holder.get_mut(key)) {
                held.as_array_mut().into_iter().for_each(|list| list.retain(|it| it != id));
                held.as_object_mut().into_iter().for_each(|map| _ = map.shift_remove(id));
            }
        }
    }

    /// Makes a step the first of the flow.
    pub fn begin_with(&mut self, step: Value) {
        self.model["flow"].as_array_mut().into_iter().for_each(|flow| flow.insert(0, step.clone()));
    }
}
