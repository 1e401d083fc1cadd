//! Changing a model from outside: a preset, and `--set NAME=VALUE`.

use super::problem::Problem;
use super::source::SourcePlace;
use super::tree::{MapEntry, Node, NodeValue};
use super::{Model, patch, yaml};

/// What to change in a model before it is checked. The preset goes first.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The id of one of the model's presets.
    pub preset: Option<String>,
    /// Each is `NAME=VALUE`: a parameter or a dotted path into the model, and a value in YAML.
    pub set: Vec<String>,
}

impl Model {
    /// This model with a preset and single values changed.
    pub fn with(mut self, settings: &Settings) -> Model {
        if let Some(name) = &settings.preset {
            let place = self.sources.add("--preset", name.clone());
            let place = SourcePlace { len: name.len() as u32, ..place };
            self.problems.extend(choose_preset(&mut self.tree, name, place).err());
        }
        self.with_values("--set", &settings.set)
    }

    /// As [`Settings::set`]. Errors say that the values came from `option`.
    pub fn with_values(mut self, option: &str, values: &[String]) -> Model {
        for setting in values {
            let place = self.sources.add(option, setting.clone());
            if let Err(problem) = set(&mut self.tree, setting, place, &mut self.problems) {
                self.problems.push(problem);
            }
            if setting.contains("says") || setting.contains("title") {
                self.note_wordings();
            }
        }
        self
    }
}

fn choose_preset(root: &mut Node, name: &str, place: SourcePlace) -> Result<(), Problem> {
    let presets = root.get("presets").cloned().unwrap_or_default();
    let preset = presets.get(name);
    let preset = preset.ok_or_else(|| Problem::unknown(place, "preset", name, presets.keys()))?;
    for entry in preset.get("set").map_or(&[][..], Node::entries) {
        *param_value(root, &entry.key, entry.place)? = entry.node.clone();
    }
    Ok(())
}

fn set(
    root: &mut Node,
    setting: &str,
    origin: SourcePlace,
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let part =
        |start: usize, len: usize| SourcePlace { start: start as u32, len: len as u32, ..origin };
    let split = setting.split_once('=').filter(|(_, value)| !value.trim().is_empty());
    let Some((name, value)) = split else {
        return Err(Problem::new(part(0, setting.len()), "expected NAME=VALUE")
            .hint("the name is a parameter, or a dotted path into the model"));
    };
    let value = yaml::parse(value, part(name.len() + 1, 0))?;

    if matches!(value.value, NodeValue::Null) {
        return Err(Problem::new(part(name.len() + 1, 1), "this sets nothing")
            .hint("to take something out, set it to `{ remove: true }`"));
    }

    let mut start = 0;
    let mut path = Vec::new();
    for key in name.split('.') {
        path.push((key.trim(), part(start, key.len())));
        start += key.len() + 1;
    }
    let (mut node, rest) = match path.as_slice() {
        [(param, place)] | [("params", _), (param, place)] if value.entries().is_empty() => {
            (param_value(root, param, *place)?, &[][..])
        }
        [("steps", _), (id, place), change @ ..] if change.len() < 2 => {
            let node =
                change.iter().fold(value, |value, (key, place)| Node::wrapped(key, *place, value));
            return patch::change_step(
                root,
                MapEntry { key: id.to_string(), place: *place, node },
                problems,
            );
        }
        [(section, place), (key, at)] if root.get(section).is_none() => {
            patch::merge(
                root,
                Node::wrapped(section, *place, Node::wrapped(key, *at, value)),
                problems,
            );
            return Ok(());
        }
        [("steps", _), (id, place), rest @ ..] => {
            let (list, index) = patch::find_step(root, id, *place)?;
            (&mut list[index], rest)
        }
        whole => (root, whole),
    };
    let Some((&(last, place), parents)) = rest.split_last() else {
        patch::merge(node, value, problems);
        return Ok(());
    };
    for &(key, place) in parents {
        node = child(node, key, place)?;
    }
    if matches!(node.value, NodeValue::Map(_)) {
        // The last key may be new. If it is a slip, the checker says so at this place.
        patch::merge(node, Node::wrapped(last, place, value), problems);
    } else {
        *child(node, last, place)? = value;
    }
    Ok(())
}

fn param_value<'n>(
    root: &'n mut Node,
    name: &str,
    place: SourcePlace,
) -> Result<&'n mut Node, Problem> {
    let names = root.get("params").into_iter().flat_map(Node::keys);
    let unknown = Problem::unknown(place, "parameter", name, names);
    let param = root.get_mut("params").and_then(|params| params.get_mut(name));
    param.and_then(|param| param.get_mut("value")).ok_or(unknown)
}

/// A map's entry by key, or a list's item by id or by its position from 0.
pub(super) fn child<'n>(
    node: &'n mut Node,
    key: &str,
    place: SourcePlace,
) -> Result<&'n mut Node, Problem> {
    let NodeValue::List(items) = &node.value else {
        let unknown = Problem::unknown(place, "key", key, node.keys());
        return node.get_mut(key).ok_or(unknown);
    };
    let label = |(index, item): (usize, &Node)| item.id().map_or(index.to_string(), str::to_owned);
    let labels: Vec<String> = items.iter().enumerate().map(label).collect();
    let index = labels.iter().position(|label| label == key).or(key.parse().ok());
    let unknown = Problem::unknown(place, "item", key, labels.iter().map(String::as_str));
    match (&mut node.value, index) {
        (NodeValue::List(items), Some(index)) => items.get_mut(index).ok_or(unknown),
        _ => Err(unknown),
    }
}
