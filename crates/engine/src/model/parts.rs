//! A model's texts, comments and all: as files for a folder, or bundled into one.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Document, Layer, Model, SourcePlace, yaml};

/// A model's own text, and by name the texts of all that it extends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModelParts {
    pub entry: String,
    pub bases: BTreeMap<String, String>,
}

impl Model {
    /// The model's files as names and texts for one folder. The last is `game.yaml`, and every
    /// `extends` and `picture` is rewritten to point into that folder.
    pub fn files(&self) -> Vec<(String, String)> {
        self.texts(|index, _| format!("base-{}.yaml", index + 1))
    }

    /// As [`Model::files`], but a base that was named by an id, and not by a path, keeps that name.
    pub fn parts(&self) -> ModelParts {
        let mut texts = self.texts(|index, layer| match layer.key.contains(['/', '\\']) {
            true => format!("base-{}.yaml", index + 1),
            false => layer.key.clone(),
        });
        let entry = texts.pop().map(|(_, text)| text).unwrap_or_default();
        ModelParts { entry, bases: texts.into_iter().collect() }
    }

    fn texts(&self, base_name: impl Fn(usize, &Layer) -> String) -> Vec<(String, String)> {
        let name = |index: usize| match self.layers.len() - index {
            1 => "game.yaml".to_owned(),
            _ => base_name(index, &self.layers[index]),
        };
        let file = |(index, layer): (usize, &Layer)| {
            let mut text = self.sources.get(layer.start)?.text.clone();
            let includes = layer.includes.map(|place| place.start as usize);
            if let Some(start) =
                includes.filter(|at| text.get(..*at).is_some_and(|it| it.ends_with('\n')))
            {
                text.truncate(text[..start].strip_suffix(HEADING).map_or(start, str::len));
            }
            let pictures =
                self.pictures.found.iter().filter(|it| it.0.source == layer.start.source).cloned();
            let mut paths: Vec<_> = layer
                .bases
                .iter()
                .map(|(place, base)| (*place, name(*base)))
                .chain(pictures)
                .collect();
            paths.sort();
            paths.dedup();
            for (place, path) in paths.into_iter().rev() {
                let typed = place.start as usize..(place.start + place.len) as usize;
                if text.get(typed.clone())?.trim_matches(['"', '\'']) != path {
                    text.replace_range(typed, &path);
                }
            }
            Some((name(index), text))
        };
        self.layers.iter().enumerate().filter_map(file).collect()
    }
}

const HEADING: &str = "\n# The text of all that this model extends, so that it stands alone.\n";

impl ModelParts {
    /// Gives a top-level key of the entry this text as its value, and leaves all else as typed.
    pub fn set(&mut self, key: &str, value: &str) {
        let is_plain = value.chars().all(|it| it.is_alphanumeric() || " -".contains(it));
        let value = if is_plain { value.to_owned() } else { serde_json::json!(value).to_string() };
        let Ok(tree) = yaml::parse(&self.entry, SourcePlace::default()) else { return };
        let Some(first) = tree.entries().first() else { return };
        match tree.get(key).map(|node| node.place) {
            Some(SourcePlace { start, len, .. }) => {
                let typed = start as usize..(start + len) as usize;
                if self.entry.get(typed.clone()).is_some() {
                    self.entry.replace_range(typed, &value);
                }
            }
            None => {
                let at = first.place.start as usize;
                let Some(before) = self.entry.get(..at) else { return };
                let end = if at == 0 || before.ends_with('\n') { "\n" } else { ", " };
                self.entry.insert_str(at, &format!("{key}: {value}{end}"));
            }
        }
    }

    /// One text that needs no other file.
    pub fn bundle(&self) -> String {
        if self.bases.is_empty() {
            return self.entry.clone();
        }
        let appended = with_includes(&self.entry, &self.bases);
        if Model::read(&Document::new("bundle", &appended), &[]).is_ok() {
            return appended;
        }
        // Nothing can be added after a model that is written in braces, or is not yet sound YAML.
        let mut all = self.bases.clone();
        all.insert("entry.yaml".to_owned(), self.entry.clone());
        with_includes("extends: entry.yaml\n", &all)
    }
}

fn with_includes(entry: &str, bases: &BTreeMap<String, String>) -> String {
    let mut text = format!("{}\n{HEADING}includes:\n", entry.strip_suffix('\n').unwrap_or(entry));
    for (name, base) in bases {
        _ = writeln!(text, "  {}: |2+", serde_json::json!(name));
        for line in base.lines() {
            _ = writeln!(text, "{}{line}", if line.is_empty() { "" } else { "    " });
        }
    }
    text
}
